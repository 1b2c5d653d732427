"""All the tales and endings together."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from game.campaign.story.endings import Ending, Paragraph
from game.campaign.story.facts import KNOWN, SINCE, clauses
from game.campaign.story.tales import Part, Tale


class Book(Struct, frozen=True):
    tales: tuple[Tale, ...]
    endings: tuple[Ending, ...]
    epilogue: tuple[Paragraph, ...]

    def tale(self, key: str) -> Tale | None:
        return next((tale for tale in self.tales if tale.id == key), None)

    def vocabulary(self, places: Iterable[str]) -> set[str]:
        """Every name that a condition may use."""
        flags = {flag for tale in self.tales for each in tale.outcomes() for flag in each.set}
        flags |= {f"told.{tale.id}" for tale in self.tales}
        return {*KNOWN, *flags, *(SINCE + flag for flag in flags), *(f"at.{p}" for p in places)}

    def faults(self, tale: Tale, known: Collection[str], rivals: Collection[str]) -> Iterator[str]:
        """Whatever a tale says that the rest of the book does not bear out."""
        keys = [each.id for each in self.tales]
        if keys.count(tale.id) > 1:
            yield "another tale has this id"
        if tale.rival not in (*Part, *rivals):
            yield f'"{tale.rival}" is no named rival, nor one of {", ".join(Part)}'
        for conditions in (tale.when, *(choice.when for choice in tale.choices)):
            yield from unknown(conditions, known)
        for outcome in tale.outcomes():
            if outcome.then and outcome.then not in keys:
                yield f'there is no tale "{outcome.then}"'
            yield from (f'the flag "{f}" has a fact’s name' for f in outcome.set if f in KNOWN)


def unknown(conditions: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for condition in conditions:
        for clause in clauses(condition):
            if clause.name not in known:
                yield f'"{clause.name}" is no fact, and no tale sets such a flag'

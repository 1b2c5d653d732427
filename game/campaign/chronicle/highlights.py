"""Which pages and passes tell a whole career."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.career.pages import Topic
from game.campaign.chronicle.entries import Entry
from game.campaign.chronicle.notes import Encounter

MOST_EVENTS = 14
_VICTORY, _RIDDEN, _NOVELTY = 4, 5, 3


class Highlight(NamedTuple):
    entry: int
    encounter: Encounter | None  # whose best passes follow the page


def highlights(entries: Sequence[Entry]) -> list[Highlight]:
    """Every chapter, the first and last events, and the best of each stretch between."""
    merits, kinds = {}, set()
    for number, entry in enumerate(entries):
        if entry.page.topic is Topic.EVENT or entry.encounters:
            best, rounds = _best(entry), len(entry.encounters)
            merits[number] = (_merit(best) if best else 0) + _NOVELTY * (entry.kind not in kinds)
            merits[number] += bool(entry.page.won) * (_VICTORY + min(rounds, _VICTORY))
            kinds.add(entry.kind)
    events, stretches = list(merits), MOST_EVENTS - 2
    between = events[1:-1]
    chosen = {*events[:1], *events[-1:]}
    for n in range(stretches):
        stretch = between[n * len(between) // stretches : (n + 1) * len(between) // stretches]
        chosen |= set(sorted(stretch, key=merits.__getitem__)[-1:])
    chosen |= {number for number, entry in enumerate(entries) if entry.page.topic is Topic.CHAPTER}
    return [Highlight(number, _best(entries[number])) for number in sorted(chosen)]


def _best(entry: Entry) -> Encounter | None:
    """Of equals, the later."""
    worthy = (each for each in reversed(entry.encounters) if each.highlights)
    return max(worthy, key=lambda each: _merit(each) + (each is entry.encounters[-1]), default=None)


def _merit(encounter: Encounter) -> int:
    return encounter.drama + _RIDDEN * bool(encounter.performance) + bool(encounter.won)

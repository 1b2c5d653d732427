"""The knights and tales that a player has written. docs/workshop.md says how."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.campaign.rivals import Rival
from game.campaign.story.tales import Part, Tale
from game.campaign.words import counted
from game.rules.road.traits import Score
from game.storage.content import rivals
from game.storage.files import BadFileError, read_text
from game.storage.handwritten import LARGEST, handwritten
from game.storage.newcomer import Newcomer
from game.storage.realm import load_realm
from game.storage.story import load_book
from game.storage.workshop import look_in_workshop

MOST_FILES = 100
MOST_BYTES = 1_000_000
MOST_MARKS = 100_000  # dots and commas, which cost the parser far more than letters do
MOST_KNIGHTS, MOST_TALES, MOST_CONDITIONS = 100, 300, 50
LONGEST_JAIL, MOST_CHARISMA = 12, 5


class _OwnTale(Tale, frozen=True):
    urgent: bool | None = None  # type: ignore[assignment]

    def __post_init__(self) -> None:
        super().__post_init__()
        if all(each.when or each.cost or each.roll is Score.PURE for each in self.choices):
            raise ValueError("a tale needs one choice with no cost, condition or Pure roll")
        if len(self.when) + sum(len(each.when) for each in self.choices) > MOST_CONDITIONS:
            raise ValueError(f"is over the limit of {MOST_CONDITIONS} conditions")
        for outcome in self.outcomes():
            if outcome.jail > LONGEST_JAIL:
                raise ValueError(f"jail is over the limit of {LONGEST_JAIL} months")
            if outcome.name and abs(outcome.name.charisma) > MOST_CHARISMA:
                raise ValueError(f"a name’s charisma is over the limit of ±{MOST_CHARISMA}")

    @property
    def tale(self) -> Tale:
        """Its writer wants to meet it, so it comes as soon as it can after the opening tale."""
        parts = {part.casefold(): part for part in (*Part, *_named())}
        told: dict[str, Any] = asdict(self) | {
            "rival": str(parts.get(self.rival.casefold(), self.rival))
        }
        if self.urgent is None:
            told |= {"urgent": True, "when": (*self.when, "months >= 1")}
        return Tale(**told)


class _File(Struct, frozen=True):
    knights: Annotated[tuple[Newcomer, ...], Meta(max_length=MOST_KNIGHTS)] = ()
    tales: Annotated[tuple[_OwnTale, ...], Meta(max_length=MOST_TALES)] = ()


class Writing(NamedTuple):
    """A file is taken whole, or has a fault and nothing else."""

    knights: tuple[Rival, ...] = ()
    tales: tuple[Tale, ...] = ()
    fault: str = ""

    @property
    def contents(self) -> str:
        kinds = ((self.knights, "knight"), (self.tales, "tale"))
        return " and ".join(counted(len(each), kind) for each, kind in kinds if each)

    @property
    def titles(self) -> list[str]:
        return [rival.knight.name for rival in self.knights] + [tale.title for tale in self.tales]


def own_writings() -> dict[Path, Writing]:
    """Looks at the disk, so it is not for the main thread."""
    workshop = look_in_workshop()
    return _cached(workshop.writings, workshop.writings_stamp)


@lru_cache(maxsize=1)
def _cached(paths: tuple[Path, ...], _stamp: int) -> dict[Path, Writing]:
    return read_writings(paths)


def read_writings(paths: Sequence[Path]) -> dict[Path, Writing]:
    """Together, since a tale may lead to one in another file."""
    writings: dict[Path, Writing] = {}
    room, marks = MOST_BYTES, 0
    for path in paths:
        try:
            if room < 0 or len(writings) >= MOST_FILES:
                raise BadFileError(
                    path, f"comes after the limit of {MOST_FILES} files or {MOST_BYTES:,} bytes"
                )
            text = read_text(path, LARGEST)
            room -= len(text)
            if marks + (own := text.count(".") + text.count(",")) > MOST_MARKS:
                raise BadFileError(
                    path, f"is over the limit of {MOST_MARKS:,} dots and commas in all files"
                )
            marks += own
            file = handwritten(path, text, _File)
            for fault in _clashes(file, [*writings.values()]):
                raise BadFileError(path, fault)
            knights = tuple(each.rival for each in file.knights)
            writings[path] = Writing(knights, tuple(each.tale for each in file.tales))
        except BadFileError as error:
            writings[path] = Writing(fault=error.cause)
    # Leaving out one file may leave another with a loose end.
    while faults := dict(_loose_ends(writings)):
        writings |= {path: Writing(fault=fault) for path, fault in faults.items()}
    return writings


def _named() -> list[str]:
    return [rival.knight.name for rival in rivals()]


def _clashes(file: _File, earlier: Sequence[Writing]) -> Iterator[str]:
    if not file.knights and not file.tales:
        yield "has nothing in it: begin each knight with [[knights]], and each tale with [[tales]]"
    names = [rival.knight.name for each in earlier for rival in each.knights]
    for knight in file.knights:
        if knight.name in (*names, *_named()):
            yield f'knight "{knight.name}": another knight has this name'
        names.append(knight.name)
    ids = [tale.id for each in earlier for tale in each.tales]
    for tale in file.tales:
        if tale.id in ids or any(tale.id == shipped.id for shipped in load_book().tales):
            yield f'tale "{tale.id}": another tale has this id'
        ids.append(tale.id)
    if len(names) > MOST_KNIGHTS or len(ids) > MOST_TALES:
        yield f"is over the limit of {MOST_KNIGHTS} knights and {MOST_TALES} tales in all"


def _loose_ends(writings: dict[Path, Writing]) -> Iterator[tuple[Path, str]]:
    if not (own := sum((each.tales for each in writings.values()), ())):
        return
    book = replace(load_book(), tales=load_book().tales + own)
    known, named = book.vocabulary(place.key for place in load_realm().places), _named()
    for path, writing in writings.items():
        faults = (
            f'tale "{t.id}": {f}' for t in writing.tales for f in book.faults(t, known, named)
        )
        if fault := next(faults, None):
            yield path, fault

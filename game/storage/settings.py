"""What the game remembers between launches."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from game.arena.assists import Assists
from game.campaign.knight import Knight
from game.campaign.tournament.entrants import MOST_PEOPLE
from game.rules.dragons import Breed
from game.rules.sides import Pair, both
from game.storage.bindings import Bindings
from game.storage.content import roll_of_arms
from game.storage.display import LARGEST_SETTINGS, SETTINGS, Display
from game.storage.edited import read_edited
from game.storage.files import BadFileError, NewerFileError, home
from game.storage.kept import KeptFile, unused

HANDICAPS = (0, 2, 4, 6, -4, -2)
LONGEST_DELAYS = {"picture": 200, "sound": 400}

_MOST_FAULTS = 20  # past this, it is no settings file

Percent = Annotated[int, Meta(ge=0, le=100)]


class Volumes(Struct, frozen=True, forbid_unknown_fields=True):
    music: Percent = 100
    effects: Percent = 100
    crowd: Percent = 100


class Delays(Struct, frozen=True, forbid_unknown_fields=True):
    """In milliseconds, from the game to the player and back."""

    picture: Annotated[int, Meta(ge=0, le=LONGEST_DELAYS["picture"])] = 0
    sound: Annotated[int, Meta(ge=0, le=LONGEST_DELAYS["sound"])] | None = None  # as the picture

    @property
    def lead(self) -> int:
        """How early a sound must be played, to be heard as its picture is seen."""
        return 0 if self.sound is None else self.sound - self.picture


class Player(Struct, frozen=True, forbid_unknown_fields=True):
    knight: Knight
    handicap: Annotated[int, Meta(ge=min(HANDICAPS), le=max(HANDICAPS))] = 0
    skill: Literal["novice", "average", "expert"] = "average"  # for matches left to the dice
    dragon: Breed = Breed.FIREDRAKE


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    version: int = 1
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=MOST_PEOPLE)] = field(
        default_factory=lambda: both(lambda side: Player(roll_of_arms()[side].knight))
    )
    entered: Annotated[int, Meta(ge=1, le=MOST_PEOPLE)] = 1  # of the players, in a tournament
    drawn_apart: bool = False
    stakes: Literal["low", "middling", "high"] = "low"
    level: str = "kingsmead"  # looked up among the lists by name, and never opened as a path
    steady_dice: bool = False
    last_foe: str = "novice"
    sky: str = "aldermere"  # looked up as `level` is
    charm: bool = False  # of feather-fall
    taught: frozenset[str] = frozenset()  # the lessons already seen
    bests: dict[str, int] = field(default_factory=dict)  # of the practice yard, by exercise
    volumes: Volumes = Volumes()
    shake: bool = True
    flashes: bool = True
    larger_text: bool = False
    assists: Assists = Assists()
    bindings: Bindings = Bindings()
    rumble: Percent = 100
    delays: Delays = Delays()
    display: Display = Display()

    def __post_init__(self) -> None:
        for fault in self.bindings.faults():
            raise ValueError(fault)

    @property
    def knights(self) -> Pair[Knight]:
        return both(lambda side: self.players[side].knight)


def read_settings(path: Path) -> Settings:
    settings, faults = _salvaged(path)
    if faults:
        raise BadFileError(path, faults[0])
    return settings


def _salvaged(path: Path) -> tuple[Settings, list[str]]:
    """One bad setting does not cost the others."""
    data, fresh = read_edited(path, LARGEST_SETTINGS), Settings()
    if isinstance(version := data.get("version"), int) and version > fresh.version:
        raise NewerFileError(path)
    values: dict[str, Any] = {}
    faults = []
    for key, written in data.items():
        try:
            name, value = _setting(path, key, written)
            if values.setdefault(name, value) != value:
                faults.append(f"{name} is given twice")
        except BadFileError as error:
            faults.append(error.cause)
        if len(faults) > _MOST_FAULTS:
            raise BadFileError(path, faults[0])
    return replace(fresh, **values | {"version": fresh.version}), faults


def _setting(path: Path, key: str, written: object) -> tuple[str, Any]:
    with suppress(msgspec.DecodeError, RecursionError):
        value = getattr(msgspec.json.decode(json.dumps({key: written}), type=Settings), key)
        if key != "players" or all(player.knight.name.isascii() for player in value):
            return key, value
    # Only for what a person has edited, or a name that the font may lack: not for every launch.
    from game.storage.handwritten import folded, understood

    return folded(key), getattr(understood(path, {key: written}, Settings), folded(key))


def _merged(was: Settings, ours: Settings, theirs: Settings) -> Settings:
    """Theirs, with whatever we have changed. No best score or lesson of either is lost."""
    changes = {name: value for name, value in asdict(ours).items() if value != getattr(was, name)}
    if theirs != was:
        forgotten = was.taught - ours.taught
        changes["taught"] = (theirs.taught - forgotten) | (ours.taught - was.taught)
        better = {name: best for name, best in ours.bests.items() if best != was.bests.get(name)}
        changes["bests"] = theirs.bests | {
            name: max(best, theirs.bests.get(name, best)) for name, best in better.items()
        }
        if len(was.players) == len(ours.players) == len(theirs.players):
            rows = zip(was.players, ours.players, theirs.players, strict=True)
            changes["players"] = tuple(other if own == old else own for old, own, other in rows)
    return replace(theirs, **changes)


class SettingsFile(KeptFile[Settings]):
    def __init__(self) -> None:
        super().__init__(home() / SETTINGS, Settings())
        self._stored = self.value  # what the file holds, with changes made outside this game

    @property
    def settings(self) -> Settings:
        return self.value

    def _load(self) -> None:
        self.value, faults = _salvaged(self.path)
        if faults:
            others = f"that setting and {len(faults) - 1} more"
            self._go_on_without(faults[0], others if faults[1:] else "that setting")

    def _write(self, value: Settings, changed: bool) -> None:
        edited = None
        if changed:
            self._read_again()
            edited = self.path.with_stem(f"{self.path.stem}-edited")
        kept_as = unused(self.path, "damaged") if self._damaged else edited
        merged = _merged(self._saved, value, self._stored)
        self._store(msgspec.json.format(msgspec.json.encode(merged), indent=1), edited)
        self._stored = merged
        if edited and kept_as:
            self.trouble = (
                f"{SETTINGS} was changed while the game was open: a copy is in {kept_as.name}."
            )

    def _read_again(self) -> None:
        try:
            self._stored, faults = _salvaged(self.path)
        except NewerFileError:
            raise
        except BadFileError as error:
            faults = [error.cause]
        self._damaged = bool(faults)

    def change(self, **changes: Any) -> None:
        self.value = replace(self.value, **changes)

    def change_player(self, number: int, **changes: Any) -> None:
        players = list(self.value.players)
        players[number] = replace(players[number], **changes)
        self.change(players=tuple(players))

    def teach(self, lesson: str) -> None:
        self.change(taught=self.value.taught | {lesson})

"""What the game remembers between launches."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.arena.assists import Assists
from game.campaign.knight import Knight
from game.campaign.tournament.entrants import MOST_PEOPLE
from game.rules.dragons import Breed
from game.rules.sides import Pair, both
from game.storage.bindings import Bindings
from game.storage.content import roll_of_arms
from game.storage.display import LARGEST_SETTINGS, SETTINGS, Display
from game.storage.kept import KeptFile, Versioned

HANDICAPS = (0, 2, 4, 6, -4, -2)
LONGEST_DELAYS = {"picture": 200, "sound": 400}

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


class Settings(Versioned, frozen=True, forbid_unknown_fields=True):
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
    no_shake: bool = False
    no_flashes: bool = False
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


class SettingsFile(KeptFile[Settings]):
    def __init__(self) -> None:
        super().__init__(SETTINGS, Settings(), LARGEST_SETTINGS)

    @property
    def settings(self) -> Settings:
        return self.value

    def change(self, **changes: Any) -> None:
        self.value = replace(self.value, **changes)

    def change_player(self, number: int, **changes: Any) -> None:
        players = list(self.value.players)
        players[number] = replace(players[number], **changes)
        self.change(players=tuple(players))

    def teach(self, lesson: str) -> None:
        self.change(taught=self.value.taught | {lesson})

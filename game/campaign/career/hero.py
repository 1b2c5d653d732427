"""A player's knight, as a career has left them."""

from collections.abc import Iterable
from enum import StrEnum, auto
from math import log, sqrt

from msgspec import Struct
from msgspec.structs import replace

from game.arena.skill import HANDS
from game.campaign.career.growth import EXPERIENCE, FIRST_LEVEL, LOOKS, Boons, Ware, boosted
from game.campaign.hunt.state import Hound, Huntsman
from game.campaign.knight import Knight
from game.campaign.realm import Occasion
from game.campaign.story.facts import Background, Deed
from game.campaign.story.tales import Damsel, Folk
from game.rules.dragons import Dragon
from game.rules.events import SKY_REPUTATION
from game.rules.favors import Favor
from game.rules.kit import Item, Kind
from game.rules.sheet import Sheet, modifier

_REMEMBERED = 60  # presses: older ones fade, so that a player who improves is seen to
_WILDEST = 250  # milliseconds: a worse press says no more about the hands


class Difficulty(StrEnum):
    GENTLE = auto()
    FAIR = auto()
    HARD = auto()

    @property
    def handicap(self) -> int:
        """On attack and Ride."""
        return {Difficulty.GENTLE: 5, Difficulty.FAIR: 0, Difficulty.HARD: -3}[self]

    @property
    def boons(self) -> Boons:
        """A handicap alone neither breaks a lance nor turns one."""
        return {"strength": 8, "dexterity": 8} if self is Difficulty.GENTLE else {}


class Form(Struct, frozen=True):
    """How well the player's presses have been timed of late."""

    timing: float  # the standard deviation, in milliseconds
    presses: int = 4  # how much that figure weighs

    @property
    def skill(self) -> str:
        return min(HANDS, key=lambda skill: abs(log(HANDS[skill].timing / max(1, self.timing))))

    def after(self, errors: Iterable[float]) -> "Form":
        variance, presses = self.timing**2, self.presses
        for error in errors:
            presses = min(_REMEMBERED, presses + 1)
            variance += (min(abs(error), _WILDEST) ** 2 - variance) / presses
        return Form(round(sqrt(variance), 2), presses)


class Mark(Struct, frozen=True, omit_defaults=True):
    """Honor or dishonor, for a time."""

    title: str
    among: Folk
    charisma: int
    months: int  # that it will outlast this one
    leadership: int = 0
    sentence: bool = False  # laid on by a code, for months that nothing shortens

    @property
    def pardonable(self) -> bool:
        return self.charisma < 0 and not self.sentence


class Hero(Struct, frozen=True, kw_only=True, omit_defaults=True):
    knight: Knight  # whose look shows the gear
    background: Background
    difficulty: Difficulty
    form: Form
    bare: Sheet  # without gear
    gear: tuple[Ware, ...]  # one of each kind
    place: str
    chapter: int = 0
    experience: int = 0
    lessons: tuple[str, ...] = ()
    gold: int = 0
    owed: int = 0  # of losses that the purse could not meet
    reputation: int = 0
    virtue: int = 0
    wounds: int = 0  # lethal
    jail: int = 0  # months still to serve
    marks: tuple[Mark, ...] = ()
    trophies: tuple[Item, ...] = ()
    hounds: tuple[Hound, ...] = ()
    huntsman: Huntsman | None = None
    land: int = 0
    retinue: int = 0
    dragon: Dragon | None = None
    charm: bool = False  # of feather-fall, for the next event in the sky
    lasting: Favor | None = None
    beloved: Damsel | None = None
    affection: int = 0
    married: bool = False
    regard: dict[str, int] = {}  # by the rival's name
    settled: tuple[str, ...] = ()  # rivals with whom a duel has ended all dispute
    retired: tuple[str, ...] = ()  # rivals whom the story has sent away
    last_met: str | None = None
    ridden: tuple[Occasion, ...] = ()  # one for each month at liberty
    won: bool | None = None  # the last of them
    deeds: dict[str, int] = {}
    flags: dict[str, int] = {}  # with the month in which each was set
    final_place: int = 0
    dead: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.sheet_with(self.gear)

    @property
    def sky_sheet(self) -> Sheet:
        return self.sheet_with(ware for ware in self.gear if ware.kind is not Kind.HORSE)

    @property
    def leadership(self) -> int:
        return self.bare.level + modifier(self.bare.charisma) + self.dishonor

    @property
    def dishonor(self) -> int:
        return sum(mark.leadership for mark in self.marks)

    @property
    def following(self) -> int:
        """No more of the retinue turn out than Leadership commands."""
        return max(0, min(self.retinue, self.leadership))

    @property
    def next_level_at(self) -> int | None:
        """In experience."""
        return next(iter(EXPERIENCE[self.bare.level - FIRST_LEVEL :]), None)

    @property
    def means(self) -> int:
        """Gold, and what the spare pieces would fetch: a prize taken in kind hides from no debt."""
        return self.gold + sum(item.worth for item in self.trophies)

    @property
    def maiden(self) -> bool:
        """Still errant, and yet to win a match."""
        return self.chapter == 1 and not self.done(Deed.WINS)

    @property
    def flies(self) -> bool:
        return self.dragon is not None and self.reputation >= SKY_REPUTATION

    def sheet_with(self, gear: Iterable[Ware]) -> Sheet:
        return boosted(self.bare, [*(ware.boons for ware in gear), {"tactics": self.following}])

    def worn(self, kind: Kind) -> Ware:
        return next(ware for ware in self.gear if ware.kind is kind)

    def wearing(self, ware: Ware) -> "Hero":
        part, kinds = LOOKS[ware.kind]
        look = replace(self.knight.look, **{part: kinds(ware.look)})
        gear = tuple(ware if each.kind is ware.kind else each for each in self.gear)
        return replace(self, gear=gear, knight=replace(self.knight, look=look))

    def standing(self, among: Folk) -> int:
        """On Charisma checks with them."""
        return sum(mark.charisma for mark in self.marks if mark.among is among)

    def done(self, deed: Deed | str) -> int:
        return self.deeds.get(deed, 0)

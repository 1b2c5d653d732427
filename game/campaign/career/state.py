"""A career as it stands: plain data, which nothing changes in place."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.career.hero import Hero
from game.campaign.career.pages import Month, Page
from game.campaign.career.steps import Offer, Step
from game.campaign.realm import Season
from game.rules.dice import Dice

MONTHS = 36
_FIRST_MONTH = 4
# fmt: off
_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)
# fmt: on


class Date(Struct, frozen=True):
    year: int  # from 1
    month: int  # January is 1

    @classmethod
    def after(cls, months: int) -> "Date":
        year, month = divmod(_FIRST_MONTH - 1 + months, 12)
        return cls(year + 1, month + 1)

    @property
    def season(self) -> Season:
        return Season.of(self.month)

    @property
    def month_name(self) -> str:
        return _NAMES[self.month - 1]

    @property
    def words(self) -> str:
        return f"{self.month_name}, year {self.year}"


class Peer(Struct, frozen=True, array_like=True):
    """A row of the ranking."""

    name: str
    reputation: int
    was: int = 0  # the rank when this month began


class Phase(StrEnum):
    MORNING = auto()
    TALE = auto()
    GROWTH = auto()
    PLAN = auto()
    RIDE = auto()
    ROAD = auto()
    CLOSE = auto()


class Career(Struct, frozen=True, omit_defaults=True):
    dice: Dice
    heroes: tuple[Hero, ...]
    field: tuple[Peer, ...]  # the named rivals, and the heroes as the month began
    month: Month = 0  # how many have gone by
    steps: tuple[Step, ...] = ()  # still to be answered, in order
    agenda: tuple[tuple[Phase, int], ...] = ()  # what is left of the month, and for whom
    plans: dict[int, Offer] = {}  # chosen, and still to be ridden
    champion: str | None = None  # of the king's tournament
    returns: int = 0  # from death
    pages: tuple[Page, ...] = ()

    @property
    def step(self) -> Step:
        return self.steps[0]

    @property
    def date(self) -> Date:
        return Date.after(self.month)

    @property
    def names(self) -> str:
        """Of its knights, short enough for a cover."""
        first, *others = knights = [hero.knight for hero in self.heroes]
        return " and ".join(knight.called for knight in knights) if others else first.name

    @property
    def months_left(self) -> int:
        """Until the king's tournament."""
        return MONTHS - 1 - self.month

    @property
    def last(self) -> bool:
        return not self.months_left

    @property
    def ranking(self) -> list[Peer]:
        """From the first knight of the realm, who is the king's favourite. A tie moves nobody."""
        now = {hero.knight.name: hero.reputation for hero in self.heroes}
        gone = {hero.knight.name for hero in self.heroes if hero.dead}
        peers = [replace(p, reputation=now.get(p.name, p.reputation)) for p in self.field]
        return sorted(peers, key=lambda peer: (peer.name in gone, -peer.reputation, peer.was))

    def rank(self, who: int) -> int:
        return [peer.name for peer in self.ranking].index(self.heroes[who].knight.name) + 1

    def dice_for(self, part: str) -> Dice:
        return self.dice.within(f"month {self.month} {part}")

    def with_hero(self, who: int, hero: Hero) -> "Career":
        return replace(self, heroes=(*self.heroes[:who], hero, *self.heroes[who + 1 :]))

    def asking(self, *steps: Step) -> "Career":
        """After any that are already waiting."""
        return replace(self, steps=self.steps + steps)

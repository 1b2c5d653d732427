"""What a hunt asks for at each step, the commands that answer, and the records that follow."""

from enum import StrEnum, auto

from msgspec import Struct

from game.campaign.hunt.encounters import Stranger
from game.rules.road.combat import Round
from game.rules.road.hunt import Attempt, Beast, Pack, Worry
from game.rules.road.saves import Save, Throw
from game.rules.rolls import Modifiers
from game.rules.sheet import Sheet


class _Tagged(Struct, frozen=True, tag=True):
    pass


class Covert(_Tagged, frozen=True):
    """Seek, or go Home."""


class Tracking(_Tagged, frozen=True):
    """Ridden: the signs of the search. With no beast, the hunter rolls first."""

    beast: Beast | None


class Chasing(_Tagged, frozen=True):
    """Ridden: the chase."""

    beast: Beast
    failures: int = 0


class Swapping(_Tagged, frozen=True):
    """Keep one of the throws that the bonus dice allow."""

    ridden: Tracking | Chasing
    attempt: Attempt


class Harboured(_Tagged, frozen=True):
    """Seek one of the beasts that rolling first has found, or GiveUp."""

    beasts: tuple[Beast, ...]


class Checked(_Tagged, frozen=True):
    """The chase has failed: GoOn, or GiveUp."""

    beast: Beast
    failures: int


class AtBay(_Tagged, frozen=True):
    """Loose the hounds, StepIn, or GiveUp and call off the pack."""

    beast: Beast
    rating: int
    blessed: bool = False


class Thrusting(_Tagged, frozen=True):
    """Ridden: the thrust of one who has stepped in."""

    bay: AtBay


class Lost(_Tagged, frozen=True):
    """Choose one of the encounter's options."""

    stranger: Stranger


class Wayside(_Tagged, frozen=True):
    """A challenge is being fought elsewhere: Return from it."""


class Ending(StrEnum):
    HOME = auto()
    NIGHT = auto()
    HURT = auto()


class Over(_Tagged, frozen=True):
    ending: Ending


Ride = Tracking | Chasing | Thrusting
Step = Covert | Ride | Swapping | Harboured | Checked | AtBay | Lost | Wayside | Over


class Seek(_Tagged, frozen=True):
    beast: Beast | None = None


class Ridden(_Tagged, frozen=True):
    hands: Modifiers = ()


class Keep(_Tagged, frozen=True):
    throw: Throw


class GoOn(_Tagged, frozen=True):
    pass


class GiveUp(_Tagged, frozen=True):
    pass


class Loose(_Tagged, frozen=True):
    pass


class StepIn(_Tagged, frozen=True):
    pass


class Choose(_Tagged, frozen=True):
    option: int


class Return(_Tagged, frozen=True):
    """The knight as the challenge left them. `wounds` are in hit points."""

    sheet: Sheet
    wounds: int
    gold: int = 0


class Home(_Tagged, frozen=True):
    pass


Command = Seek | Ridden | Keep | GoOn | GiveUp | Loose | StepIn | Choose | Return | Home


class Rolled(_Tagged, frozen=True):
    ridden: Tracking | Chasing
    save: Save


class Worried(_Tagged, frozen=True):
    beast: Beast
    before: Pack
    worry: Worry


class Fought(_Tagged, frozen=True):
    beast: Beast
    round: Round
    prayer: Save | None = None


class Met(_Tagged, frozen=True):
    stranger: Stranger
    option: int
    save: Save | None = None


Record = Rolled | Worried | Fought | Met

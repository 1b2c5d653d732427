"""What a tournament may be waiting for, and the commands that answer."""

from msgspec import Struct

from game.campaign.tournament.annals import Courtesy
from game.campaign.tournament.ladies import Lady
from game.rules.bribes import Attempt, Terms
from game.rules.favors import Token
from game.rules.kit import Item, Kind
from game.rules.match import Match


class Interval(Struct, frozen=True, tag=True):
    """Between bouts: `Begin` one, `Throw` the round, or `Skip` ahead."""


class Offer(Struct, frozen=True, tag=True):
    """`Accept` a token, or `Proceed` without. A knight already bound must refuse."""

    who: int
    lady: Lady
    bound: bool = False


class Temptation(Struct, frozen=True, tag=True):
    """`Bribe` the judge, or `Proceed`."""

    who: int
    terms: Terms


class Answer(Struct, frozen=True, tag=True):
    """What came of a person's bribe, or of a rival's that is made public. `Proceed`."""

    who: int
    attempt: Attempt


class Joust(Struct, frozen=True, tag=True):
    """`Record` the tournament's `match` as it is ridden, or `Throw` what is left of it."""


class Decision(Struct, frozen=True, tag=True):
    """The judge names the winner of the tournament's `match`. `Proceed`."""


class Spoils(Struct, frozen=True, tag=True):
    """A person has unhorsed a knight: `Treat` the fallen."""

    who: int
    fallen: int
    item: Item


class Forfeit(Struct, frozen=True, tag=True):
    """A person has fallen: `Buy` the piece back if the victor will sell, or `Proceed`."""

    who: int
    victor: int
    item: Item
    courtesy: Courtesy


class Prize(Struct, frozen=True, tag=True):
    """`Take` it in gold, or as an item of that worth."""

    who: int
    place: int
    worth: int


class Over(Struct, frozen=True, tag=True):
    pass


Step = Interval | Offer | Temptation | Answer | Joust | Decision | Spoils | Forfeit | Prize | Over


class Begin(Struct, frozen=True, tag=True):
    """Opens a bout of this round, to be ridden or watched."""

    number: int


class Throw(Struct, frozen=True, tag=True):
    """Leaves to the dice the match under way, or else each bout of the round not featured."""


class Skip(Struct, frozen=True, tag=True):
    """Throws round after round, until a person is wanted or all is over."""


class Proceed(Struct, frozen=True, tag=True):
    """Goes on, declining whatever is offered."""


class Accept(Struct, frozen=True, tag=True):
    token: Token


class Bribe(Struct, frozen=True, tag=True):
    points: int


class Record(Struct, frozen=True, tag=True):
    """The match under way, after more passes or a surrender. It need not be finished."""

    match: Match


class Treat(Struct, frozen=True, tag=True):
    courtesy: Courtesy


class Buy(Struct, frozen=True, tag=True):
    pass


class Take(Struct, frozen=True, tag=True):
    kind: Kind | None = None  # None for gold


Command = Begin | Throw | Skip | Proceed | Accept | Bribe | Record | Treat | Buy | Take

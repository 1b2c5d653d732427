"""What a career may be waiting for, and the commands that answer."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.career.growth import differences, risen
from game.campaign.career.hero import Hero
from game.campaign.career.pages import Page
from game.campaign.combats.state import Combat
from game.campaign.hunt.state import Hunt
from game.campaign.knight import Nature
from game.campaign.miniature import Cast, Miniature
from game.campaign.realm import Occasion
from game.campaign.rivals import Rival
from game.campaign.story.tales import Damsel, Quarrel, Tale
from game.campaign.tournament.state import Tournament
from game.rules.events import EVENTS, SKY_EVENTS, Event
from game.rules.sheet import Sheet


class Option(Struct, frozen=True, omit_defaults=True):
    """A thing to buy, to learn or to do, in the player's words."""

    key: str
    title: str
    text: str = ""
    effects: tuple[str, ...] = ()
    price: int = 0  # below 0 for a sale
    barred: str | None = None  # why it cannot be had
    warning: str | None = None  # of death
    raises: tuple[str, ...] = ()  # the names of the figures that it adds to

    def changing(self, before: Sheet, after: Sheet) -> "Option":
        """With what it does to a sheet put before its other effects."""
        effects = (*differences(before, after), *self.effects)
        return replace(self, effects=effects, raises=risen(before, after))


class Billing(StrEnum):
    COMMON = auto()
    DRAGON = auto()  # a dragon is to be won
    FINAL = auto()  # the king's tournament, which ends the career


class Offer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One way to spend a month. Any that is offered may be taken."""

    occasion: Occasion
    title: str
    text: str
    place: str  # its key in the realm
    level: str | None = None  # the file that is ridden, from the folder of levels
    stakes: tuple[str, ...] = ()
    warning: str | None = None  # of death
    rivals: tuple[Rival, ...] = ()  # who are likely to be met: in a combat, the foe
    event: str | None = None  # the name of its rules, under the Lists
    fee: int = 0  # or wager, ransom or plunder
    purse: int = 0  # what the host pays for a victory
    patron: bool = False  # pays the fee, and takes most of any prize
    padding: int = 0  # the hit points of a tournament's harness, which every rider wears
    lady: Damsel | None = None
    to_the_death: bool = False
    flown: bool = False  # of a duel or a defence
    against: int | None = None  # the other player's knight
    billing: Billing = Billing.COMMON

    @property
    def aloft(self) -> bool:
        return self.flown or self.occasion is Occasion.SKY

    @property
    def marvel(self) -> bool:
        return any(rival.knight.look.nature is not Nature.MORTAL for rival in self.rivals)

    @property
    def rules(self) -> Event:
        assert self.event
        return (SKY_EVENTS if self.occasion is Occasion.SKY else EVENTS)[self.event]


class Company(Struct, frozen=True):
    """Who are in a tale, beside the hero."""

    rival: Rival
    lady: Damsel


class _Asked(Struct, frozen=True, tag=True):
    who: int  # a place in `Career.heroes`


class Planning(_Asked, frozen=True):
    """`Buy` anything in the `market`, and then `Choose` an offer."""

    offers: tuple[Offer, ...]


class Telling(_Asked, frozen=True):
    """A tale: `Choose` an option."""

    title: str
    text: str
    picture: Miniature
    cast: Cast
    options: tuple[Option, ...]
    tale: Tale
    company: Company


class Advancing(_Asked, frozen=True):
    """A new level: `Choose` a skill or a feat."""

    title: str
    text: str
    options: tuple[Option, ...]


class Taming(_Asked, frozen=True):
    """`Choose` a dragon. Each option's key is a dragon's name."""

    title: str
    text: str
    options: tuple[Option, ...]


class Report(_Asked, frozen=True):
    """What has happened, and what it changed. `Proceed`."""

    page: Page


class Feud(Struct, frozen=True):
    """A tale that has come to blows, and how things stood before it."""

    quarrel: Quarrel
    telling: Telling
    hero: Hero
    pages: int


class Jousting(_Asked, frozen=True):
    """`Play` the tournament or wager, or `Throw` the rest. Once it is over, `Proceed`."""

    offer: Offer
    contest: Tournament
    riders: tuple[int, ...]  # the heroes, in the order of the entrants


class Hunting(_Asked, frozen=True):
    """The same for a hunt. `Proceed` also leads to the challenge that a lost hunter has made."""

    offer: Offer
    contest: Hunt
    feud: Feud | None = None


class Fighting(_Asked, frozen=True):
    """The same for a combat, with the hero on the left."""

    offer: Offer
    contest: Combat
    feud: Feud | None = None
    hunt: Hunting | None = None  # that waits for this to end

    @property
    def riders(self) -> tuple[int, ...]:
        """The heroes, from the left."""
        return (self.who,) if self.offer.against is None else (self.who, self.offer.against)

    @property
    def mortal(self) -> bool:
        """No player kills another, and foresters find whoever falls in a hunt."""
        return self.offer.against is None and self.hunt is None


class Fallen(_Asked, frozen=True):
    """The knight is dead: `Return` to the eve of it at a `price`, or `Proceed` to the ending."""

    title: str
    text: str
    picture: Miniature
    cast: Cast
    price: int
    feud: Feud | None = None


class Legend(Struct, frozen=True):
    key: str  # of the ending
    title: str
    text: str
    picture: Miniature
    cast: Cast
    epilogue: tuple[str, ...]


class Ended(Struct, frozen=True, tag=True):
    legends: tuple[Legend, ...]  # one for each hero


Contest = Jousting | Fighting | Hunting
Choosing = Telling | Advancing | Taming
Step = Planning | Choosing | Report | Contest | Fallen | Ended


class Choose(Struct, frozen=True, tag=True):
    number: int


class Buy(Struct, frozen=True, tag=True):
    key: str


class Play(Struct, frozen=True, tag=True):
    """The contest under way, after more of its own commands. It need not be over."""

    contest: Tournament | Combat | Hunt


class Timed(Struct, frozen=True, tag=True):
    """How early or late a player's presses were, in milliseconds. It is obeyed at any step."""

    who: int
    errors: tuple[float, ...]


class Throw(Struct, frozen=True, tag=True):
    """Leaves the rest of the contest to the dice, at the knight's recorded skill."""


class Proceed(Struct, frozen=True, tag=True):
    pass


class Return(Struct, frozen=True, tag=True):
    pass


Command = Choose | Buy | Play | Timed | Throw | Proceed | Return

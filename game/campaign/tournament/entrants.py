"""Who rides in a tournament, and how the field is made up."""

from collections.abc import Sequence
from itertools import chain, count

from msgspec import Struct
from msgspec.structs import replace

from game.arena.computer import Computer
from game.campaign.knight import Knight
from game.campaign.rivals import Rival, generate_rival
from game.rules.dice import Dice
from game.rules.dragons import Dragon
from game.rules.edges import Edge, handicap
from game.rules.events import Event
from game.rules.favors import Favor, lasting
from game.rules.kit import Kit, borrowed, kit_for
from game.rules.sheet import SHEETS, Sheet
from game.rules.sky import CHARM_PRICE
from game.rules.wounds import healed, mended

MOST_PEOPLE = 16
LIKE_STANDING = 4  # reputation either way; a wider field lets the judge overturn too many results
_RIVAL_PURSE = 1_000  # a level, once the fee is paid
_PRUDENT = 0.4  # the share of rivals who buy a feather-fall charm


class Person(Struct, frozen=True):
    """A player's knight, as the tournament finds them."""

    knight: Knight
    purse: int
    sheet: Sheet = SHEETS["knight"]
    skill: str = "average"  # the hands with which their matches are left to the dice
    handicap: int = 0
    reputation: int = 0
    virtue: int = 5
    losses: int = 0  # in all their career, since every third one tells
    goods: Kit | None = None  # None for the usual kit of their level
    lasting: Favor | None = None  # from a lady whose honor they defended
    # In the sky.
    dragon: Dragon | None = None
    charm: bool = False  # buys one of feather-fall, for the whole event


class Entrant(Struct, frozen=True, kw_only=True, gc=False):
    """A person or a rival, as things stand."""

    knight: Knight
    sheet: Sheet
    skill: str
    rival: Rival | None = None  # None for a person
    handicap: int = 0
    renown: int  # reputation as it was read when the event opened
    reputation: int
    virtue: int
    losses: int = 0
    purse: int
    goods: Kit
    lasting: Favor | None = None
    wounds: int = 0  # nonlethal
    lethal: int = 0  # brought to the event: its healers mend only what is taken there
    bribes: int = 0  # offered at this event
    exposed: bool = False
    jailed: bool = False
    dragon: Dragon | None = None
    charm: bool = False

    @property
    def person(self) -> bool:
        return self.rival is None

    @property
    def edge(self) -> Edge:
        edge = borrowed(self.goods, self.dragon is not None)
        if self.lasting:
            edge += lasting(self.lasting)
        return handicap(self.handicap) + edge if self.handicap else edge

    def rested(self, hours: int, nights: int) -> "Entrant":
        if not (self.wounds or self.lethal):
            return self
        lethal = mended(self.lethal, self.sheet, nights)
        return replace(self, wounds=healed(self.wounds, self.sheet, hours, lethal), lethal=lethal)

    def rider(self) -> Computer:
        """Who holds the reins when no player does."""
        return self.rival.rider() if self.rival else Computer.standard(self.skill)


def muster(
    event: Event, fee: int, people: Sequence[Person], rivals: Sequence[Rival], dice: Dice
) -> tuple[Entrant, ...]:
    """The people, then named rivals of like standing, then generated knights to fill the field."""
    standing = sum(person.reputation for person in people) // len(people)
    taken = {person.knight.name for person in people}
    invited = [
        rival
        for rival in dice.shuffled(rivals, "invited")
        if event.friendly or abs(rival.reputation - standing) <= LIKE_STANDING
    ]
    strangers = (_stranger(standing, dice.within(f"stranger {number}")) for number in count())
    entrants = [_person(person) for person in people]
    for rival in chain(invited, strangers):
        if len(entrants) == event.field:
            break
        if rival.knight.name not in taken:
            taken.add(rival.knight.name)
            entrants.append(_rival(rival, fee))
    return tuple(entrants)


def mounted(
    entrants: Sequence[Entrant], eyrie: Sequence[Dragon], dice: Dice
) -> tuple[Entrant, ...]:
    """For an event in the sky, each rival has a dragon, and the more prudent a charm."""

    def aloft(number: int, rival: Entrant) -> Entrant:
        charm = dice.chance(f"charm {number}") < _PRUDENT
        dragon, purse = dice.pick(eyrie, f"dragon {number}"), rival.purse + CHARM_PRICE * charm
        return replace(rival, dragon=dragon, charm=charm, purse=purse)

    return tuple(each if each.person else aloft(n, each) for n, each in enumerate(entrants))


def levelled(rivals: Sequence[Rival], standing: int) -> list[Rival]:
    """All brought to a like standing, in their own order, for an event outside any career."""
    foremost = max([1, *(rival.reputation for rival in rivals)])
    least = max(0, standing - LIKE_STANDING)
    span = standing + LIKE_STANDING - least
    return [
        replace(rival, reputation=least + span * rival.reputation // foremost) for rival in rivals
    ]


def _stranger(standing: int, dice: Dice) -> Rival:
    gap = dice.roll(LIKE_STANDING + 1, "above") - dice.roll(LIKE_STANDING + 1, "below")
    return replace(generate_rival(dice), reputation=max(min(0, standing), standing + gap))


def _person(person: Person) -> Entrant:
    return Entrant(
        knight=person.knight,
        sheet=person.sheet,
        skill=person.skill,
        handicap=person.handicap,
        renown=person.reputation,
        reputation=person.reputation,
        virtue=person.virtue,
        losses=person.losses,
        purse=person.purse,
        goods=kit_for(person.sheet.level) if person.goods is None else person.goods,
        lasting=person.lasting,
        dragon=person.dragon,
        charm=person.charm,
    )


def _rival(rival: Rival, fee: int) -> Entrant:
    sheet = SHEETS[rival.sheet]
    return Entrant(
        knight=rival.knight,
        sheet=sheet,
        skill=rival.skill,
        rival=rival,
        renown=rival.reputation,
        reputation=rival.reputation,
        virtue=round(2 + 4 * rival.mercy - 3 * rival.bribes),
        purse=fee + _RIVAL_PURSE * sheet.level,
        goods=kit_for(sheet.level),
    )

"""Bribing a judge: find him, then make the offer."""

from enum import StrEnum, auto

from msgspec import Struct

from game.rules.dice import Dice
from game.rules.formats import Format
from game.rules.judges import Temperament
from game.rules.rolls import Check, Modifier, Modifiers, summed
from game.rules.sheet import Sheet

SEARCH_DC = 15
OFFER_DC = 10
EARLIER_BRIBE_DC = 2
EXPOSED_BY = 5
DISHONOR = Modifier("dishonor", -1)  # on Charisma checks with locals, once exposed
DISHONOR_MONTHS = 3
JAIL_MONTHS = 1

_TEMPERAMENT_DC = {Temperament.HONEST: 5, Temperament.GREEDY: -2}
_GOLD = (1, 5, 20, 45, 100, 200, 500, 1_000, 1_750, 3_000, 6_000, 10_000, 15_000)
_DC = (1, 1, 2, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21)
POINTS = range(1, len(_GOLD) + 1)  # a bribe is named by the lances that it buys


class Fate(StrEnum):
    UNFOUND = auto()
    ACCEPTED = auto()
    REFUSED = auto()
    EXPOSED = auto()
    JAILED = auto()  # and exposed


class Attempt(Struct, frozen=True):
    points: int
    price: int  # paid only if accepted
    search: Check
    offer: Check | None  # not rolled when the judge is not found
    fate: Fate

    @property
    def public(self) -> bool:
        return self.fate in (Fate.EXPOSED, Fate.JAILED)


class Terms(Struct, frozen=True):
    """All that bears on one knight's one try before a match."""

    briber: Sheet
    temperament: Temperament
    format: Format
    earlier: int = 0  # offers made at this event
    exposed: bool = False  # already, at this event

    def price(self, points: int) -> int:
        if self.format.bribe_price is None:
            raise ValueError(f"no judge may be bribed in a {self.format.title.lower()}")
        return _GOLD[POINTS.index(points)] * self.format.bribe_price

    def difficulties(self, points: int) -> Modifiers:
        """What is added to the offer's DC."""
        named = (
            Modifier("the sum", _DC[POINTS.index(points)]),
            Modifier(f"{self.temperament} judge", _TEMPERAMENT_DC.get(self.temperament, 0)),
            Modifier("earlier bribes", EARLIER_BRIBE_DC * self.earlier),
        )
        return tuple(modifier for modifier in named if modifier.value)

    def dc(self, points: int) -> int:
        return summed(self.difficulties(points), OFFER_DC)

    def odds(self, points: int) -> dict[Fate, float]:
        """The exact chance of each fate. They sum to 1."""
        found = sum(self._search(natural).made for natural in range(1, 21))
        fates = [self._fate(self._offer(natural, points)) for natural in range(1, 21)]
        odds = {fate: found * fates.count(fate) / 400 for fate in Fate}
        return odds | {Fate.UNFOUND: (20 - found) / 20}

    def attempt(self, points: int, dice: Dice) -> Attempt:
        # Steady dice are for riding: a bribe is a gamble, at the odds shown.
        search = self._search(dice.roll(20, "search"))
        offer = self._offer(dice.roll(20, "offer"), points) if search.made else None
        fate = self._fate(offer) if offer else Fate.UNFOUND
        return Attempt(points, self.price(points), search, offer, fate)

    def _search(self, natural: int) -> Check:
        skill = Modifier("Gather Information", self.briber.gather_information)
        return self._check(natural, skill, SEARCH_DC)

    def _offer(self, natural: int, points: int) -> Check:
        return self._check(natural, Modifier("Diplomacy", self.briber.diplomacy), self.dc(points))

    def _check(self, natural: int, skill: Modifier, dc: int) -> Check:
        return Check(natural, (skill, DISHONOR) if self.exposed else (skill,), dc)

    def _fate(self, offer: Check) -> Fate:
        if offer.margin > -EXPOSED_BY:
            return Fate.ACCEPTED if offer.made else Fate.REFUSED
        jailed = self.exposed or self.temperament is Temperament.HONEST
        return Fate.JAILED if jailed else Fate.EXPOSED

"""The courtesy gift: what a fall costs, and what the victor does with it."""

from game.campaign.tournament.annals import (
    Annal,
    Cause,
    Courtesy,
    Gift,
    Payment,
    Repute,
    Treated,
    Virtue,
)
from game.campaign.tournament.state import Tournament
from game.campaign.tournament.steps import Forfeit, Spoils
from game.campaign.tournament.tempers import courtesy_of
from game.rules.dice import Dice
from game.rules.kit import forfeit
from game.rules.reputation import WITHHELD
from game.rules.rolls import Modifier

MERCY = Modifier("forgave a forfeit", 1)


def claim(t: Tournament, victor: int, fallen: int, dice: Dice, seen: bool) -> Tournament:
    """After a bout that nobody saw, people do as good manners ask: they sell, and buy back."""
    item, rival = forfeit(t.entrants[fallen].goods, dice, t.event.sky), t.entrants[victor].rival
    if item is None:
        return t
    if seen and not rival:
        return t.asking(Spoils(victor, fallen, item))
    courtesy = courtesy_of(rival, dice) if rival else Courtesy.SELL
    return treat(t, Forfeit(fallen, victor, item, courtesy), seen)


def treat(t: Tournament, owed: Forfeit, seen: bool) -> Tournament:
    fallen, victor, item = owed.who, owed.victor, owed.item
    news: list[Annal] = [Treated(victor, fallen, item, owed.courtesy)]
    if owed.courtesy is Courtesy.FORGIVE:
        news += [Virtue(victor, MERCY)]
    elif owed.courtesy is Courtesy.KEEP:
        news += [Gift(fallen, victor, item, Cause.FORFEIT), Repute(victor, WITHHELD)]
    t = t.told(*news)
    if seen and t.entrants[fallen].person:
        return t.asking(owed)
    return answer(t, owed, buys=may_buy(t, owed))


def may_buy(t: Tournament, owed: Forfeit) -> bool:
    return owed.courtesy is Courtesy.SELL and owed.item.ransom <= t.entrants[owed.who].purse


def answer(t: Tournament, owed: Forfeit, buys: bool) -> Tournament:
    """A piece that is for sale and not bought stays with the victor, at no cost in honor."""
    if buys:
        return t.told(Payment(owed.who, owed.victor, owed.item.ransom, Cause.RANSOM))
    if owed.courtesy is Courtesy.SELL:
        return t.told(Gift(owed.who, owed.victor, owed.item, Cause.FORFEIT))
    return t

"""The courtesy gift: what a fall costs, and what the victor does with it."""

from game.campaign.tournament.annals import (
    Cause,
    Courtesy,
    Gift,
    Payment,
    Repute,
    Treated,
    Virtue,
)
from game.campaign.tournament.slate import Slate
from game.campaign.tournament.state import Tournament
from game.campaign.tournament.steps import Forfeit, Spoils
from game.campaign.tournament.tempers import courtesy_of
from game.rules.dice import Dice
from game.rules.kit import forfeit
from game.rules.reputation import WITHHELD
from game.rules.rolls import Modifier

MERCY = Modifier("forgave a forfeit", 1)


def claim(slate: Slate, victor: int, fallen: int, dice: Dice, seen: bool) -> None:
    """After a bout that nobody saw, people do as good manners ask: they sell, and buy back."""
    item = forfeit(slate.entrants[fallen].goods, dice, slate.format.sky)
    if item is None:
        return
    rival = slate.entrants[victor].rival
    if seen and not rival:
        slate.ask(Spoils(victor, fallen, item))
    else:
        courtesy = courtesy_of(rival, dice) if rival else Courtesy.SELL
        treat(slate, Forfeit(fallen, victor, item, courtesy), seen)


def treat(slate: Slate, owed: Forfeit, seen: bool) -> None:
    fallen, victor, item = owed.who, owed.victor, owed.item
    slate.tell(Treated(victor, fallen, item, owed.courtesy))
    if owed.courtesy is Courtesy.FORGIVE:
        slate.tell(Virtue(victor, MERCY))
    elif owed.courtesy is Courtesy.KEEP:
        slate.tell(Gift(fallen, victor, item, Cause.FORFEIT))
        slate.tell(Repute(victor, WITHHELD))
    if seen and slate.entrants[fallen].person:
        slate.ask(owed)
    else:
        answer(slate, owed, may_buy(slate, owed))


def may_buy(t: Tournament | Slate, owed: Forfeit) -> bool:
    return owed.courtesy is Courtesy.SELL and owed.item.ransom <= t.entrants[owed.who].purse


def answer(slate: Slate, owed: Forfeit, buys: bool) -> None:
    """A piece that is for sale and not bought stays with the victor, at no cost in honor."""
    if buys:
        slate.tell(Payment(owed.who, owed.victor, owed.item.ransom, Cause.RANSOM))
    elif owed.courtesy is Courtesy.SELL:
        slate.tell(Gift(owed.who, owed.victor, owed.item, Cause.FORFEIT))

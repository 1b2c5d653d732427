"""How a knight chooses when no player does."""

from game.campaign.combats.state import Combat
from game.campaign.combats.steps import (
    Accept,
    Captive,
    Choice,
    Command,
    Confess,
    Demand,
    Dismount,
    Forgive,
    Haggle,
    Pay,
    Pray,
    Proceed,
    Ransom,
    Refuse,
    Saddle,
    Shrift,
    StayUp,
    Surrender,
    Thanks,
    Vigil,
)
from game.rules.favors import Token

_FORGIVING = 0.3  # the share of ransoms that the most merciful forgive
_DEFIANT = 0.5  # the share of tenths that the most stubborn withhold


def in_character(c: Combat, step: Choice) -> Command:
    """A person who leaves it to the dice is never dishonored, and gives no gold away."""
    party, dice = c.parties[step.who], c.dice.within(f"{type(step).__name__} {step.who}")
    temper, whim = party.temper, dice.chance("whim")
    match step:
        case Vigil():
            return Pray()
        case Saddle():
            return Dismount() if party.person or whim < temper.mercy else StayUp()
        case Surrender():
            return Pay() if party.person or whim >= _DEFIANT * temper.stubbornness else Refuse()
        case Captive():
            return Forgive() if not party.person and whim < _FORGIVING * temper.mercy else Demand()
        case Ransom():
            return Haggle() if whim < temper.stubbornness else Pay()
        case Thanks():
            return Proceed() if party.lasting else Accept(dice.pick(tuple(Token), "token"))
        case Shrift():
            return Confess()

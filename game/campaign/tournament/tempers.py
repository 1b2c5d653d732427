"""How a rival behaves off the horse."""

from game.campaign.rivals import Rival
from game.campaign.tournament.annals import Courtesy
from game.campaign.tournament.entrants import Entrant
from game.rules.dice import Dice
from game.rules.judges import Temperament
from game.rules.sides import Side

_USUAL_BRIBES = (2, 3, 3, 4, 5)  # in lances
_RECKLESS = 0.25  # the share of their bribes that rivals still try where jail is the risk
_GRASPING = 0.3  # the share of unforgiven forfeits that the merciless keep


def bribe_of(entrant: Entrant, side: Side, judge: Temperament, dice: Dice) -> int | None:
    """How many lances a rival tries to buy, if any."""
    rival = entrant.rival
    if rival is None or (scruple := dice.chance(("scruple", side))) >= rival.bribes:
        return None
    if (entrant.exposed or judge is Temperament.HONEST) and scruple >= rival.bribes * _RECKLESS:
        return None
    return dice.pick(_USUAL_BRIBES, ("sum", side))


def courtesy_of(rival: Rival, dice: Dice) -> Courtesy:
    if dice.chance("forgives") < rival.mercy:
        return Courtesy.FORGIVE
    return Courtesy.KEEP if dice.chance("keeps") < _GRASPING * (1 - rival.mercy) else Courtesy.SELL

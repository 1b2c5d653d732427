"""How a rival behaves off the horse."""

from game.campaign.rivals import Rival
from game.campaign.tournament.annals import Courtesy
from game.campaign.tournament.entrants import Entrant
from game.rules.dice import Dice
from game.rules.judges import Temperament

_USUAL_BRIBES = (2, 3, 3, 4, 5)  # in lances
_RECKLESS = 0.25  # the share of their bribes that rivals still try where jail is the risk
_GRASPING = 0.3  # the share of unforgiven forfeits that the merciless keep


def bribe_of(entrant: Entrant, judge: Temperament, dice: Dice) -> int | None:
    """How many lances a rival tries to buy, if any."""
    if entrant.rival is None:
        return None
    risks_jail = entrant.exposed or judge is Temperament.HONEST
    tempted = dice.chance("tempted") < entrant.rival.bribes * (_RECKLESS if risks_jail else 1)
    return dice.pick(_USUAL_BRIBES, "sum") if tempted else None


def courtesy_of(rival: Rival, dice: Dice) -> Courtesy:
    if dice.chance("forgives") < rival.mercy:
        return Courtesy.FORGIVE
    return Courtesy.KEEP if dice.chance("keeps") < _GRASPING * (1 - rival.mercy) else Courtesy.SELL

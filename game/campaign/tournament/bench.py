"""The four judges of an event, one of each temperament."""

from game.rules.dice import Dice
from game.rules.judges import Judge, Temperament
from game.rules.sides import Pair, both, leader

_TEMPERAMENTS = tuple(Temperament)
_NAMES = {
    Temperament.HONEST: ("Prior Eadmer", "Marshal Godwin", "Justice Aldous"),
    Temperament.CYNICAL: ("Master Crake", "Doctor Morrow", "Serjeant Thorne"),
    Temperament.BIASED: ("Lord Peverel", "Baron Tancred", "Viscount Amory"),
    Temperament.GREEDY: ("Bailiff Gammage", "Reeve Wystan", "Steward Pounce"),
}


def judge_for(riders: Pair[int], bout: str, dice: Dice) -> Judge:
    """A biased judge's likings last the whole event."""
    temperament = dice.pick(_TEMPERAMENTS, f"judge of {bout}")
    name = dice.pick(_NAMES[temperament], f"{temperament} judge")
    if temperament is not Temperament.BIASED:
        return Judge(name, temperament)
    return Judge(name, temperament, leader(both(lambda s: dice.chance(f"liking {riders[s]}"))))

"""What a lance and a sword have in common under the d20."""

from game.rules.dice import Dice

WEAPON_DIE = 8


def beats(ac: int, natural: int, total: int) -> bool:
    return natural == 20 or (natural != 1 and total >= ac)


def damage_roll(strength: int, dice: Dice, name: str) -> int:
    """`strength` is the modifier."""
    roll = dice.roll(WEAPON_DIE, name) + strength
    return roll if roll > 1 else 1


def worst_doubled(strength: int) -> int:
    """The most that two rolls can do: a lance's charge, or a sword's critical."""
    return 2 * max(1, WEAPON_DIE + strength)

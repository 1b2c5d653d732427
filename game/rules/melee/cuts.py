"""One cut of the sword, under either code."""

from msgspec import Struct

from game.rules.attacks import beats, damage_roll, worst_doubled
from game.rules.dice import Dice
from game.rules.road.fighters import Effort
from game.rules.rolls import Check, Modifier, Modifiers, scaled, summed
from game.rules.sheet import Sheet, modifier

THREAT = 19

# What the hands are worth on the Road. All-out, two or three failed saves end a fight. In an
# ordinary round the dice alone can never get through a knight's armour.
_ALL_OUT_PARRY, _ALL_OUT_CUT, _ORDINARY = 0.4, 0.5, 1.25


class Manner(Struct, frozen=True, omit_defaults=True):
    pulled: bool = False
    defensive: bool = False  # on the Road, this declines to go all-out


IN_EARNEST = Manner()


class Swing(Struct, frozen=True):
    """What the hands bring to a cut: the attacker's, and then the defender's."""

    manner: Manner = IN_EARNEST
    cut: Modifiers = ()
    parry: Modifiers = ()  # above 0 it helps the defender


class Cut(Struct, frozen=True):
    """Under the d20."""

    attack: Check
    touch_ac: int
    confirmation: Check | None = None  # of a threat
    damage: int = 0

    @property
    def hit(self) -> bool:
        return hits(self.attack)

    @property
    def touched(self) -> bool:
        """Whether the blade met the foe at all."""
        return self.hit or beats(self.touch_ac, self.attack.natural, self.attack.total)

    @property
    def critical(self) -> bool:
        return self.confirmation is not None and hits(self.confirmation)


def hits(attack: Check) -> bool:
    return beats(attack.target, attack.natural, attack.total)


def cut_with(
    striker: Sheet, modifiers: Modifiers, ac: int, touch_ac: int, edge: Modifiers, dice: Dice
) -> Cut:
    """`edge` is added to the damage once."""
    named = (Modifier("skill", striker.attack), *modifiers)
    attack = Check(dice.d20("attack"), named, ac)
    if not hits(attack):
        return Cut(attack, touch_ac)
    confirmation = Check(dice.d20("confirm"), named, ac) if attack.natural >= THREAT else None
    rolls = ("damage", "critical") if confirmation and hits(confirmation) else ("damage",)
    strength = modifier(striker.strength)
    damage = sum(damage_roll(strength, dice, name) for name in rolls)
    return Cut(attack, touch_ac, confirmation, max(1, summed(edge, damage)))


def worst_cut(striker: Sheet, edge: Modifiers) -> int:
    return summed(edge, worst_doubled(modifier(striker.strength)))


def effort_of(cut: Modifiers, parry: Modifiers, all_out: bool) -> Effort:
    """One fighter's hands in a round of the Road."""
    if all_out:
        return Effort(scaled(parry, _ALL_OUT_PARRY), scaled(cut, _ALL_OUT_CUT))
    return Effort(adds=scaled(cut + parry, _ORDINARY))


def against(parry: Modifiers) -> Modifiers:
    """The defender's hands, as the attack roll counts them."""
    return scaled(parry, -1)

"""The painters of a knight's every part. Those left out are of plate under a surcoat."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.arms import crests
from game.art.drawing.palette import STEEL, Colour
from game.art.drawing.pen import Pen
from game.art.riders import armour
from game.campaign.arms import Arms, Crest

Limb = Callable[[Pen, Colour], None]


class Suit(NamedTuple):
    """A limb is given `steel`, or its shade on the far side.

    `ripple` is the mantling's phase in each of the puppet's flutters. Equal ones are baked once.
    """

    steel: Colour = STEEL
    helm: Callable[[Pen, Arms], None] = armour.helm
    crest: Callable[[Pen, Crest, Arms], None] = crests.crest
    mantling: Callable[[Pen, Arms, float], None] = armour.mantling
    ripple: tuple[float, ...] = (0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875)
    torso: Callable[[Pen, Arms], None] = armour.torso
    skirt: Callable[[Pen, Arms, float, float, float], None] = armour.skirt
    worn_shield: Callable[[Pen, Arms, float], None] = armour.worn_shield
    thigh: Limb = armour.thigh
    shin: Limb = armour.shin
    foot: Callable[[Pen, Colour, bool], None] = armour.foot
    upper_arm: Limb = armour.upper_arm
    forearm: Limb = armour.forearm
    fist: Limb = armour.fist
    open_hand: Limb = armour.open_hand

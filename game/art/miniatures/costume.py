"""What a figure wears."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.drawing.palette import LEATHER, Colour
from game.art.drawing.pen import Pen
from game.campaign.arms import Arms
from game.campaign.face import Face
from game.campaign.knight import Look
from game.campaign.miniature import Prop

Finery = Callable[[Pen], None]  # painted in the head's units


class Costume(NamedTuple):
    face: Face
    coat: Colour
    hose: Colour | None = None  # with none, the coat is a gown that reaches the ground
    sleeves: Colour | None = None
    hem: Colour | None = None
    belt: Colour = LEATHER
    cloak: Colour | None = None
    apron: Colour | None = None
    sprigs: Colour | None = None  # woven into the coat
    collar: Finery | None = None
    hat: Finery | None = None
    veil: Finery | None = None  # hangs behind, in place of the hair
    tool: Prop | None = None  # of the wearer's trade
    arms: Arms | None = None  # on the breast
    helm: Look | None = None
    plate: Colour | None = None  # of the limbs
    bell_sleeves: bool = False
    barefoot: bool = False
    size: float = 1
    girth: float = 1
    stoop: float = 0

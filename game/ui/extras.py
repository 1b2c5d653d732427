"""The people who stand about in a painted place."""

from game.art.drawing.canvas import picture
from game.art.drawing.palette import PLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc
from game.art.miniatures.players import player
from game.campaign.knight import Knight
from game.campaign.miniature import Cast, Figure
from game.ui.menu import Laid


def extra(at: Point, figure: Figure, hero: Knight, size: float, facing: int = 1) -> Laid:
    """`at` is underfoot. At size 1 a figure stands 230 tall."""
    return Laid(at, picture(_extra, figure, Cast(hero), size, facing))


def _extra(pen: Pen, figure: Figure, cast: Cast, size: float, facing: int) -> None:
    with pen.at(scale=size, stretch=facing):
        pen.fill(disc(1j, 46, 6), PLUM, 0.22)
        player(pen, figure, cast)

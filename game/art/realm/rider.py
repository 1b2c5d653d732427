"""A knight's token, galloping along the roads."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import GLOW, PLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc
from game.art.miniatures.cutting import cut_out
from game.art.miniatures.steeds import jouster
from game.art.realm.chart import CORNER
from game.campaign.knight import Look
from game.campaign.realm import Route

FRAMES = 6

_SIZE = 0.16
_STRIDE = 46  # of road
_GLANCE = 14  # how far along the road it looks, to choose which way to face


def rider(pen: Pen, look: Look, frame: int = 1, facing: int = 1) -> None:
    """From the ground under it. The shield is outsize, so that the arms can be read."""
    pen.fill(disc(0, 22, 3.4), PLUM, 0.3)
    paint = partial(jouster, look=look, phase=frame / FRAMES, lance=-32, shield=1.5)
    cut_out(pen, paint, 0, _SIZE, facing, halo=GLOW)


def gallop(look: Look, route: Route) -> Iterator[Picture]:
    """Every frame that this route needs."""
    for facing in {_facing(route, step / 100) for step in range(101)}:
        yield from (picture(rider, look, frame, facing) for frame in range(FRAMES))


def draw_rider(
    canvas: Canvas, look: Look, route: Route, share: float, corner: Point = CORNER
) -> None:
    """`share` of the way along."""
    frame = int(share * route.length / _STRIDE * FRAMES) % FRAMES
    canvas.draw(corner + route.at(share), rider, look, frame, _facing(route, round(share, 2)))


def _facing(route: Route, share: float) -> int:
    glance = _GLANCE / (route.length or 1)
    return 1 if (route.at(share + glance) - route.at(share - glance)).real >= 0 else -1

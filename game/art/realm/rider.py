"""A knight's token, galloping along the roads."""

import math
from collections.abc import Iterator
from functools import partial

from game.art.drawing import tween
from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import GLOW, PLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc
from game.art.miniatures.cutting import cut_out
from game.art.miniatures.steeds import jouster, mounted
from game.art.realm.chart import CORNER
from game.art.riders import gait
from game.campaign.knight import Look
from game.campaign.realm import Route

FRAMES = 6
STRIDE_TIME = 300  # by the clock, since a stride to the map's scale would be a blur

_SIZE, _SHIELD = 0.16, 1.5
_GLANCE = 36  # how far along the road it looks, to choose which way to face
_BOUND = 4  # how high it springs
_PUFFS, _PUFF_EVERY = 5, 70
_DUST = "#c9a56c"


def rider(pen: Pen, look: Look, frame: int | None = None, facing: int = 1) -> None:
    """From the ground under it, standing if there is no `frame`.

    The shield is outsize, so that the arms can be read.
    """
    pen.fill(disc(0, 22, 3.4), PLUM, 0.3)
    if frame is None:
        paint = partial(
            mounted, look=look, carriage=gait.standing(0), phase=0, lance=-38, shield=_SHIELD
        )
        lift = 0.0
    else:
        paint = partial(jouster, look=look, phase=frame / FRAMES, lance=-32, shield=_SHIELD)
        lift = _BOUND * math.sin(math.pi * frame / FRAMES) ** 2
    cut_out(pen, paint, -1j * lift, _SIZE, facing, halo=GLOW)


def riding_time(route: Route) -> int:
    """A long road takes longer, though not in proportion."""
    return round(64 * math.sqrt(route.length))


def gallop(look: Look, route: Route) -> Iterator[Picture]:
    """Every picture that this route needs."""
    for facing in {_facing(route, step / 100) for step in range(101)}:
        yield from (picture(rider, look, frame, facing) for frame in (None, *range(FRAMES)))
    yield from (picture(_puff, age) for age in range(_PUFFS))


def draw_rider(canvas: Canvas, look: Look, route: Route, time: int, corner: Point = CORNER) -> None:
    """`time` after it set out. It stands before that, and once it has arrived."""
    whole = riding_time(route)
    for age in range(_PUFFS):
        if 0 < (raised := (time // _PUFF_EVERY - age) * _PUFF_EVERY) < whole:
            canvas.draw(corner + route.at(_share(raised, whole)), _puff, age)
    frame = time * FRAMES // STRIDE_TIME % FRAMES if 0 < time < whole else None
    share = _share(time, whole)
    canvas.draw(corner + route.at(share), rider, look, frame, _facing(route, round(share, 2)))


def _share(time: int, whole: int) -> float:
    """It gathers speed and reins in, but is never so slow as to gallop on the spot."""
    return (tween.share(time, 0, whole) + 2 * tween.ease(time, 0, whole)) / 3 if whole else 0


def _puff(pen: Pen, age: int) -> None:
    radius = 3 + 1.1 * age
    billows = [disc(radius * at - (2 + 1.6 * age) * 1j, radius) for at in (-0.8, 0.8, -0.7j)]
    pen.fill(billows, _DUST, 0.8 - 0.15 * age)


def _facing(route: Route, share: float) -> int:
    glance = _GLANCE / (route.length or 1)
    return 1 if (route.at(share + glance) - route.at(share - glance)).real >= 0 else -1

"""A knight's token, galloping along the roads."""

import math
from functools import lru_cache, partial

import pygame

from game.art.drawing.canvas import Canvas, Cutout, Gauge, Picture, picture
from game.art.drawing.palette import GLOW, PLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc
from game.art.miniatures.cutting import cut_out
from game.art.miniatures.steeds import jouster, mounted
from game.art.realm.chart import CORNER
from game.art.realm.journey import FRAMES, REARS, Going, journey
from game.art.riders import gait
from game.campaign.knight import Look
from game.campaign.realm import Route

_SIZE, _SHIELD = 0.16, 1.5
_HOCKS = -9  # it pitches about its hind hooves
_EDGE_ON = 0.5  # of its breadth, as it turns
_BOUND = 4  # how high it springs
_PUFFS, _PUFF_EVERY = 5, 70
_DUST = "#c9a56c"
_REACH, _DUST_REACH = pygame.FRect(-58, -92, 116, 108), pygame.FRect(-15, -23, 30, 26)
_STANDING = Going(1)


def rider(pen: Pen, look: Look, going: Going = _STANDING) -> None:
    """From the ground under it. The shield is outsize, so that the arms can be read."""
    facing, frame, pitch, turning = going
    pen.fill(disc(0, 22 * (_EDGE_ON if turning else 1), 3.4), PLUM, 0.3)
    if frame is None:
        paint = partial(
            mounted, look=look, carriage=gait.standing(0), phase=0, lance=-38, shield=_SHIELD
        )
        cut_out(pen, paint, 0, _SIZE, facing, halo=GLOW)
        return
    ((surface, left, top),) = _in_stride(look, frame, Gauge(pen.scale, facing)).turned(pitch).pieces
    leans_back = _HOCKS - max(0, pitch)  # downhill, or it would topple off the road
    corner = complex(left + facing * leans_back * pen.scale, top)
    if turning:
        surface = pygame.transform.smoothscale_by(surface, (_EDGE_ON, 1))
        corner = complex(round(corner.real * _EDGE_ON), top)
    lift = _BOUND * math.sin(math.pi * frame / FRAMES) ** 2
    cut_out(pen, lambda apart: apart.stamp(surface, corner), -1j * lift, halo=GLOW)


@lru_cache(maxsize=2)  # one for each thread of the oven
def _in_stride(look: Look, frame: int, gauge: Gauge) -> Cutout:
    """Painted once for all its pitches, since it is far quicker to turn than to paint."""

    def paint(pen: Pen) -> None:
        with pen.at(-_HOCKS, scale=_SIZE):
            jouster(pen, look, frame / FRAMES, lance=-32, shield=_SHIELD)

    return Cutout(gauge, paint)


def gallop(look: Look, *routes: Route) -> list[Picture]:
    """Every picture that these routes need, with the pitches of each frame together."""
    goings = {going for route in routes for going in journey(route).goings}
    in_order = sorted(goings, key=lambda going: (going.facing, going.frame or 0))
    puffs = [picture(_puff, age) for age in range(_PUFFS)]
    return [picture(rider, look, going) for going in in_order] + puffs


def draw_rider(
    canvas: Canvas, look: Look, route: Route, time: int, corner: Point = CORNER
) -> pygame.FRect:
    """`time` after it set out. It stands before that, and once it has arrived.

    Returns the part of the page that it may have covered.
    """
    ride = journey(route)
    at = corner + ride.at(time)
    covered = _REACH.move(at.real, at.imag)
    for age in range(_PUFFS):
        if REARS <= (raised := (time // _PUFF_EVERY - age) * _PUFF_EVERY) < ride.lasts - REARS / 2:
            canvas.draw(dust := corner + ride.at(raised), _puff, age)
            covered.union_ip(_DUST_REACH.move(dust.real, dust.imag))
    canvas.draw(at, rider, look, ride.going(time))
    return covered


def _puff(pen: Pen, age: int) -> None:
    radius = 3 + 1.1 * age
    billows = [disc(radius * at - (2 + 1.6 * age) * 1j, radius) for at in (-0.8, 0.8, -0.7j)]
    pen.fill(billows, _DUST, 0.8 - 0.15 * age)

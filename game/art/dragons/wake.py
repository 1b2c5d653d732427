"""What flight leaves in the air. Each is a pure function of its time or its age."""

import math

import pygame

from game.art.dragons.cels import painted
from game.art.dragons.motion import STEEPEST_CLIMB, STEEPEST_DIVE
from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.palette import ARGENT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, facing_point, ribbon, segment, stroke, turn
from game.art.drawing.sprite import Sprite
from game.art.drawing.tween import ease, ease_out

PUFF = 520  # milliseconds
HEADLONG = -90  # the pitch of a fall
MIST = "#6f8cb0"  # beside each pale line, so that it shows on cloud as well as on sky

_STREAKS, _STREAK_LIFE, _STREAK_STEP = 12, 340, 5
_STREAK_LENGTHS = (130, 200)
_PUFF_STAGES = 20


class Wake:
    def __init__(self, scale: float) -> None:
        steepest = max(STEEPEST_CLIMB, -STEEPEST_DIVE)
        self._streaks = {
            angle: [painted(Gauge(scale), _streak, angle, length) for length in _STREAK_LENGTHS]
            for angle in (HEADLONG, *range(-steepest, steepest + 1, _STREAK_STEP))
        }
        self._puffs = [_puff(scale, (stage + 0.5) / _PUFF_STAGES) for stage in range(_PUFF_STAGES)]

    def streaks(
        self,
        canvas: Canvas,
        area: pygame.FRect,
        time: float,
        pitch: float,
        facing: int,
        speed: float,
    ) -> None:
        """The air rushing through `area`. `speed` runs from 0, for none, to 1 in a full dive."""
        kinds = self._streaks[facing * _STREAK_STEP * round(pitch / _STREAK_STEP)]
        way = facing_point(turn(-pitch), facing)
        along, across, placed = way * math.hypot(*area.size), way * area.height * 1j, []
        for index in range(round(_STREAKS * speed)):
            birth, age = divmod(time / _STREAK_LIFE + index * 0.382, 1)
            aside = (index * 0.618 + birth * 0.27) % 1
            placed.append((kinds[index % 2], across * aside - along * age))
        canvas.stamp(placed, complex(*area.center) + (along - across) / 2)

    def downdraft(self, canvas: Canvas, seat: Point, facing: int, age: float) -> None:
        """The air that a wingbeat throws down. `age` runs from 0 to 1."""
        if 0 < age < 1:
            at = complex(-60 - 130 * age, 130 + 60 * ease_out(age, 0, 1))
            canvas.put(self._puffs[int(age * _PUFF_STAGES)], seat + facing_point(at, facing))


def trail(pen: Pen, tuck: float) -> None:
    """The vapour that a wingtip draws in a dive, which is as steep as the wings are shut."""
    end = -184 * tuck * complex(1, 0.14 + 0.48 * tuck)
    pen.fill(ribbon((0, end / 2, end), (2, 1.4, 0.7)), ARGENT)


def _streak(pen: Pen, angle: float, length: float) -> None:
    line = segment(-length / 2, length / 2).moved(angle=-angle)
    pen.quill(line.moved(1.4j), 2.6, MIST, 0.4)
    pen.quill(line, 3.4, ARGENT, 0.85)


def _puff(scale: float, age: float) -> Sprite:
    pen = Pen(scale * (0.4 + 0.45 * ease_out(age, 0, 1)))
    _curls(pen)
    surface, corner = pen.rasterise()
    opacity = round(255 * (ease(age, 0, 0.1) - ease(age, 0.3, 1)))
    surface.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite.packed(surface, corner)


def _curls(pen: Pen) -> None:
    curls = (
        "10,-44 16,0 44,30 82,30 98,6 84,-14 64,-6 68,10 80,6",
        "34,-40 38,-16 50,0",
        "4,14 14,42 40,56",
    )
    for hand in (1, -1):
        with pen.at(stretch=hand):
            for path, width in zip(curls, (9, 5, 6), strict=True):
                pen.quill(stroke(path).moved(2j), width + 1, MIST, 0.5)
                pen.quill(stroke(path), width, ARGENT)

"""Small things in the air, each of which goes round a short life of its own beside its home."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.sprite import Sprite

_STEP = 8  # milliseconds: half a frame, so that the steps do not show


class Life(NamedTuple):
    cels: list[Sprite]  # for each step, moved to where it has strayed by then
    reach: pygame.FRect  # all that it covers, about its home


class Mote(NamedTuple):
    home: Point
    life: Life
    lead: float  # the share of its life that is over at time 0


def life(
    stages: Sequence[Sprite], lasts: float, way: Callable[[float], Point], scale: float
) -> Life:
    """`way` gives how far it is from its home at any age from 0 to 1."""
    steps, cels = round(lasts / _STEP), []
    for step in range(steps):
        astray = way(step / steps) * scale
        cels.append(
            stages[len(stages) * step // steps].moved(round(astray.real), round(astray.imag))
        )
    first, *rest = (piece.get_rect(topleft=(x, y)) for piece, x, y in Sprite.joined(cels).pieces)
    return Life(cels, pygame.FRect([edge / scale for edge in first.unionall(rest)]))


class Swarm:
    """Motes that move as one with the camera. The later are drawn over the earlier."""

    def __init__(self, motes: Iterable[Mote]) -> None:
        self._motes: list[tuple[Point, list[Sprite], int, int]] = []
        self._reaches: list[pygame.FRect] = []
        for home, (cels, reach), lead in motes:
            self._motes.append((home, cels, len(cels), round(lead * len(cels))))
            self._reaches.append(reach.move(home.real, home.imag))

    def draw(self, canvas: Canvas, view: pygame.FRect, origin: Point, time: float) -> None:
        """`origin` is where on the page the place 0 lies."""
        if seen := view.move(-origin.real, -origin.imag).collidelistall(self._reaches):
            step, motes = int(time // _STEP), map(self._motes.__getitem__, seen)
            placed = [(cels[(step + lead) % steps], home) for home, cels, steps, lead in motes]
            canvas.stamp(placed, origin)

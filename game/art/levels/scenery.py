"""A level's layers, baked at one scale and drawn with parallax."""

from dataclasses import replace
from functools import lru_cache, partial
from math import ceil, floor

import pygame

from game.art.drawing.canvas import HEIGHT, WIDTH, Canvas
from game.art.drawing.palette import VELLUM
from game.art.levels.press import Press, pigment
from game.art.levels.strips import Strip, blits_of, strips_of
from game.storage.layers import Layer, Mood, Tile
from game.storage.levels import Level, Plane

__all__ = ["Mood", "Plane", "Scenery", "miniature"]

_WORTH_CLIPPING = 24  # rows
_TILT_STEP = 40  # what shows is worked out once for all the tilts within such a step
_REMEMBERED = 128
_OVERSIZE = 2  # a miniature is drawn larger and shrunk, or its fine lines would break up


# Down to which row the background shows, and then each run of strips, from the furthest.
_Runs = tuple[int, list[tuple[int, list[Strip]]]]


class Scenery:
    def __init__(self, level: Level, scale: float) -> None:
        self.background = pigment(level.background) if level.background else pygame.Color(VELLUM)
        self.background.a = 255
        press = Press(scale)
        self.planes = [
            [strip for layer in layers for strip in strips_of(layer, press, scale)]
            for layers in level.planes
        ]
        self._runs = lru_cache(_REMEMBERED)(partial(_runs, self.planes))

    def draw(self, canvas: Canvas, plane: Plane, camera: complex, time: float, mood: Mood) -> None:
        """`camera` is the x at the centre of the screen, from the middle, and the upward tilt."""
        surface = canvas.surface
        if not surface:
            return
        clip, step = surface.get_clip(), camera.imag / _TILT_STEP
        bare, runs = self._runs(plane, floor(step), ceil(step), clip.bottom)
        if bare > clip.top:
            surface.fill(self.background, (clip.x, clip.y, clip.w, bare - clip.y))
        for foot, run in runs:
            surface.set_clip(shown := clip.clip(clip.x, 0, clip.w, foot))
            surface.fblits(blits_of(run, shown, camera, time, mood))
        surface.set_clip(clip)


def _runs(planes: list[list[Strip]], plane: Plane, least: int, most: int, foot: int) -> _Runs:
    """Nothing need be drawn below the row from which nearer strips cover all, down to `foot`."""
    runs: list[tuple[int, list[Strip]]] = []
    for strip in reversed(planes[plane]):
        highest, lowest = sorted(strip.lowered(step * _TILT_STEP) for step in (least, most))
        if strip.rows.start + highest >= foot or strip.rows.stop + lowest <= 0:
            continue
        if not runs or runs[0][0] - foot > _WORTH_CLIPPING:
            runs.insert(0, (foot, []))
        runs[0][1].insert(0, strip)
        if strip.solid.start + lowest < foot <= strip.solid.stop + highest:
            foot = strip.solid.start + lowest
    return foot if plane is Plane.BACK else 0, runs


def miniature(level: Level, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a list, filling `size` in pixels. It keeps nothing of the level alive."""
    scale = _OVERSIZE * max(size[0] / WIDTH, size[1] / HEIGHT)
    page = pygame.Surface((round(WIDTH * scale), round(HEIGHT * scale))).convert()
    planes = tuple(tuple(map(_glimpse, layers)) for layers in level.planes)
    scenery = Scenery(replace(level, planes=planes), scale)
    for plane in Plane:
        scenery.draw(Canvas(page, scale), plane, 0, 0, Mood.CALM)
    view = pygame.Rect((0, 0), size).fit(page.get_rect())
    return pygame.transform.smoothscale(page.subsurface(view), size)


def _glimpse(layer: Layer) -> Layer:
    """Only what is seen from the middle, in one frame: the rest need not be baked."""
    seen = (
        piece._replace(tile=Tile((piece.tile.reels[Mood.CALM][:1],) * len(Mood)))
        for piece in layer.pieces
        if layer.period or -piece.look.extent.real < (piece.corner + layer.offset).real < WIDTH
    )
    return replace(layer, pieces=tuple(seen))

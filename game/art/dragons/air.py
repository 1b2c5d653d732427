"""A sky as it is seen, with its thermals, gusts and clouds. Time is in milliseconds.

A place is x - height * 1j, and `camera` is the place at the centre of the page.
"""

import math
from collections.abc import Callable, Iterator, Sequence

import pygame

from game.arena.flight.airspace import Patch
from game.art.canvas import HEIGHT, MIDDLE, Canvas, Placing
from game.art.dragons.wake import MIST
from game.art.joust import scenery_of
from game.art.palette import ARGENT, GLOW, GOLD, INK, Colour, mix, tint
from game.art.pen import Pen
from game.art.scenery import Mood, Plane
from game.art.shapes import Point, curve, disc, outline, stroke, turn
from game.art.sprite import Sprite
from game.art.tween import ease
from game.storage.levels import Level

CENTRE = complex(MIDDLE, HEIGHT / 2)

_STAGES = 12
_AFAR = 0.22  # the parallax of what gives warning of a patch, so that it shows long before
_SMALLER = 0.5
_MARGIN = 90
_SPRAWL = 150  # how far a bird or a far streak strays from its place
_STEEPEST = 26  # degrees, of the strongest gust
_WHORL = (
    ("-120,0 -40,3 50,0 88,-8 94,-28 76,-36 66,-22 78,-17", 7),
    ("-84,15 -10,17 56,15 78,24 72,38 60,32", 4.6),
)
_EMBER = "#c8741e"
_LEAF_COLOURS = ("#e3b040", "#cf6a34", "#9cc050")
_FLAPS = (-15, -5, 9, -5)
_BILLOW = 310 + 190j  # apart, within a cloud
_BILLOWS = ((10 - 58j, 80), (-102 - 22j, 68), (112 - 14j, 70), (-172 + 34j, 46), (180 + 38j, 44),
            (-70 + 52j, 70), (62 + 56j, 72))  # fmt: skip

_Things = Callable[[pygame.FRect, pygame.FRect, float, float], Iterator[Placing]]


def on_page(place: Point, camera: Point) -> Point:
    return place - camera + CENTRE


class Air:
    """Make it in the oven, which bakes the sky's layers in place of any list's."""

    def __init__(self, level: Level, scale: float) -> None:
        def bake(painter: Callable[..., None], *args: object) -> Sprite:
            pen = Pen(scale)
            painter(pen, *args)
            return Sprite.packed(*pen.rasterise())

        assert level.air
        self._sky = sky = level.air
        self._scenery = scenery_of(level, scale)
        # Fading costs several plain blits, so each thing is baked at every stage of its life.
        stages = [(stage + 0.5) / _STAGES for stage in range(_STAGES)]
        self._coils = [bake(_coil, age) for age in stages]
        self._leaves = [[bake(_leaf, colour, age) for age in stages] for colour in _LEAF_COLOURS]
        self._birds = [bake(_bird, flap) for flap in _FLAPS]
        self._whorls = {
            (strength, size): [bake(_whorl, -_STEEPEST * strength, size, age) for age in stages]
            for strength in {gust.strength for gust in sky.gusts}
            for size in (_SMALLER, 1)
        }
        self._billows = {
            strength: bake(_billow, level.cloud_colour, strength)
            for strength in {cloud.strength for cloud in sky.clouds}
        }

    def draw(
        self, canvas: Canvas, plane: Plane, camera: Point, time: float, mood: Mood = Mood.CALM
    ) -> None:
        """The back plane has the thermals and gusts in it."""
        self._scenery.draw(canvas, plane, camera, time / 1000, mood)
        if plane is Plane.BACK:
            self._show(canvas, self._sky.thermals, self._thermal, camera, time)
            self._show(canvas, self._sky.gusts, self._gust, camera, time)

    def draw_clouds(self, canvas: Canvas, camera: Point, time: float) -> None:
        """Draw them after a rider whom they are to hide, and before one who must be seen."""
        self._show(canvas, self._sky.clouds, self._cloud, camera, time)

    def _show(
        self, canvas: Canvas, patches: Sequence[Patch], things: _Things, camera: Point, time: float
    ) -> None:
        if not (canvas.surface and patches):
            return
        scale, shift = canvas.scale, CENTRE - camera
        x, y, wide, tall = canvas.surface.get_clip()
        view = pygame.FRect(x / scale, y / scale, wide / scale, tall / scale)
        middle, sight = view.centerx - shift.real, (view.w / 2 + _MARGIN) / _AFAR
        placings: list[Placing] = []
        for left, right, low, high, strength in patches:
            if left - sight < middle < right + sight:
                area = pygame.FRect(left + shift.real, shift.imag - high, right - left, high - low)
                placings += things(area, view, strength, time)
        canvas.stamp(placings)

    def _thermal(
        self, area: pygame.FRect, view: pygame.FRect, strength: float, time: float
    ) -> Iterator[Placing]:
        """Warm air coils upward, with leaves in it, and birds wheel over it."""
        rise = time * (0.5 + strength) / 1500
        for at, luck in _grid(area, view, 180 + 250j):
            age = (rise + luck) % 1
            yield self._coils[int(age * _STAGES)], at + complex(70 * luck - 35, 125 - 250 * age)
            age = (1.6 * rise + 3 * luck) % 1
            whirled = at + complex(70 * math.sin(7 * age + 9 * luck), 125 - 250 * age)
            yield self._leaves[int(luck * len(self._leaves))][int(age * _STAGES)], whirled
        for at, luck in _afar(area, view, 6):
            wheel = turn(time / 9 + 360 * luck)
            bird = self._birds[int(time / 110 + 4 * luck) % len(self._birds)]
            yield bird, at + complex(70 * wheel.real, 18 * wheel.imag)

    def _gust(
        self, area: pygame.FRect, view: pygame.FRect, strength: float, time: float
    ) -> Iterator[Placing]:
        """Streaks that climb where it lifts a rider, and sink where it bears one down."""
        way = 330 * turn(-_STEEPEST * strength)
        for size, places in ((_SMALLER, _afar(area, view, 4)), (1, _grid(area, view, 300 + 160j))):
            for at, luck in places:
                age = (time / 800 + luck) % 1
                whorl = self._whorls[strength, size][int(age * _STAGES)]
                yield whorl, at + (age - 0.5) * way * size

    def _cloud(
        self, area: pygame.FRect, view: pygame.FRect, strength: float, time: float
    ) -> Iterator[Placing]:
        for at, luck in _grid(area, view, _BILLOW):
            sway = complex(50 * luck - 25, 7 * math.sin(time / 500 + 9 * luck))
            yield self._billows[strength], at + sway


def _afar(area: pygame.FRect, view: pygame.FRect, count: int) -> Iterator[tuple[Point, float]]:
    """A column of places in the distance, which draws level with `view` just as `area` does."""
    x = view.centerx + _AFAR * (area.centerx - view.centerx)
    if view.left - _SPRAWL < x < view.right + _SPRAWL:
        top = CENTRE.imag + 1.4 * _AFAR * (area.y - CENTRE.imag)
        apart = 1.4 * _AFAR * area.h / count
        for index in range(count):
            yield complex(x, top + apart * (index + 0.5)), index * 0.382 % 1


def _grid(area: pygame.FRect, view: pygame.FRect, cell: Point) -> Iterator[tuple[Point, float]]:
    """The middle of each cell of `area` that is near `view`, with a share that is its own."""
    if columns := _cells(area.x, area.w, cell.real, view.left, view.right):
        for row, y in _cells(area.y, area.h, cell.imag, view.top, view.bottom):
            for column, x in columns:
                yield complex(x, y), (row * 0.618 + column * 0.382 + row * column * 0.21) % 1


def _cells(
    start: float, span: float, cell: float, least: float, most: float
) -> list[tuple[int, float]]:
    """The number and the middle of each that is within its own length of `least` to `most`."""
    count = round(span / cell) or 1
    size = span / count
    first, last = math.floor((least - start) / size - 0.5), math.ceil((most - start) / size + 0.5)
    return [(n, start + (n + 0.5) * size) for n in range(max(0, first), min(count, last))]


def _coil(pen: Pen, age: float) -> None:
    """It winds up from its foot, and then draws its foot up after it."""
    first, last = round(16 * ease(age, 0.55, 1.05)), 3 + round(16 * ease(age, -0.05, 0.45))
    steps = ((step, turn(60 * step + 360 * age)) for step in range(first, last))
    spiral = curve(
        complex((16 + 2.4 * step) * way.real, 90 - 9 * step + (5 + 0.8 * step) * way.imag)
        for step, way in steps
    )
    swell = math.sin(math.pi * age) ** 0.5
    pen.quill(spiral.moved(1.6j), 7 * swell, _EMBER, 0.6)
    pen.quill(spiral, 6 * swell, GLOW)
    pen.flat(
        outline("0,-14! 17,14! 0,6! -17,14!").moved(66j - 9.5j * last, 0, swell),
        tint(GOLD),
        1.2,
        _EMBER,
    )


def _leaf(pen: Pen, colour: Colour, age: float) -> None:
    with pen.at(angle=400 * age, scale=1.4 * math.sin(math.pi * age) ** 0.5):
        pen.flat(
            outline("-9,0! -5,-6! -2,-3! 3,-7! 5,-3! 12,0! 5,3! 3,7! -2,3! -5,6!"), colour, 0.9
        )
        pen.line(stroke("-13,1 -4,0 7,0"), 0.8)


def _bird(pen: Pen, flap: float) -> None:
    wing = outline(f"2,-2! 14,{flap / 2 - 8} 34,{flap}! 18,{flap / 2 + 1} 3,5!")
    pen.flat(
        [wing, wing.flipped(), outline("0,2! 6,15! 0,12! -6,15!")], ARGENT, 1.2, mix(INK, MIST, 0.4)
    )
    pen.flat(disc(0, 4.4, 6), ARGENT, 1.2, mix(INK, MIST, 0.4))


def _whorl(pen: Pen, slope: float, size: float, age: float) -> None:
    swell = math.sin(math.pi * age) ** 0.6
    with pen.at(angle=slope, scale=size * (0.7 + 0.3 * swell)):
        for line, width in _WHORL:
            pen.quill(stroke(line).moved(1.8j), (width + 1) * swell, "#2c5a96", 0.6)
            pen.quill(stroke(line), width * swell, "#e4f6ff")


def _billow(pen: Pen, colour: Colour, strength: float) -> None:
    """A weak cloud's billows are smaller, and leave gaps to see through."""
    shadow, edge = mix(colour, "#7c78c8", 0.34), mix(colour, "#38387c", 0.66)
    with pen.at(scale=0.3 + 0.7 * strength):
        for centre, radius in _BILLOWS:
            pen.flat(disc(centre, radius), shadow, 2, edge)
            pen.fill(disc(centre + radius * (0.07 - 0.1j), radius * 0.85), colour)
            whorl = (centre + radius * (0.66 - 0.056 * i) * turn(150 + 60 * i) for i in range(11))
            pen.quill(curve(whorl), 4, mix(shadow, edge, 0.4))

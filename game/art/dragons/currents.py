"""How thermals, gusts and clouds are shown. A place is x - height * 1j."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product

from game.arena.flight.airspace import Patch
from game.art.dragons.cels import painted
from game.art.dragons.motes import Life, Mote, life
from game.art.dragons.wake import MIST
from game.art.drawing.canvas import Gauge
from game.art.drawing.palette import ARGENT, GLOW, GOLD, INK, Colour, mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, curve, disc, outline, stroke, turn
from game.art.drawing.sprite import Sprite
from game.art.drawing.tween import ease

# The parallax, across and down, of what gives warning of a patch, so that it shows long before.
AFAR = 0.22, 0.31

_STAGES = 12
_SMALLER, _BIRD = 0.5, 0.7
_RISE = 250
_STEEPEST = 26  # degrees, of the strongest gust
_WHORL = (
    ("-120,0 -40,3 50,0 88,-8 94,-28 76,-36 66,-22 78,-17", 7),
    ("-84,15 -10,17 56,15 78,24 72,38 60,32", 4.6),
)
_EMBER = "#c8741e"
_LEAF_COLOURS = ("#e3b040", "#cf6a34", "#9cc050")
_FLAPS = (-15, -5, 9, -5)
_BILLOW = 310 + 190j  # apart, within a cloud
# A billow's lobes, in tiers from the back: the centre of each, and its radius.
_TIERS = (
    ((-8 - 74j, 66), (-84 - 50j, 48), (70 - 58j, 50), (-140 - 16j, 50), (136 - 20j, 52),
     (-50 + 10j, 80), (56 + 10j, 80)),
    ((-182 + 36j, 36), (-128 + 46j, 50), (-60 + 40j, 52), (8 + 62j, 44), (-96 + 86j, 46)),
    ((188 + 44j, 36), (134 + 46j, 48), (86 + 76j, 54), (18 + 98j, 36), (-30 + 104j, 26)),
)  # fmt: skip
_CURLED = 47  # a lobe any smaller is plain


class Currents:
    """Gives the motes of each patch: those within it, and those that are seen from afar."""

    def __init__(self, scale: float) -> None:
        @cache
        def stages(painter: Callable[..., None], *args: object) -> list[Sprite]:
            """Fading costs several plain blits, so a thing is baked at every stage of its life."""
            ages = ((stage + 0.5) / _STAGES for stage in range(_STAGES))
            return [painted(Gauge(scale), painter, *args, age) for age in ages]

        @cache
        def coil(lasts: float) -> Life:
            return life(stages(_coil), lasts, lambda age: _RISE * (0.5 - age) * 1j, scale)

        @cache
        def leaf(lasts: float, kind: int) -> Life:
            def whirled(age: float) -> Point:
                return complex(70 * math.sin(7 * age + 2 * kind), _RISE * (0.5 - age))

            return life(stages(_leaf, _LEAF_COLOURS[kind]), lasts, whirled, scale)

        @cache
        def whorl(strength: float, size: float) -> Life:
            slope = -_STEEPEST * strength
            way = 330 * size * turn(slope)
            return life(stages(_whorl, slope, size), 800, lambda age: (age - 0.5) * way, scale)

        self.billow = cache(partial(painted, Gauge(scale), billow))

        @cache
        def bobbing(colour: Colour, strength: float) -> Life:
            still = [self.billow(colour, strength)]
            return life(still, 3140, lambda age: 7j * math.sin(math.tau * age), scale)

        flaps = [painted(Gauge(scale * _BIRD), _bird, flap) for flap in _FLAPS]
        self._bird = life(7 * flaps, 3240, _wheeling, scale)
        self._coil, self._leaf, self._whorl, self._bobbing = coil, leaf, whorl, bobbing

    def thermal(self, patch: Patch) -> Iterator[Mote]:
        """Warm air coils upward, with leaves in it."""
        lasts = 1500 / (0.5 + patch.strength)
        for at, luck in _grid(patch, 180 + _RISE * 1j):
            yield Mote(at + 70 * luck - 35, self._coil(lasts), luck)
            yield Mote(at, self._leaf(lasts / 1.6, int(luck * len(_LEAF_COLOURS))), 3 * luck)

    def thermal_afar(self, patch: Patch) -> Iterator[Mote]:
        """Birds wheel over it."""
        return (Mote(at, self._bird, luck) for at, luck in _afar(patch, 6))

    def gust(self, patch: Patch) -> Iterator[Mote]:
        """Streaks that climb where it lifts a rider, and sink where it bears one down."""
        whorl = self._whorl(patch.strength, 0.85)
        return (Mote(at, whorl, luck) for at, luck in _grid(patch, 300 + 160j))

    def gust_afar(self, patch: Patch) -> Iterator[Mote]:
        whorl = self._whorl(patch.strength, _SMALLER)
        return (Mote(at, whorl, luck) for at, luck in _afar(patch, 4))

    def cloud(self, patch: Patch, colour: Colour) -> Iterator[Mote]:
        billow = self._bobbing(colour, patch.strength)
        return (Mote(at + 50 * luck - 25, billow, luck) for at, luck in _grid(patch, _BILLOW))


def _grid(patch: Patch, cell: Point) -> Iterator[tuple[Point, float]]:
    """The middle of each cell, with a share that is its own."""
    rows = enumerate(_middles(-patch.high, -patch.low, round((patch.high - patch.low) / cell.imag)))
    across = _middles(patch.left, patch.right, round((patch.right - patch.left) / cell.real))
    for (row, y), (column, x) in product(rows, enumerate(across)):
        yield complex(x, y), (row * 0.618 + column * 0.382 + row * column * 0.21) % 1


def _afar(patch: Patch, count: int) -> Iterator[tuple[Point, float]]:
    """A column of places in the distance."""
    across, down = AFAR
    for index, y in enumerate(_middles(-patch.high, -patch.low, count)):
        yield complex(across * (patch.left + patch.right) / 2, down * y), index * 0.382 % 1


def _middles(start: float, end: float, count: int) -> list[float]:
    count = count or 1
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]


def _wheeling(age: float) -> Point:
    way = turn(360 * age)
    return complex(70 * way.real, 18 * way.imag)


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


def billow(pen: Pen, colour: Colour, strength: float) -> None:
    """A weak cloud's billows are smaller, and leave gaps to see through."""
    shadow, edge = mix(colour, "#6c68bc", 0.5), mix(colour, "#38387c", 0.66)
    light = tint(colour, 0.3)
    with pen.at(scale=0.3 + 0.7 * strength):
        for tier in _TIERS:
            lobes = [disc(*lobe) for lobe in tier]
            top = min(centre.imag - radius for centre, radius in tier) * 1j
            pen.line(lobes, 4.4, edge)
            pen.fill(lobes, mix(light, ARGENT, 0.7))
            within = [disc(centre - 1.5 + 2.5j, radius - 3) for centre, radius in tier]
            pen.gradient(within, top, top + 170j, (light, colour, shadow))
            for centre, radius in tier[:5]:
                way = 1 if centre.real < 0 else -1
                turns = range(11 if radius > _CURLED else 4)
                whorl = ((0.82 - 0.07 * i) * turn(-90 + way * (58 * i - 100)) for i in turns)
                pen.quill(curve(centre + radius * at for at in whorl), 4, mix(shadow, edge, 0.3))

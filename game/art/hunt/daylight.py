"""The forest in the light of each hour, with the sun going over it."""

import math

from game.art.drawing.canvas import WIDTH, Canvas
from game.art.drawing.palette import ARGENT, GLOW, GOLD, INK, PARCHMENT, RUBRIC, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc, outline, polygon, star, stroke, turn
from game.art.levels.backcloth import Backcloth, View
from game.art.levels.scenery import Plane, Scenery
from game.art.pages.ornament import gild
from game.rules.road.hunt import DAY
from game.storage.forests import Forest, Watch

_WATCHES = ((450, Watch.MORNING), (270, Watch.NOON), (120, Watch.EVENING), (0, Watch.DUSK))
_LIGHTS = {
    Watch.MORNING: (0.96, 1.0, 1.0, 1.0),
    Watch.NOON: (1.0, 1.0, 1.0, 1.0),
    Watch.EVENING: (1.0, 0.9, 0.76, 1.0),
    Watch.DUSK: (0.8, 0.68, 0.8, 1.0),
    Watch.NIGHT: (0.44, 0.5, 0.8, 1.0),
}
_IN_THE_SKY = 27
_SUN_SINKS = 84
_HOURS = DAY // 60
_LATE_HOURS = ("#d23a22", "#e8842a")


def watch_at(daylight: float) -> Watch:
    return next((watch for above, watch in _WATCHES if daylight > above), Watch.NIGHT)


class Woods:
    """One watch's scenery. The camera is the ground covered, and the upward tilt."""

    def __init__(self, forest: Forest, watch: Watch, scale: float) -> None:
        self._forest, self.watch, self.scale = forest, watch, scale
        self.backcloth = Backcloth(Scenery(forest.level(watch, _LIGHTS[watch]), scale))

    def draw_behind(self, canvas: Canvas, camera: complex, time: float, daylight: float) -> None:
        night = self.watch is Watch.NIGHT
        noon = 0.4 if night else 1 - 2 * daylight / DAY
        at = self._forest.sun + complex(0.44 * WIDTH * noon, _SUN_SINKS * noon**4 + 16 * noon**2)
        light = canvas.sprite(moon if night else sun, _IN_THE_SKY), at - 0.4j * camera.imag + 16j
        self.backcloth.hang(canvas, View(camera, layers=(Plane.BACK, light, Plane.BETWEEN)), time)

    def draw_before(self, canvas: Canvas, camera: complex, time: float) -> None:
        self.backcloth.draw_front(canvas, View(camera), time)


def warm(canvas: Canvas) -> None:
    for light in (sun, moon):
        canvas.sprite(light, _IN_THE_SKY)


def sun(pen: Pen, radius: float) -> None:
    with pen.at(scale=radius / 27):
        ink = 0.9 if radius > 20 else 1.8
        flame = outline("25,-6! 34,-5 40,-1 48,-2! 40,5 33,3 25,6!")
        gild(pen, [star(0, 45, 22, 8, 22.5), *(flame.moved(0, 45 * ray) for ray in range(8))], ink)
        pen.part(disc(0, 26), tint(GOLD, 0.45), ink)
        pen.fill([disc(x + 7j, 5) for x in (-14, 14)], "#f0a050", 0.7)
        pen.fill([disc(x - 4j, 2.4) for x in (-9, 9)], INK)
        lines = ("-15,-9 -9,-12 -3,-9", "3,-9 9,-12 15,-9", "1,-4 3,5 -1,6", "-8,12 0,16 8,12")
        pen.line([stroke(line) for line in lines], 1.5 * ink)


def moon(pen: Pen, radius: float) -> None:
    with pen.at(angle=-18, scale=radius / 27):
        pen.fill(disc(0, 44), GLOW, 0.1)
        face = "-8,-32! 18,-26 30,0 18,26 -8,32! 6,22 10,12! 6,10! 10,7 3,3! 11,-6 8,-20"
        pen.part(outline(face), ARGENT, 1, 3)
        pen.line(stroke("14,-9 18,-7 22,-9"), 1.4)


def dial(pen: Pen, daylight: int) -> None:
    """A segment for each hour, from the middle of its base."""
    for hour in range(_HOURS):
        left = _HOURS - hour - 1
        lit = _LATE_HOURS[left] if left < len(_LATE_HOURS) else GOLD
        arc = [turn(180 + 180 * (hour + step / 3) / _HOURS) for step in range(4)]
        segment = polygon([46 * p for p in arc] + [19 * p for p in arc[::-1]])
        pen.flat(segment, lit if left < math.ceil(daylight / 60) else PARCHMENT, 1)
    with pen.at(38 * turn(360 - 180 * daylight / DAY)):
        (sun if daylight else moon)(pen, 8.6)


def hours_left(daylight: int) -> tuple[str, str]:
    """In words, with their ink."""
    hours, minutes = divmod(daylight, 60)
    count = f"{hours or ''}{('', '¼', '½', '¾')[minutes // 15]}"
    words = f"{count} hour{'s' * (daylight > 60)} left" if daylight else "none left"
    return words, RUBRIC if daylight <= 120 else INK

"""The map of the realm: a still for a page to flatten, and the life that moves on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import pygame

from game.arena.conditions import CALM
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, GOLD, GULES, INK, PAPER, PLUM, RUBRIC, VELLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, box, disc, polygon, spaced, turn
from game.art.levels.press import Press
from game.art.levels.scenery import Mood, Plane, Scenery
from game.art.miniatures import drakes
from game.art.miniatures.cutting import cut_out
from game.art.pages.ornament import banner, boss
from game.art.realm.seasons import in_season
from game.art.text.lettering import letter, width
from game.art.text.typeset import italic, write
from game.campaign.realm import Place, Route, Season
from game.storage.layers import Layer
from game.storage.levels import Level
from game.storage.realm import SIZE, Chart

CORNER = 14 + 14j  # of the map, on the page

_AREA = box(0, 0, SIZE.real, SIZE.imag)
_CARTOUCHE = 112 + 44j
_NAME_HEIGHT, _NAME_DROP = 9.4, 14j
_ROUND_TIME, _WINGBEAT, _WING_FRAMES = 15_000, 840, 6


def realm_map(pen: Pen, chart: Chart, season: Season) -> None:
    """From its top left, in a gilt edge."""
    with pen.clip(_AREA):
        pen.fill(_AREA, VELLUM)
        _print(pen, chart.below, season)
        roads = [polygon(road.points, closed=False) for road in chart.realm.roads]
        pen.line(roads, 5, PAPER, 0.7)
        pen.line(roads, 2.2, RUBRIC)
        _print(pen, chart.above, season)
    for place in chart.realm.places:
        pen.fill(_plate(place, _NAME_HEIGHT).moved(place.at + _NAME_DROP - 1 + 2.6j), PLUM, 0.2)
        name_plate(pen, place, chosen=False)
    with pen.at(_CARTOUCHE):
        banner(pen, 136, 50)
        write(pen, -7j, italic("The Realm of", 16), align=0.5)
        letter(pen, 16j, chart.realm.name, 14, within=122)
    pen.line(_AREA, 8)
    pen.line(_AREA, 4.6, GOLD)
    for corner in _AREA.points:
        boss(pen, corner)


def name_plate(pen: Pen, place: Place, chosen: bool = True) -> None:
    """From the map's top left. A chosen one hides the plain one that the map has."""
    height = _NAME_HEIGHT * (1.2 if chosen else 1)
    plate = _plate(place, height)
    with pen.at(place.at + _NAME_DROP):
        if chosen:
            pen.line(plate, 8)
            pen.line(plate, 6, GOLD)
        pen.part(plate, GULES if chosen else ARGENT, 0.8)
        inks = (ARGENT, GOLD) if chosen else (INK, GULES)
        letter(pen, 0.52j * height, place.name, height, *inks)


def _plate(place: Place, height: float) -> Shape:
    half = _half_plate(place, height)
    side = [half.conjugate(), half.real - 5, half]
    return polygon([*side, *(-point for point in side)])


def _half_plate(place: Place, height: float) -> Point:
    return complex(width(place.name, height) / 2 + 12, height + 1.4)


def trail(pen: Pen, chart: Chart, route: Route) -> None:
    """The way to go, in beads of gold that pass under the names. From the map's top left."""
    beads = list(spaced(route.points, 9.5))
    for place in chart.realm.places:
        centre, half = place.at + _NAME_DROP, _half_plate(place, _NAME_HEIGHT) + 2 + 3j
        beads = [
            bead
            for bead in beads
            if abs((bead - centre).real) > half.real or abs((bead - centre).imag) > half.imag
        ]
    pen.flat([disc(bead, 3.4) for bead in beads], GOLD, 1.2)


def _print(pen: Pen, layers: Sequence[Layer], season: Season) -> None:
    press, dyed = Press(pen.scale), cache(partial(in_season, season=season))
    for layer in layers:
        for corner, tile, look in layer.pieces:
            picture = tile.reels[Mood.CALM][0].picture
            printed = press.print(picture._replace(image=dyed(picture.image)), look)
            for surface, x, y in printed.pieces:
                pen.stamp(surface, pen.pixel(corner + layer.offset) + complex(x, y))


class Names:
    """The name plates, to be laid again over whatever passes under them. Make it in the oven."""

    def __init__(self, canvas: Canvas, chart: Chart, corner: Point = CORNER) -> None:
        self._corner, self._areas = corner, []
        self._plates = [canvas.sprite(name_plate, place, False) for place in chart.realm.places]
        for place in chart.realm.places:
            half = _half_plate(place, _NAME_HEIGHT)
            top = corner + place.at + _NAME_DROP - half
            self._areas.append(pygame.FRect(top.real, top.imag, 2 * half.real, 2 * half.imag))

    def draw_over(self, canvas: Canvas, area: pygame.FRect) -> None:
        with canvas.clipped(area):
            for index in area.collidelistall(self._areas):
                canvas.put(self._plates[index], self._corner)


class Life:
    """Waves, smoke, sails and dragons. Make it in the oven, and draw it there once."""

    def __init__(self, chart: Chart, scale: float, corner: Point = CORNER) -> None:
        layers = tuple(replace(layer, offset=layer.offset + corner) for layer in chart.life)
        self._scenery = Scenery(Level("", "", (0, 0), 0, CALM, None, ((), (), layers)), scale)
        self._flights = [(corner + centre, radii) for centre, radii in chart.flights]

    def draw(self, canvas: Canvas, time: float) -> None:
        """`time` is in milliseconds."""
        if not canvas.surface:
            for frame in range(_WING_FRAMES):
                for facing in (1, -1):
                    canvas.sprite(_dragon, frame, facing)
        self._scenery.draw(canvas, Plane.FRONT, 0, time / 1000, Mood.CALM)
        way, beat = turn(360 * time / _ROUND_TIME), time / _WINGBEAT * _WING_FRAMES
        for centre, radii in self._flights:
            at = centre + complex(radii.real * way.real, radii.imag * way.imag)
            canvas.draw(at, _dragon, int(beat) % _WING_FRAMES, 1 if way.imag < 0 else -1)


def _dragon(pen: Pen, frame: int, facing: int) -> None:
    cut_out(pen, partial(drakes.flying, phase=frame / _WING_FRAMES), 0, 0.085, facing)

"""A sky as it is seen, with its thermals, gusts and clouds. Time is in milliseconds.

A place is x - height * 1j, and `camera` is the place at the centre of the page.
"""

from itertools import chain

import pygame

from game.art.dragons.currents import AFAR, Currents, billow
from game.art.dragons.motes import Swarm
from game.art.drawing.canvas import HEIGHT, MIDDLE, Canvas
from game.art.drawing.palette import mix
from game.art.drawing.shapes import Point
from game.art.levels.scenery import Mood, Plane
from game.art.passes.joust import scenery_of
from game.storage.levels import Level

_CENTRE = complex(MIDDLE, HEIGHT / 2)
_DUSK = "#3c5490"
_WALL = (40 + 40j, -10 + 190j, 26 + 340j, -30 + 480j, 16 + 630j)  # of billows


class Air:
    """Make it in the oven, which bakes the sky's layers in place of any list's."""

    def __init__(self, level: Level, scale: float) -> None:
        assert level.air
        self._scenery = scenery_of(level, scale)
        shown, thermals, gusts = Currents(scale), level.air.thermals, level.air.gusts
        self._afar = Swarm(chain(*map(shown.thermal_afar, thermals), *map(shown.gust_afar, gusts)))
        self._near = Swarm(chain(*map(shown.thermal, thermals), *map(shown.gust, gusts)))
        clouds = (shown.cloud(patch, level.cloud_colour) for patch in level.air.clouds)
        self._clouds = Swarm(chain(*clouds))
        self._billow = shown.billow(level.cloud_colour, 1)
        self._dusky = mix(level.cloud_colour, _DUSK, 0.6)

    def draw_behind(
        self, canvas: Canvas, view: pygame.FRect, camera: Point, time: float, mood: Mood = Mood.CALM
    ) -> None:
        """What is afar draws level with the middle of `view` just as its patch does."""
        self._scenery.draw(canvas, Plane.BACK, camera, time / 1000, mood)
        (across, down), origin = AFAR, _CENTRE - camera
        x = view.centerx + across * (origin.real - view.centerx)
        self._afar.draw(canvas, view, complex(x, _CENTRE.imag - down * camera.imag), time)
        self._near.draw(canvas, view, origin, time)

    def draw_wall(self, canvas: Canvas, x: float, facing: int) -> None:
        """A cloud as tall as the page. It passes quickly, so it is dull if flashes are off."""
        seen = self._billow if canvas.comfort.flashes else canvas.sprite(billow, self._dusky, 1)
        canvas.stamp([(seen, at) for at in _WALL], x, facing)

    def draw_before(self, canvas: Canvas, view: pygame.FRect, camera: Point, time: float) -> None:
        """What hides the riders."""
        self._clouds.draw(canvas, view, _CENTRE - camera, time)
        self._scenery.draw(canvas, Plane.FRONT, camera, time / 1000, Mood.CALM)

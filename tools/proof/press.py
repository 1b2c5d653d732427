"""A canvas that knows where every line of words lands on the page."""

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from math import floor
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from game.art.drawing.canvas import Canvas, Comfort, Gauge, Picture, Placing, bake
from game.art.drawing.pen import Line, Pen
from game.art.drawing.shapes import Point
from game.art.drawing.sprite import Sprite
from game.shell.screen import Screen

# These move about over words, as they are meant to, and so are left off a proof.
_PASSING = ("ui.hand.hand", "ui.cards.focus_ring", "ui.dice.d6", "ui.scrub_bar._marker")
# And these lie under hooves, dust or the haze of a reeling knight.
_TRAMPLED = ("art.passes.ground.run_ups", "art.passes.cues.callout")


class Printed(NamedTuple):
    """A line on the page. Areas are in pixels."""

    words: str
    size: float
    zoom: float
    glyphs: pygame.Surface
    area: pygame.Rect
    painter: str
    veiled: bool  # faded or trampled, so that its pixels prove nothing


class Press(Canvas):
    def __init__(self, surface: pygame.Surface | None, scale: float, larger: bool = False) -> None:
        super().__init__(surface, scale, comfort=Comfort(larger))
        self._lines: WeakKeyDictionary[pygame.Surface, tuple[str, list[Line]]] = WeakKeyDictionary()
        self._printed: list[Printed] | None = None

    def pull(self, screen: Screen) -> tuple[pygame.Surface, list[Printed]]:
        """Draws a screen afresh. Gives the page and its lines, without those that it lies over."""
        assert self.surface
        press = self.onto(page := self.surface.copy())
        press._printed = printed = list[Printed]()
        screen.draw(press)
        beneath = self.pull(screen.beneath)[1] if screen.beneath else []
        dimmed = {(line.words, *line.area) for line in beneath}
        return page, [line for line in printed if (line.words, *line.area) not in dimmed]

    def onto(self, surface: pygame.Surface | None) -> "Press":
        press = copy(self)
        press.surface = surface
        return press

    def flatten(self, edition: Hashable, draw: Callable[[Canvas], object]) -> None:
        if self._printed is None:
            super().flatten(edition, draw)
        else:
            draw(self)

    def put(self, sprite: Sprite, at: Point = 0) -> None:
        if self._printed is None or self._source(sprite)[0] not in _PASSING:
            super().put(sprite, at)
            self._note(sprite, at)

    def stamp(
        self, placings: Iterable[Placing], origin: Point = 0, facing: int = 1, spin: complex = 1
    ) -> None:
        super().stamp(placings := [*placings], origin, facing, spin)
        for sprite, at in placings if self._printed is not None else ():
            self._note(sprite, origin + complex((at * spin).real * facing, (at * spin).imag))

    def _source(self, sprite: Sprite) -> tuple[str, list[Line]]:
        """Its painter's name, and its lines. A faded sprite is made of views of its original."""
        known = (self._lines.get(piece.get_abs_parent()) for piece, _, _ in sprite.pieces[:1])
        return next(known, None) or ("", [])

    def _note(self, sprite: Sprite, at: Point) -> None:
        if self._printed is None or not self.surface:
            return
        painter, lines = self._source(sprite)
        x, y = floor(at.real * self.scale + 0.5), floor(at.imag * self.scale + 0.5)
        for words, size, ink in lines:
            surface, corner = ink.rasterise()
            inked = surface.get_bounding_rect(32)
            area = inked.move(x + corner.real, y + corner.imag)
            if not area.colliderect(self.surface.get_clip()):  # in the other rider's half
                continue
            glyphs = surface.subsurface(inked)
            veiled = painter in _TRAMPLED or sprite.pieces[0][0].get_alpha() not in (None, 255)
            self._printed.append(Printed(words, size, ink.zoom, glyphs, area, painter, veiled))

    def _bake(self, picture: Picture) -> Sprite:
        lines: list[Line] = []

        def paint(pen: Pen) -> None:
            pen.lines = lines
            picture(pen)

        sprite = bake(Gauge(self.scale, larger=self.comfort.larger), paint)
        if sprite.pieces:
            painter = picture.painter
            name = f"{painter.__module__}.{getattr(painter, '__qualname__', painter)}"
            self._lines[sprite.pieces[0][0].get_abs_parent()] = name.removeprefix("game."), lines
        return self._portfolio.keep(picture, sprite)

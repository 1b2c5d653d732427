"""A page that is an open book: left and right turn its leaves, and tabs stand down its edge."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import GLOW, PAPER
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.pages import codex
from game.art.pages.codex import SPINE, SPREAD
from game.art.passes.joust import leave_the_lists
from game.art.text.lettering import letter
from game.art.text.typeset import italic, write
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.ui import cards
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.ways import Way

_TAB, _FIRST_TAB, _PITCH = 170 + 40j, 1184 + 38j, 46.5j
_TURNING = 420
_TURNS = {Command.LEFT: -1, Command.RIGHT: 1}
_STEPS = {Command.UP: -1, Command.DOWN: 1}


class _Turn(NamedTuple):
    old: pygame.Surface
    way: int
    since: int = 0


class Book(Page):
    """`spread`, `spreads` and `tabs` run in the oven.

    Up and down step through the choices in order. A click on a bare part of a leaf turns it.
    """

    leaving = "close"
    crowd = 0.1

    def __init__(self, app: App, opened: int = 0) -> None:
        super().__init__(app)
        self.opened = opened
        self._count = 0
        self._turn: _Turn | None = None

    @property
    def traced(self) -> bool:
        return not (self._turn and self._turn.since)

    def spreads(self) -> int:
        raise NotImplementedError

    def spread(self, index: int) -> Iterator[Part]:
        """What lies on `codex.VERSO` and `codex.RECTO`."""
        raise NotImplementedError

    def tabs(self) -> Sequence[Way]:
        """From 1 to 14. A preferred one is lit, and takes the focus after a turn."""
        raise NotImplementedError

    def beyond(self, way: int) -> int:
        """The spread that a turn on (1) or back (-1) leads to."""
        return self.opened + way

    def turn_to(self, index: int) -> None:
        if index == self.opened or not 0 <= index < self._count:
            return
        canvas = self.app.canvas
        old = canvas.flattened(self._edition, self._lay)  # without the hand, or a leaf in the air
        self._turn = _Turn(old.subsurface(canvas.pixels(SPREAD)), 1 if index > self.opened else -1)
        self.opened, self.refocus = index, True
        self.app.sound.play("page")
        self.app.refresh()

    def compose(self) -> Iterator[Part]:
        self._count = self.spreads()
        yield Laid(0, picture(codex.open_book))
        yield from self.spread(self.opened)
        for way in (-1, 1):
            folio = 2 * self.opened + 1 + (way > 0)
            yield Laid(complex(SPINE + way * 258, SPREAD.bottom - 12), picture(_folio, folio))
            if 0 <= self.beyond(way) < self._count:
                corner = complex(SPINE + way * SPREAD.width / 2, SPREAD.bottom)
                yield Laid(corner, picture(codex.dog_ear, way))
        for index, tab in enumerate(self.tabs()):
            at = _FIRST_TAB + _PITCH * index
            yield Choice(at, _TAB, _face(tab), tab.do, tab.hint, tab.preferred)

    def controls(self) -> list[tuple[Control, str]]:
        return [(Control.MOVE, "turn and move"), (Control.CHOOSE, "choose")]

    def rehearse(self, canvas: Canvas) -> None:
        leave_the_lists()
        codex.warm(canvas)
        for tab in self.tabs() if self.menu else ():  # or the next spread's pictures may oust them
            canvas.baked(_face(tab))
        super().rehearse(canvas)

    def hidden(self) -> None:
        self._turn = None  # and the whole page that it holds

    def handle(self, given: Input) -> None:
        assert self.menu
        choices, at = self.menu.choices, given.point
        if given.scanning and given.command is Command.RIGHT:
            given = given._replace(command=Command.DOWN)
        if given.command in _TURNS:
            self.turn_to(self.beyond(_TURNS[given.command]))
        elif given.command in _STEPS:
            step = choices.index(self.menu.focus) + _STEPS[given.command]
            super().handle(given._replace(point=choices[step % len(choices)].at))
        elif given.command is Command.CHOOSE and at and self._is_bare(at):
            self.turn_to(self.beyond(1 if at.real > SPINE else -1))
        else:
            super().handle(given)

    def advance(self, elapsed: int) -> None:
        if (turn := self._turn) and not self.app.turning:
            since = turn.since + elapsed
            self._turn = turn._replace(since=since) if since < _TURNING else None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (turn := self._turn) and turn.old.size == canvas.pixels(SPREAD).size:
            codex.turn_leaf(canvas, turn.old, turn.way, turn.since / _TURNING)

    def _is_bare(self, at: Point) -> bool:
        assert self.menu
        chosen = any(choice.covers(at) for choice in self.menu.choices)
        return SPREAD.collidepoint(at.real, at.imag) and not chosen


def _folio(pen: Pen, number: int) -> None:
    write(pen, 0, italic(str(number), 16), align=0.5)


def _face(tab: Way) -> Picture:
    return picture(_tab, tab.art, tab.title, tab.preferred)


def _tab(pen: Pen, art: Picture, title: str, lit: bool) -> None:
    cards.leaf(pen, _TAB, GLOW if lit else PAPER)
    with pen.at(26 - _TAB.real / 2):
        cards.roundel(pen, art, 17)
    letter(pen, 50 - _TAB.real / 2 + 6j, title, 12, align=0, within=_TAB.real - 58)

"""Choices on a page, and the focus that moves among them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease_out
from game.shell.inputs import DIRECTIONS, Command, Input
from game.ui import hand
from game.ui.cards import focus_ring

_GLIDE = 130
_LIFT = -4j
_REFUSING = 0.55


class Laid(NamedTuple):
    at: Point
    picture: Picture
    blinking: Picture | None = None  # the same, with its eyes shut


class Halo(NamedTuple):
    """What lies behind a face that has the focus, in place of the ring."""

    picture: Picture
    perch: hand.Perch | None = None  # from the centre


class Choice(NamedTuple):
    at: Point  # its centre
    size: complex
    face: Picture
    do: Callable[[], object] | None  # None refuses
    hint: str = ""
    preferred: bool = False  # takes the focus when the page opens
    detail: Laid | None = None  # shown while it has the focus
    halo: Halo | None = None  # for a face that the ring does not suit

    def covers(self, point: Point) -> bool:
        off = point - self.at
        return abs(off.real) <= self.size.real / 2 and abs(off.imag) <= self.size.imag / 2

    @property
    def area(self) -> pygame.FRect:
        corner = self.at - self.size / 2
        return pygame.FRect(corner.real, corner.imag, self.size.real, self.size.imag)


class Menu:
    def __init__(self, choices: Sequence[Choice], near: Point | None = None) -> None:
        """The focus goes to the choice nearest to `near`, so it survives a new layout."""
        self.choices = choices
        if near is None:
            self.focus = next((choice for choice in choices if choice.preferred), choices[0])
        else:
            self.focus = min(choices, key=lambda choice: abs(choice.at - near))
        self.pointing = True  # or else the hand is withdrawn
        self._hand, self._moved_at = hand.Hand(self._perch()), 0

    def handle(self, given: Input, time: int) -> str | None:
        """Gives the name of the sound to play."""
        before = self.focus
        if given.point is not None:
            pointed = next((c for c in self.choices if c.covers(given.point)), None)
            if pointed is None:
                return None
            self.focus = pointed
        elif given.scanning and given.command is Command.RIGHT:
            self.focus = self.choices[(self.choices.index(before) + 1) % len(self.choices)]
        elif given.command in DIRECTIONS:
            self.focus = self.neighbour(before, DIRECTIONS[given.command])
        if self.focus is not before:
            self._moved_at = time
            self._hand.fly(self._perch(), time)
        if given.command is not Command.CHOOSE:
            return None if self.focus is before else "menu-move"
        if self.focus.do is None:
            self._hand.wag(time)
            return "menu-refuse"
        self.focus.do()
        return "menu-choose"

    def draw(self, canvas: Canvas) -> None:
        for choice in self.choices:
            canvas.show(choice.at, choice.face, 1 if choice.do else _REFUSING)

    def draw_focus(self, canvas: Canvas, time: int) -> None:
        focus = self.focus
        # Only a ring would hide the face as it lies on the page, so a halo is not lifted.
        at = focus.at + (0 if focus.halo else _LIFT * ease_out(time - self._moved_at, 0, _GLIDE))
        canvas.show(at, _gilding(focus))
        canvas.show(at, focus.face, 1 if focus.do else _REFUSING)
        if self.pointing:
            self._hand.draw(canvas, time)

    def rehearse(self, canvas: Canvas) -> None:
        self.draw_focus(canvas, 0)
        hand.warm(canvas)
        for gilding in {*map(_gilding, self.choices)}:
            canvas.baked(gilding)

    def neighbour(self, here: Choice, way: complex) -> Choice:
        """The nearest choice that way, keeping to the row or column. A row wraps round."""

        def place(choice: Choice) -> tuple[float, float, float]:
            off, room = (choice.at - here.at) / way, (choice.size + here.size) / way / 2
            ahead = off.real - abs(room.real) / 2
            return ahead, max(0, abs(off.imag) - abs(room.imag) + 1), abs(off.imag)

        def distance(choice: Choice) -> float:
            ahead, aside, askew = place(choice)
            return ahead + (6 if way.real else 0.4) * aside + 0.05 * askew

        def overlap(choice: Choice) -> float:
            """A choice of another row that lies partly over or under this one is not beside it."""
            shared = (choice.size + here.size).real / 2 - abs((choice.at - here.at).real)
            return 2 * max(0, shared) * abs(way.real)

        if ahead := [choice for choice in self.choices if place(choice)[0] > 0]:
            return min(ahead, key=lambda choice: distance(choice) + overlap(choice))
        return min((choice for choice in self.choices if not place(choice)[1]), key=distance)

    def _perch(self) -> hand.Perch:
        if perch := self.focus.halo and self.focus.halo.perch:
            return perch._replace(tip=self.focus.at + perch.tip)
        return hand.perch_on(self.focus.area, [choice.area for choice in self.choices])


def _gilding(choice: Choice) -> Picture:
    return choice.halo.picture if choice.halo else picture(focus_ring, choice.size, not choice.do)

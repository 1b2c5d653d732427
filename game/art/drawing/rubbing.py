"""A part of a live page that seldom changes, such as its border, laid again without any thought."""

from collections.abc import Callable, Iterable
from typing import Any

import pygame

from game.art.drawing.canvas import Canvas


class _Paper(pygame.Surface):
    def __init__(self) -> None:
        super().__init__((0, 0))
        self.noted: list[tuple[pygame.Surface, Any]] = []

    def fblits(self, blits: Iterable[tuple[pygame.Surface, Any]], flags: int = 0, /) -> None:
        self.noted.extend(blits)


class Rubbing:
    def __init__(self) -> None:
        self._edition: object = None
        self._blits: list[tuple[pygame.Surface, Any]] = []

    def lay(self, canvas: Canvas, edition: object, draw: Callable[[Canvas], object]) -> None:
        """`draw` may only put sprites, and is not called again while `edition` is equal."""
        if not canvas.surface:
            draw(canvas)
            return
        if (edition := (edition, canvas.scale, canvas.comfort)) != self._edition:
            draw(canvas.onto(paper := _Paper()))
            self._edition, self._blits = edition, paper.noted
        canvas.surface.fblits(self._blits)

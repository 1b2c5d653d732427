"""A part of a live page that seldom changes, such as its border, laid again without any thought."""

from collections.abc import Callable
from weakref import ref

from game.art.drawing.canvas import Canvas
from game.art.drawing.tracing import Mark, Tracing, lay


class Rubbing:
    def __init__(self) -> None:
        self._edition: object = None
        self._marks: list[Mark] = []

    def lay(self, canvas: Canvas, edition: object, draw: Callable[[Canvas], object]) -> None:
        """`draw` is not called again for the same surface while `edition` is equal."""
        if not (surface := canvas.surface):
            draw(canvas)
            return
        edition = edition, ref(surface), surface.get_clip(), canvas.scale, canvas.comfort
        if edition != self._edition:
            if not isinstance(paper := surface, Tracing):
                canvas = canvas.onto(paper := Tracing(surface))
                paper.set_clip(surface.get_clip())
            first = len(paper.marks)
            draw(canvas)
            self._edition, self._marks = edition, _joined(paper.marks[first:])
            del paper.marks[first:]
        if isinstance(surface, Tracing):
            surface.marks += self._marks
        else:
            lay(surface, self._marks)


def _joined(marks: list[Mark]) -> list[Mark]:
    joined: list[Mark] = []
    for clip, drawn in marks:
        under, last = joined[-1] if joined else (None, None)
        if isinstance(last, list) and isinstance(drawn, list) and under == clip:
            joined[-1] = clip, last + drawn
        else:
            joined.append((clip, drawn))
    return joined

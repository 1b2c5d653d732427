"""Where a contest keeps its picture, which is baked for one scale at a time."""

from typing import Generic, TypeVar

from game.art.drawing.canvas import Canvas

Painted = TypeVar("Painted")


class Easel(Generic[Painted]):
    _picture: Painted | None = None
    _scale = 0.0

    def paint(self, scale: float) -> Painted:
        raise NotImplementedError

    @property
    def picture(self) -> Painted:
        assert self._picture
        return self._picture

    def bake(self, canvas: Canvas) -> None:
        """In the oven."""
        if self._scale != canvas.scale:
            self._picture = self.paint(canvas.scale)
            self._scale = canvas.scale

    def is_resized(self, canvas: Canvas) -> bool:
        """Since it was baked."""
        return self._scale not in (0, canvas.scale)

    def release(self) -> None:
        """Until it is baked again."""
        self._picture, self._scale = None, 0

"""A part of a dragon, baked at every angle that it can take."""

from math import floor

from game.art.canvas import Cutout, Gauge, Picture
from game.art.parts import Joint
from game.art.sprite import Sprite


class Swivel:
    """Unlike a `Part` it stops at the ends of its joint, so once warm it needs no cutout."""

    def __init__(self, gauge: Gauge, subject: Picture, joint: Joint) -> None:
        self._gauge, self._subject = gauge, subject
        self._step, self._least = joint.step, joint.least
        self._last = round((joint.most - joint.least) / joint.step)
        self._sprites: list[Sprite | None] = [None] * (self._last + 1)
        self._cutout: Cutout | None = None

    def at(self, angle: float) -> Sprite:
        notch = floor((angle - self._least) / self._step + 0.5)
        notch = 0 if notch < 0 else self._last if notch > self._last else notch
        return self._sprites[notch] or self._turned(notch)

    def warm(self) -> None:
        for notch in range(self._last + 1):
            self.at(self._least + notch * self._step)
        self._cutout = None

    def _turned(self, notch: int) -> Sprite:
        cutout = self._cutout = self._cutout or Cutout(self._gauge, self._subject.__call__)
        ((turned, x, y),) = cutout.turned(self._least + notch * self._step).pieces
        found = self._sprites[notch] = Sprite.packed(turned, complex(x, y))
        return found

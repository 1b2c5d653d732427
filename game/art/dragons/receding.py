"""A knight who is thrown from the close shot into the wide one, and dwindles on the way."""

import pygame

from game.art.dragons.flyer import Flyer
from game.art.dragons.plunges import THROWN
from game.art.dragons.shots import WIDE
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point, facing_point
from game.art.passes.staging import Mounted
from game.art.riders.falls import Fall
from game.art.riders.marks import NO_MARKS
from game.art.riders.puppet import Pose

_REACH = 190  # from the hip, of a crest or a flung limb
_HELD = 40  # milliseconds for each pose, since shrinking one takes more than a millisecond


class Receding:
    """Drawn apart and shrunk whole, since a puppet for each size would be slow to bake."""

    def __init__(self, flyer: Flyer) -> None:
        self._flyer, self.puppet, self.worn = flyer, flyer.puppet, flyer.worn
        self._posed: tuple[Pose, float] | None = None  # and how far through the arc
        self._shrunk: pygame.Surface | None = None

    def pose(self, fall: Fall, since: float) -> "Receding":
        """Two knights take their new poses by turns, so that no frame has to shrink both."""
        turn = _HELD / 2 * (self.puppet.facing > 0)
        held = max(0, since - (since + turn) % _HELD)
        if (posed := (fall.track.at(held)._replace(shift=0), held / THROWN)) != self._posed:
            self._posed, self._shrunk = posed, None
        return self

    def draw_knight(self, canvas: Canvas, rider: Mounted, seat: Point) -> None:
        if not (canvas.surface and self._posed):
            return
        if not self._shrunk:
            pose, gone = self._posed
            apart = pygame.Surface([round(2 * _REACH * canvas.scale)] * 2, pygame.SRCALPHA)
            still = rider._replace(pose=pose, flutter=2 * gone % 1, marks=NO_MARKS)
            self._flyer.draw_knight(canvas.onto(apart), still, _REACH * (1 + 1j))
            self._shrunk = pygame.transform.smoothscale_by(apart, 1 - (1 - WIDE.knight) * gone)
        hip = (seat + facing_point(rider.pose.shift, self.puppet.facing)) * canvas.scale
        canvas.surface.blit(self._shrunk, self._shrunk.get_rect(center=(hip.real, hip.imag)))
        rider.marks.draw(canvas, seat, self.puppet.facing)

"""A knight who is thrown from the close shot into the wide one, and dwindles on the way."""

from typing import NamedTuple

import pygame

from game.art.dragons.flyer import Flyer
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point, facing_point
from game.art.passes.staging import Mounted
from game.art.riders.puppet import Puppet
from game.art.riders.worn import Worn

_REACH = 190  # from the hip, of a crest or a flung limb


class Receding(NamedTuple):
    flyer: Flyer
    size: float

    @property
    def puppet(self) -> Puppet:
        return self.flyer.puppet

    @property
    def worn(self) -> tuple[Worn, ...]:
        return self.flyer.worn

    def draw_knight(self, canvas: Canvas, rider: Mounted, seat: Point) -> None:
        """Drawn apart and shrunk whole, since a puppet for each size would take seconds to bake."""
        if not canvas.surface:
            return
        shift = facing_point(rider.pose.shift, self.puppet.facing)
        apart = pygame.Surface([round(2 * _REACH * canvas.scale)] * 2, pygame.SRCALPHA)
        self.flyer.draw_knight(canvas.onto(apart), rider, _REACH * (1 + 1j) - shift)
        shrunk = pygame.transform.smoothscale_by(apart, self.size)
        hip = (seat + shift) * canvas.scale
        canvas.surface.blit(shrunk, shrunk.get_rect(center=(hip.real, hip.imag)))

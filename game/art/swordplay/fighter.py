"""A duellist and any horse, where the fight has placed them. Only what moves is posed anew."""

from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import Point
from game.art.outfits.aura import Aura
from game.art.outfits.outfit import outfit_of
from game.art.riders.horse import Horse, shadow
from game.art.swordplay.duellist import Duellist
from game.art.swordplay.staging import Placed
from game.campaign.knight import Look

_SHADOW = 130


class Fighter:
    def __init__(
        self, look: Look, facing: int, size: float, scale: float, horse: Horse | None
    ) -> None:
        self._duellist, self.horse = Duellist(look, facing, size, scale), horse
        self._aura = Aura(Gauge(scale, facing), outfit_of(look).aura)
        self._across = facing * size
        self._mount, self._body, self._arms = Rubbing(), Rubbing(), Rubbing()

    def warm(self, canvas: Canvas, fully: bool) -> None:
        self._aura.warm()
        self._duellist.warm(canvas, fully)

    def draw_body(self, canvas: Canvas, placed: Placed, offset: Point, time: float) -> None:
        origin, stance, seated, horse, astride, dropped = placed
        duellist, origin = self._duellist, origin + offset
        beneath = origin + self._across * stance.hip.real

        def draw_horse(canvas: Canvas) -> None:
            assert self.horse and horse
            self.horse.draw(canvas, horse[0] + offset, horse[1], ridden=seated)

        def draw_knight(canvas: Canvas) -> None:
            if not horse:
                canvas.draw(beneath, shadow, _SHADOW)
            if not (seated or astride):
                duellist.draw_far_leg(canvas, origin, stance)
            duellist.draw_body(canvas, origin, stance, seated, dropped)

        if astride:
            duellist.draw_far_leg(canvas, origin, stance)
        if horse:
            self._mount.lay(canvas, (horse, offset, seated), draw_horse)
        else:
            self._aura.draw(canvas, beneath, time / 3000 % 1, 0)
        self._body.lay(canvas, (origin, stance, seated, astride, dropped, not horse), draw_knight)

    def draw_arms(self, canvas: Canvas, placed: Placed, offset: Point, flat: bool) -> None:
        arms = placed.origin + offset, placed.stance, flat, placed.dropped
        self._arms.lay(canvas, arms, lambda canvas: self._duellist.draw_arms(canvas, *arms))

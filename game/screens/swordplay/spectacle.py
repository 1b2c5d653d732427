"""All that is seen of a fight, but for a player's prompts. Live or replayed, this draws it."""

from functools import partial
from math import inf

from game.arena.swordplay.record import FightRecord
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.tween import ease, ease_out
from game.art.passes import cues
from game.art.swordplay import cues as sword_cues
from game.art.swordplay.picture import FightPicture, Scene
from game.campaign.knight import Knight
from game.rules.sides import LEFT, RIGHT, Pair, Side, both
from game.screens.passing import WAITING
from game.screens.spectacle import TILT, UNROLL, draw_scroll
from game.ui import panels, verdict
from game.ui.herald import names_of
from game.ui.swordplay import herald, scrolls
from game.ui.swordplay import hud as sword_hud
from game.ui.swordplay.ledger import Ledger

CLOSES = 2100  # after the end, the closing scroll unrolls
_CLEAR_OF_THE_LEDGER = 28
_FIDGETS = range(0, 4200, 50)  # through all that a waiting horse, or the weather, does


class SwordSpectacle:
    """`whole` is the record with all that is known so far. What is drawn may be an earlier one.

    Where a method takes `told`, that is the place of the last exchange whose rolls are to be shown.
    """

    def __init__(self, knights: Pair[Knight], title: str, whole: FightRecord) -> None:
        self._knights, self._whole = knights, whole
        self._title = title or herald.title(whole.fight)
        self._looks = looks = both(lambda side: knights[side].look)
        self.signs = signs = cues.signs_of(both(lambda side: looks[side].arms))
        self.names = names = names_of(both(lambda side: knights[side].called))
        self._tellers = both(lambda s: verdict.Teller(names[s], looks[s].arms, signs[s]))
        self._ledger = Ledger(whole, self._tellers)
        self.tilt = self._ledger.height - _CLEAR_OF_THE_LEDGER
        self.closing: Picture | None = None
        self._border, self._doings = Rubbing(), Rubbing()

    def since_closing(self, record: FightRecord, time: float) -> float:
        """Negative until the closing scroll has begun to unroll."""
        return record.since_end(time) - CLOSES if self.closing else -inf

    def draw(
        self, canvas: Canvas, fighters: FightPicture, record: FightRecord, time: float, told: int
    ) -> Scene:
        since = self.since_closing(record, time)
        unrolled = ease_out(since, 0, UNROLL)
        tilt = self.tilt + (TILT - self.tilt) * ease(since, -320, UNROLL)
        scene = fighters.stage(record, time, tilt, canvas.comfort.shakes)
        fighters.draw(canvas, scene)
        sword_cues.draw_cues(canvas, scene, self.signs)
        if unrolled < 1 and time >= 0:
            self._draw_ledger(canvas, told, time)
        if self.closing and unrolled:
            canvas.show(draw_scroll(canvas, verdict.HEIGHT, unrolled), self.closing)
        if not record.outcome:
            sword_hud.draw_call(canvas, scene)
        self._lay_border(canvas, told, warning=not record.outcome)
        return scene

    def draw_without_dice(
        self, canvas: Canvas, fighters: FightPicture, record: FightRecord, time: float, told: int
    ) -> None:
        scene = fighters.stage(record, time, 0, canvas.comfort.shakes)
        fighters.draw(canvas, scene)
        sword_hud.draw_call(canvas, scene)
        self._lay_border(canvas, told)

    def draw_briefing(
        self,
        canvas: Canvas,
        fighters: FightPicture,
        waited: int,
        side: Side,
        one_button: bool = False,
    ) -> None:
        self._draw_waiting(canvas, fighters, waited)
        at = draw_scroll(canvas, verdict.HEIGHT, 1)
        canvas.draw(at, scrolls.briefing, side, self.signs, self._looks, one_button)
        self._lay_border(canvas, 0)

    def draw_doings(self, canvas: Canvas, scene: Scene) -> None:
        """In the footer."""
        doings = sword_hud.doing_of(scene, LEFT), sword_hud.doing_of(scene, RIGHT)
        self._doings.lay(canvas, doings, partial(sword_hud.draw_doings, self._tellers, doings))

    def warm_waiting(self, canvas: Canvas, fighters: FightPicture) -> None:
        for waited in _FIDGETS:
            self._draw_waiting(canvas, fighters, waited)

    def warm_cues(self, canvas: Canvas, fighters: FightPicture) -> None:
        sword_cues.warm(canvas, fighters.ring.size, self.signs)
        sword_hud.warm(canvas, self._tellers)

    def warm_exchange(self, canvas: Canvas, place: int) -> None:
        """Bakes the rolls and the wounds of one that has landed."""
        self._draw_ledger(canvas, place, inf)
        self._lay_border(canvas, place, warning=True)

    def close(self, canvas: Canvas) -> None:
        """Bakes the closing scroll, which is not shown until then."""
        record = self._whole
        assert record.outcome
        headline = herald.headline(record.outcome, self.names)
        deeds = both(lambda side: tuple(herald.deeds(record, side)))
        secrets = both(record.fight.secrets)
        closing = picture(scrolls.closing, headline, self._tellers, deeds, secrets)
        canvas.show(draw_scroll(canvas, verdict.HEIGHT, 1), closing)
        self.closing = closing

    def _draw_waiting(self, canvas: Canvas, fighters: FightPicture, waited: int) -> None:
        scene = fighters.stage(self._whole, WAITING + waited % (-WAITING // 2), TILT)
        fighters.draw(canvas, scene)
        sword_cues.draw_cues(canvas, scene, self.signs)

    def _draw_ledger(self, canvas: Canvas, told: int, time: float) -> None:
        self._ledger.draw(canvas, MIDDLE + (panels.FOOT - 4 - self._ledger.height) * 1j, told, time)

    def _lay_border(self, canvas: Canvas, told: int, warning: bool = False) -> None:
        def draw(canvas: Canvas) -> None:
            states = self._whole.exchanges[told].states(inf)
            if warning:
                sword_hud.draw_warnings(canvas, states)
            canvas.draw(0, panels.footer)
            sword_hud.draw_wounds(canvas, self._knights, states)
            canvas.draw(MIDDLE + 36j, panels.heading, self._title, 15, 330)
            panels.draw_frame(canvas)

        self._border.lay(canvas, (told, warning), draw)

"""The screen of a fight: a briefing, every exchange, and how it ended."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from math import inf

from game.arena.intents import Act
from game.arena.swordplay.hands import LEVEL, Line
from game.art import cues, ornament
from game.art.canvas import MIDDLE, Canvas, Picture, picture
from game.art.swordplay import cues as sword_cues
from game.art.swordplay import staging
from game.art.swordplay.picture import Scene
from game.art.tween import ease, ease_out
from game.rules.melee.fight import Fight
from game.rules.sides import LEFT, Side, both, foe
from game.screens.bout import WAITING
from game.screens.halts import CountIn, asks_for_pause
from game.screens.joust import DEAF, TILT
from game.screens.pause import Pause
from game.screens.reins import Reins
from game.screens.swordplay.bout import Quarrel, SwordBout
from game.screens.swordplay.parley import Parley
from game.shell.app import App
from game.shell.inputs import Input, Kind
from game.shell.screen import Screen
from game.ui import hud, panels, verdict
from game.ui.footer import Footer
from game.ui.herald import names_of
from game.ui.swordplay import herald, scrolls
from game.ui.swordplay import hud as sword_hud
from game.ui.swordplay.ledger import Ledger
from game.ui.ways import Way

CLOSES = 2100  # after the end, the closing scroll unrolls
_CHORD = 70  # strike and shield, this close together, ask for a parley
_WATCHED = 3600  # how long the closing scroll stands when nobody is playing
_UNROLL = 260
_CLEAR_OF_THE_LEDGER = 28


class Swordfight(Screen):
    """Calls `fought` with the fight after every turn or yield, and `done` on leaving it finished.

    `bout.record` then holds all that a replay needs.
    """

    def __init__(
        self,
        app: App,
        quarrel: Quarrel,
        done: Callable[[Fight], object],
        exits: Callable[[], list[Way]],
        reins: Reins | None = None,
        briefed: bool = False,
        fought: Callable[[Fight], object] = lambda _: None,
    ) -> None:
        self.app = app
        self.quarrel = quarrel
        self.bout = SwordBout(app, quarrel)
        self.reins = reins or Reins(quarrel.players, app.device)
        self.reins.ready.clear()
        self.briefing = bool(self.reins.sides) and not briefed
        self._done, self._exits, self._fought = done, exits, fought
        self._reported = quarrel.fight
        self._looks = looks = both(lambda side: quarrel.knights[side].look)
        self._signs = signs = cues.signs_of(both(lambda side: looks[side].arms))
        self._names = names = names_of(both(lambda side: quarrel.knights[side].called))
        self._tellers = both(lambda s: verdict.Teller(names[s], looks[s].arms, signs[s]))
        self._ledger = Ledger(self.bout.record, self._tellers)
        self._footer = Footer(app.devices)
        self._told = 0  # the last exchange whose rolls and wounds have been baked
        self._baking: Future[None] | None = None
        self._closing: Picture | None = None
        self._tips = ("", "")
        self._pressed: dict[tuple[Side, Act], int] = {}
        self._counting = CountIn(app.sound)
        self._waited = 0

    @property
    def since_closing(self) -> float:
        """Negative until the closing scroll has begun to unroll."""
        return self.bout.record.since_end(self.bout.time) - CLOSES if self._closing else -inf

    def rehearse(self, canvas: Canvas) -> None:
        self.bout.bake(canvas)
        self.draw(canvas)

    def shown(self) -> None:
        self._baking = self.app.rehearse(self._warm)

    def interrupt(self) -> None:
        if self.reins.sides and not self.briefing and not self.bout.record.outcome:
            self._pause()

    def handle(self, given: Input) -> None:
        if asks_for_pause(given):
            self._pause()
        elif self.briefing or self.since_closing >= 0:
            self.reins.read(given, self.quarrel.level.lanes)
            if given.act is Act.STRIKE and (self.briefing or self.since_closing >= DEAF):
                self.app.sound.play("menu-choose")
                if self.reins.claim(given.device):
                    self._go_on()
        elif intent := self.reins.read(given, self.quarrel.level.lanes):
            self._obey(given, *intent)

    def advance(self, elapsed: int) -> None:
        bout, baked = self.bout, self._baking is None or self._baking.done()
        self._waited += elapsed
        if self.briefing or self.app.turning or (bout.time <= 0 and not baked):
            return
        if self._counting:
            self._counting.advance(elapsed)
            return
        if bout.time < 0 <= bout.time + elapsed:
            self.app.wipe()
        before = self.since_closing
        bout.advance(elapsed)
        if bout.record.fight is not self._reported:
            self._reported = bout.record.fight
            self._fought(self._reported)
        if baked:
            self._bake_what_is_new()
        if before < 0 <= self.since_closing:
            self.app.sound.play("scroll")
        if bout.parleying:
            self._parley(bout.asking.pop(0))
        elif not self.reins.sides and self.since_closing > _WATCHED:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        since, record = self.since_closing, self.bout.record
        unrolled = 1 if self.briefing else ease_out(since, 0, _UNROLL)
        tilt = self._ledger.height - _CLEAR_OF_THE_LEDGER
        if self.briefing:
            scene = self.bout.picture.stage(record, WAITING + self._waited % (-WAITING // 2), TILT)
        else:
            scene = self.bout.stage(tilt + (TILT - tilt) * ease(since, -320, _UNROLL))
        self.bout.picture.draw(canvas, scene)
        sword_cues.draw_cues(canvas, scene, self._signs)
        if unrolled < 1 and scene.time >= 0:
            self._draw_ledger(canvas, self._told, scene.time)
        self._draw_scroll(canvas, unrolled, self._closing)
        canvas.draw(0, panels.footer)
        if self.briefing or since >= 0:
            step = "fight" if self.briefing else "go on"
            self._footer.draw_waiting(canvas, self.reins, self._tips, step)
        else:
            self._footer.draw_riding(canvas, self.reins, spurring=False)
            if not record.outcome:
                self._draw_doings(canvas, scene)
        sword_hud.draw_wounds(
            canvas, self.quarrel.knights, record.exchanges[self._told].states(inf)
        )
        if self.app.device.kind is Kind.MOUSE:
            hud.draw_pause_button(canvas)
        title = self.quarrel.title or herald.title(record.fight)
        canvas.draw(MIDDLE + 36j, panels.heading, title, 15, 330)
        panels.draw_frame(canvas)
        if canvas.surface and self.app.screens[-1] is self:
            self._counting.draw(canvas)

    def _draw_doings(self, canvas: Canvas, scene: Scene) -> None:
        coach = sword_hud.Coach(self.app.devices.labels)
        for side, device in self.reins.devices.items():
            coach.draw_parley(canvas, side, device, side in self.bout.asking)
            coach.draw_due(canvas, scene, side, device)
        sword_hud.draw_warnings(canvas, scene.record.exchanges[self._told].states(inf))
        sword_hud.draw_doings(canvas, scene, self._tellers)
        sword_hud.draw_call(canvas, scene)

    def _draw_ledger(self, canvas: Canvas, told: int, time: float) -> None:
        self._ledger.draw(canvas, MIDDLE + (panels.FOOT - 4 - self._ledger.height) * 1j, told, time)

    def _draw_scroll(self, canvas: Canvas, unrolled: float, closing: Picture | None) -> None:
        if unrolled:
            top = panels.FOOT - 4 - verdict.HEIGHT + (verdict.HEIGHT + 40) * (1 - unrolled)
            canvas.draw(MIDDLE + top * 1j, ornament.scroll, verdict.WIDTH, verdict.HEIGHT)
            side = self.reins.sides[0] if self.reins.sides else LEFT
            told = closing or picture(scrolls.briefing, side, self._signs, self._looks)
            canvas.show(MIDDLE + top * 1j, told)

    def _bake_what_is_new(self) -> None:
        """One job at a time, so that nothing is told out of its order."""
        record = self.bout.record
        landed = len(record.exchanges) - 1 - (record.exchanges[-1].after is None)
        if landed > self._told:
            self._baking = self.app.rehearse(partial(self._tell, landed))
        elif record.outcome and not self._closing:
            self._baking = self.app.rehearse(self._close)

    def _tell(self, place: int, canvas: Canvas) -> None:
        states = self.bout.record.exchanges[place].states(inf)
        self._draw_ledger(canvas, place, inf)
        sword_hud.draw_wounds(canvas, self.quarrel.knights, states)
        sword_hud.draw_warnings(canvas, states)
        self._told = place
        self._warm_cues(canvas)

    def _close(self, canvas: Canvas) -> None:
        record = self.bout.record
        assert record.outcome
        headline = herald.headline(record.outcome, self._names)
        deeds = both(lambda side: tuple(herald.deeds(record, side)))
        closing = picture(
            scrolls.closing, headline, self._tellers, deeds, both(record.fight.secrets)
        )
        self._tips = both(lambda side: herald.tip(record, side) if side in self.reins.sides else "")
        self._draw_scroll(canvas, 1, closing)
        self._footer.draw_waiting(canvas, self.reins, self._tips, "go on")
        self._closing = closing

    def _warm(self, canvas: Canvas) -> None:
        self._footer.draw_riding(canvas, self.reins, spurring=False)
        self._draw_ledger(canvas, self._told, inf)
        sword_hud.draw_warnings(canvas, self.bout.record.exchanges[self._told].states(inf))
        self.bout.picture.warm(canvas, self.bout.record)
        self._warm_cues(canvas)

    def _warm_cues(self, canvas: Canvas) -> None:
        """Again after every blow, or what is seldom drawn would be lost from the portfolio."""
        sword_cues.warm(canvas, self.bout.picture.ring.size, self._signs)
        sword_hud.warm(canvas, self._tellers)
        for side, device in [*self.reins.devices.items()]:
            sword_hud.Coach(self.app.devices.labels).warm(canvas, side, device)
        hud.draw_pause_button(canvas)
        self._counting.warm(canvas)

    def _obey(self, given: Input, side: Side, act: Act, value: float) -> None:
        bout = self.bout
        if act in (Act.TILT, Act.POINT):
            if given.point is not None:
                value = LEVEL + self._level_on_the_page(side) - given.point.imag
            bout.act(side, act, value)
        elif not (self._counting or bout.record.outcome):
            self._pressed[side, act] = self.app.time
            other = self._pressed.get((side, Act.SHIELD if act is Act.STRIKE else Act.STRIKE), -inf)
            clicked = given.point is not None and sword_hud.on_parley(side, given.point)
            if clicked or self.app.time - other <= _CHORD:
                self.app.sound.play("menu-move")
                bout.ask(side)
            else:
                bout.act(side, act)

    def _level_on_the_page(self, side: Side) -> float:
        """Halfway between the two marks on the foe."""
        marks = [staging.mark(self.bout.picture.ring, foe(side), line, False) for line in Line]
        return sum(marks).imag / 2 - self._ledger.height + _CLEAR_OF_THE_LEDGER

    def _go_on(self) -> None:
        self.reins.ready.clear()
        if self.briefing:
            self.app.wipe()
            self.briefing = False
            self._baking = self.app.rehearse(self._warm)
        else:
            self._done(self.bout.record.fight)

    def _parley(self, side: Side) -> None:
        def heeds(given: Input) -> bool:
            return self.reins.whose(given) == side

        heading = f"{self._names[side]} asks for a parley"
        if self.bout.summoned == side:
            heading = f"{self._names[foe(side)]} calls on {self._names[side]} to yield"
        arms = self._looks[side].arms
        self.app.push(Parley(self.app, self, heading, self.bout.swordplay, side, arms, heeds))

    def _pause(self) -> None:
        if not (self.briefing or self.bout.record.outcome):
            self._counting.start()
        self.app.push(Pause(self.app, self, self._exits(), lambda _: None))

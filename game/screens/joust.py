"""The match screen: a briefing, then each pass and its verdict."""

from collections.abc import Callable
from concurrent.futures import Future

from game.arena.course import AIM_FROM
from game.arena.intents import Act
from game.art import cues, ground, ornament, seat_cues, symbols
from game.art.canvas import MIDDLE, Canvas, picture
from game.art.tween import ease, ease_out
from game.rules.match import Match, Reason
from game.rules.sides import LEFT, Side, both, foe
from game.screens.bout import WAITING, Bout, Fixture
from game.screens.halts import CountIn, asks_for_pause
from game.screens.pause import Pause
from game.screens.reins import Reins
from game.shell.app import App
from game.shell.inputs import Input, Kind
from game.shell.screen import Screen
from game.ui import herald, hud, panels, verdict
from game.ui.briefing import Briefed, briefing, notes_for, warnings
from game.ui.calls import Calls
from game.ui.footer import Footer, uses_at
from game.ui.sky_calls import SkyCalls
from game.ui.tips import tip
from game.ui.verdict import Teller, Verdict
from game.ui.ways import Way

TILT = 130
DEAF = 400  # after a verdict appears, so that a late press cannot skip it
_WATCHED = 3200  # how long a verdict stands when nobody is riding
_UNROLL = 260
_FURTHEST_TILT = 66  # more, to keep the fallen above a long verdict


class Joust(Screen):
    """Calls `done` with the finished match. `passed` hears of each pass as it is decided."""

    def __init__(
        self,
        app: App,
        fixture: Fixture,
        done: Callable[[Match], object],
        exits: Callable[[], list[Way]],
        reins: Reins | None = None,
        briefed: bool = False,
        passed: Callable[[Match], object] | None = None,
    ) -> None:
        self.app = app
        self.fixture = fixture
        self.bout = Bout(app, fixture)
        self.reins = reins or Reins(fixture.players, app.device)
        self.reins.ready.clear()
        self.briefing = bool(self.reins.sides) and not briefed
        self._done, self._exits, self._passed = done, exits, passed
        knights = fixture.knights
        self._signs = cues.signs_of(both(lambda side: knights[side].look.arms))
        self._names = names = herald.names_of(both(lambda side: knights[side].called))
        self._tellers = both(lambda s: Teller(names[s], knights[s].look.arms, self._signs[s]))
        self._open = fixture.level.conditions.open
        self._calls = Calls(self._tellers, fixture.match.format, self._open)
        dragons = fixture.match.dragons
        self._sky_calls = SkyCalls(self._tellers, dragons) if dragons else None
        self.murmur = "wind" if dragons else "crowd"
        self._notes = notes_for(fixture.match, fixture.level.course)
        self._footer = Footer(app.devices)
        self._verdict: Verdict | None = None
        self._yielded: Match | None = None
        self._tips = ("", "")
        self._counting = CountIn(app.sound)
        self._waited = 0
        self._warming: Future[None] | None = None

    @property
    def match(self) -> Match:
        """With every pass that has been decided."""
        return self._yielded or self.bout.record.after or self.bout.record.before

    def rehearse(self, canvas: Canvas) -> None:
        self.bout.bake(canvas)
        self.draw(canvas)

    def shown(self) -> None:
        if self._yielded:
            self._done(self._yielded)
            return
        self._warming, record = self.app.rehearse(self._warm), self.bout.record
        if not self.briefing and self.bout.time > record.course.begins_at and not record.after:
            self._counting.start()

    def interrupt(self) -> None:
        if self.reins.sides and not self.briefing and not self.bout.record.after:
            self._pause()

    def handle(self, given: Input) -> None:
        if asks_for_pause(given):
            self._pause()
        elif self.briefing or self.bout.since_verdict >= 0:
            self.reins.read(given, self.bout.lanes)
            if given.act is Act.STRIKE and (self.briefing or self.bout.since_verdict >= DEAF):
                self.app.sound.play("menu-choose")
                if self.reins.claim(given.device):
                    self._ride_on()
        elif (intent := self.reins.read(given, self.bout.lanes)) and not self._counting:
            self.bout.act(*intent)

    def aside(self, given: Input) -> None:
        """Follows the hands through a pause, so that a key let go there is not still held."""
        if given.act is Act.TILT and not given.value:
            self.reins.read(given, self.bout.lanes)

    def advance(self, elapsed: int) -> None:
        if self.briefing:
            self._waited += elapsed
        elif self._counting:
            self._counting.advance(elapsed)
            if not self._counting:
                self._take_up_aims()
        elif self.bout.record.after or not (self.app.turning or self._held(elapsed)):
            before = self.bout.since_verdict
            self.bout.advance(elapsed)
            if after := self.bout.record.after:
                self._tell(self._verdict or self._judge(after), before, self.bout.since_verdict)
        self.crowd = self.bout.crowd

    def draw(self, canvas: Canvas) -> None:
        bout, since = self.bout, self.bout.since_verdict
        if self.briefing:
            moment, unrolled = bout.stage(TILT, WAITING + self._waited % -WAITING), 1.0
        else:
            longer = min(_FURTHEST_TILT, self._height - verdict.HEIGHT)
            moment = bout.stage((TILT + longer) * ease(since, -320, _UNROLL))
            unrolled = ease_out(since, 0, _UNROLL)
        with canvas.clipped(panels.ABOVE_FOOTER):
            bout.picture.draw_backdrop(canvas, moment)
            if not self.briefing:
                ground.draw_open_field(canvas, moment, self._signs, self.fixture.level.lanes)
            cues.draw_zones(canvas, moment, self._signs, self.fixture.players)
            bout.picture.draw_riders(canvas, moment)
        if self.briefing:
            # Clear of the heads: a horse's is high, and a dragon's low.
            canvas.draw(MIDDLE + (262j if self._sky_calls else 470j), warnings, self._notes)
        else:
            ground.draw_won(canvas, moment, self._signs)
            cues.draw_cues(canvas, moment, self._signs, self.fixture.players)
            seat_cues.draw_seats(canvas, moment, self._signs)
            if self._sky_calls:
                self._sky_calls.draw(canvas, moment)
            self._calls.draw(canvas, moment)
        self._draw_scroll(canvas, unrolled)
        canvas.draw(0, panels.footer)
        if self.briefing or since >= 0:
            self._footer.draw_waiting(canvas, self.reins, self._tips, self._next_step())
        else:
            self._footer.draw_uses(canvas, self.reins, uses_at(bout.record, moment.time))
            hud.draw_list(canvas, moment, self.fixture.knights, self._signs)
        met = not bout.record.forfeited
        lifted = ease(since, -360, 0) * met
        if lifted < 1:
            hud.draw_scores(canvas, self.fixture.knights, self._signs, bout.record.before, lifted)
        if since >= 0 and met:
            hud.draw_tally(canvas, self.fixture.knights, self._signs, self.match, 1 - unrolled)
        if self.app.device.kind is Kind.MOUSE:
            hud.draw_pause_button(canvas)
        hud.draw_heading(canvas, bout.record.before)
        panels.draw_frame(canvas)
        self._counting.draw(canvas)

    def _held(self, elapsed: int) -> bool:
        """On a slow machine the horses wait at the line for their gallop to be baked."""
        starting = self.bout.time < self.bout.record.course.begins_at <= self.bout.time + elapsed
        return starting and self._warming is not None and not self._warming.done()

    @property
    def _height(self) -> int:
        return self._verdict.height if self._verdict else verdict.HEIGHT

    def _draw_scroll(self, canvas: Canvas, unrolled: float) -> None:
        if not unrolled:
            return
        height = self._height
        at = MIDDLE + (panels.FOOT - 4 - height + (height + 40) * (1 - unrolled)) * 1j
        canvas.draw(at, ornament.scroll, verdict.WIDTH, height)
        if self._verdict:
            self._verdict.draw(canvas, at, self.bout.since_verdict)
        else:
            side = self.reins.sides[0] if self.reins.sides else LEFT
            look, format = self.fixture.knights[foe(side)].look, self.match.format
            canvas.draw(at, briefing, Briefed(self._signs[side], look, format, self._open))

    def _next_step(self) -> str:
        if self.briefing or not (outcome := self.match.outcome):
            return "ride" if self.briefing else "next pass"
        return "to swords" if outcome.reason is Reason.SWORDS else "the result"

    def _tell(self, told: Verdict, before: float, now: float) -> None:
        if before < 0 <= now:
            self.app.sound.play("scroll")
        if told.thrown_between(before, now):
            self.app.sound.play("dice")
        if not self.reins.sides and now > _WATCHED + told.lasts and not self.app.turning:
            self._ride_on()

    def _judge(self, match: Match) -> Verdict:
        """Bakes the verdict while the dust settles."""
        record, knights = self.bout.record, self.fixture.knights
        self._verdict = Verdict(match, self._tellers)
        self._tips = both(lambda side: tip(record, side) if side in self.reins.sides else "")

        def rehearse(canvas: Canvas) -> None:
            if self._sky_calls and record.result:
                self._sky_calls.foresee(canvas, record.result)
            self._draw_scroll(canvas, 1)
            if not record.forfeited:
                hud.draw_tally(canvas, knights, self._signs, match, 0)
            self._footer.draw_waiting(canvas, self.reins, self._tips, self._next_step())
            hud.draw_scores(canvas, knights, self._signs, match)
            hud.draw_heading(canvas, match)

        self.app.rehearse(rehearse)
        if self._passed:
            self._passed(match)
        return self._verdict

    def _warm(self, canvas: Canvas) -> None:
        record = self.bout.record
        course = record.course
        for time in (course.begins_at, 0, AIM_FROM - 1, AIM_FROM, course.strike_at):
            self._footer.draw_uses(canvas, self.reins, uses_at(record, time))
        self._calls.warm(canvas)
        if self._sky_calls:
            self._sky_calls.warm(canvas)
        ground.warm(canvas, self._signs, self._open)
        hud.draw_list(canvas, self.bout.stage(0, 0), self.fixture.knights, self._signs)
        hud.draw_pause_button(canvas)
        self.bout.picture.warm(canvas)
        cues.warm(canvas, self._signs, record.before.format)
        seat_cues.warm(canvas)
        self._counting.warm(canvas)

    def _ride_on(self) -> None:
        if self.match.outcome:
            self._done(self.match)
            return
        self.app.wipe()
        self.bout.begin(self.match)
        self.briefing, self._verdict = False, None
        self.reins.ready.clear()
        self._take_up_aims()
        self._warming = self.app.rehearse(self._warm)

    def _take_up_aims(self) -> None:
        for side, (act, value) in self.reins.aims.items():
            self.bout.act(side, act, value)

    def _pause(self) -> None:
        format = self.match.format
        may_yield = format.may_yield and not (format.scored or self.match.outcome)
        yields = [self._yielding(side) for side in self.reins.sides if may_yield]
        self.app.push(Pause(self.app, self, yields + self._exits(), self.aside))

    def _yielding(self, side: Side) -> Way:
        def give_up() -> None:
            self._yielded = self.match.surrender(side)
            self.app.pop()

        hint = "Yield, and lose with your life."
        return Way(f"{self._names[side]} yields", picture(symbols.white_flag), hint, give_up)

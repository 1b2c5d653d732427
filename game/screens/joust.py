"""The match screen: a briefing, then each pass and its verdict."""

from collections.abc import Callable

from game.arena.course import AIM_FROM
from game.arena.record import PassRecord
from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.passes import seat_cues
from game.art.passes.joust import JoustPicture, Moment
from game.art.things import symbols
from game.rules.formats import Code
from game.rules.match import Match, Reason
from game.rules.sides import LEFT, Side, both, foe
from game.screens.bout import Bout, Fixture
from game.screens.halts import asks_for_pause
from game.screens.passing import is_calm, music_for, verdict_sounds
from game.screens.reins import Reins
from game.screens.replays.encore import Cry
from game.screens.replays.scenes import PassScene
from game.screens.repose import Repose
from game.screens.spectacle import UNROLL, Spectacle
from game.screens.tilting import Tilting
from game.shell.app import App
from game.shell.inputs import Input
from game.ui import hud
from game.ui.briefing import Briefed, briefing, notes_for, warnings
from game.ui.footer import Footer, uses_at
from game.ui.tips import tip
from game.ui.verdict import Verdict
from game.ui.ways import Way

SURRENDER = "Surrender loses the match, 5 lances and 2 reputation."
_WATCHED = 3200  # how long a verdict stands when nobody is riding


class Joust(Tilting):
    """Calls `done` with the finished match. `passed` hears of each pass as it is decided.

    None of these may hold the screen, or a whole match would wait for the garbage collector.
    """

    briefing = False

    def __init__(
        self,
        app: App,
        fixture: Fixture,
        done: Callable[[Match], object],
        exits: Callable[[Match], list[Way]],
        reins: Reins | None = None,
        briefed: bool = False,
        passed: Callable[[Match, PassRecord], object] = lambda *_: None,
    ) -> None:
        super().__init__(app, reins or Reins(fixture.players, app.device))
        self.fixture = fixture
        self.bout = Bout(app, fixture)
        self.reins.ready.clear()
        self.reins.aims.clear()  # a key may have been let go since the last match
        self.bout.devices = self.reins.devices
        self.briefing = bool(self.reins.sides) and not briefed
        self._done, self._exits, self._passed = done, exits, passed
        self.spectacle = Spectacle(fixture)
        self.murmur = "wind" if fixture.match.dragons else "crowd"
        self.music = music_for(fixture.match)
        self._notes = notes_for(fixture.match, fixture.level.course)
        self._footer = Footer(app.devices)
        self.cry = Cry(app, self.reins)
        self._verdict: Verdict | None = None
        self._yielded: Match | None = None
        self._tips = ("", "")
        self._repose = Repose(fixture, self.bout.record)

    @property
    def match(self) -> Match:
        """With every pass that has been decided."""
        return self._yielded or self.bout.record.after or self.bout.record.before

    @property
    def traced(self) -> bool:
        return (self.briefing or self.bout.since_verdict > UNROLL) and is_calm(self.bout.record)

    def rehearse(self, canvas: Canvas) -> None:
        resized = self.bout.is_resized(canvas)
        self.bout.bake(canvas)
        self.draw(canvas)
        if self.briefing:
            self._draw_pass(canvas)
        elif self.bout.record.after:  # a pause may have ousted what the next pass opens with
            self._warm_pass(canvas)
        if resized:
            self.warm_up()

    def shown(self) -> None:
        if self._yielded:
            self._done(self._yielded)
        else:
            super().shown()

    def closed(self) -> None:
        self.bout.release()

    def handle(self, given: Input) -> None:
        since = self.bout.since_verdict
        if asks_for_pause(given):
            self.pause()
        elif since >= 0 and self.cry.answered(given, self, self._scene):
            return
        elif self.briefing or since >= 0:
            self.reins.read(given, self.bout.lanes)
            if self.cry.waived(given, since):
                self._ride_on()
        elif (intent := self.reins.read(given, self.bout.lanes)) and self.heeds(given):
            self.act(*intent)

    def advance(self, elapsed: int) -> None:
        super().advance(elapsed)
        self.crowd = self.bout.crowd

    def run(self, elapsed: int) -> None:
        before, struck = self.bout.since_verdict, self.bout.record.blows
        self.bout.advance(elapsed)
        record = self.bout.record
        if record.blows and not struck:
            self.app.rehearse(lambda canvas: seat_cues.foresee(canvas, record))
        if after := record.after:
            self._tell(self._verdict or self._judge(after), before, self.bout.since_verdict)

    def draw(self, canvas: Canvas) -> None:
        if self.briefing:
            self._repose.draw(canvas, self.waited, self._draw_briefing)
            self._draw_waiting(canvas)
        else:
            self._draw_pass(canvas)
        self.draw_halts(canvas)

    def _draw_pass(self, canvas: Canvas) -> None:
        bout = self.bout

        def scene(canvas: Canvas, time: int) -> Moment:
            return self.spectacle.draw(canvas, bout.picture, bout.record, time)

        if bout.since_verdict >= 0:
            self._repose.draw(canvas, bout.time, scene)
            self._draw_waiting(canvas)
        else:
            moment = scene(canvas, bout.time)
            self._footer.draw_uses(canvas, self.reins, uses_at(bout.record, bout.time))
            hud.draw_list(canvas, moment, self.fixture.knights, self.spectacle.signs)

    def _draw_briefing(self, canvas: Canvas, waited: int) -> None:
        bout, level, format = self.bout, self.fixture.level, self.match.format
        side = self.reins.sides[0] if self.reins.sides else LEFT
        sign, look = self.spectacle.signs[side], self.fixture.knights[foe(side)].look
        one_button = self.app.devices.labels.aids(side, self.reins.sides).one_button
        told = picture(briefing, Briefed(sign, look, format, level.conditions.open, one_button))
        self.spectacle.draw_briefing(canvas, bout.picture, bout.record, waited, told)
        # Clear of the heads: a horse's is high, and a flier's low.
        canvas.draw(MIDDLE + (226j if format.sky else 470j), warnings, self._notes)

    def _draw_waiting(self, canvas: Canvas) -> None:
        self._footer.draw_waiting(canvas, self.reins, self._tips, self._next_step())
        if not self.briefing:
            self.cry.draw(canvas)

    def _scene(self) -> PassScene:
        bout = self.bout
        return PassScene(self.spectacle, lambda: bout.picture, bout.record, self.fixture.players)

    def _next_step(self) -> str:
        if self.briefing or not (outcome := self.match.outcome):
            return "ride" if self.briefing else "next pass"
        return "to swords" if outcome.reason is Reason.SWORDS else "the result"

    def _tell(self, told: Verdict, before: float, now: float) -> None:
        for cue in verdict_sounds(told, before, now):
            self.app.sound.play(*cue)
        if not self.reins.sides and now > _WATCHED + told.lasts and not self.app.turning:
            self._ride_on()

    def _judge(self, match: Match) -> Verdict:
        """Bakes the verdict while the dust settles."""
        record = self.bout.record
        self._verdict = self.spectacle.verdict(record)
        self._repose = Repose(self.fixture, record, self._verdict.lasts)
        aids, players = both(self.bout.aids_of), self.reins.sides
        self._tips = both(lambda side: tip(record, side, aids[side]) if side in players else "")
        self.bout.picture.rack_lances()
        self.app.rehearse(lambda canvas: self._warm_verdict(canvas, record))
        self._passed(match, record)
        return self._verdict

    def warm(self, canvas: Canvas) -> None:
        self._warm_pass(canvas)
        self.spectacle.warm(canvas, self.bout.picture)

    def _warm_pass(self, canvas: Canvas) -> None:
        record = self.bout.record
        course = record.course
        for time in (course.begins_at, 0, AIM_FROM - 1, AIM_FROM, course.strike_at):
            self._footer.draw_uses(canvas, self.reins, uses_at(record, time))
        moment = self.spectacle.draw(canvas, self.bout.picture, record, course.launch_at)
        hud.draw_list(canvas, moment, self.fixture.knights, self.spectacle.signs)
        seat_cues.foresee(canvas, record)
        if record.after:
            self._warm_verdict(canvas, record)

    def _warm_verdict(self, canvas: Canvas, record: PassRecord) -> None:
        self.spectacle.warm_verdict(canvas, record)
        self._draw_waiting(canvas)

    def _ride_on(self) -> None:
        if self.match.outcome:
            if isinstance(self.bout.picture, JoustPicture):
                self.bout.picture.stand_down(self.bout.stage(0))
            self._done(self.match)
            return
        self.bout.begin(self.match)
        self.briefing, self._verdict = False, None
        self.reins.ready.clear()
        self.take_the_line()

    def exits(self) -> list[Way]:
        format = self.match.format
        # In the Lists, a tournament offers its own.
        honorable = not format.scored or format.code is Code.FIELD
        may_yield = format.may_yield and honorable and not self.match.outcome
        yields = [self._yielding(side) for side in self.reins.sides if may_yield]
        if self.at_stake and self.bout.time >= self.bout.record.course.couch_at:
            return []  # to leave now would unsay a strike
        return yields + self._exits(self.match)

    def _yielding(self, side: Side) -> Way:
        def give_up() -> None:
            self._yielded = self.match.surrender(side)
            self.app.pop()

        name, hint = self.spectacle.names[side], "Yield, and lose with your life."
        if self.match.format.scored:
            hint = SURRENDER
        return Way(f"{name} yields", picture(symbols.white_flag), hint, give_up)

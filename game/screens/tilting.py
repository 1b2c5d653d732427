"""What all live passes have in common: a briefing, the line, and aims that are held."""

from game.arena.course import AIM_FROM
from game.arena.intents import Act
from game.art.dragons import shots
from game.rules.sides import Side
from game.screens.bout import Bout
from game.screens.contest import Contest
from game.screens.reins import Reins
from game.shell.app import App
from game.shell.inputs import Input


class Tilting(Contest):
    bout: Bout

    def __init__(self, app: App, reins: Reins) -> None:
        super().__init__(app)
        self.reins = reins
        self.waited = 0  # at the briefing

    @property
    def briefing(self) -> bool:
        raise NotImplementedError

    @property
    def at_stake(self) -> bool:
        return bool(self.reins.sides) and not (self.briefing or self.bout.record.after)

    @property
    def aiming(self) -> bool:
        return self.at_stake and AIM_FROM <= self.bout.time < self.bout.record.course.impact_at

    def run(self, elapsed: int) -> None:
        """Time passes, and nothing holds the horses."""
        raise NotImplementedError

    def act(self, side: Side, act: Act, value: float) -> None:
        self.bout.act(side, act, value)

    def shown(self) -> None:
        self.warm_up()
        if self.bout.time <= self.bout.record.course.begins_at:
            self._take_up_aims()
        elif not self.bout.record.after:
            self.counting.start()

    def advance(self, elapsed: int) -> None:
        time, record = self.bout.time, self.bout.record
        warm_by = shots.WARM_BY if record.course.air else record.course.begins_at
        starting = not self.briefing and time < warm_by <= time + elapsed
        held = self.held(elapsed, starting)
        if self.briefing:
            self.waited += elapsed
        elif self.counting:
            self.counting.advance(elapsed)
            if not self.counting:
                self._take_up_aims()
        elif record.after or not (self.app.turning or held):
            self.run(elapsed)
        self.hushed = not self.briefing and self.bout.since_verdict < 0

    def take_the_line(self) -> None:
        """For a new pass."""
        self.app.wipe()
        self.app.begin_scene(self.app.canvas)
        self._take_up_aims()
        self.warm_up()

    def aside(self, given: Input) -> None:
        """Follows the hands through a pause, so that a key let go there is not still held."""
        if given.act is Act.TILT and not given.value:
            self.reins.read(given, self.bout.lanes)

    def _take_up_aims(self) -> None:
        for side, (act, value) in self.reins.aims.items():
            self.act(side, act, value)

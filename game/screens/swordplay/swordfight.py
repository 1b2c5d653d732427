"""The screen of a fight: a briefing, every exchange, and how it ended."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from math import inf

from game.arena.intents import Act
from game.arena.swordplay.hands import LEVEL, Line
from game.arena.swordplay.record import FightRecord
from game.art.drawing.canvas import Canvas, picture
from game.art.swordplay import staging
from game.art.swordplay.sword import crossed_swords
from game.art.things import symbols
from game.rules.melee.fight import Fight
from game.rules.sides import LEFT, Side, both, foe
from game.screens.contest import Contest
from game.screens.halts import asks_for_pause
from game.screens.pause import Onward
from game.screens.reins import Reins
from game.screens.replays.encore import Cry
from game.screens.replays.scenes import FightScene
from game.screens.swordplay.bout import Quarrel, SwordBout
from game.screens.swordplay.parley import Parley
from game.screens.swordplay.spectacle import SwordSpectacle
from game.shell.app import App
from game.shell.inputs import Input
from game.ui.swordplay import herald
from game.ui.swordplay import hud as sword_hud
from game.ui.swordplay.coach import Coach
from game.ui.ways import Way

_CHORD = 70  # strike and shield, this close together, ask for a parley
_WATCHED = 3600  # how long the closing scroll stands when nobody is playing
_BEYOND_AN_ENCORE = 3  # exchanges, after which the opening of a fight is not shown again


class Swordfight(Contest):
    """Calls `fought` with the fight after every turn or yield, and `done` on leaving it finished.

    `bout.record` then holds all that a replay needs.
    """

    music = "duel"
    excuse = "Lacing the helms"
    onward = Onward("Fight on", picture(crossed_swords))
    traced = True

    def __init__(
        self,
        app: App,
        quarrel: Quarrel,
        done: Callable[[Fight], object],
        exits: Callable[[], list[Way]],
        reins: Reins | None = None,
        briefed: bool = False,
        fought: Callable[[FightRecord], object] = lambda _: None,
    ) -> None:
        super().__init__(app)
        self.quarrel = quarrel
        self.bout = SwordBout(app, quarrel)
        self.reins = reins or Reins(quarrel.players, app.device)
        self.reins.ready.clear()
        self.bout.devices = self.reins.devices
        self.briefing = bool(self.reins.sides) and not briefed
        self._done, self._exits, self._fought = done, exits, fought
        self._reported = quarrel.fight
        self.spectacle = SwordSpectacle(quarrel.knights, quarrel.title, self.bout.record)
        self._coach = Coach(app.devices, self.reins)
        self.cry = Cry(app, self.reins)
        self._told = 0  # the last exchange whose rolls and wounds have been baked
        self._telling: Future[None] | None = None
        self._tips = ("", "")
        self._pressed: dict[tuple[Side, Act], int] = {}
        self._waited = 0

    @property
    def since_closing(self) -> float:
        return self.spectacle.since_closing(self.bout.record, self.bout.time)

    @property
    def at_stake(self) -> bool:
        return bool(self.reins.sides) and self._fighting

    @property
    def _fighting(self) -> bool:
        return not (self.briefing or self.bout.record.outcome)

    def rehearse(self, canvas: Canvas) -> None:
        resized = self.bout.is_resized(canvas)
        self.bout.bake(canvas)
        # All that may be seen before `warm` is done: the briefing, and a start that is held.
        if self.briefing:
            self._draw_briefing(canvas, 0)
            self.spectacle.warm_waiting(canvas, self.bout.picture)
        self._draw_fight(canvas)
        self._coach.warm(canvas)
        self.draw_halts(canvas)
        if resized:  # a fight that is only watched goes on with no pause, so is not shown again
            self.warm(canvas)

    def shown(self) -> None:
        self.warm_up()
        if self._fighting and self.bout.under_way:
            self.counting.start()

    def hidden(self) -> None:
        self.bout.picture.backcloth.cool()  # to make room for a pause's own flat page

    def closed(self) -> None:
        self.bout.release()

    def handle(self, given: Input) -> None:
        if asks_for_pause(given):
            self.pause()
        elif self.since_closing >= 0 and self.cry.answered(given, self, self._scene):
            return
        elif self.briefing or self.since_closing >= 0:
            self.reins.read(given, self.quarrel.level.lanes)
            if self.cry.waived(given, self.since_closing):
                self._go_on()
        elif intent := self.reins.read(given, self.quarrel.level.lanes):
            self._obey(given, *intent)

    def advance(self, elapsed: int) -> None:
        bout, self.hushed = self.bout, self._fighting
        self._waited += elapsed
        held = self.held(elapsed, not self.briefing and bout.time <= 0)
        if self.briefing or self.app.turning or held:
            return
        if self.counting:
            self.counting.advance(elapsed)
            return
        if bout.time < 0 <= bout.time + elapsed:
            self.app.wipe()
        before = self.since_closing
        bout.advance(elapsed)
        # Unless a riposte is still to come.
        if self._unreported and (bout.record.outcome or not bout.record.fight.outcome):
            self._report()
        self._bake_what_is_new()
        if before < 0 <= self.since_closing:
            self.app.sound.play("scroll")
        if bout.parleying:
            self._parley(bout.asking.pop(0))
        elif not self.reins.sides and self.since_closing > _WATCHED:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        if self.briefing:
            self._draw_briefing(canvas, self._waited)
        else:
            self._draw_fight(canvas)
        self.draw_halts(canvas)

    def warm(self, canvas: Canvas) -> None:
        self.bout.picture.rest_horses()
        self.bout.picture.backcloth.warm(canvas.scale)
        self.spectacle.warm_exchange(canvas, self._told)
        self.bout.picture.warm(canvas, self.bout.record)
        self._warm_cues(canvas)

    def pause(self, asked: bool = True) -> None:
        self._report()
        super().pause(asked)

    def exits(self) -> list[Way]:
        one_button = self.bout.one_button  # with which the two cannot be pressed at once
        sides = [side for side in self.reins.sides if self._fighting and one_button[side]]
        return [*map(self._asking, sides), *self._exits()]

    def _draw_briefing(self, canvas: Canvas, waited: int) -> None:
        bout, side = self.bout, self.reins.sides[0] if self.reins.sides else LEFT
        self.spectacle.draw_briefing(canvas, bout.picture, waited, side, bout.one_button[side])
        self._coach.draw_waiting(canvas, self._tips, "fight")

    def _draw_fight(self, canvas: Canvas) -> None:
        bout = self.bout
        scene = self.spectacle.draw(canvas, bout.picture, bout.record, bout.time, self._told)
        if self.since_closing >= 0:
            self._coach.draw_waiting(canvas, self._tips, "go on")
            self.cry.draw(canvas)
        else:
            self._coach.draw_controls(canvas)
        if not bout.record.outcome:
            self._coach.draw_tags(canvas, scene, bout.asking)
            self.spectacle.draw_doings(canvas, scene)

    def _scene(self) -> FightScene:
        bout = self.bout
        return FightScene(self.spectacle, lambda: bout.picture, bout.record, self.quarrel.players)

    @property
    def _unreported(self) -> bool:
        return self.bout.record.fight is not self._reported

    def _report(self) -> None:
        if self._unreported:
            self._reported = self.bout.record.fight
            self._fought(self.bout.record)

    def _bake_what_is_new(self) -> None:
        """One job at a time, so that nothing is told out of its order."""
        record = self.bout.record
        if self.warming or (self._telling and not self._telling.done()):
            return
        if record.landed > self._told:
            self._telling = self.app.rehearse(partial(self._tell, record.landed))
        elif record.outcome and not self.spectacle.closing:
            self._telling = self.app.rehearse(self._close)

    def _tell(self, place: int, canvas: Canvas) -> None:
        self.spectacle.warm_exchange(canvas, place)
        self._told = place
        if place >= _BEYOND_AN_ENCORE:
            self.bout.picture.forget_the_dismount()
        self._warm_cues(canvas)

    def _close(self, canvas: Canvas) -> None:
        record = self.bout.record
        tips = both(lambda side: herald.tip(record, side, self.bout.aids_of(side)))
        self._tips = both(lambda side: tips[side] if side in self.reins.sides else "")
        self._coach.draw_waiting(canvas, self._tips, "go on")
        self.cry.draw(canvas)
        self.spectacle.close(canvas)

    def _warm_cues(self, canvas: Canvas) -> None:
        """Again after every blow, or what is seldom drawn would be lost from the portfolio."""
        self.spectacle.warm_cues(canvas, self.bout.picture)
        self._coach.warm(canvas)
        self.draw_halts(canvas)

    def _obey(self, given: Input, side: Side, act: Act, value: float) -> None:
        bout = self.bout
        if act in (Act.TILT, Act.POINT):
            if given.point is not None:
                value = LEVEL + self._level_on_the_page(side) - given.point.imag
            bout.act(side, act, value)
        elif self.heeds(given) and not bout.record.outcome:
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
        return sum(marks).imag / 2 - self.spectacle.tilt

    def _go_on(self) -> None:
        self.reins.ready.clear()
        if self.briefing:
            self.app.wipe()
            self.briefing = False
            self.warm_up()
        else:
            self._done(self.bout.record.fight)

    def _parley(self, side: Side) -> None:
        def heeds(given: Input) -> bool:
            return self.reins.whose(given) == side

        names, arms = self.spectacle.names, self.quarrel.knights[side].look.arms
        heading = f"{names[side]} asks for a parley"
        if self.bout.summoned == side:
            heading = f"{names[foe(side)]} calls on {names[side]} to yield"
        self.app.push(Parley(self.app, self, heading, self.bout.swordplay, side, arms, heeds))

    def _asking(self, side: Side) -> Way:
        def ask() -> None:
            self.bout.ask(side)
            self.app.pop()

        title = f"{self.spectacle.names[side]} parleys" if self.reins.hotseat else "Parley"
        return Way(title, picture(symbols.white_flag), "Change how you fight, or yield.", ask)

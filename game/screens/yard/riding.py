"""Passes in the yard: a word from the master, the pass, and what he makes of it."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future

from game.arena.course import AIM_FROM
from game.arena.intents import Act
from game.arena.record import PassRecord
from game.arena.yard.marks import Skill
from game.arena.yard.practice import target_of
from game.arena.yard.targets import Ring, Target
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.tween import ease, ease_out
from game.art.pages import ornament
from game.art.passes.cues import signs_of
from game.art.passes.joust import Moment
from game.art.yard import cues
from game.art.yard.picture import YardPicture
from game.art.yard.quintain import ARMS
from game.rules.sides import LEFT
from game.screens.halts import DEAF, asks_for_pause
from game.screens.passing import WAITING
from game.screens.reins import Reins
from game.screens.replays.encore import Cry
from game.screens.spectacle import TILT, UNROLL
from game.screens.tilting import Tilting
from game.screens.yard.bout import YardBout, yard_level
from game.screens.yard.scene import YardScene
from game.shell.app import App
from game.shell.inputs import Device, Input
from game.ui import panels, verdict
from game.ui.prompts import Control, Prompts, prompt_row, prompts
from game.ui.yard import hud
from game.ui.yard.slate import timing

_TAG_LASTS = 1100
_CRY_AT = MIDDLE - 300 + panels.FOOT_LINE
_FOOT_ROOM = 460  # for each row of prompts


class Riding(Tilting):
    """While there is a `brief`, the horse waits at the line."""

    music = "chronicle"
    crowd = 0
    bout: YardBout

    def __init__(self, app: App, targets: Sequence[Target], brief: Picture | None) -> None:
        """`targets` are all that may be ridden at, the first of them first."""
        super().__init__(app, Reins((True, False), app.device))
        self.targets = targets
        self.bout = YardBout(app, targets[0])
        self.brief = brief
        self.cry = Cry(app, self.reins)
        self.cry.at = _CRY_AT
        self.look = app.file.settings.knights[LEFT].look
        self._signs = signs_of((self.look.arms, ARMS))
        self._picture: YardPicture | None = None
        self._slate: Future[Picture] | None = None
        self._tag: Future[Picture] | None = None

    @property
    def briefing(self) -> bool:
        return self.brief is not None

    @property
    def skills(self) -> Collection[Skill]:
        """Those whose cues are shown."""
        return tuple(Skill)

    @property
    def rings(self) -> Sequence[Ring]:
        """Those on the lance from earlier passes."""
        return ()

    def judge(self) -> Picture:
        """The pass has just been decided. Gives what the scroll is to say of it."""
        raise NotImplementedError

    def ride_on(self) -> None:
        """The scroll has been read."""
        raise NotImplementedError

    def draw_hud(self, canvas: Canvas, moment: Moment) -> None:
        raise NotImplementedError

    def asides(self, time: float | None) -> list[tuple[Control, str]]:
        """The prompts at the right of the footer. `time` is None once the pass is over."""
        return [(Control.PAUSE, "pause")]

    def next_step(self) -> str:
        return "next pass"

    def gallop(self, elapsed: int) -> None:
        self.bout.advance(elapsed)

    def begin(self, target: Target, brief: Picture | None = None) -> None:
        self.bout, self.brief = YardBout(self.app, target), brief
        self._slate = self._tag = None
        self.waited = 0
        self.take_the_line()

    def rehearse(self, canvas: Canvas) -> None:
        if not self._picture or self._picture.scale != canvas.scale:
            self._picture = YardPicture(yard_level(), self.look, self.targets, canvas.scale)
        self.draw(canvas)

    def warm(self, canvas: Canvas) -> None:
        assert self._picture
        record = self.bout.record
        self.warm_prompts(canvas)
        self.draw_hud(canvas, self._picture.stage(record, 0))
        self._picture.warm(canvas, record)
        cues.warm(canvas, self._signs, target_of(record))
        canvas.sprite(ornament.scroll, verdict.WIDTH, verdict.HEIGHT)

    def warm_prompts(self, canvas: Canvas) -> None:
        """For the device in hand alone: those of all four would crowd out other pictures."""
        for time in (0, AIM_FROM, self.bout.record.course.impact_at, None):
            self._draw_footer(canvas, self.app.device, time)
        self._draw_go(canvas, self.app.device)

    def closed(self) -> None:
        self._picture = None

    def handle(self, given: Input) -> None:
        if asks_for_pause(given):
            self.pause()
            return
        if given.device != self.reins.devices[LEFT]:
            self.app.rehearse(self.warm_prompts)
        intent, since = self.reins.read(given, self.bout.lanes), self.bout.since_verdict
        if self.brief:
            if given.act is Act.STRIKE and self.waited >= DEAF:
                self.app.sound.play("menu-choose")
                self.brief = None
                self.take_the_line()
        elif since < 0:
            if intent and self.heeds(given):
                self.act(*intent)
        elif self.cry.answered(given, self, self._scene):
            return
        elif since >= DEAF and self.cry.declined(given):
            self.app.sound.play("menu-choose")
            self.ride_on()

    def run(self, elapsed: int) -> None:
        bout, before = self.bout, self.bout.since_verdict
        self.gallop(elapsed)
        if not self._tag and (error := bout.record.strike_error(LEFT)) is not None:
            self._tag = self._baked(picture(hud.tag, timing(error, bout.aids)))
        if bout.record.after and not self._slate:
            self._slate = self._baked(self.judge())
            self.app.rehearse(self.warm_prompts)
        if before < 0 <= bout.since_verdict:
            self.app.sound.play("scroll")

    def draw(self, canvas: Canvas) -> None:
        record, since, device = self.bout.record, self.bout.since_verdict, self.app.device
        if self.brief:
            moment = self._draw_pass(canvas, record, WAITING + self.waited % -WAITING, TILT)
            self._draw_scroll(canvas, self.brief, 1)
            self._draw_go(canvas, device)
        else:
            moment = self._draw_pass(
                canvas, record, self.bout.time, TILT * ease(since, -320, UNROLL)
            )
            if self._slate and self._slate.done():
                self._draw_scroll(canvas, self._slate.result(), ease_out(since, 0, UNROLL))
        canvas.draw(0, panels.footer)
        self._draw_footer(canvas, device, None if since >= 0 else moment.time)
        self.draw_hud(canvas, moment)
        panels.draw_frame(canvas)
        self.draw_halts(canvas)

    def key(self, device: Device, control: Control, words: str, upper: bool = False) -> Prompts:
        """One of the control's keys: the last, or of an aim's two the `upper`."""
        (prompt,) = self._asked(device, (control, words))
        return (prompt._replace(caps=prompt.caps[:1] if upper else prompt.caps[-1:]),)

    def _asked(self, device: Device, *wanted: tuple[Control, str]) -> Prompts:
        return prompts(device, self.app.devices.labels, *wanted)

    def _baked(self, told: Picture) -> Future[Picture]:
        def bake(canvas: Canvas) -> Picture:
            canvas.baked(told)
            return told

        return self.app.rehearse(bake)

    def _draw_pass(self, canvas: Canvas, record: PassRecord, time: int, tilt: float) -> Moment:
        assert self._picture
        moment = self._picture.stage(record, time, tilt, canvas.comfort.shakes)
        with canvas.clipped(panels.ABOVE_FOOTER):
            self._picture.draw_backdrop(canvas, moment)
            cues.draw_zones(canvas, moment, self._signs, self.skills)
            self._picture.draw_riders(canvas, moment, self.rings)
        if not self.brief:
            cues.draw_cues(canvas, moment, self._signs, self.skills)
            self._draw_tag(canvas, moment)
        return moment

    def _scene(self) -> YardScene:
        return YardScene(self.bout.record, self._draw_again)

    def _draw_again(self, canvas: Canvas, record: PassRecord, time: int) -> None:
        self._draw_pass(canvas, record, time, 0)
        canvas.draw(0, panels.footer)
        panels.draw_frame(canvas)

    def _draw_scroll(self, canvas: Canvas, told: Picture, unrolled: float) -> None:
        if unrolled:
            at = MIDDLE + (panels.FOOT + 36 - (verdict.HEIGHT + 40) * unrolled) * 1j
            canvas.draw(at, ornament.scroll, verdict.WIDTH, verdict.HEIGHT)
            canvas.show(at, told)

    def _draw_tag(self, canvas: Canvas, moment: Moment) -> None:
        struck_at = moment.record.runs[LEFT].struck_at
        if Skill.STRIKE in self.skills and struck_at and self._tag and self._tag.done():
            shown = 1 - ease(moment.time - struck_at, _TAG_LASTS - 200, _TAG_LASTS)
            canvas.show(moment.hits[LEFT] + moment.offset + 98j, self._tag.result(), shown)

    def _draw_go(self, canvas: Canvas, device: Device) -> None:
        keys = self.key(device, Control.STRIKE, "")
        canvas.draw(1094 + 582j, hud.hint, keys, "ride", True)

    def _draw_footer(self, canvas: Canvas, device: Device, time: float | None) -> None:
        """`time` is None once the pass is over."""
        if time is None:
            row = self.key(device, Control.STRIKE, self.next_step())
            canvas.draw(MIDDLE + panels.FOOT_LINE, prompt_row, row, 0.5, room=_FOOT_ROOM)
            self.cry.draw(canvas)
        else:
            striking = "strike" if time >= AIM_FROM else "spur"
            uses = {Skill.AIM: (Control.AIM, "aim"), Skill.GUARD: (Control.SHIELD, "shield")}
            if self.bout.aids.one_button:
                uses.clear()
            uses[Skill(striking)] = Control.STRIKE, striking
            row = self._asked(device, *(uses[skill] for skill in uses if skill in self.skills))
            canvas.draw(22 + panels.FOOT_LINE, prompt_row, row, 0, room=_FOOT_ROOM)
        row = self._asked(device, *self.asides(time))
        canvas.draw(1258 + panels.FOOT_LINE, prompt_row, row, 1, room=_FOOT_ROOM)

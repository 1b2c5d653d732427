"""The first lesson, as it is ridden."""

import math
from collections.abc import Collection

from game.arena.course import AIM_FROM
from game.arena.intents import Act
from game.arena.squire import SWAPS_FROM
from game.arena.yard.lesson import HINTS, STEPS, TARGETS, Hint, Step
from game.arena.yard.marks import Skill, skills_tried
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease
from game.art.passes.cues import BEAT_LINE
from game.art.passes.joust import Moment
from game.art.passes.seat_cues import saddle_of
from game.art.things import badges
from game.art.yard.emblems import mastery, skill_emblem
from game.rules.sides import LEFT, RIGHT, Side
from game.screens.yard.parting import Parting
from game.screens.yard.riding import Riding
from game.shell.app import App
from game.shell.inputs import Device, Kind
from game.ui.prompts import Control
from game.ui.ways import Way
from game.ui.yard import hud
from game.ui.yard.master import brief
from game.ui.yard.slate import notes_of, slate

_TRIES = 2  # at each step, so that nobody is kept there
_READ = 2200  # how long the master's word on a pass stands
_CONTROLS = {Skill.AIM: Control.AIM, Skill.GUARD: Control.SHIELD, Skill.SEAT: Control.SHIELD}
# From a hint to the tip of its tail.
_TAILS = {Skill.SPUR: 48j, Skill.AIM: -50j, Skill.STRIKE: -50j, Skill.GUARD: 50j, Skill.SEAT: 50j}


class Lesson(Riding):
    def __init__(self, app: App) -> None:
        aids = app.file.settings.assists.aids(LEFT, (True, False))
        self._steps = [step for step in STEPS if not step.aided(aids).needless]
        self._arts = tuple(map(_art, self._steps))
        self._tries = 1
        first = self._steps[0].aided(aids)
        super().__init__(app, (first.target, *TARGETS), _brief(first))
        self._aimed = self._repeats = False
        self.learnt: tuple[bool, ...] = ()  # of each step that is behind
        self._read_from = 0.0
        self._owed = 0.0  # of a millisecond, while the clock is slowed
        self._deeds = self.step.masters_part(self.bout.record)

    @property
    def step(self) -> Step:
        return self._steps[len(self.learnt)].aided(self.bout.aids)

    @property
    def skills(self) -> Collection[Skill]:
        return self.step.skills

    @property
    def stopped(self) -> bool:
        """Whether the clock is waiting for the rider."""
        return self._stop == self.bout.time

    @property
    def hint(self) -> Hint | None:
        return None if self.brief else self.step.hint(self.bout.record, self.bout.time, self._aimed)

    def act(self, side: Side, act: Act, value: float) -> None:
        time = self.bout.time
        if self.step.allows(act, self.bout.record, time):
            if act in (Act.TILT, Act.POINT):
                self._aimed = time >= AIM_FROM or (act is Act.TILT and value != 0)
            elif act is Act.STRIKE and self.bout.aids.one_button:
                self._aimed = time >= SWAPS_FROM
            super().act(side, act, value)

    def gallop(self, elapsed: int) -> None:
        bout = self.bout
        whole, self._owed = divmod(self._owed + elapsed * self.step.pace(bout.record, bout.time), 1)
        limits = (self._stop, *(deed.at for deed in self._deeds))
        bout.advance(min([int(whole), *(at - bout.time for at in limits if at)]))
        if self._deeds and self._deeds[0].at == bout.time:
            bout.perform(self._deeds.pop(0))

    def shown(self) -> None:
        super().shown()
        self._read_from = max(0, self.bout.since_verdict)  # after an encore or a pause

    def advance(self, elapsed: int) -> None:
        super().advance(elapsed)
        read = self.bout.since_verdict - self._read_from > _READ
        if read and self.step.skill and not self.app.turning:
            self.ride_on()

    def judge(self) -> Picture:
        step, record = self.step, self.bout.record
        shown = (step.skill,) if step.skill else skills_tried(record)[:3]
        self._repeats = self._tries < _TRIES and not step.passed(record)
        notes = notes_of(record, shown, (), self.look, self.bout.aids)
        return picture(slate, notes, step.remark(record))

    def ride_on(self) -> None:
        if self._repeats:
            self._tries += 1
        elif not self.step.skill:
            self._leave(1)
            return
        else:
            self.learnt += (self.step.passed(self.bout.record),)
            self._tries = 1
        self._read_from = 0
        self._aimed = self._repeats = False
        self.begin(self.step.target, _brief(self.step))
        self._deeds = self.step.masters_part(self.bout.record)

    def next_step(self) -> str:
        return "once more" if self._repeats else "go on"

    def asides(self, time: float | None) -> list[tuple[Control, str]]:
        return [(Control.PAUSE, "pause, or skip")]

    def exits(self) -> list[Way]:
        hint = "It can be ridden again from the practice yard."
        return [Way("Skip the lesson", picture(badges.gate), hint, lambda: self._leave(2))]

    def warm_prompts(self, canvas: Canvas) -> None:
        super().warm_prompts(canvas)
        for hint in HINTS:
            canvas.baked(self._card(self.app.device, hint))

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        for learnt in ((), (True,), (False,)):
            canvas.sprite(hud.steps, self._arts, self.learnt + learnt)
        for step in self._steps[len(self.learnt) :][:2]:
            canvas.baked(_brief(step.aided(self.bout.aids)))

    def draw_hud(self, canvas: Canvas, moment: Moment) -> None:
        lifted = ease(self.bout.since_verdict, -360, 0)
        canvas.draw(MIDDLE + 48j - 100j * lifted, hud.steps, self._arts, self.learnt)
        if hint := self.hint:
            bob = 4 * math.sin(self.app.time / 130) if self.stopped else 0
            at = _beside(moment, hint.skill) - _TAILS[hint.skill] + bob * 1j
            canvas.show(at, self._card(self.app.device, hint))

    @property
    def _stop(self) -> int | None:
        return self.step.stop(self.bout.record, self.bout.time, self._aimed)

    def _leave(self, depth: int) -> None:
        self.app.pop(depth, Parting(self.app))

    def _card(self, device: Device, hint: Hint) -> Picture:
        control = (
            Control.STRIKE
            if self.bout.aids.one_button
            else _CONTROLS.get(hint.skill, Control.STRIKE)
        )
        idle = hint.skill is Skill.AIM and not (hint.way or hint.now)
        asked = () if idle else self.key(device, control, "", upper=hint.way > 0)
        words = f"hold to {hint.words}" if hint.way and device.kind is Kind.KEYS else hint.words
        return picture(hud.hint, asked, words, hint.now, _TAILS[hint.skill])


def _art(step: Step) -> Picture:
    return picture(skill_emblem, step.skill) if step.skill else picture(mastery)


def _brief(step: Step) -> Picture:
    return picture(brief, _art(step), step.title, step.words)


def _beside(moment: Moment, skill: Skill) -> Point:
    """Where the eye already is, but clear of the cue."""
    match skill:
        case Skill.SPUR:
            return moment.riders[LEFT].ground.real + BEAT_LINE - 26j
        case Skill.GUARD:
            return moment.riders[LEFT].ground.real + 60 + 214j
        case Skill.SEAT:
            return saddle_of(moment, LEFT) - 84j
        case _:
            return moment.riders[RIGHT].seat.real - 50 + 404j

"""The chase: everyone at full stretch, over logs and brooks and under boughs."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.arena.chase import HAZARDS, LEAPS, Call, Chase, Cue
from game.arena.course import SPEED, STRIDE, STRIDE_TIME
from game.arena.hands import WILD
from game.art.beasts.anatomy import Build
from game.art.beasts.gaits import FLIGHT
from game.art.beasts.kinds import BUILDS
from game.art.drawing.canvas import WIDTH, Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, share
from game.art.hunt import courser, props
from game.art.hunt.courser import Leaping, Posture, Seat
from game.art.hunt.ridden import SHOE, Ridden
from game.art.hunt.troupe import HORN_CALL, Troupe, coat_of, girth, living, shadow
from game.art.riders import gait
from game.campaign.hunt.state import Party
from game.rules.road.hunt import Beast

PACE = SPEED * courser.SIZE

_HORSE, _HUNTSMAN, _QUARRY = SHOE.real, 490 - 46j, 1080 - 8j
_PACK = (770 - 20j, 660 - 62j, 720 + 36j, 590 - 8j, 540 + 34j, 810 - 70j)
_GAINS, _PACK_GAINS = 90, 24  # in units, after a perfect ride
_UNDER_WAY = 10 * STRIDE  # a flying start, with a hoofbeat at every whole stride
_BOUGH_STRIKES, _HOOVES_STRIKE = 240, 400  # after the beat
_JOLT = 560
_AT_HAND = 3  # strides: a hazard any further from its beat does not move the rider
_PROPS = {Call.LOG: props.log, Call.BROOK: props.brook, Call.BOUGH: props.bole}


def vault(covered: float, stride: float, hazard: float, flight: float) -> tuple[float, float]:
    """A runner's phase, and its share of a leap's height, as it goes over a hazard."""
    span = 1.2 * stride
    gone = (covered - hazard) / span + 0.5
    if not 0 < gone < 1:
        return covered / stride % 1, 0
    leaves, lands = ((hazard + way * span / 2) / stride for way in (-1, 1))
    phase = leaves + (flight - leaves) % 1 * ease(gone, 0, 0.4)
    phase += (lands - flight) % 1 * ease(gone, 0.6, 1)
    return phase % 1, 4 * gone * (1 - gone)


class Pursuit(Ridden):
    def __init__(self, party: Party, beast: Beast, chase: Chase) -> None:
        super().__init__(chase)
        self._build = BUILDS[beast]
        self._pack = list(zip(_PACK, living(party.pack), strict=False))
        self._hazards = [cue for cue in chase.trail if cue.call in HAZARDS]
        self._leaps = [_ground_of(cue) for cue in self._hazards if cue.call in LEAPS]

    @property
    def camera(self) -> float:
        return PACE * self.time

    def heard(self, start: int) -> Iterator[str]:
        yield from super().heard(start)
        aloft = any(c.call in LEAPS and 150 < self.time - c.at < 640 for c in self._hazards)
        if not aloft and any(
            self._beats(start, STRIDE_TIME, STRIDE_TIME * leg.falls) for leg in gait.LEGS
        ):
            yield "hoof"
        if self._beats(start, STRIDE_TIME) and not self.chase.over and self._calls_for_beat():
            yield "stride"
        if start == 0 or (self.made and self._passed(start, 0)):
            yield "horn-found"
        if self._pack and self._beats(start, 1730, 1400) and (self.made or self.since < 0):
            yield "hound"
        if not self.made and self._passed(start, 0):
            yield "menu-refuse"
        for cue in self._hazards:
            if start < _meets(cue) <= self.time:
                blunder = {Call.BROOK: "splash", Call.LOG: "crash", Call.BOUGH: "crash"}[cue.call]
                yield blunder if self._blundered(cue) else "miss"

    def warm(self, canvas: Canvas, troupe: Troupe) -> None:
        troupe.courser.warm()
        for strider in troupe.footman:
            strider.warm()
        for build in (self._build, *(coat_of(hound) for _, hound in self._pack)):
            troupe.runner(build, build.gallop, 1).warm()
        for prop in (*_PROPS.values(), props.bough, props.notes):
            canvas.sprite(prop)
        for debris in (props.leaves, props.splash):
            props.warm_debris(canvas, debris)

    def draw(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        near = [(cue, lane + _ground_of(cue) - self.camera) for cue in self._hazards]
        near = [(cue, at) for cue, at in near if -300 < at.real < WIDTH + 200]
        for cue, at in near:
            canvas.draw(at, _PROPS[cue.call])
        for _, draw in sorted(self._figures(canvas, troupe, lane), key=lambda each: each[0]):
            draw()
        for cue, at in near:
            if cue.call is Call.BOUGH:
                canvas.draw(at, props.bough)
            age = (self.time - _meets(cue)) / props.SCATTERS
            if 0 <= age < 1 and self._blundered(cue):
                debris = props.splash if cue.call is Call.BROOK else props.leaves
                where = lane + _HORSE - 190 * age - (280j if cue.call is Call.BOUGH else 30j)
                props.draw_debris(canvas, where, debris, age)

    def _figures(
        self, canvas: Canvas, troupe: Troupe, lane: Point
    ) -> Iterator[tuple[float, Callable[[], None]]]:
        gained, outcome = self.chase.gained, ease(self.since, 0, 1100)
        closing = outcome * self.made
        escape = 0 if self.made else 0.0004 * min(2000, max(0, self.since)) ** 2
        at = _QUARRY - _GAINS * (gained + (1.2 - gained) * closing) + escape
        yield at.imag, partial(self._draw_beast, canvas, troupe, lane, at, self._build)
        for at, hound in self._pack:
            at += _PACK_GAINS * (gained + 2 * closing) + 24 * math.sin(
                self.time / 900 + 2.4 * hound
            )
            yield at.imag, partial(self._draw_beast, canvas, troupe, lane, at, coat_of(hound))
        yield _HUNTSMAN.imag, partial(self._draw_huntsman, canvas, troupe, lane)
        yield 0, partial(self._draw_rider, canvas, troupe, lane)

    def _vault(self, at: Point, stride: float) -> tuple[float, float]:
        covered = self.camera + at.real
        hazard = min(self._leaps, key=lambda x: abs(x - covered)) + props.SKEW * at.imag
        return vault(covered, stride, hazard, FLIGHT)

    def _draw_beast(
        self, canvas: Canvas, troupe: Troupe, lane: Point, at: Point, build: Build
    ) -> None:
        runner = troupe.runner(build, build.gallop, 1)
        phase, lift = self._vault(at, runner.stride)
        canvas.draw(lane + at, shadow, girth(build))
        runner.draw(canvas, lane + at - 52j * lift, phase)

    def _draw_huntsman(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        if troupe.footman:
            at = _HUNTSMAN + 16 * math.sin(self.time / 1300)
            winding = self.time < HORN_CALL or (self.made and self.since < HORN_CALL)
            footman = troupe.footman[winding]
            phase, lift = self._vault(at, footman.stride)
            canvas.draw(lane + at, shadow, 40)
            footman.draw(canvas, lane + at - 56j * lift, phase)
            if winding:
                canvas.draw(lane + at + 88 - 182j - 56j * lift, props.notes)

    def _draw_rider(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        time, covered = self.time, _UNDER_WAY + SPEED * self.time
        going = Leaping(gait.galloping(covered))
        seat = Seat(12 + self._urging())
        if self.made and self.since >= 0:
            seat = courser.pointing(seat, self.since)
        else:  # as the chase opens, the arm is already out
            seat = courser.pointing(seat, time + HORN_CALL, 2 * HORN_CALL)
        for cue in self._hazards:
            if abs(since := (time - cue.at) / STRIDE_TIME) > _AT_HAND:
                continue
            answer = self.chase.answer_to(cue)
            if cue.call in LEAPS and courser.LEAP[0] < since < courser.LEAP[1]:
                going = courser.leaping(covered, since)
                seat = Seat(12 + 20 * ease(since, -0.2, 0.3) * (1 - ease(since, 0.9, 1.5)))
            if self._blundered(cue):
                if 0 <= (age := time - _meets(cue)) < _JOLT:
                    jolt = ease(age, 0, 70) * (1 - ease(age, 160, _JOLT))
                    seat = Seat(12 - 44 * jolt, Posture.JOLTED)
                    going = going._replace(carriage=going.carriage.tossed(0.35 * jolt))
            elif cue.call is Call.BOUGH and answer:
                low = ease(time, answer.at - 30, answer.at + 90) * (1 - ease(since, 0.9, 1.3))
                if low:
                    seat = Seat(12 + 56 * low, Posture.CROUCHED if low > 0.4 else Posture.EASY)
        canvas.draw(lane + _HORSE, shadow, 120)
        troupe.courser.draw(canvas, lane + _HORSE, going, seat)

    def _urging(self) -> float:
        """The rider leans into each spur that tells."""
        last = self.chase.answers[-1] if self.chase.answers else None
        if last is None or last.window is WILD:
            return 0
        return 14 * math.sin(math.pi * share(self.time, last.at - 40, last.at + 320))

    def _blundered(self, cue: Cue) -> bool:
        answer = self.chase.answer_to(cue)
        return answer is not None and answer.window is WILD

    def _calls_for_beat(self) -> bool:
        """The beats before the first cue count the rider in."""
        beat = self.time // STRIDE_TIME * STRIDE_TIME
        return beat < self.chase.trail[0].at or any(cue.at == beat for cue in self.chase.trail)


def _meets(cue: Cue) -> int:
    return cue.at + (_BOUGH_STRIKES if cue.call is Call.BOUGH else _HOOVES_STRIKE)


def _ground_of(cue: Cue) -> float:
    """Where a hazard lies, from the left of the page as the chase begins."""
    ahead = (
        PACE * _BOUGH_STRIKES + 90 if cue.call is Call.BOUGH else courser.SIZE * courser.CLEARS_AT
    )
    return _HORSE + PACE * cue.at + ahead

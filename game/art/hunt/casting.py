"""The search: the pack works across a glade from sign to sign, and the quarry may break cover."""

import math
from collections.abc import Iterator

import pygame

from game.arena.chase import RING, Chase
from game.art.beasts.anatomy import Build
from game.art.beasts.bounds import BOUNDING, DIPPED, Bound, Leap
from game.art.beasts.gaits import FLIGHT, QUESTING
from game.art.beasts.kinds import BUILDS
from game.art.beasts.runner import Stance
from game.art.drawing.canvas import WIDTH, Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, ease_out, share
from game.art.hunt import props
from game.art.hunt.courser import pointing
from game.art.hunt.folk import Passing, Pose, passing
from game.art.hunt.ridden import Ridden
from game.art.hunt.troupe import (
    AT_EASE,
    HORN_CALL,
    HOUND_GIRTH,
    Troupe,
    coat_of,
    girth,
    horn_call,
    living,
    moments,
    shadow,
)
from game.campaign.hunt.state import Party
from game.rules.road.hunt import Beast

_TROT = 0.125  # units a millisecond
_NOSE = 620 + 26j  # of the leading hound, as it sets out
_LINE = (_NOSE - 92, 440 - 26j, 560 - 70j, 370 + 30j, 290 - 10j, 400 - 84j)
_COVERT, _LAIR = 690 - 108j, 24  # and how far back in it the quarry lies
_PEEPS, _BREAKS, _CLEARS, _GONE = 260, 520, 480, 1700  # the last two are from when it breaks
_FLEES = 0.8  # units a millisecond
_SPRING = 56  # the height of its leap
_LIFTING = 110  # a hound's nose from the ground
_RUSH = 70  # how far the pack springs after it


class Casting(Ridden):
    def __init__(self, party: Party, beast: Beast | None, chase: Chase) -> None:
        super().__init__(chase)
        self._build = BUILDS[beast] if beast else None
        self._pack = sorted(
            zip(_LINE, living(party.pack), strict=False), key=lambda each: each[0].imag
        )

    def target(self, at: int) -> Point:
        return _NOSE + _TROT * at - 6j

    def heard(self, start: int) -> Iterator[str]:
        yield from super().heard(start)
        if self._pack and not self.chase.over and self._beats(start, 1150, 200):
            yield "sniff"
        if self._passed(start, 0):
            yield "horn-found" if self.made else "menu-refuse"
        if self.made and self._pack and (self._passed(start, 500) or self._passed(start, 900)):
            yield "hound"

    def warm(self, canvas: Canvas, troupe: Troupe) -> None:
        for _, hound in self._pack:
            troupe.runner(coat_of(hound), QUESTING, 1).warm()
            troupe.warm_stances(coat_of(hound), Stance.STANDING, Stance.BAYING)
            troupe.warm_leaps(coat_of(hound), BOUNDING)
        if self._build:
            troupe.runner(self._build, self._build.gallop, 1).warm()
            canvas.sprite(shadow, girth(self._build))
        for time in moments(0, 2 * HORN_CALL):
            troupe.draw_huntsman(canvas, 0, horn_call(time, Pose.AT_EASE))
            troupe.draw_huntsman(canvas, 0, _pointing(time))
        props.warm_debris(canvas, props.leaves)
        troupe.courser.warm_pointing()

    def draw(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        found = self.made and self.since >= 0
        self._draw_covert(canvas, troupe, lane + _COVERT, self.since if found else -1)
        for number, cue in enumerate(self.chase.trail):
            seen = share(self.time, cue.at - RING - 300, cue.at - RING)
            canvas.fade(canvas.sprite(props.sign, number), lane + self.target(cue.at), seen)
        showing = _pointing(self.time - self.chase.ends)
        troupe.draw_huntsman(
            canvas, lane, horn_call(self.since, Pose.AT_EASE) if found else showing
        )
        behind = [each for each in self._pack if each[0].imag < 0]
        self._draw_pack(canvas, troupe, lane, behind)
        seat = pointing(AT_EASE, self.since - _PEEPS) if found else AT_EASE
        troupe.draw_horse(canvas, lane, self.time, seat)
        self._draw_pack(canvas, troupe, lane, self._pack[len(behind) :])

    def _draw_covert(self, canvas: Canvas, troupe: Troupe, at: Point, since: float) -> None:
        """It rustles, a head comes up over it, and the quarry bursts out in a shower of leaves."""
        if self._build and 0 <= since < _BREAKS + _GONE:
            runner = troupe.runner(self._build, self._build.gallop, 1)
            covered, lift = breaking(self._build, since)
            leapt = min(covered, _FLEES * _CLEARS)  # in which the stride all but stops
            phase = FLIGHT - 0.12 + (covered - 0.8 * leapt) / runner.stride
            beast = at + covered - _LAIR
            if lift >= 0:
                canvas.draw(beast, shadow, girth(self._build))
            with canvas.clipped(pygame.FRect(0, 0, WIDTH, at.imag + (8 if covered else -12))):
                runner.draw(canvas, beast - lift * 1j, phase % 1)
        rustle = 5 * math.sin(since / 22) * (0 <= since < _BREAKS + 260)
        canvas.draw(at + rustle, props.thicket)
        for delay, where in ((0, -90j), (_BREAKS, -30 - 120j), (_BREAKS + 110, 90 - 100j)):
            props.draw_debris(canvas, at + where, props.leaves, (since - delay) / props.SCATTERS)

    def _draw_pack(
        self, canvas: Canvas, troupe: Troupe, lane: Point, pack: list[tuple[Point, int]]
    ) -> None:
        for start, hound in pack:
            stops = self.chase.ends + 130 * hound
            covered, build = _TROT * min(self.time, stops), coat_of(hound)
            at = lane + start + covered
            if self.time < stops:
                canvas.draw(at, shadow, HOUND_GIRTH)
                runner = troupe.runner(build, QUESTING, 1)
                runner.draw(canvas, at, (covered / runner.stride + 0.37 * hound) % 1)
                continue
            leaves = _BREAKS + 220 + 70 * hound
            rush = Bound(start + covered, start + covered + _RUSH, leaves, leaves + 260, 30)
            leap = rush.leap(build, self.since) if self.made else None
            if not leap and self.time < stops + _LIFTING:
                leap = Leap(DIPPED, start + covered)
            if leap:
                canvas.draw(lane + leap.at, shadow, HOUND_GIRTH)
                troupe.draw_leaping(canvas, lane, build, leap)
            else:
                sprung = self.made and self.since > leaves
                stance, time = Stance.BAYING if sprung else Stance.STANDING, self.time + 150 * hound
                troupe.draw_hound(canvas, at + _RUSH * sprung, hound, stance, time)


def breaking(build: Build, since: float) -> tuple[float, float]:
    """How far a quarry has come from its lair, and how high it is: below 0 while it lies hid."""
    head = (build.height - build.poll.imag) * build.size
    peeping, fled = 150 - head, since - _BREAKS
    if fled < 0:
        hidden = min(peeping, 0) - 150 * (1 - ease_out(since, 0, _PEEPS))
        return 0, hidden - 16 * ease(fled, -140, 0)
    gone = share(fled, 0, _CLEARS)
    lair = (min(peeping, 0) - 16) * (1 - ease_out(gone, 0, 0.6))
    return _FLEES * fled, lair + 4 * _SPRING * gone * (1 - gone)


def _pointing(since: float) -> Passing:
    """The huntsman shows the pack the line until it has been worked out."""
    return passing(since, ((0, Pose.POINTING), (280, Pose.AT_EASE)))

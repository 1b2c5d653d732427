"""The search: the pack works across a glade from sign to sign, and the quarry may break cover."""

from collections.abc import Iterator

from game.arena.chase import RING, Chase
from game.art.beasts.gaits import QUESTING
from game.art.beasts.kinds import BUILDS
from game.art.beasts.runner import Stance
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import share
from game.art.hunt import props
from game.art.hunt.courser import Posture, Seat
from game.art.hunt.folk import Pose
from game.art.hunt.ridden import Ridden
from game.art.hunt.troupe import (
    AT_EASE,
    HORN_CALL,
    HOUND_GIRTH,
    Troupe,
    coat_of,
    girth,
    living,
    shadow,
)
from game.campaign.hunt.state import Party
from game.rules.road.hunt import Beast

_TROT = 0.125  # units a millisecond
_NOSE = 620 + 26j  # of the leading hound, as it sets out
_LINE = (_NOSE - 92, 440 - 26j, 560 - 70j, 370 + 30j, 290 - 10j, 400 - 84j)
_FLIGHT, _COVERT = 0.95, -240 - 78j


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
        if self._build:
            troupe.runner(self._build, self._build.gallop, 1).warm()
            canvas.sprite(shadow, girth(self._build))
        for pose in (Pose.AT_EASE, Pose.POINTING, Pose.WINDING):
            troupe.draw_huntsman(canvas, 0, pose)
        troupe.draw_horse(canvas, 0, 0, Seat(9, Posture.POINTING))

    def draw(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        found = self.made and self.since >= 0
        if found and self._build and self.since < 2000:
            covered, runner = (
                _FLIGHT * self.since,
                troupe.runner(self._build, self._build.gallop, 1),
            )
            canvas.draw(lane + _COVERT + covered, shadow, girth(self._build))
            runner.draw(canvas, lane + _COVERT + covered, covered / runner.stride % 1)
        for number, cue in enumerate(self.chase.trail):
            seen = share(self.time, cue.at - RING - 300, cue.at - RING)
            canvas.fade(canvas.sprite(props.sign, number), lane + self.target(cue.at), seen)
        winding = found and self.since < HORN_CALL
        pose = Pose.WINDING if winding else Pose.AT_EASE if self.chase.over else Pose.POINTING
        troupe.draw_huntsman(canvas, lane, pose)
        behind = [each for each in self._pack if each[0].imag < 0]
        self._draw_pack(canvas, troupe, lane, behind)
        troupe.draw_horse(canvas, lane, self.time, Seat(9, Posture.POINTING) if found else AT_EASE)
        self._draw_pack(canvas, troupe, lane, self._pack[len(behind) :])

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
            else:
                stance = Stance.BAYING if self.made else Stance.STANDING
                troupe.draw_hound(canvas, at, hound, stance, self.time + 150 * hound)

"""The picture of a pass in the yard: the joust's own knight and diptych, and a target."""

from collections.abc import Sequence

from game.arena.record import PassRecord
from game.arena.yard.practice import clouted, spun, target_of, took_ring
from game.arena.yard.targets import Quintain, Ring, Target
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import blend, ease, ease_out, share
from game.art.levels.scenery import Mood, Plane
from game.art.passes import effects, staging, turf
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import Moment, draw_column, draw_glory, draw_wind, hoofmarks, scenery_of
from game.art.passes.staging import Mounted
from game.art.passes.wreckage import FALLEN_SHADOW
from game.art.riders import lances, marks, poses
from game.art.riders.figure import figure_of
from game.art.riders.horse import shadow
from game.art.riders.marks import Marks
from game.art.yard.rig import SWING, QuintainRig, RingRig, ring_place, standing
from game.campaign.knight import Look
from game.rules.sides import LEFT, RIGHT, SIDES
from game.storage.levels import Level

_CHEEK = 44 - 112j  # from the seat: where the sandbag lands
_LOWEST_RING, _RING_GAP = 46, 15  # along the lance, in a knight's units


class YardPicture:
    """Make it in the oven, and then `warm` it there."""

    def __init__(self, level: Level, look: Look, targets: Sequence[Target], scale: float) -> None:
        self.scale = scale
        self._level = level
        self._scenery = scenery_of(level, scale)
        self._figure = figure_of(LEFT, look, scale)
        hung = [target for target in targets if isinstance(target, Ring)]
        self._quintain, self._ring = QuintainRig(scale), RingRig(scale, hung)
        self._has_quintain = len(hung) < len(targets)

    def warm(self, canvas: Canvas, record: PassRecord) -> None:
        horse, puppet, _ = self._figure
        horse.warm_launch()
        turf.warm(canvas, self._level.conditions)
        draw_wind(canvas, self.stage(record, 0), [LEFT])
        horse.warm()
        puppet.warm()
        self._ring.warm()
        if self._has_quintain:
            self._quintain.warm()
        for strokes in marks.OF_BLOWS:
            Marks(strokes, 1).draw(canvas, 0, 1)
        canvas.sprite(shadow, FALLEN_SHADOW)
        effects.warm(canvas)

    def stage(
        self, record: PassRecord, time: float, tilt: float = 0, shakes: bool = True
    ) -> Moment:
        until, lanes = min(time, record.course.impact_at), self._level.lanes
        rider = staging.galloping(record, LEFT, until, lanes[LEFT])
        struck = staging.levelled(record, (rider, standing(record, until, lanes[RIGHT])), until)
        hits = staging.hits(record, until, struck)
        if isinstance(target_of(record), Ring):
            hits = ring_place(struck[RIGHT], record.runs[LEFT].height(until)), hits[RIGHT]
        if time < record.course.impact_at or not record.blows:
            return Moment(record, time, struck, None, hits, -tilt * 1j, struck)
        aftermath = Aftermath.of(record)
        rider = _passing(aftermath, time, struck[LEFT])
        offset = -complex(aftermath.pan(time), tilt) - shakes * aftermath.shake(time)
        return Moment(record, time, (rider, struck[RIGHT]), aftermath, hits, offset, struck)

    def draw_backdrop(self, canvas: Canvas, moment: Moment) -> None:
        self._plane(canvas, moment, Plane.BACK)
        draw_glory(canvas, moment)
        if not moment.aftermath and moment.time > 0:
            draw_wind(canvas, moment, [LEFT])
        if isinstance(target_of(moment.record), Quintain):
            self._quintain.draw_behind(canvas, moment)

    def draw_riders(self, canvas: Canvas, moment: Moment, won: Sequence[Ring] = ()) -> None:
        """`won` are the rings of earlier passes, which are still on the lance."""
        record, rider, target = moment.record, moment.riders[LEFT], target_of(moment.record)
        taken = moment.aftermath is not None and took_ring(record)
        if isinstance(target, Quintain):
            self._quintain.draw(canvas, moment, target)
        else:
            self._ring.draw(canvas, moment, target, taken)
        self._plane(canvas, moment, Plane.BETWEEN)
        for x, age, size in hoofmarks(moment, LEFT):
            at = rider.ground + moment.offset + x
            turf.throw_up(canvas, self._level.conditions, at, 1, age, size)
        threaded = [(ring, _hanging(moment, ring, place, 1)) for place, ring in enumerate(won)]
        if taken and isinstance(target, Ring):
            slid = ease(moment.time - record.course.impact_at, 60, 900)
            threaded.append((target, _hanging(moment, target, len(won), slid)))
        for ring, at in threaded:
            self._ring.draw_half(canvas, at, ring, near=False)
        self._figure.draw(canvas, rider, moment.offset)
        for ring, at in threaded:
            self._ring.draw_half(canvas, at, ring, near=True)
        if moment.aftermath:
            self._draw_blows(canvas, moment, moment.aftermath)
        self._plane(canvas, moment, Plane.FRONT)
        draw_column(canvas, moment)

    def _draw_blows(self, canvas: Canvas, moment: Moment, aftermath: Aftermath) -> None:
        record, time, offset = moment.record, moment.time, moment.offset
        since = max(0, time - aftermath.moves_at)
        if took_ring(record):
            effects.sparks(canvas, moment.hits[LEFT] + offset, 1, share(since, 0, 620))
            return
        wreck = moment.wreckage(aftermath, LEFT, self._figure)
        wreck.draw_fallen(canvas)
        wreck.draw_blow(canvas, moment.struck[LEFT], moment.hits[LEFT], wreck)
        if aftermath.blows[RIGHT].strike.on_the_rider:
            effects.burst(canvas, moment.hits[RIGHT] + offset, share(since, 0, 300), 0.7)
        if clouted(record) and since >= SWING:
            at = moment.struck[LEFT].seat + _CHEEK + offset
            effects.burst(canvas, at, share(since, SWING, SWING + 380), 1)
        self._quintain.draw_clout(canvas, moment)
        if aftermath.anyone_fell:
            effects.daze(canvas, wreck.head(-24j), time, time - aftermath.verdict_at)

    def _plane(self, canvas: Canvas, moment: Moment, plane: Plane) -> None:
        # The geese take fright at a blow.
        startled = moment.aftermath and moment.time < moment.aftermath.verdict_at + 600
        mood = Mood.GASP if startled else Mood.CALM
        for side in (LEFT,) if moment.aftermath else SIDES:
            with canvas.clipped(moment.view(side)):
                camera = moment.riders[side].camera - moment.offset
                self._scenery.draw(canvas, plane, camera, moment.time / 1000, mood)


def _passing(aftermath: Aftermath, time: float, struck: Mounted) -> Mounted:
    """As after any blow, but the sandbag comes later than a lance would, and may be ducked."""
    record, rider = aftermath.record, staging.passing(aftermath, LEFT, time, struck)
    pose, since = rider.pose, time - aftermath.moves_at
    if took_ring(record):
        pose = blend(pose, poses.SALUTE, ease(since, 240, 820))
    elif clouted(record) and time < aftermath.settles_at:
        reeled = share(time, aftermath.moves_at + SWING, aftermath.settles_at) * poses.REEL.end
        pose = blend(struck.pose, poses.REEL.at(reeled), ease_out(reeled, 0, 120))
    elif spun(record) and not record.reels(LEFT):
        ducked = poses.DUCK.at(since - 60)._replace(lance=pose.lance)
        pose = blend(pose, ducked, ease(since, 30, 170) - ease(since, 560, 860))
    return rider._replace(pose=pose)


def _hanging(moment: Moment, ring: Ring, place: int, slid: float) -> Point:
    """The centre of a ring that has slid so far from the point to its place on the lance."""
    reach = lances.LENGTH - 8 + (_LOWEST_RING + _RING_GAP * place - lances.LENGTH + 8) * slid
    on_the_lance = staging.lance_point(moment.riders[LEFT], LEFT, reach)
    centred = (moment.record.runs[LEFT].heights[-1] - ring.height) * (1 - share(slid, 0, 0.2))
    return on_the_lance + moment.offset + (centred + 0.6 * ring.radius * share(slid, 0, 0.2)) * 1j

"""Where everyone is, and how they are posed, at any moment of a pass."""

import math
from typing import NamedTuple

from game.arena.course import AIM_FROM, REACH, SPEED, STRIDE, Course, heading
from game.arena.hands import Guard
from game.arena.record import PassRecord, Run
from game.art.drawing.canvas import MIDDLE
from game.art.drawing.shapes import Point, bearing, facing_point, turn
from game.art.drawing.tween import Track, blend, ease, ease_out, nudged, share
from game.art.passes import wheel
from game.art.passes.aftermath import Aftermath, lands, merit
from game.art.riders import gait, marks, poses, tells
from game.art.riders.falls import DROP
from game.art.riders.gait import SEAT, Carriage
from game.art.riders.marks import NO_MARKS, Marks, Strokes
from game.art.riders.puppet import Grip, Pose
from game.rules.blows import Blow, Zone
from game.rules.sides import Pair, Side, both, foe

APART = 382  # from the column, while each rider has half of the screen
NECK_LINE = -101j  # from the hip: the height 0 of aim
LUNGE = 2 * (APART - REACH / 2) / SPEED  # the two cameras coast to a stop, and become one
_GUARD_MOVE = 170
_THRUST = 14
_LIES = (-20, 4)  # down the page from each lane
_SWERVE = 20  # away from a fallen knight
_FACING_AWAY = 258  # from the column, to leave room ahead for the bound


class Mounted(NamedTuple):
    """One horse and knight, in page coordinates before any tilt or shake."""

    camera: float
    ground: Point
    carriage: Carriage
    seat: Point  # for a fallen knight, where the saddle was
    pose: Pose
    grip: Grip
    flutter: float
    marks: Marks = NO_MARKS  # from the seat
    yaw: float = 0  # in a wheel: 180 while the horse faces away from the foe


def waiting(side: Side, ground: Point, seconds: float, camera: float = 0) -> Mounted:
    seconds *= 1 + side / 6  # the two keep their own time, yet both stand square at 0
    carriage = gait.standing(seconds)
    breath = math.sin(seconds * 1.6)
    pose = poses.AT_REST._replace(lean=breath, head=-1 - breath)
    return Mounted(camera, ground, carriage, _seat(side, ground, carriage), pose, Grip.LANCE, 0)


def lance_point(rider: Mounted, side: Side, reach: float) -> Point:
    """The point `reach` along the lance from the grip, in a knight's units."""
    pose = rider.pose
    point = pose.place(pose.lance_hand + reach * turn(pose.lance))
    return rider.seat + facing_point(point, heading(side))


def aim_point(side: Side, height: float, struck: Mounted) -> Point:
    """Where on the foe the lance of `side` would land."""
    forward = 26 + 34 * ease(height, -30, 6) + 62 * ease(-height, 84, 110)
    return struck.seat + facing_point(forward + NECK_LINE - height * 1j, -heading(side))


def charging(record: PassRecord, time: float, lanes: Pair[float]) -> Pair[Mounted]:
    """Up to the impact. Before time 0 the riders wait at their ends."""
    if wheel.is_wheeling(record, time):
        return both(lambda side: _wheeling(record, side, time, lanes[side]))
    return levelled(record, both(lambda side: galloping(record, side, time, lanes[side])), time)


def hits(record: PassRecord, time: float, riders: Pair[Mounted]) -> Pair[Point]:
    return both(lambda side: aim_point(side, record.runs[side].height(time), riders[foe(side)]))


def apart_at(course: Course, time: float) -> float:
    """How far each rider is from the middle of the page."""
    lunge = share(time, course.impact_at - LUNGE, course.impact_at) ** 2
    return APART - (APART - REACH / 2) * lunge


def levelled(record: PassRecord, riders: Pair[Mounted], time: float) -> Pair[Mounted]:
    """With each lance brought to bear on its mark."""

    def level(side: Side) -> Mounted:
        rider = riders[side]
        mark = aim_point(side, record.runs[side].height(time), riders[foe(side)])
        line = facing_point(mark - rider.seat, heading(side)) - rider.pose.place(
            rider.pose.lance_hand
        )
        angle = rider.pose.lance + bearing(line) * ease(time, AIM_FROM - 300, AIM_FROM + 60)
        return rider._replace(pose=rider.pose._replace(lance=angle))

    return both(level)


def passing(aftermath: Aftermath, side: Side, time: float, struck: Mounted) -> Mounted:
    """From the impact on, for a rider who was `struck` as shown."""
    record, facing = aftermath.record, heading(side)
    covered = record.covered(side, aftermath.impact_at)
    swerve = _SWERVE * facing * 1j if aftermath.falls[foe(side)] else 0

    def horse(time: float) -> tuple[Point, Carriage]:
        halt = aftermath.halt(side, time)
        if halt.progress == 0:
            carriage = gait.galloping(covered + halt.travelled)
        else:
            carriage = gait.halting(covered + halt.skid_from, halt.progress, halt.to_go)
            idle = gait.standing(max(0, time - aftermath.verdict_at - 900) / 1000)
            carriage = carriage._replace(
                neck=carriage.neck + idle.neck, phase=carriage.phase + idle.phase
            )
        swerved = swerve * (ease(halt.travelled, 60, 380) - ease(halt.travelled, 600, 920))
        return struck.ground + facing * halt.travelled + swerved, carriage

    ground, carriage = horse(time)
    moving = time - aftermath.moves_at
    if aftermath.blows[foe(side)].foul:
        carriage = carriage.tossed(ease_out(moving, -30, 160) - ease(moving, 520, 900))
    flutter = (
        struck.flutter + aftermath.world_time(min(time, aftermath.verdict_at + 400)) / 250
    ) % 1
    thrown = aftermath.falls[side] and time >= aftermath.settles_at
    seat = _seat(side, *horse(aftermath.settles_at)) if thrown else _seat(side, ground, carriage)
    moved = struck._replace(ground=ground, carriage=carriage, seat=seat, flutter=flutter)
    return answering(aftermath, side, time, moved)


def answering(aftermath: Aftermath, side: Side, time: float, struck: Mounted) -> Mounted:
    """A rider as the blows leave them, wherever the mount has got to."""
    record = aftermath.record
    since, moving = time - aftermath.settles_at, time - aftermath.moves_at
    if (fall := aftermath.falls[side]) and since >= 0:
        assert record.after
        pose = fall.track.at(min(since, fall.lies) if record.after.knocked_out(side) else since)
        flung = Marks(fall.strokes, ease(since, 160, 280) - ease(since, 480, 700))
        return struck._replace(pose=pose, grip=Grip.EMPTY, marks=flung)
    pose = _in_the_saddle(aftermath, side, time, struck.pose)
    snapped = aftermath.blows[side].broke and time >= aftermath.snaps_at
    grip = Grip.STUMP if snapped else Grip.LANCE
    inked = Marks(
        _answer(aftermath.blows[foe(side)]).strokes, ease(moving, 0, 90) - ease(moving, 320, 480)
    )
    return struck._replace(pose=pose, grip=grip, marks=inked)


def floor(struck: Pair[Mounted], side: Side) -> float:
    """Where a fallen knight lies: at the foot of the barrier, on his own side of it."""
    return struck[side].ground.imag + _LIES[side]


def sinking(aftermath: Aftermath, rider: Mounted, time: float, floor: float) -> Point:
    """Carries a fall, drawn up for level ground, to `floor`."""
    return (floor - DROP - rider.seat.imag) * 1j * ease(time - aftermath.settles_at, 300, 760)


def _seat(side: Side, ground: Point, carriage: Carriage) -> Point:
    return ground + facing_point(carriage.body.place(SEAT), heading(side))


def _wheeling(record: PassRecord, side: Side, time: float, lane: float) -> Mounted:
    run, facing = record.runs[side], heading(side)
    horse = wheel.wheeling(run, time, record.forfeited)
    about = ease(time - run.reined_at, 100, wheel.SQUARE_AT) if run.reined_at else 0
    apart = _FACING_AWAY + (APART - _FACING_AWAY) * about
    camera = record.course.start(side) + facing * (horse.place + apart)
    ground = complex(MIDDLE - facing * apart, lane)
    seat, flutter = _seat(side, ground, horse.carriage), 2 * horse.carriage.phase % 1
    return Mounted(
        camera, ground, horse.carriage, seat, horse.pose, Grip.LANCE, flutter, yaw=horse.yaw
    )


def galloping(record: PassRecord, side: Side, time: float, lane: float) -> Mounted:
    course, facing, run = record.course, heading(side), record.runs[side]
    covered = record.covered(side, time)
    apart = apart_at(course, time)
    camera = course.start(side) + facing * (run.ahead + covered + apart)
    ground = complex(MIDDLE - facing * apart, lane + wheel.drifted(run, side, time))
    if time <= 0:
        return waiting(side, ground, time / 1000, camera)
    carriage = gait.galloping(covered)
    seat, flutter = _seat(side, ground, carriage), 2 * covered / STRIDE % 1
    pose, carriage, inked = riding(record, run, time, carriage)
    return Mounted(camera, ground, carriage, seat, pose, Grip.LANCE, flutter, inked)


def riding(
    record: PassRecord, run: Run, time: float, carriage: Carriage
) -> tuple[Pose, Carriage, Marks]:
    """A rider in the charge, with any tell or dodge."""
    pose = _riding(record, run, time, carriage)
    pose, carriage, inked = tells.gesturing(run, time, pose, carriage)
    if run.dodged_at is not None and time >= run.dodged_at:
        swerved = ease_out(time, run.dodged_at - 20, run.dodged_at + 140)
        pose, inked = (
            nudged(pose, poses.GUARD_LOW, poses.DODGING, swerved),
            Marks(marks.TWISTED, swerved),
        )
    return pose, carriage, inked


def _riding(record: PassRecord, run: Run, time: float, carriage: Carriage) -> Pose:
    guard = blend(poses.GUARD_LOW, poses.GUARD_HIGH, guard_height(run, time))
    carried = poses.CARRY._replace(lean=7, shield_hand=guard.shield_hand - 9, shield=guard.shield)
    pose = blend(poses.AT_REST, carried, ease(time - record.course.launch_at, 0, 420))
    pose = blend(pose, guard, ease(time, AIM_FROM - 340, AIM_FROM + 40))

    # The rider's back takes up the stride.
    give = math.sin(math.tau * (carriage.phase - 0.55)) * (1 - carriage.halt)
    braced = ease_out(time, record.course.couch_at, record.course.couch_at + 160)
    tapped = max((tap.at for tap in run.taps if tap.at <= time), default=time - 1000)
    kick = 1 - ease(time, tapped + 40, tapped + 240)
    thrust = 0 if run.struck_at is None else ease_out(time, run.struck_at - 20, run.struck_at + 90)
    return pose._replace(
        lean=pose.lean + 2 * give * (1 - braced) + 2 * braced + 5 * kick + 3 * thrust,
        lance_hand=pose.lance_hand - 7 * braced + (7 + _THRUST) * thrust,
        near_foot=pose.near_foot + 3 * give + 6 * braced - 34 * kick,
        near_toe=pose.near_toe + 30 * kick,
    )


def guard_height(run: Run, time: float) -> float:
    moved = max((at for at in run.guard_moves if at <= time), default=time - _GUARD_MOVE)
    swung = ease_out(time, moved - 15, moved + _GUARD_MOVE)
    return swung if run.guard(time) is Guard.HIGH else 1 - swung


def _in_the_saddle(aftermath: Aftermath, side: Side, time: float, struck: Pose) -> Pose:
    record = aftermath.record
    since, settled = max(0, time - aftermath.moves_at), time - aftermath.settles_at
    if record.reels(side):
        pose = poses.REEL.at(since) if settled < 0 else poses.RECOVER.at(settled)
        pose = blend(struck, pose, 0.35 + 0.65 * ease_out(since, 0, 200))
    else:
        swing = _swing(aftermath.blows[side]).at(since / 2 if aftermath.reeling else since)
        pose = struck._replace(lance_hand=struck.lance_hand + swing.hand)
        if answer := _answer(aftermath.blows[foe(side)]).track:
            pose = blend(pose, answer.at(since), 0.35 + 0.65 * ease_out(since, 0, 110))
        pose = pose._replace(lance=struck.lance + swing.angle)
    if not (record.after and record.result):
        return pose
    if record.after.knocked_out(side):
        return blend(pose, poses.SLUMPED, ease(settled, 150, 900))
    earned, conceded = merit(record.after, side), merit(record.after, foe(side))
    rest = poses.SALUTE if earned > conceded else poses.AT_REST if earned else poses.BOWED
    return blend(pose, rest, ease(time, aftermath.verdict_at - 250, aftermath.verdict_at + 450))


class _Answer(NamedTuple):
    track: Track[Pose] | None = None
    strokes: Strokes = ()


def _answer(blow: Blow) -> _Answer:
    """A miss by the dice is shown as the foe's doing, however true the aim was."""
    if blow.splinters:
        return _Answer(poses.FLINCH)
    if lands(blow):
        return _Answer(poses.ROCK)
    if not blow.attack:
        return _Answer(strokes=marks.TOSSED if blow.foul else ())
    if blow.strike.zone is Zone.HELM and not blow.strike.dodged:
        return _Answer(poses.DUCK, marks.DUCKED)
    return _Answer(poses.TWIST, marks.TWISTED)


def _swing(blow: Blow) -> Track[poses.Swing]:
    if blow.foul:
        return poses.SNATCH_UP
    if blow.broke or lands(blow):
        return poses.KICK_BACK if blow.broke else poses.SKID_OFF
    return poses.GO_WIDE if blow.strike.zone is Zone.BODY else poses.OVERREACH

"""Where the dragons are, and how they carry themselves, up to the impact."""

import math

from game.arena.course import AIM_FROM, heading
from game.arena.flight.airspace import WINGBEAT
from game.arena.gestures import Gesture
from game.arena.record import PassRecord, flights_of
from game.art.dragons import motion
from game.art.dragons.motion import Poise
from game.art.dragons.shots import CRESTING, CUT_FROM, CUT_UNTIL, MEETS, SNARL, STOOPING
from game.art.drawing.canvas import HEIGHT, MIDDLE
from game.art.drawing.shapes import Point
from game.art.drawing.tween import blend, ease
from game.art.passes import staging
from game.art.passes.joust import Moment
from game.art.passes.staging import Mounted
from game.art.riders import gait
from game.art.riders.falls import DROP
from game.art.riders.puppet import Grip
from game.rules.sides import LEFT, RIGHT, Pair, Side, both

SEAT_LINE = 392
CHALLENGE = -680  # before the launch, when the dragons roar

_LEAD = 56  # the most that the higher dragon is drawn above the line, and the lower below it
_HEADROOM = 44  # under a dragon whose nose is down
_WIDE_APART, _WIDE_LINE = 272, 420
_WIDE_RISE = 130  # the most that a dragon is drawn above that line for its height
_STEEPER = 2.1  # than life, or a full dive would look like a glide
_GLANCE = 260  # the pitch is read over this long, which smooths the wingbeats out of it
_BUFFET = 2.4  # in a full dive
_FLARES = 380  # before the impact
_BORED = 9000  # between roars, while the riders wait

_SADDLE = gait.standing(0)  # it gives the rider no stride


def saddles(record: PassRecord, time: float) -> Pair[Point]:
    """In the close shot, but for the heave of the wings."""
    flights = flights_of(record.runs)
    lead = _LEAD * math.tanh((flights[0].height(time) - flights[1].height(time)) / 420)
    apart, impact_at = staging.apart_at(record.course, time), record.course.impact_at
    drawn_up = _HEADROOM * (
        ease(time, AIM_FROM, AIM_FROM + 1100) - ease(time, impact_at - 700, impact_at)
    )

    middle, aside = complex(MIDDLE, SEAT_LINE - drawn_up), complex(apart, lead)
    return middle - aside, middle + aside


def _framed(record: PassRecord, time: float) -> Pair[Point]:
    """In whichever shot is showing. In the wide one a dragon is seen to rise."""
    if time >= CUT_UNTIL:
        return saddles(record, time)
    left, right = flights_of(record.runs)
    first, second = left.height(time), right.height(time)
    lead = 0.3 * (first - second)
    wide = (
        complex(MIDDLE - _WIDE_APART, _WIDE_LINE - _risen(first + lead)),
        complex(MIDDLE + _WIDE_APART, _WIDE_LINE - _risen(second - lead)),
    )
    if time <= CUT_FROM:
        return wide
    close, closed = saddles(record, time), ease(time, CUT_FROM + 100, AIM_FROM)
    return both(lambda side: wide[side] + (close[side] - wide[side]) * closed)


def _risen(height: float) -> float:
    return _WIDE_RISE * math.tanh(height / 600) * (1 if height > 0 else 0.5)


def riders(record: PassRecord, time: float, poises: Pair[Poise]) -> Pair[Mounted]:
    flights, means = flights_of(record.runs), _framed(record, time)
    apart = staging.apart_at(record.course, time)
    heaving = 1 - ease(time, CUT_FROM, AIM_FROM)

    def rider(side: Side) -> Mounted:
        mean, poise = means[side], poises[side]
        pose, carriage, inked = staging.riding(record, record.runs[side], time, _SADDLE)
        camera = flights[side].place(time) + MIDDLE - mean.real
        seat, flutter = mean + 1j * heaving * motion.heave(poise), poise.flutter
        # The beats are shown under where it will be in the close shot, and so have room.
        ground = complex(MIDDLE - heading(side) * apart, mean.imag + DROP)
        return Mounted(camera, ground, carriage, seat, pose, Grip.LANCE, flutter, inked)

    return rider(LEFT), rider(RIGHT)


def camera_of(moment: Moment, side: Side) -> Point:
    """The place in the air that is at the centre of the page."""
    rider, impact_at = moment.struck[side], moment.record.course.impact_at
    height = flights_of(moment.record.runs)[side].height(min(moment.time, impact_at))
    return complex(rider.camera, HEIGHT / 2 - rider.ground.imag + DROP - height) - moment.offset


def buffet(record: PassRecord, time: float) -> Point:
    """How the faster dive shakes the page. It is still again by the couch."""
    diving = ease(time, AIM_FROM + 400, AIM_FROM + 1000)
    if not (diving := diving and diving - ease(time - record.course.couch_at, -400, 0)):
        return 0
    left, right = flights_of(record.runs)
    force = _BUFFET * diving * min(1.5, max(left.rush, right.rush)) ** 2
    return force * complex(0.5 * math.sin(time / 23), math.sin(time / 17) * math.sin(time / 140))


def beats_of(record: PassRecord, side: Side, time: float) -> list[float]:
    """When the wingbeats that still show began. A dragon that is waiting beats by itself."""
    launch_at, earliest = record.course.launch_at, time - 2 * WINGBEAT
    beats: list[float] = [tap.at for tap in record.runs[side].taps if earliest < tap.at <= time]
    if earliest < launch_at:
        beats += hovering(min(time, launch_at - WINGBEAT / 2), launch_at + side * 0.3 * WINGBEAT)
    return beats


def hovering(time: float, since: float) -> list[float]:
    """The last two beats of a dragon that keeps its own time."""
    last = time - (time - since) % WINGBEAT
    return [last - WINGBEAT, last]


def pitches(record: PassRecord, side: Side, time: float) -> tuple[float, float]:
    """Now, and a glance ago."""
    height = flights_of(record.runs)[side].height
    between = height(time - _GLANCE)
    return _pitch(height(time) - between), _pitch(between - height(time - 2 * _GLANCE))


def _pitch(risen: float) -> float:
    return math.degrees(math.atan(risen / _GLANCE * _STEEPER * (1.15 if risen < 0 else 1)))


def poise_of(record: PassRecord, side: Side, time: float, close: bool) -> Poise:
    pitch, was = pitches(record, side, time)
    if not close:
        poise = motion.flying(time, beats_of(record, side, time), pitch, was)
        since = time - record.course.launch_at - CHALLENGE
        bored = (time + side * _BORED / 2) % _BORED
        return motion.roaring(poise, since if since > -_BORED else bored)
    pitch, was = max(STOOPING, min(CRESTING, pitch)), max(STOOPING, min(CRESTING, was))
    poise = motion.flying(time, (), pitch, was)
    if meeting := ease(time - record.course.impact_at, -_FLARES, 0):
        # They meet with wings flared and jaws wide, and the nearer ducks under the other's throat.
        met = Poise(pitch=MEETS[side], roar=SNARL, ripple=poise.ripple)
        poise = blend(poise, met, meeting)
    if (gesture := record.runs[side].gesture) and gesture[1] is Gesture.TOSS:
        return motion.flinching(poise, time - gesture[0])
    return poise

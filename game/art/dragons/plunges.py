"""The ways of falling from the sky. Times are milliseconds from losing the seat.

`shift` is from the saddle, and `drop` is how far below it the ground lies.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.art.drawing.shapes import Point
from game.art.drawing.tween import Key, Track
from game.art.riders.falls import DROP, SOMERSAULT, TUMBLE, Fall, Flight
from game.art.riders.poses import TEETERING
from game.art.riders.puppet import Pose
from game.rules.seats import Landing

CHARM_WAKES = 900

_THROWN = 340  # to the top of the arc
_GRAVITY = 0.0014  # pixels per millisecond squared
_DRIFT = 0.95  # pixels a millisecond, under the charm
_CARRIED = -150  # back from the saddle, before the ground's own fall takes over
_FLAIL = 210
_SAMPLE = 60
_DICE_READ = 1000

_FLAILING = (
    Pose(-12, -30, 72 - 88j, 0, -66 - 68j, 0, 20 + 84j, 30, 86 + 34j, 0, droop=-20),
    Pose(4, -8, 30 - 116j, 0, -58 - 14j, 0, 76 + 52j, 0, -6 + 96j, 40, droop=20),
    Pose(18, 26, 86 - 40j, 0, 30 - 104j, 0, 40 + 50j, 30, 92 + 40j, -10),
    Pose(-20, -38, -20 - 112j, 0, -70 - 50j, 0, -36 + 86j, 70, 50 + 84j, 20, droop=-30),
)
_STARTLED = Pose(-10, -30, 76 - 84j, 0, -64 - 76j, 0, 40 + 84j, 30, 74 + 50j, 10, droop=-50)
_FLOATING = Pose(-4, -12, 84 - 62j, 0, -72 - 58j, 0, 4 + 102j, 56, 30 + 82j, 44, droop=-40)


@lru_cache(maxsize=4)
def fall_from(drop: float, landing: Landing | None, senseless: bool) -> Fall:
    if landing is Landing.FLOATING:
        return feather_fall(drop)._replace(sound="land")
    return plunge(drop, landing is Landing.ROLLING and not senseless)._replace(lingers=_DICE_READ)


def plunge(drop: float, tumbled: bool = False) -> Fall:
    """Head over heels all the way. A knight who has `tumbled` rolls, and gets up."""
    landing = TUMBLE if tumbled else SOMERSAULT
    struck = landing.track.at(landing.lands)
    below = complex(_CARRIED, drop - DROP)
    top, end = -110 - 120j, struck.shift + below
    falling = math.sqrt(2 * (end - top).imag / _GRAVITY)
    turns = 360 * max(1, round(falling / 1100))
    keys = [Key(0, TEETERING, jolt=True)]
    flails = max(2, round(falling / _FLAIL))
    for index in range(flails):
        gone = index / flails
        shift = top + complex((end - top).real * gone, (end - top).imag * gone**2)
        pose = _FLAILING[index % len(_FLAILING)]
        spin = -100 + (struck.spin - turns + 100) * gone
        keys.append(Key(_THROWN + falling * gone, pose._replace(shift=shift, spin=spin)))
    lands = _THROWN + falling
    keys += _grounded(landing, lands, below, -turns)
    return Fall(Track(*keys), lands, lands + landing.lies - landing.lands)


def feather_fall(drop: float) -> Fall:
    """Thrown, caught by the charm at `CHARM_WAKES`, and set down on both feet like a leaf."""
    standing = TUMBLE.track.at(TUMBLE.track.end)
    end = standing.shift + complex(_CARRIED, drop - DROP)
    caught, hovering = -230 + 330j, end - 70j
    keys = [
        Key(0, TEETERING, jolt=True),
        Key(_THROWN, _FLAILING[0]._replace(shift=-110 - 120j, spin=-100)),
        Key(620, _FLAILING[1]._replace(shift=-170 - 30j, spin=-210)),
        Key(CHARM_WAKES, _FLAILING[3]._replace(shift=-210 + 170j, spin=-310)),
        Key(CHARM_WAKES + 320, _STARTLED._replace(shift=caught, spin=-372)),
    ]
    start, drifting = keys[-1].time, (hovering - caught).imag / _DRIFT
    swings = max(2, round(drifting / 620))
    for swing in range(1, swings):
        gone, way = swing / swings, (-1) ** swing
        shift = caught + (hovering - caught) * gone + 56 * way
        pose = _FLOATING._replace(shift=shift, spin=-360 - 15 * way, head=-12 + 14 * way)
        keys.append(Key(start + drifting * gone, pose))
    lands = start + drifting + 650
    keys += [
        Key(start + drifting + 150, _FLOATING._replace(shift=hovering, spin=-360, head=16)),
        Key(
            lands, _FLOATING._replace(shift=end - 6j, spin=-360, near_toe=20, far_toe=20, droop=20)
        ),
        Key(lands + 240, _crouched(standing, end)),
        Key(lands + 700, standing._replace(shift=end)),
    ]
    return Fall(Track(*keys), lands, lands + 700)


@lru_cache(maxsize=4)
def dropped(held: Flight, drop: float) -> Track[Flight]:
    """A lance or shield, let go as it was `held`. It whirls down, and lies flat."""
    lies = complex(held.shift.real - 520, drop - 12)
    lands = _THROWN + math.sqrt(2.4 * drop / _GRAVITY)
    return Track(
        Key(0, held, jolt=True),
        Key(_THROWN, Flight(held.shift - 90 - 70j, held.angle - 60)),
        Key(lands, Flight(lies, -540), jolt=True),
    )


def _crouched(standing: Pose, at: Point) -> Pose:
    return standing._replace(
        lean=14,
        near_foot=standing.near_foot - 14j,
        far_foot=standing.far_foot - 14j,
        shift=at + 18j,
    )


def _grounded(landing: Fall, lands: float, below: Point, spin: float) -> Iterator[Key[Pose]]:
    """The end of a fall from a horse, moved down to this ground."""
    for time in range(round(landing.lands), round(landing.track.end) + _SAMPLE, _SAMPLE):
        pose = landing.track.at(time)
        moved = pose._replace(shift=pose.shift + below, spin=pose.spin + spin)
        yield Key(lands + time - landing.lands, moved, jolt=True)

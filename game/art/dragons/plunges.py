"""The ways of falling from the sky. Times are milliseconds from losing the seat.

`shift` is from the saddle, and `drop` is how far below it the ground lies. A knight is flung up and
away, and comes down further off, in the wide shot.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.art.dragons.shots import WIDE
from game.art.drawing.shapes import Point
from game.art.drawing.tween import Key, Track
from game.art.riders.falls import DROP, SOMERSAULT, TUMBLE, Fall, Flight
from game.art.riders.poses import TEETERING
from game.art.riders.puppet import Pose
from game.rules.seats import Landing

THROWN = 520  # to the top of the arc
PASSES_SADDLE = 1020  # on the way down
CHARM_WAKES = 1140

_TOP = -170 - 240j
_ARMS_TOP = -560j  # over the top of the page, where they change their size unseen
_GRAVITY = 2 * -_TOP.imag / (PASSES_SADDLE - THROWN) ** 2  # pixels per millisecond squared
_DRIFT = 1.15  # pixels a millisecond, under the charm
_CARRIED = -150  # back from the saddle, before the ground's own fall takes over
_FLAIL = 210
_LAGS = 70  # what is dropped lands so long after its owner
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
    top, end = _TOP, _on_the_ground(struck, drop)
    falling = math.sqrt(2 * (end - top).imag / _GRAVITY)
    turns = 360 * max(1, round(falling / 1100))
    keys = [Key(0, TEETERING, jolt=True)]
    flails = max(2, round(falling / _FLAIL))
    for index in range(flails):
        gone = index / flails
        shift = top + complex((end - top).real * gone, (end - top).imag * gone**2)
        pose = _FLAILING[index % len(_FLAILING)]
        spin = -100 + (struck.spin - turns + 100) * gone
        keys.append(Key(THROWN + falling * gone, pose._replace(shift=shift, spin=spin)))
    lands = THROWN + falling
    keys += _grounded(landing, lands, drop, -turns)
    return Fall(Track(*keys), lands, lands + landing.lies - landing.lands)


def feather_fall(drop: float) -> Fall:
    """Thrown, caught by the charm at `CHARM_WAKES`, and set down on both feet like a leaf."""
    standing = TUMBLE.track.at(TUMBLE.track.end)
    end = _on_the_ground(standing, drop)
    caught, hovering = -240 + 420j, end - 50j
    keys = [
        Key(0, TEETERING, jolt=True),
        Key(THROWN, _FLAILING[0]._replace(shift=_TOP, spin=-100)),
        Key(830, _FLAILING[1]._replace(shift=-195 - 150j, spin=-210)),
        Key(CHARM_WAKES, _FLAILING[3]._replace(shift=-220 + 130j, spin=-310)),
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
    """A lance or shield, let go as it was `held`. It whirls down, and lies flat.

    It falls behind the knight, since the height is written before him.
    """
    aside = 2 * held.shift.imag - 220  # the higher it was held, the further it flies
    lands = THROWN + math.sqrt(2 * (drop - _TOP.imag) / _GRAVITY) + _LAGS
    return Track(
        Key(0, held, jolt=True),
        Key(THROWN, Flight(_ARMS_TOP + 0.8 * aside, held.angle - 160), jolt=True),
        Key(PASSES_SADDLE, Flight(0.9 * aside - 150j, held.angle - 260)),
        Key(lands, Flight(complex(aside, drop + 14), -540), jolt=True),
    )


def _on_the_ground(pose: Pose, drop: float) -> Point:
    """The shift of one who has fallen from a horse, for one who is smaller and lower."""
    return complex(_CARRIED, drop) + WIDE.knight * (pose.shift - DROP * 1j)


def _crouched(standing: Pose, at: Point) -> Pose:
    return standing._replace(
        lean=14,
        near_foot=standing.near_foot - 14j,
        far_foot=standing.far_foot - 14j,
        shift=at + 18j * WIDE.knight,
    )


def _grounded(landing: Fall, lands: float, drop: float, spin: float) -> Iterator[Key[Pose]]:
    """The end of a fall from a horse, moved down to this ground."""
    for time in range(round(landing.lands), round(landing.track.end) + _SAMPLE, _SAMPLE):
        pose = landing.track.at(time)
        moved = pose._replace(shift=_on_the_ground(pose, drop), spin=pose.spin + spin)
        yield Key(lands + time - landing.lands, moved, jolt=True)

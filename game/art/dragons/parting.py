"""From the impact on: the dragons fly past, circle and come back, and the camera follows a fall."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.arena.course import SPEED, heading
from game.art.dragons import aloft, motion
from game.art.dragons.aloft import SEAT_LINE
from game.art.dragons.motion import STEEPEST_DIVE, Poise
from game.art.dragons.plumage import BEAT_FRAMES
from game.art.dragons.shots import SOARS
from game.art.drawing.canvas import MIDDLE
from game.art.drawing.shapes import Point, facing_point
from game.art.drawing.tween import Key, Track, ease, ease_out, share
from game.art.passes import staging
from game.art.passes.aftermath import Aftermath, merit
from game.art.passes.staging import Mounted
from game.art.riders.falls import DROP
from game.rules.sides import LEFT, SIDES, Side, foe

_EXIT, SWEEP = 1750, 860  # how far they fly on past each other, and in how long
_RETURN = 1000
_OFF_PAGE = -860  # from the middle, along a dragon's heading
_HOVER, _OVER_THE_GROUND = -262 + 432j, -350 + 380j
_REARS, _CAST_DOWN = 14, 44j  # the victor's pitch, and how much lower the other hovers
_GROUND_LINE = 604
_PULLS_OUT = 330  # before its knight lands, for a dragon that has dived after him
_BESIDE = 150  # from the middle of the page, where a fallen knight comes to lie
_FLUNG = 450  # from the meeting, where that is


class _Way(NamedTuple):
    """Of a dragon that comes back: from the top of the page's middle, as if it faced right."""

    seat: Point
    pitch: float


def rider(aftermath: Aftermath, side: Side, time: float, struck: Mounted, poise: Poise) -> Mounted:
    """From the impact on. `ground` stays under the dragon when a fallen knight's `seat` cannot."""
    ground = _saddle(aftermath, side, time, struck) + DROP * 1j
    heave = motion.heave(poise)
    seat = ground + (heave - DROP) * 1j
    if aftermath.falls[side] and time >= aftermath.settles_at:
        seat = _saddle(aftermath, side, aftermath.settles_at, struck)
        if all(aftermath.falls):
            seat += heading(side) * (_FLUNG - _BESIDE) * _followed(aftermath, time)
    flutter = (struck.flutter + aftermath.world_time(time) / 250) % 1
    moved = struck._replace(ground=ground, seat=seat, flutter=flutter)
    return staging.answering(aftermath, side, time, moved)


def poise_of(aftermath: Aftermath, side: Side, time: float) -> Poise:
    if time >= returns_at(aftermath, side):
        since = beats_from(aftermath, side)
        beats = [at for at in aloft.hovering(time, since) if at > since - 1]
        pitch = _way_back(aftermath, side).at(time).pitch
        poise, roars_at = motion.flying(time, beats, pitch, pitch), exults_at(aftermath, side)
        return poise if roars_at is None else motion.roaring(poise, (time - roars_at) % 4200)
    since = time - aftermath.settles_at
    slowed = aftermath.impact_at + aftermath.world_time(min(time, aftermath.settles_at))
    met = aloft.poise_of(aftermath.record, side, aftermath.impact_at, close=True)
    poise = Poise(pitch=met.pitch, ripple=motion.flying(slowed + max(0, since), ()).ripple)
    if side == LEFT:
        poise = poise._replace(bank=ease(since, 0, 400))
    else:
        stroke = SOARS[round(share(since, 160, 440) * (len(SOARS) - 1))] / BEAT_FRAMES
        poise = poise._replace(phase=stroke, effort=ease_out(since, 0, 110))
    poise = poise._replace(roar=met.roar * (1 - ease(since, 0, 300)))
    fouled = aftermath.blows[foe(side)].foul
    return motion.flinching(poise, time - aftermath.moves_at) if fouled else poise


def following(aftermath: Aftermath, time: float) -> Point:
    """How far the camera has gone after the fallen, all the way to the ground."""
    falls = [fall for fall in aftermath.falls if fall]
    if not falls or time < aftermath.settles_at:
        return 0
    since = time - aftermath.settles_at
    fallen = max(fall.track.at(min(since, fall.lands)).shift.imag for fall in falls)
    down = min(fallen * ease(fallen, 0, 200), aftermath.drop + SEAT_LINE - _GROUND_LINE)
    way = sum(heading(foe(side)) for side in SIDES if aftermath.falls[side])
    return complex(way * (_FLUNG - _BESIDE) * _followed(aftermath, time), down)


def returns_at(aftermath: Aftermath, side: Side) -> float:
    """When a dragon, having circled, comes back in the wide shot. A loose one loses no time."""
    if aftermath.falls[side]:
        return aftermath.settles_at + SWEEP
    lands = min((fall.lands - 400 for fall in aftermath.falls if fall), default=0)
    return aftermath.settles_at + max(SWEEP, lands)


def beats_from(aftermath: Aftermath, side: Side) -> float:
    """When it begins to hover."""
    if fall := aftermath.falls[side]:
        return aftermath.settles_at + fall.lands - _PULLS_OUT
    return returns_at(aftermath, side) + 260 + 150 * side


def exults_at(aftermath: Aftermath, side: Side) -> float | None:
    """When the dragon of the rider who had the better of the pass roars."""
    after = aftermath.record.after
    if after and not aftermath.falls[side] and merit(after, side) > merit(after, foe(side)):
        return returns_at(aftermath, side) + 0.6 * _RETURN
    return None


def _followed(aftermath: Aftermath, time: float) -> float:
    return ease(time - aftermath.settles_at, 300, 1600)


def _saddle(aftermath: Aftermath, side: Side, time: float, struck: Mounted) -> Point:
    facing = heading(side)
    if time >= returns_at(aftermath, side):
        page = MIDDLE + facing_point(_way_back(aftermath, side).at(time).seat, facing)
        camera = following(aftermath, time)
        if fall := aftermath.falls[side]:  # it keeps by a knight who floats above the page
            fallen = fall.track.at(time - aftermath.settles_at).shift.imag
            camera = complex(camera.real, min(camera.imag, max(0, fallen)))
        return page + camera
    slow = SPEED * aftermath.world_time(min(time, aftermath.settles_at))
    swept = math.pow(share(time - aftermath.settles_at, 0, SWEEP), 1.8)
    # The nearer dragon stoops under the farther, which soars.
    veer = 300j if side == LEFT else -420j
    return struck.ground - DROP * 1j + facing * slow + (facing * _EXIT + veer) * swept


@lru_cache(maxsize=2)
def _way_back(aftermath: Aftermath, side: Side) -> Track[_Way]:
    back_at, hover = returns_at(aftermath, side), _OVER_THE_GROUND
    if not aftermath.anyone_fell:
        hover = _HOVER + _CAST_DOWN * bool(exults_at(aftermath, foe(side)))
    if aftermath.falls[side]:  # it dives after its knight, and pulls out just too late
        beats_at = beats_from(aftermath, side)
        chase = beats_at - back_at
        return Track(
            Key(back_at, _Way(_OFF_PAGE - 160j, STEEPEST_DIVE), jolt=True),
            Key(back_at + 0.4 * chase, _Way(-470 + 150j, STEEPEST_DIVE)),
            Key(beats_at - 100, _Way(-420 + 240j, STEEPEST_DIVE)),
            Key(beats_at + 380, _Way(hover + 20j, 22)),
            Key(beats_at + 1100, _Way(hover - 30, -6)),
        )
    rears = _REARS * bool(exults_at(aftermath, side))
    return Track(
        Key(back_at, _Way(_OFF_PAGE + 130j, -26), jolt=True),
        Key(back_at + 0.55 * _RETURN, _Way(hover - 70 + 24j, 16)),
        Key(back_at + 1.3 * _RETURN, _Way(hover, 6 + rears)),
    )

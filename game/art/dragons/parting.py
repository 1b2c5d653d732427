"""From the impact on: the dragons fly past, circle and come back, and the camera follows a fall."""

import math

from game.arena.course import SPEED, heading
from game.art.dragons import aloft, motion
from game.art.dragons.aloft import SEAT_LINE
from game.art.dragons.motion import Poise
from game.art.drawing.canvas import MIDDLE
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, ease_out, share
from game.art.passes import staging
from game.art.passes.aftermath import Aftermath, merit
from game.art.passes.staging import Mounted
from game.art.riders.falls import DROP
from game.rules.sides import LEFT, SIDES, Side, foe

FIRST_BEAT = 260  # after a dragon comes back
_EXIT, _SWEEP = 1750, 860  # how far they fly on past each other, and in how long
_RETURN, _OFF_PAGE, _HOVER = 1000, 1050, 372
_HOVER_LINE, _GROUND_LINE = 430, 604
_REARS, _CAST_DOWN = 14, 50  # the victor's pitch, and how much lower the other hovers
_BESIDE = 250  # from the middle of the page, where a fallen knight comes to lie
_FLUNG = 545  # from the meeting, where that is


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
    back_at, since = returns_at(aftermath), time - aftermath.settles_at
    if time >= back_at:
        flown = time - back_at
        pitch = -22 + 40 * ease(flown, 0, 0.55 * _RETURN) - 12 * ease(flown, 600, 1400)
        if (roars_at := exults_at(aftermath, side)) is not None:
            pitch += _REARS * ease(flown, 500, 1100)
        beats = [
            at for at in aloft.hovering(time, back_at + FIRST_BEAT + 150 * side) if at > back_at
        ]
        # It comes out of its turn.
        poise = motion.flying(time, beats, pitch, pitch)._replace(bank=1 - ease(flown, 150, 450))
        return poise if roars_at is None else motion.roaring(poise, (time - roars_at) % 4200)
    slowed = aftermath.impact_at + aftermath.world_time(min(time, aftermath.settles_at))
    veer = (-16 if side == LEFT else 24) * ease(since, 0, 420)
    met, _ = aloft.pitches(aftermath.record, side, aftermath.impact_at)
    pitch = met * (1 - ease(since, 0, 200)) + veer
    soars = side != LEFT and since > 0
    poise = motion.flying(slowed + max(0, since), [slowed] * soars, pitch, pitch)
    if side == LEFT:
        poise = poise._replace(tuck=0, bank=ease(since, 0, 400))
    if aftermath.blows[foe(side)].foul:
        return motion.flinching(poise, time - aftermath.moves_at)
    # They meet with their jaws wide, but hold their fire.
    snarl = 0.58 * (ease_out(time - aftermath.impact_at, 0, 260) - ease(since, 0, 300))
    return poise._replace(roar=snarl)


def following(aftermath: Aftermath, time: float) -> Point:
    """How far the camera has gone after the fallen, all the way to the ground."""
    falls = [fall for fall in aftermath.falls if fall]
    if not falls or time < aftermath.settles_at:
        return 0
    since = time - aftermath.settles_at
    fallen = max(fall.track.at(min(since, fall.lands)).shift.imag for fall in falls)
    down = min(fallen * ease(fallen, 0, 300), aftermath.drop + SEAT_LINE - _GROUND_LINE)
    way = sum(heading(foe(side)) for side in SIDES if aftermath.falls[side])
    return complex(way * (_FLUNG - _BESIDE) * _followed(aftermath, time), down)


def returns_at(aftermath: Aftermath) -> float:
    """When the dragons, having circled, come back onto the page."""
    lands = min((fall.lands - 200 for fall in aftermath.falls if fall), default=0)
    return aftermath.settles_at + max(_SWEEP, lands)


def exults_at(aftermath: Aftermath, side: Side) -> float | None:
    """When the dragon of the rider who had the better of the pass roars."""
    after = aftermath.record.after
    if after and not aftermath.falls[side] and merit(after, side) > merit(after, foe(side)):
        return returns_at(aftermath) + 0.6 * _RETURN
    return None


def _followed(aftermath: Aftermath, time: float) -> float:
    return ease(time - aftermath.settles_at, 0, 1300)


def _saddle(aftermath: Aftermath, side: Side, time: float, struck: Mounted) -> Point:
    facing, back_at = heading(side), returns_at(aftermath)
    if time < back_at or aftermath.falls[side]:
        slow = SPEED * aftermath.world_time(min(time, aftermath.settles_at))
        swept = math.pow(share(time - aftermath.settles_at, 0, _SWEEP), 1.8)
        # The nearer dragon stoops under the farther, which soars.
        veer = 300j if side == LEFT else -420j
        return struck.ground - DROP * 1j + facing * slow + (facing * _EXIT + veer) * swept
    to_go = 1 - ease_out(time - back_at, 0, _RETURN)
    line = _GROUND_LINE - DROP if aftermath.anyone_fell else _HOVER_LINE
    if not aftermath.anyone_fell and exults_at(aftermath, foe(side)):
        line += _CAST_DOWN
    page = complex(MIDDLE - facing * (_HOVER + (_OFF_PAGE - _HOVER) * to_go), line - 330 * to_go)
    return page + following(aftermath, time)

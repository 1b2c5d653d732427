"""Marks out of ten for each skill, read from a pass's record by the joust's own windows."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.arena.hands import BEST_AIM, WINDOWS, Window, aim_bonus, centre, window
from game.arena.record import PassRecord
from game.arena.yard.practice import poled, target_of, took_ring
from game.arena.yard.targets import Quintain, Ring
from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT

FULL_MARKS = 10
_TIMED = dict(zip(WINDOWS, (FULL_MARKS, 8, 5, 2, 0), strict=True))
_LANDED = 5  # for a point at the very edge of its mark
_STRAY = 2  # lost for each tap off the beat


class Skill(StrEnum):
    SPUR = auto()
    AIM = auto()
    STRIKE = auto()
    GUARD = auto()
    SEAT = auto()


class Landing(NamedTuple):
    """Where the point landed. `off` is how far above the centre of the open mark."""

    height: float
    off: int
    bonus: int | None  # the joust's modifier for that aim; None if it missed the mark


def skills_tried(record: PassRecord) -> tuple[Skill, ...]:
    target = target_of(record)
    guards = isinstance(target, Quintain) and bool(target.pole)
    tried = {Skill.GUARD: guards, Skill.SEAT: record.reels(LEFT)}
    return tuple(skill for skill in Skill if tried.get(skill, True))


def open_zone(record: PassRecord, time: float) -> Zone:
    """Where the quintain's shield is not."""
    return Zone.BODY if record.runs[RIGHT].guard(time).covers is Zone.HELM else Zone.HELM


def landing(record: PassRecord) -> Landing:
    assert record.blows
    target, height = target_of(record), record.runs[LEFT].heights[-1]
    if isinstance(target, Ring):
        zone, spans, true = Zone.BODY, target.spans, took_ring(record)
    else:
        zone, spans = open_zone(record, record.course.couch_at), record.spans
        true = record.blows[LEFT].strike.zone is zone
    bonus = aim_bonus(height, zone, spans) if true else None
    return Landing(height, round(height - centre(zone, spans)), bonus)


def strike_window(record: PassRecord) -> Window:
    return window(record.strike_error(LEFT))


def seat_window(record: PassRecord) -> Window:
    return window(record.seat_error(LEFT))


def mark(record: PassRecord, skill: Skill) -> int:
    """Of a pass that is over."""
    match skill:
        case Skill.SPUR:
            taps = record.runs[LEFT].taps
            beaten = sum(_TIMED[tap.window] for tap in taps) / len(record.course.beats)
            return max(0, round(beaten) - _STRAY * sum(tap.beat is None for tap in taps))
        case Skill.AIM:
            if (bonus := landing(record).bonus) is None:
                return 0
            return _LANDED + round((FULL_MARKS - _LANDED) * (bonus + BEST_AIM) / (2 * BEST_AIM))
        case Skill.STRIKE:
            return _TIMED[strike_window(record)]
        case Skill.GUARD:
            return 0 if poled(record) else FULL_MARKS
        case Skill.SEAT:
            return _TIMED[seat_window(record)]

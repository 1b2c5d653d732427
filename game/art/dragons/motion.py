"""How a dragon carries itself. Times are milliseconds, and angles degrees."""

from cmath import rect
from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from game.arena.flight.airspace import WINGBEAT as BEAT
from game.art.dragons.spine import SADDLE, TAIL_END
from game.art.dragons.wings import Spread
from game.art.drawing.tween import Key, Track, blend, ease, ease_out, share

DOWNSTROKE = 0.4  # the share of a beat that drives the dragon up
STEEPEST_DIVE, STEEPEST_CLIMB = -35, 30
ROAR, FLINCH = 1300, 620

_RIPPLE = 1900  # of the tail in a glide
_LAGS = 0.77  # the share of a change of pitch that the tail is behind by
_SEEN_FROM_ABOVE = 7
_BANK = 46
_AHEAD = [(SADDLE - link - 0.6) / (SADDLE - 0.6) for link in range(SADDLE)]  # of the saddle
_BEHIND = [link / (TAIL_END - SADDLE - 1) for link in range(TAIL_END - SADDLE)]
# A wave is a phasor, and a link's share in it is another: how far it swings, and how late.
_NECK = [(ahead, min(1.3, 2.4 * ahead), rect(ahead, -1.2 - ahead)) for ahead in _AHEAD]
_TAIL = [(far, rect(far, -0.4 - 4.4 * far), rect(far, -5 * far)) for far in _BEHIND]


class Poise(NamedTuple):
    """Any two blend, so a dragon passes smoothly from each to any other."""

    phase: float = 0  # of the wingbeat: the downstroke begins at each whole number
    effort: float = 0  # from a glide at 0 to full wingbeats at 1
    pitch: float = 0  # nose up
    tuck: float = 0  # the wings are shut for a dive at 1
    bank: float = 0  # toward the eye at 1, and away at -1
    lag: float = 0  # the pitch that the tail has yet to follow
    roar: float = 0
    flinch: float = 0
    ripple: float = 0  # the phase of what the wind stirs

    @property
    def flutter(self) -> float:
        """Of cloth and plume, as a puppet takes it."""
        return 7 * self.ripple % 1


def flying(time: float, beats: Sequence[float], pitch: float = 0, was: float = 0) -> Poise:
    """`beats` are when wingbeats began, and `was` is the pitch a quarter of a second ago."""
    phase = effort = 0.0
    for beat in beats:
        if 0 <= (since := time - beat) < 2 * BEAT:
            # A beat that comes early hurries the last one on, so the wings never jump.
            phase += share(since, 0, BEAT)
            effort += ease_out(since, 0, 110) - ease(since, BEAT, 1.8 * BEAT)
    phase, effort = phase % 1, min(1, effort)
    pitch = max(STEEPEST_DIVE, min(STEEPEST_CLIMB, pitch))
    tuck = ease(-pitch, 4, 32) * (1 - effort)
    return Poise(phase, effort, pitch, tuck, lag=_LAGS * (was - pitch), ripple=time / _RIPPLE)


def roaring(poise: Poise, since: float) -> Poise:
    if not 0 < since < ROAR:
        return poise
    return poise._replace(roar=ease(since, 0, 240) - ease(since, ROAR - 320, ROAR))


def flinching(poise: Poise, since: float) -> Poise:
    return poise._replace(flinch=ease_out(since, 0, 110) - ease(since, 200, FLINCH))


def heave(poise: Poise) -> float:
    """How far down the page a wingbeat has carried the body from its mean line."""
    return 11 * poise.effort * cos(tau * (poise.phase - 0.04))


_TOP = Spread(72, 80, 0.04, -9, 0.06, -6)
_STROKE = Track(
    Key(0, _TOP, jolt=True),
    Key(0.12, Spread(36, 60, 0, -3, 0.2, -14)),
    Key(0.26, Spread(-22, -4, 0, 8, 0.3, -20)),
    Key(DOWNSTROKE, Spread(-46, -56, 0.04, 10, 0.06, -4)),
    Key(0.55, Spread(-24, -74, 0.3, -2, -0.16, 10)),
    Key(0.7, Spread(44, -40, 0.46, -10, -0.24, 14)),
    Key(0.86, Spread(74, 46, 0.24, -12, -0.12, 6)),
    Key(1, _TOP),
)
_GLIDING = Spread(60, 52, 0.06, -10, -0.02, -8, -4)
_STOOPING = Spread(56, 50, 0.86, -10, -0.02, 0)
_FLINCHING = Spread(70, 20, 0.45, -10, -0.2, 12)


def spreads(poise: Poise) -> tuple[Spread, Spread]:
    """Of the far wing and the near."""
    gliding = blend(_GLIDING, _STOOPING._replace(rake=-0.6 * poise.pitch - 4), poise.tuck)
    held = blend(blend(gliding, _TOP, poise.roar), _STROKE.at(poise.phase % 1), poise.effort)
    arm, hand, fold, sweep, *rest = blend(held, _FLINCHING, poise.flinch)
    # In a bank the wings flatten, and one dips as the other lifts.
    bank = poise.bank * (1 - poise.effort)
    flat, tilt = 1 - 0.85 * abs(bank), (_SEEN_FROM_ABOVE + _BANK * bank) * (1 - 0.6 * fold)
    return (
        Spread(arm * flat + tilt, hand * flat + tilt, fold, sweep + 5, *rest),
        Spread(arm * flat - tilt, hand * flat - tilt, fold, sweep - 2, *rest),
    )


def bends(poise: Poise, whip: float) -> list[float]:
    """How far each link is turned clockwise, from the poll to the tail's end."""
    phase, effort, pitch, tuck, bank, lag, roar, flinch, ripple = poise
    beat, wind = rect(effort, tau * phase), rect(1, tau * ripple)
    # Climbing, the neck reaches forward and not up, or it would hide the rider.
    climb = pitch if pitch > 0 else 0
    arch = 2 * wind.imag + 16 * flinch - 5 * roar + 6 * tuck
    loose, droop = whip * (1 - 0.7 * tuck), 0.45 * pitch - max(-14, min(14, lag))
    driven, curl = 15 * loose * beat, 10 * loose * bank
    stirred = loose * ((9 - 5 * effort) * wind - 20 * flinch)
    return [
        climb * reach + arch * ahead + 7 * (beat * in_beat).imag - pitch
        for ahead, reach, in_beat in _NECK
    ] + [
        behind * (droop + curl * behind) + (driven * in_beat + stirred * in_wind).imag - pitch
        for behind, in_beat, in_wind in _TAIL
    ]


def nod(poise: Poise) -> float:
    """The head's angle. It looks where the dragon is going, and holds steady as the body heaves."""
    looking = 8 - poise.pitch * (0.5 if poise.pitch > 0 else 0.75) + 0.2 * poise.lag
    sway = 2.5 * poise.effort * sin(tau * poise.phase - 2.6)
    return looking + sway - 20 * poise.roar + 20 * poise.flinch


def gape(poise: Poise) -> float:
    return max(34 * poise.roar, 14 * poise.flinch, 9 * poise.tuck)


class _Bone(NamedTuple):
    """Angles back from straight down."""

    trailing: float
    tucked: float
    clawing: float
    swing: float  # how far, in a beat
    late: float


# From the hind foot up to the thigh, and then from the hand up to the arm.
_BONES = (
    _Bone(60, 86, 6, 18, 2.2),
    _Bone(92, 92, 62, 10, 1.5),
    _Bone(20, 52, -16, 7, 0.8),
    _Bone(-24, -10, -70, 16, 1.4),
    _Bone(-72, -92, -84, 9, 0.7),
    _Bone(10, 36, -16, 7, 0),
)
_LEGS = [
    (
        trailing - 14 * lead,
        tucked - trailing + 8 * lead,
        clawing - trailing,
        rect(swing, lead - 1 - late),
        rect(swing, lead),
    )
    for lead in (1, 0)
    for trailing, tucked, clawing, swing, late in _BONES
]


def stance(poise: Poise) -> list[float]:
    """Each bone of the far legs, which lead, and then of the near."""
    phase, effort, pitch, tuck, _, _, roar, flinch, ripple = poise
    claw, hang = max(roar, flinch), -pitch * (0.5 if pitch > 0 else 0.7)
    beat, wind, tuck = rect(effort, tau * phase), rect(0.3, tau * ripple), tuck * (1 - claw)
    return [
        trailing + tuck * tucks + claw * claws + hang + (beat * in_beat + wind * in_wind).imag
        for trailing, tucks, claws, in_beat, in_wind in _LEGS
    ]

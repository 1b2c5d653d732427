"""How each gesture looks. The shield goes with the helm, so the guard can still be read."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.arena.gestures import GESTURE_TIME, Gesture
from game.arena.record import Run
from game.art.drawing.tween import ease, ease_out, nudged
from game.art.riders import marks
from game.art.riders.gait import Carriage
from game.art.riders.marks import NO_MARKS, Marks, Strokes
from game.art.riders.poses import GUARD_LOW
from game.art.riders.puppet import SIZE, Pose


def _held(t: float) -> float:
    return ease_out(t, 0, 0.24) - ease(t, 0.74, 1)


def _twice(t: float) -> float:
    return _held(t) * (1 - 0.85 * math.sin(math.pi * ease(t, 0.24, 0.66)))


def _bobbed(t: float) -> float:
    """Thrown back between two dips, so that it shows from behind a high guard."""
    return _held(t) * (0.1 - 0.9 * math.cos(2 * math.tau * t))


def _shaken(t: float) -> float:
    return _held(t) * math.sin(4 * math.tau * t)


class Tell(NamedTuple):
    pose: Pose  # at its height, from the low guard
    rhythm: Callable[[float], float]
    strokes: Strokes  # from the seat
    toss: float = 0
    on_shield: bool = False  # the strokes go up and down with the guard


TELLS = {
    Gesture.NOD: Tell(
        Pose(lean=17, head=46),
        _bobbed,
        ("26,-226 78,-220 122,-190", "34,-202 68,-198 98,-180", "140,-170 152,-148 154,-124"),
    ),
    Gesture.RISE: Tell(
        Pose(lean=8, head=0, near_foot=14 + 104j, shield_hand=27 - 31j, shift=10 - 44j),
        _held,
        (
            "-88,-40 -88,-124",
            "-66,-50 -66,-100",
            "-108,-58 -108,-108",
            "-104,-112 -88,-134! -72,-112",
        ),
    ),
    Gesture.HUNCH: Tell(
        Pose(lean=47, head=2, lance_hand=88 - 42j, shield_hand=55 - 9j, shift=-8 + 12j),
        _held,
        ("-66,-50 -52,-84 -22,-104", "-86,-56 -70,-98 -32,-126", "-104,-66 -88,-110 -48,-144"),
    ),
    Gesture.LEAN_BACK: Tell(
        Pose(lean=-26, head=-34, lance_hand=50 - 52j, shield_hand=1 - 27j, near_foot=60 + 70j),
        _held,
        ("70,-196 26,-216 -22,-214", "62,-174 26,-190 -12,-190"),
    ),
    Gesture.FLOURISH: Tell(
        Pose(lean=11, head=-6, lance_hand=70 - 116j),
        _held,
        (
            "96,-186 92,-218",
            "118,-182 132,-212",
            "136,-168 162,-188",
            "128,-70 142,-94 140,-122",
            "150,-72 162,-94 160,-118",
        ),
    ),
    Gesture.RATTLE: Tell(
        Pose(shield_hand=43 - 29j, shield=22),
        _shaken,
        (
            "112,-76 124,-62! 112,-48! 124,-34! 112,-20",
            "132,-66 142,-56! 132,-46! 142,-36! 132,-26",
            "-2,-76 -14,-62! -2,-48! -14,-34! -2,-20",
        ),
        on_shield=True,
    ),
    Gesture.KICK: Tell(
        Pose(lean=11, near_foot=116 + 2j, near_toe=-64),
        _twice,
        (
            "84,100 130,86 160,52",
            "100,118 148,102 180,62",
            "70,78 108,66 136,36",
        ),
    ),
    Gesture.TOSS: Tell(GUARD_LOW, _held, marks.TOSSED, toss=1),
}


def gesturing(
    run: Run, time: float, pose: Pose, carriage: Carriage
) -> tuple[Pose, Carriage, Marks]:
    if run.gesture is None or not 0 < (t := (time - run.gesture[0]) / GESTURE_TIME) < 1:
        return pose, carriage, NO_MARKS
    tell = TELLS[run.gesture[1]]
    weight = tell.rhythm(t)
    moved = nudged(pose, GUARD_LOW, tell.pose, weight)
    shift = (pose.shield_hand - GUARD_LOW.shield_hand) * SIZE * tell.on_shield
    return moved, carriage.tossed(tell.toss * weight), Marks(tell.strokes, _held(t), shift)

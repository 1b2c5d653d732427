"""A swordsman's key stances, and the moves between them. Times are milliseconds."""

from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Upshot
from game.art.drawing.tween import Key, Track, blend
from game.art.swordplay.duellist import Stance

READY = Stance()
WEARY = Stance(hip=2 - 88j, lean=15, head=10, hand=8 + 0j, blade=6, shield=60 - 44j)
CROUCHED = Stance(hip=-10 - 80j, lean=16, head=7, hand=46 - 14j, blade=-40, shield=52 - 54j)

GUARDS = {
    Line.LOW: Stance(
        hip=-2 - 86j, lean=15, head=10, hand=-30 - 22j, blade=-24, shield=58 - 4j, tilt=6
    ),
    Line.HIGH: Stance(hip=-2 - 94j, lean=3, hand=-4 - 6j, shield=56 - 104j, tilt=-18),
}
# From the low line at 0 to the high at 1. A feint carries the sword round behind the back.
WIND_UP = Track(
    Key(0, Stance(-8 - 84j, 15, 5, -52 - 18j, 164, 1, 70 - 46j, 0, droop=48), jolt=True),
    Key(0.5, Stance(-10 - 92j, 0, 0, -72 - 58j, 190, 0, 62 - 52j, -6)),
    Key(1, Stance(-10 - 96j, -9, 0, -56 - 102j, 226, -1, 60 - 54j, -12, droop=66), jolt=True),
)
# How much further a wind-up is drawn by the time that it is let go.
COILED = {
    Line.LOW: READY._replace(hip=-8 - 90j, lean=9, hand=-2 - 14j, blade=-3),
    Line.HIGH: READY._replace(hip=-7 - 95j, lean=0, hand=0 - 8j, blade=-17),
}
# Halfway through the swing, and as the blade lands. The sword arm is aimed afresh for each mark.
MID_SWING = {
    Line.LOW: Stance(4 - 84j, 15, 5, -4 - 16j, 58, 1, 44 - 50j, -6, rear_heel=8, droop=36),
    Line.HIGH: Stance(4 - 96j, 9, 5, 14 - 122j, 272, -0.2, 48 - 34j, 0, rear_heel=8, droop=42),
}
LUNGES = {
    Line.LOW: Stance(12 - 80j, 24, 10, shield=30 - 52j, tilt=-12, rear_heel=26, droop=18),
    Line.HIGH: Stance(12 - 86j, 21, 10, shield=34 - 16j, tilt=12, rear_heel=24, droop=18),
}
# Where the sword goes next: thrown back, driven on through, or wide of everything.
_REBOUNDS = {
    Line.LOW: Stance(2 - 88j, 9, 0, 22 + 2j, 36, 1, 46 - 50j, -6, rear_heel=8),
    Line.HIGH: Stance(0 - 94j, 0, -5, 30 - 92j, -78, 1, 50 - 30j, 0, rear_heel=6),
}
_FOLLOWS = {
    Line.LOW: Stance(10 - 90j, 15, 0, 66 - 76j, -54, 1, 26 - 36j, -6, rear_heel=16, droop=42),
    Line.HIGH: Stance(14 - 80j, 30, 15, 56 - 2j, 40, 1, 30 - 30j, 6, rear_heel=26, droop=36),
}


def follow_through(line: Line, upshot: Upshot) -> Stance:
    return (_REBOUNDS if upshot in (Upshot.PARRIED, Upshot.GLANCED) else _FOLLOWS)[line]


def _answer(first: Stance, fullest: Stance, lasts: float) -> Track[Stance]:
    """It begins part of the way there, so that the hit-stop holds a blow that has landed."""
    return Track(
        Key(0, blend(first, fullest, 0.45), jolt=True),
        Key(130, fullest),
        Key(lasts, READY),
    )


_LOW, _HIGH = GUARDS[Line.LOW], GUARDS[Line.HIGH]
_SNAPPED_BACK = Stance(-16 - 92j, -21, -35, -44 - 28j, -48, 1, 40 - 26j, 30, front_heel=0, droop=0)
_DOUBLED = Stance(-26 - 82j, 36, 40, -14 - 6j, 20, 1, 84 - 56j, -24, droop=18)
_HURLED = Stance(-26 - 88j, -33, -50, -70 - 70j, -100, 0.6, 36 - 84j, -42, droop=-12)
_CRUMPLED = Stance(-34 - 68j, 48, 55, -4 + 6j, 24, 1, 78 - 14j, 30, droop=0)
_ANSWERS = {
    (Upshot.PARRIED, Line.LOW): _answer(_LOW, _LOW._replace(hip=-12 - 84j, shield=46 - 6j), 420),
    (Upshot.PARRIED, Line.HIGH): _answer(
        _HIGH, _HIGH._replace(hip=-10 - 86j, lean=-3, shield=44 - 98j, tilt=-30), 420
    ),
    (Upshot.GLANCED, Line.LOW): _answer(READY, blend(READY, _DOUBLED, 0.4), 420),
    (Upshot.GLANCED, Line.HIGH): _answer(READY, blend(READY, _SNAPPED_BACK, 0.4), 420),
    (Upshot.DODGED, Line.LOW): _answer(
        _DOUBLED, Stance(-50 - 86j, 24, 15, -20 - 30j, -40, 1, 50 - 84j, -18), 520
    ),
    (Upshot.DODGED, Line.HIGH): _answer(
        _SNAPPED_BACK, Stance(-32 - 78j, -27, -10, -34 - 4j, -10, 1, 30 - 14j, 0), 520
    ),
    (Upshot.HIT, Line.LOW): _answer(READY, _DOUBLED, 700),
    (Upshot.HIT, Line.HIGH): _answer(READY, _SNAPPED_BACK, 700),
    (Upshot.CRITICAL, Line.LOW): _answer(READY, _CRUMPLED, 1000),
    (Upshot.CRITICAL, Line.HIGH): _answer(READY, _HURLED, 1000),
}


def answer(line: Line, upshot: Upshot) -> Track[Stance]:
    """What a blow does to the defender."""
    return _ANSWERS[upshot, line]


STANDING = Stance(hip=-99j, lean=0, hand=6 + 10j, blade=32, shield=44 - 24j, tilt=0)
_SALUTING = STANDING._replace(lean=-3, head=-5, hand=40 - 58j, blade=-88, shield=48 - 8j)
SALUTE = Track(
    Key(0, STANDING),
    Key(420, _SALUTING),
    Key(800, _SALUTING),
    Key(1050, STANDING._replace(lean=9, head=15, hand=20 - 4j, blade=48)),
    Key(1500, READY),
)
CALLING = Stance(-4 - 98j, 0, -5, 64 - 62j, -8, 1, 30 - 10j, 6)
DAZED = Track(
    Key(0, Stance(-12 - 90j, -9, -20, -20 + 12j, 44, 1, 30 + 4j, 18, droop=78)),
    Key(1, Stance(8 - 86j, 21, 30, 14 + 16j, 40, 1, 48 + 12j, 6, droop=48)),
)

_RAISED = STANDING._replace(
    hip=-100j, lean=-6, head=-15, hand=-48 - 110j, blade=-104, elbow=-1, shield=50 - 36j
)
VICTORY = Track(
    Key(0, READY),
    Key(500, STANDING),
    Key(800, STANDING._replace(hip=-92j, hand=40 - 40j, blade=-40)),
    Key(1100, _RAISED),
    Key(1900, _RAISED._replace(lean=-3)),
    Key(2300, STANDING._replace(hand=-4 - 40j, blade=-40, shield=50 - 36j)),
    Key(2800, STANDING._replace(head=-5, hand=-6 + 8j, blade=42, shield=50 - 40j)),
)
MOURNING = Track(Key(0, READY), Key(1100, STANDING._replace(lean=9, head=30, shield=34 - 4j)))

_KNELT = Stance(22 - 62j, 12, 30, 62 - 44j, 88, 1, -26 + 26j, -12, 104, 0, -24, 72, 48)
KNEEL = Track(
    Key(0, READY),
    Key(260, STANDING._replace(head=10, front=88 - 12j, blade=44, hand=30 - 10j)),
    Key(480, Stance(18 - 88j, 9, 15, 54 - 30j, 64, 1, 20 + 4j, 0, 104, 0, -24, 28)),
    Key(800, _KNELT._replace(lean=18, head=15), jolt=True),
    Key(1300, _KNELT),
)
KNEE_LANDS = 800

_SUPINE = Stance(-78 - 21j, -90, -90, 6 + 12j, -4, 1, -8 - 22j, -72, 44 - 30j, -60, 20, 0, -6)
COLLAPSE = Track(
    Key(0, blend(READY, _HURLED, 0.6), jolt=True),
    Key(260, _HURLED),
    Key(560, Stance(-40 - 72j, -18, 20, -36 - 16j, -110, 1, 34 - 20j, -6, droop=30)),
    Key(
        860,
        Stance(
            -70 - 24j, -54, -30, -4 - 56j, -84, 1, 16 - 70j, -48, 44 - 60j, -64, 10 - 34j, -50, -30
        ),
        jolt=True,
    ),
    Key(1020, _SUPINE._replace(front=30 - 80j, rear=26 - 44j, rear_heel=-50, blade=-24), True),
    Key(1130, _SUPINE._replace(lean=-81, head=-70, front=42 - 56j, rear=22 - 16j)),
    Key(1280, _SUPINE, jolt=True),
)
BODY_LANDS = 860

# In the saddle, where only the upper body counts.
SLUMP = Track(
    Key(0, blend(READY, _HURLED, 0.6), jolt=True),
    Key(260, _HURLED),
    Key(900, Stance(-94j, 63, 85, 44 + 44j, 84, 1, 76 + 20j, 30, droop=12), jolt=True),
    Key(1100, Stance(-94j, 57, 80, 40 + 44j, 92, 1, 74 + 22j, 24, droop=24)),
)
BOW = Track(Key(0, READY), Key(900, Stance(-94j, 21, 35, 54 - 22j, 88, 1, 20 + 10j, 6, droop=48)))

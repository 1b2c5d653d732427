"""The Field's ways of coming down: on the feet, softly, and stunned. See `falls` for the units."""

from game.art.drawing.shapes import Point
from game.art.drawing.tween import Key, Track
from game.art.riders.falls import (
    CLUTCHING,
    KNEELING,
    LEGS_UP,
    SITTING,
    SOMERSAULT,
    SPREAD,
    STANDING,
    START,
    SUPINE,
    SWEPT_OFF,
    THRASH,
    TOPPLE,
    TUCKED,
    TUMBLE,
    Fall,
    key,
    limbs,
)
from game.art.riders.puppet import SIZE, Pose
from game.rules.blows import Blow
from game.rules.seats import Landing, Seat

_ANKLES = 201j  # below the saddle, on the ground
_NEAR_THING = -3  # a seat missed by no more than this is a slow topple
_HOPELESS = -12  # with no criticals to throw a knight head over heels, this does


def _planted(
    time: float, pose: Pose, hip: Point, feet: tuple[float, float], jolt: bool = False
) -> Key[Pose]:
    """With the feet flat on the ground at these places, wherever the hip is."""
    near, far = ((x + _ANKLES - hip) / SIZE for x in feet)
    return key(
        time, pose._replace(near_foot=near, far_foot=far, near_toe=0, far_toe=0), hip, 0, jolt
    )


_PIKED = limbs(26, 20, (84 - 76j, -52 - 62j), (84 + 56j, 94 + 36j))
_DROPPING = limbs(14, 22, (76 - 96j, -50 - 92j), (8 + 78j, 48 + 70j))._replace(droop=-50)
_CROUCHED = limbs(46, 30, (112 - 30j, 50 + 40j), (0, 0))._replace(droop=10)
_TEETERING = limbs(-16, -12, (66 - 92j, -66 - 70j), (0, 0))._replace(droop=62)
_STEADYING = limbs(16, 8, (84 - 48j, -34 - 14j), (0, 0))._replace(droop=62)
_DEFIANT = STANDING._replace(lean=-6, head=-14, lance_hand=34 - 128j, shield_hand=-2 - 8j)
_STANCE = (-282, -206)

VAULT = Fall(
    Track(
        START,
        key(270, _PIKED, -92 - 112j, -52),
        key(520, _DROPPING, -176 - 74j, -14),
        _planted(760, _DROPPING, -222 + 72j, (-244, -176), jolt=True),
        _planted(900, _CROUCHED, -256 + 128j, _STANCE),
        _planted(1080, _CROUCHED._replace(head=8), -256 + 124j, _STANCE),
        _planted(1400, _TEETERING, -256 + 76j, _STANCE),
        _planted(1700, _STEADYING, -242 + 80j, _STANCE),
        _planted(2200, _DEFIANT, -244 + 72j, _STANCE),
    ),
    lands=760,
    lies=2200,
    sound="land",
    lingers=640,
)

_REACHING = limbs(30, 30, (86 - 40j, -34 + 14j), (84 + 58j, 64 + 66j))._replace(droop=-40)
_CURLED = TUCKED._replace(near_foot=56 + 30j, far_foot=66 + 14j, droop=-90)
SOFT_FALL = Fall(
    Track(
        START,
        key(300, CLUTCHING._replace(lean=12), -96 - 52j, -34),
        key(560, _REACHING, -158 + 20j, -30),
        key(780, _REACHING, -192 + 176j, -42, jolt=True),
        key(1040, _CURLED, -222 + 178j, -112),
        key(1180, _CURLED, -226 + 174j, -120),
        key(1480, _CURLED._replace(droop=20), -206 + 184j, -30),
        key(1760, KNEELING._replace(lean=44, head=30, shield_hand=66 + 40j), -170 + 150j, 0),
        key(2100, KNEELING, -164 + 144j, 0),
        key(2500, KNEELING._replace(lean=4, head=-10, lance_hand=50 - 116j), -164 + 144j, 0),
    ),
    lands=780,
    lies=1040,
    strokes=(),
    sound="roll",
    lingers=560,
)

_LIMP = SITTING._replace(lance_hand=34 + 14j, shield_hand=10 + 16j, far_foot=100 + 2j, far_toe=-70)
_STUNNED_AT = -214 + 187j
STUN = Fall(
    Track(
        START,
        key(300, SPREAD, -104 - 104j, -84),
        key(580, THRASH, -158 - 40j, -150),
        key(820, THRASH._replace(head=50, droop=-170), -176 + 64j, -172, jolt=True),
        key(1040, THRASH._replace(head=60, lean=10, droop=-160), -180 + 76j, -168),
        key(1330, LEGS_UP._replace(near_foot=24 + 98j), -208 + 186j, -94, jolt=True),
        key(1480, SUPINE, -214 + 190j, -90),
        key(1800, SUPINE, -214 + 190j, -90),
        key(2300, _LIMP._replace(lean=30, head=62), _STUNNED_AT, 0),
        key(2700, _LIMP._replace(lean=-24, head=-58), _STUNNED_AT, 0),
        key(3150, _LIMP._replace(lean=22, head=50), _STUNNED_AT, 0),
        key(3600, _LIMP._replace(lean=-14, head=-40), _STUNNED_AT, 0),
        key(4200, _LIMP._replace(lean=26, head=58), _STUNNED_AT, 0),
    ),
    lands=820,
    lies=1480,
    lingers=520,
)
LANDINGS = {"standing": VAULT, "soft": SOFT_FALL, "stunned": STUN}

_WELL = {Landing.STANDING: VAULT, Landing.ROLLING: TUMBLE, Landing.SOFT: SOFT_FALL}


def fall_for(blow: Blow, seat: Seat, knocked_out: bool) -> Fall:
    if seat.landing in _WELL and not knocked_out:
        return _WELL[seat.landing]
    if seat.stun:
        return STUN
    if blow.critical or (seat.margin <= _HOPELESS and not seat.tumble):
        return SOMERSAULT
    return TOPPLE if seat.margin >= _NEAR_THING else SWEPT_OFF

"""The sword and shield of a knight who is cut down on foot. Times are those of the collapse."""

from game.art.drawing.shapes import turn
from game.art.drawing.tween import Key, Track
from game.art.swordplay.duellist import SHIELD_GRIP, TOPPLING, Dropped, Loose, Stance
from game.art.swordplay.stances import COLLAPSE
from game.art.swordplay.sword import BALANCE

_SWORD_FLIES, _SHIELD_SLIPS = 200, 480
_SWORD_LANDS, _SHIELD_LANDS = 1040, 1060


def _held(time: float) -> tuple[Loose, Loose]:
    held = COLLAPSE.at(time)
    shield = Loose(held.hip + held.shield + SHIELD_GRIP, held.tilt)
    return Loose(held.hip + held.hand + BALANCE * turn(held.blade), held.blade), shield


# It whirls up over the head, strikes the ground with its point, and clatters flat.
_SWORD = Track(
    Key(_SWORD_FLIES, _held(_SWORD_FLIES)[0], jolt=True),
    Key(500, Loose(-170 - 246j, -270)),
    Key(_SWORD_LANDS - 110, Loose(-246 - 52j, -584), jolt=True),
    Key(_SWORD_LANDS, Loose(-252 - 7j, -540), jolt=True),
    Key(_SWORD_LANDS + 80, Loose(-256 - 17j, -532)),
    Key(_SWORD_LANDS + 160, Loose(-260 - 7j, -540), jolt=True),
)
# It drops on its point, rolls on to its side, and topples.
_SHIELD = Track(
    Key(_SHIELD_SLIPS, _held(_SHIELD_SLIPS)[1], jolt=True),
    Key(700, Loose(48 - 40j, 16), jolt=True),
    Key(800, Loose(68 - 44j, 48)),
    Key(920, Loose(88 - 28j, 88), jolt=True),
    Key(_SHIELD_LANDS, Loose(94 - 12j, 88, len(TOPPLING) - 1), jolt=True),
    Key(_SHIELD_LANDS + 60, Loose(95 - 17j, 88, 1)),
    Key(_SHIELD_LANDS + 120, Loose(96 - 12j, 88, len(TOPPLING) - 1), jolt=True),
)


def dropped(stance: Stance, since: float) -> Dropped:
    """They keep with the ground that the blow has driven their owner over."""
    driven = (stance.hip - COLLAPSE.at(since).hip).real

    def loose(track: Track[Loose], leaves: float) -> Loose | None:
        flown = track.at(since)
        return flown._replace(at=flown.at + driven) if since >= leaves else None

    return Dropped(loose(_SWORD, _SWORD_FLIES), loose(_SHIELD, _SHIELD_SLIPS))

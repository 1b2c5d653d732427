"""How far a computer rider's hands err, in every kind of contest."""

from functools import cache
from statistics import NormalDist

from msgspec import Struct


class Hands(Struct, frozen=True, gc=False):
    timing: float  # standard deviation, in milliseconds
    reaction: int
    eye: float  # standard deviation, in pixels, of where the rider believes the mark to be


# The yardstick for every balance figure: never tune these to meet one. With sway and jolts,
# each `eye` gives aim errors of 36, 22 and 13 pixels on a calm list.
HANDS = {
    "novice": Hands(timing=110, reaction=450, eye=30.8),
    "average": Hands(timing=65, reaction=330, eye=19),
    "expert": Hands(timing=32, reaction=230, eye=12.4),
}


@cache
def errors_by_byte(deviation: float) -> list[int]:
    """Equally likely errors, one for each value of a byte."""
    return [round(deviation * NormalDist().inv_cdf((byte + 0.5) / 256)) for byte in range(256)]

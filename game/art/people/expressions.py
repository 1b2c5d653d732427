"""What a feeling does to a face."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.campaign.face import Expression

__all__ = ["Expression", "Mood", "mood_of", "nodding"]

_NAPE = -4 + 44j  # the head nods about this


class Mood(NamedTuple):
    """Distances are in the head's units, and lift what they name."""

    droop: float = 0.14  # of the upper lids: 1 shuts them
    squint: float = 0  # of the lower lids
    gaze: Point = 1.6
    brows: float = 0
    knit: float = 0  # lowers the brows' inner ends
    cocked: float = 0  # the near brow alone
    smile: float = 1.8
    smirk: float = 0  # the near corner of the mouth alone
    gape: float = 0
    nod: float = 0  # degrees, chin down
    flush: float = 0


MOODS = {
    Expression.CALM: Mood(),
    Expression.PROUD: Mood(0.36, gaze=2 + 1j, brows=3, smile=1.6, smirk=1.2, nod=-9),
    Expression.ANGRY: Mood(0.1, 0.3, brows=-1, knit=5.5, smile=-3, gape=3.4, nod=4, flush=0.2),
    Expression.DOWNCAST: Mood(0.48, gaze=0.6 + 2.6j, knit=-5, smile=-2.8, nod=10),
    Expression.GLAD: Mood(0.16, 0.55, brows=2, knit=-1.4, smile=4.4, gape=5, nod=-4, flush=0.1),
    Expression.SLY: Mood(0.36, 0.4, -3.4, knit=2.4, cocked=4, smile=1.6, smirk=4, nod=5),
    Expression.DOUBTFUL: Mood(0.26, 0.1, 3.4 + 1j, cocked=5.5, smile=-0.4, smirk=-1.6, nod=3),
    Expression.STERN: Mood(0.3, 0.1, 2.6, brows=-1, knit=2.6, smile=-2.4, nod=-5),
    Expression.STARTLED: Mood(-0.3, gaze=1, brows=5, knit=-2, smile=-1.4, gape=8, nod=-5),
    Expression.FURIOUS: Mood(-0.25, brows=1, knit=7, smile=-3.4, gape=12, nod=-2, flush=0.4),
    Expression.ASLEEP: Mood(droop=1),
}


def mood_of(expression: Expression, blink: bool) -> Mood:
    mood = MOODS[expression]
    return mood._replace(droop=1) if blink else mood


@contextmanager
def nodding(pen: Pen, mood: Mood) -> Iterator[None]:
    with pen.at(_NAPE, mood.nod), pen.at(-_NAPE):
        yield

"""The heralds' calls, for natural trumpets in D.

With no valves, a note is a harmonic of the tube: 3 is A3, 4 D4, 5 F♯4, 6 A4, 7 a flat C5, 8 D5,
9 E5, 10 F♯5 and 12 A5.
"""

from dataclasses import dataclass
from itertools import accumulate

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples
from tools.sounds.models.air import outdoors
from tools.sounds.models.instruments import KEY, drum, trumpet

SIDES = (-0.1, 0.5, -0.5)  # where the first, second and third trumpets stand
TONGUE = 0.03  # the gap that parts two notes


@dataclass(frozen=True)
class Fanfare:
    beat: float  # seconds
    rhythm: tuple[float, ...]  # beats a note
    parts: tuple[tuple[int, ...], ...]  # harmonics, the tune first; 0 rests
    drums: tuple[int, ...] = ()  # harmonics of the drum's lower octave
    force: float = 1

    @property
    def notes(self) -> list[tuple[float, float]]:
        """The start and length of each note."""
        lengths = [beats * self.beat for beats in self.rhythm]
        return list(zip(accumulate(lengths, initial=0.0), lengths, strict=False))

    def __call__(self, rng: Rng) -> Samples:
        played = []
        for rank, part in enumerate(self.parts):
            for (at, length), harmonic in zip(self.notes, part, strict=True):
                if harmonic:
                    force = self.force * rng.uniform(0.94, 1) * (0.86 if rank else 1)
                    note = trumpet(rng, KEY * harmonic, length - TONGUE, force)
                    played.append((at + rank * rng.uniform(0, 0.007), dsp.pan(note, SIDES[rank])))
        for (at, _), harmonic in zip(self.notes, self.drums, strict=False):
            if harmonic:
                played.append((at, dsp.pan(0.9 * drum(rng, KEY * harmonic / 2, 0.7), 0.15)))
        return outdoors(rng, dsp.place(played), wet=0.7, ring=0.9)


CHARGE = Fanfare(0.085, (1, 1, 3.6), ((6, 6, 8), (4, 4, 6)))
VICTORY = Fanfare(
    0.11,
    (1, 1, 1, 3, 2, 1, 2, 1, 8),
    (
        (6, 6, 6, 8, 10, 8, 9, 10, 12),
        (5, 5, 5, 6, 8, 5, 6, 8, 10),
        (0, 0, 0, 4, 4, 4, 3, 6, 8),
    ),
    drums=(0, 0, 0, 4, 0, 0, 3, 3, 4),
)
# Harmonics 6, 7 and 9 are the only minor chord that the tube has.
DEFEAT = Fanfare(
    0.15,
    (2, 1, 2, 5),
    ((9, 8, 7, 6), (7, 6, 6, 3), (6, 0, 3, 0)),
    drums=(3, 0, 0, 3),
    force=0.68,
)
# It stops on the open fifth of the dominant: nothing is settled.
DRAW = Fanfare(0.12, (2, 1, 1, 4.5), ((8, 6, 8, 9), (5, 4, 5, 6)), force=0.85)
TITLE = Fanfare(
    0.125,
    (2, 1, 3, 1, 1, 1, 2, 1, 7),
    (
        (4, 6, 8, 8, 9, 10, 12, 9, 8),
        (0, 0, 6, 5, 6, 8, 9, 6, 5),
        (0, 0, 4, 0, 0, 4, 6, 3, 4),
    ),
    drums=(4, 0, 4, 0, 0, 0, 3, 3, 4),
)

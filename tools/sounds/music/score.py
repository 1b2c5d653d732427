"""What a piece is made of: strains, and who plays what each time that one comes round."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.sounds.dsp import Rng, Samples
from tools.sounds.music.notation import Mode

UPBEAT = 0.05  # seconds before the first beat, so that a player may be early for it


@dataclass(frozen=True)
class Strain:
    tune: str
    second: str
    ground: str  # the root of each chord

    def __add__(self, other: "Strain") -> "Strain":
        return Strain(
            f"{self.tune} | {other.tune}",
            f"{self.second} | {other.second}",
            f"{self.ground} | {other.ground}",
        )

    @property
    def bars(self) -> int:
        return self.tune.count("|") + 1


def vamp(ground: str, metre: int) -> Strain:
    """Bars with no tune."""
    rests = " | ".join(f"z{metre}" for _ in ground.split("|"))
    return Strain(rests, rests, ground)


class Verse(NamedTuple):
    strain: Strain
    parts: "tuple[Part, ...]"


@dataclass(frozen=True)
class Piece:
    name: str
    mode: Mode
    stresses: tuple[float, ...]  # the force of each quaver in a bar
    quaver: float  # seconds
    verses: tuple[Verse, ...]
    loudness: float  # as `master.loudness` measures it
    rubato: float = 0.015  # how much slower than its pace a verse begins and ends

    @property
    def metre(self) -> int:
        return len(self.stresses)

    def quavers(self, strain: Strain) -> int:
        return strain.bars * self.metre

    def seconds(self, strain: Strain) -> float:
        return self.quavers(strain) * self.quaver

    def time(self, strain: Strain, quavers: float) -> float:
        """Seconds into a verse."""
        turn = 2 * np.pi / self.quavers(strain)
        return UPBEAT + self.quaver * (quavers + self.rubato * float(np.sin(turn * quavers)) / turn)

    def force(self, rng: Rng, strain: Strain, quavers: int) -> float:
        """The bar's stress, within a swell towards the middle of the verse."""
        swell = 0.9 + 0.1 * float(np.sin(np.pi * quavers / self.quavers(strain)))
        return self.stresses[quavers % self.metre] * swell * rng.uniform(0.93, 1.05)


Part = Callable[[Rng, Piece, Strain], Samples]  # in stereo

"""What a map shows, as plain values. A point is x + yj, in units of the 1280 by 720 page."""

from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

VIEW = 1280 + 720j
STEEPEST_TILT = 200  # for the verdict, after a fall in the lowest lane

Tint = tuple[float, ...]  # red, green, blue and opacity, each multiplied in
UNTINTED = (1.0, 1.0, 1.0, 1.0)


class Mood(IntEnum):
    CALM = 0
    EAGER = 1
    CHEER = 2
    GASP = 3


class Toil(NamedTuple):
    """The work of rasterising an SVG, by how it grows as the picture is magnified."""

    area: float = 0
    length: float = 0
    fixed: float = 0

    def at(self, across: float, down: float) -> float:
        return self.area * across * down + self.length * max(across, down) + self.fixed


@dataclass(frozen=True)
class Image:
    path: Path = field(compare=False)
    data: bytes = field(repr=False)
    size: tuple[float, float]
    view_box: str | None  # None for a PNG
    clear_colour: Tint | None
    shapes: int = 0  # of an SVG
    toil: Toil = field(default=Toil(), compare=False)


class Picture(NamedTuple):
    """A rectangle of an image."""

    image: Image
    left: float
    top: float
    width: float
    height: float

    @property
    def size(self) -> complex:
        return complex(self.width, self.height)


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int = 1


@dataclass(frozen=True)
class Tile:
    reels: tuple[tuple[Frame, ...], ...]  # a loop of like-sized frames for each mood

    @property
    def size(self) -> complex:
        return self.reels[Mood.CALM][0].picture.size

    @property
    def frames(self) -> int:
        return sum(map(len, self.reels))


class Look(NamedTuple):
    """How a tile is shown: stretched to `size`, then flipped, diagonally first."""

    size: complex
    tint: Tint = UNTINTED
    flipped_across: bool = False
    flipped_down: bool = False
    flipped_diagonally: bool = False

    @property
    def extent(self) -> complex:
        return complex(self.size.imag, self.size.real) if self.flipped_diagonally else self.size


class Piece(NamedTuple):
    corner: complex  # top left
    tile: Tile
    look: Look


@dataclass(frozen=True)
class Layer:
    """A piece is seen at its corner plus `offset`, less the camera times `parallax`."""

    name: str
    pieces: tuple[Piece, ...] = field(repr=False)  # in drawing order
    offset: complex
    parallax: tuple[float, float]
    period: float  # the width after which it repeats, or 0
    drift: float  # units a second, to the right
    staggered: bool  # whether each animation keeps its own time

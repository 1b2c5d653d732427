"""Small pictures of the hunt. Each is about 100 across, about its centre."""

from game.art.beasts import anatomy
from game.art.beasts.anatomy import Build
from game.art.beasts.dogs import HOUNDS
from game.art.beasts.gaits import Bearing
from game.art.beasts.kinds import BUILDS
from game.art.beasts.runner import Stance, posed
from game.art.drawing.palette import GULES, INK
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc, stroke
from game.art.hunt import dress
from game.rules.road.hunt import Beast

# The scale and the ground at which each fills the space.
_FITS = {
    Beast.FOX: (0.46, 12 + 28j),
    Beast.STAG: (0.31, -2 + 45j),
    Beast.FALLOW: (0.37, -2 + 45j),
    Beast.WOLF: (0.36, 2 + 30j),
    Beast.BOAR: (0.4, -7 + 34j),
    Beast.BEAR: (0.35, -5 + 36j),
    Beast.HART: (0.295, -2 + 45j),
}


def hunt_badge(pen: Pen) -> None:
    """For the list of challenges."""
    with pen.at(8 + 50j, 0, 0.66):
        _slung_horn(pen)
    with pen.at(-2 - 3j, scale=1.08):
        quarry(pen, Beast.STAG)


def quarry(pen: Pen, beast: Beast) -> None:
    scale, ground = _FITS[beast]
    with pen.at(ground, scale=scale):
        posed(pen, BUILDS[beast], Stance.SPRINGING)


def hound(pen: Pen) -> None:
    with pen.at(2 + 36j, scale=0.6):
        posed(pen, HOUNDS[0], Stance.SPRINGING)


def horn(pen: Pen) -> None:
    with pen.at(-40 + 22j, scale=1.25):
        _slung_horn(pen)


def spear(pen: Pen) -> None:
    with pen.clip(disc(0, 58)), pen.at(-80 + 80j, -45, 1.16):
        dress.spear(pen)


def head(pen: Pen, build: Build, radius: float, ground: str, asleep: bool = False) -> None:
    """In a roundel of any size."""
    carried = Bearing()
    scale = radius / (0.72 * build.head.nose[0].real + 8)
    middle = build.place(build.poll, carried) + 0.36 * build.head.nose[0].real + 2j
    with pen.inside(disc(0, radius), ground, 0), pen.at(-middle * scale, scale=scale):
        anatomy.trunk(pen, build, carried, asleep)
    pen.line(disc(0, radius), 1.4)


def _slung_horn(pen: Pen) -> None:
    baldric = stroke("10,-1 8,-30 26,-50 46,-42 52,-26")
    pen.line(baldric, 5.4, INK)
    pen.line(baldric, 3.2, GULES)
    dress.horn(pen)

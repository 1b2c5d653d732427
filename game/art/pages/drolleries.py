"""The small jokes that a limner leaves at the foot of a page."""

from collections.abc import Callable
from functools import partial

from game.art.beasts import brutes, deer, dogs
from game.art.beasts.anatomy import Build
from game.art.beasts.runner import Stance, posed
from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, INK, PLUM, VERT, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import curve, disc, outline, polygon, segment, stroke, turn
from game.art.miniatures import chattels, drakes
from game.art.miniatures.cutting import cut_out
from game.art.miniatures.steeds import jouster
from game.art.pages import illumination
from game.campaign.knight import Look

HEIGHT = 118
_BREADTH = 340


def snail(pen: Pen) -> None:
    """The knight's ancient enemy, with lance in rest. It faces +x, from the ground."""
    horns = [stroke("40,-58 42,-72 36,-84"), stroke("46,-56 54,-68 56,-80")]
    pen.line(horns, 4.6)
    pen.line(horns, 2.4, "#e6cf9a")
    body = outline("-70,0! -40,-10 10,-16 28,-36 34,-58 48,-60 54,-44 48,-14 56,0!")
    pen.part(body, "#e6cf9a", 1.2, 5)
    for eye in (36 - 85j, 56 - 81j):
        pen.flat(disc(eye, 4), ARGENT, 1)
        pen.fill(disc(eye + 1.4, 1.7), INK)
    pen.line(stroke("45,-44 50,-43 53,-46"), 1)
    with pen.inside(disc(-14 - 42j, 35), GOLD, 1.3, 6):
        whorl = curve(-16 - 42j + 30 * 0.9**n * turn(80 + 45 * n) for n in range(20))
        pen.line(whorl, 6, GULES)
        pen.line(whorl.moved(-16 - 42j, 0, 1.16).moved(1.16 * (16 + 42j)), 1.1)
    pen.part(polygon((4 - 27j, 4 - 22j, 122 - 44j)), ARGENT, 0.9)
    pen.part(outline("92,-39! 112,-43! 104,-30 92,-22! 97,-31!"), AZURE, 0.7)
    pen.part(outline("52,-42! 62,-33! 55,-21!"), GOLD, 0.8)


_Actor = tuple[Callable[[Pen], None], float, float, int]  # with its place, size and facing


def _troupes(look: Look) -> list[tuple[_Actor, ...]]:
    def beast(build: Build, stance: Stance) -> Callable[[Pen], None]:
        return partial(posed, build=build, stance=stance)

    knight = partial(jouster, look=look, phase=0.72)
    return [
        ((knight, -96, 0.25, 1), (snail, 110, 0.8, -1)),
        (
            (beast(dogs.HOUNDS[0], Stance.STANDING), -70, 0.5, 1),
            (beast(deer.STAG, Stance.DEFIANT), 60, 0.42, -1),
        ),
        ((beast(dogs.FOX, Stance.COUCHED), -50, 0.7, 1), (chattels.falcon, 56, 1, -1)),
        ((snail, -80, 0.62, 1), (snail, 80, 0.62, -1)),
        ((drakes.hatchling, -40, 0.27, 1), (beast(dogs.HOUNDS[1], Stance.ASLEEP), 70, 0.55, -1)),
        ((snail, -110, 0.7, 1), (knight, 70, 0.25, 1)),
        (
            (beast(brutes.BOAR, Stance.DEFIANT), -66, 0.48, 1),
            (beast(dogs.HOUNDS[2], Stance.DEFIANT), 70, 0.5, -1),
        ),
    ]


def drollery(pen: Pen, number: int, look: Look) -> None:
    """From the middle of its turf. They come round in turn."""
    pen.part(disc(-3j, _BREADTH / 2, 7), tint(VERT, 0.35), 0.7)
    for x in range(-150, 151, 25):
        tuft = [segment(x - 3j, x - 3j + 8 * turn(angle)) for angle in (-120, -90, -60)]
        pen.line(tuft, 0.9, VERT)
    for way in (-1, 1):
        with pen.at(way * (_BREADTH / 2 - 8) - 4j, -90 + 14 * way):
            illumination.rinceau(pen, 82)
    troupes = _troupes(look)
    for paint, place, size, facing in troupes[number % len(troupes)]:
        pen.fill(disc(place - 3j, 34, 3), PLUM, 0.18)
        cut_out(pen, paint, place - 4j, size, facing)

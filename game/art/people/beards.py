"""Beards and moustaches, which move with the mouth."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.art.drawing.palette import Colour, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import outline, stroke
from game.art.people.colouring import HAIR, strand_colour
from game.art.people.expressions import Mood
from game.art.people.locks import lock
from game.campaign.face import Beard, Face, Jaw

_CHEEKS = "-32,-2! -26,0! -22,16 -11,27 0,29! -1,40 6,46 15,45 25,45 30,38 29,29! 36,25 41,14!"
_JOWLS = {
    Beard.SHORT: "42,32 37,50 28,62 16,66 -4,61 -25,48 -35,26",
    Beard.FULL: "45,32 45,48! 42,47! 41,64! 37,62! 32,78! 27,74! 18,88! 10,78! 2,82! -4,72! "
    "-14,73! -18,62! -28,60! -28,51! -36,45! -36,24",
    Beard.FORKED: "43,32 43,56 39,78 39,98! 27,86 18,70! 11,88 -1,101! -5,82 -17,64 -30,47 -35,26",
}
_BRISTLES = (
    "-29,14 -27,26 -21,36", "-29,34 -22,46 -13,54", "-18,28 -14,40 -7,50", "-7,36 -4,48 2,58",
    "7,50 8,56 11,62", "16,50 17,56 17,63", "25,49 25,55 23,61", "35,32 34,43 30,54",
)  # fmt: skip
_FALLS = {
    Beard.FULL: (
        "-18,52 -12,62 -10,68",
        "-2,58 2,68 3,76",
        "12,62 15,72 17,81",
        "27,58 29,66 29,72",
    ),
    Beard.FORKED: ("-10,58 -1,74 1,92", "6,60 7,72 4,86", "24,62 29,76 36,90", "35,54 34,68 36,82"),
}
_GOATEE = outline("11,45! 15,47 20,45! 21,49! 28,48! 28,58 23,68 22,79! 12,70 5,59 3,49! 10,50!")
# The near half, from under the nose.
_DROOPING = "1,-2 -9,-2 -18,5 -21,19 | 1,4 -7,5.4 -14,9 -21,19"
_TRIMMED = "1,-2 -8,-2 -15,2 -19,9 | 1,4 -6,5 -12,6 -19,9"
_CURLED = "1,-2 -8,-2 -18,2 -26,0 -27,-9 | 1,4 -8,6 -19,7.6 -29,2 -27,-9"
_MOUSTACHES = {
    Beard.MOUSTACHE: _DROOPING,
    Beard.WHISKERS: _CURLED,
    Beard.GOATEE: _TRIMMED,
    Beard.SHORT: _TRIMMED,
    Beard.FULL: _DROOPING,
    Beard.FORKED: _DROOPING,
}


def beard(pen: Pen, face: Face, mood: Mood) -> None:
    colour = HAIR[face.hair]
    if face.beard in _JOWLS:
        with _fitted(pen, face):
            _jowls(pen, face.beard, colour)
    elif face.beard == Beard.GOATEE:
        with _fitted(pen, face), pen.at(0.4j * mood.gape):
            pen.part(_GOATEE, colour, 0.7, 3)
            _bristles(pen, colour, ("10,53 12,62 18,70", "20,53 20,60 20,68"))


def moustache(pen: Pen, face: Face, mood: Mood) -> None:
    if face.beard in _MOUSTACHES:
        for stretch, lift in ((-0.74, mood.smile), (1, mood.smile + mood.smirk)):
            with pen.at(17 + 28j, stretch=stretch), pen.at(angle=2.2 * lift):
                lock(pen, HAIR[face.hair], _MOUSTACHES[face.beard], 0.7)


@contextmanager
def _fitted(pen: Pen, face: Face) -> Iterator[None]:
    length = 1.08 if face.jaw == Jaw.LONG else 1
    with pen.at(scale=length, stretch=(1.04 if face.jaw == Jaw.ROUND else 1) / length):
        yield


def _jowls(pen: Pen, cut: Beard, colour: Colour) -> None:
    pen.part(outline(f"{_CHEEKS} {_JOWLS[cut]}"), colour, 0.9, 5)
    _bristles(pen, colour, _BRISTLES + _FALLS.get(cut, ()))


def _bristles(pen: Pen, colour: Colour, paths: Sequence[str]) -> None:
    for bristle in paths:
        pen.quill(stroke(bristle).moved(2.4), 1.5, tint(colour, 0.28))
        pen.quill(stroke(bristle), 1.1, strand_colour(colour))

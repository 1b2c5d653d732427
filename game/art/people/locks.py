"""Hair by the lock, the curl and the plait."""

from functools import cache
from itertools import pairwise

from game.art.drawing.palette import INK, Colour, mix, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, bearing, curve, disc, outline, spaced, stroke
from game.art.people.colouring import strand_colour

_STRAND_GAP = 5.5
_WHORL = stroke("-0.7,0.35 -0.5,-0.45 0.3,-0.6 0.6,0.1 0.05,0.45 -0.15,0")
_PLY = outline("-0.9,-0.1! -0.3,-0.95 0.6,-0.8 1.25,0.3! 0.2,0.35")


def lock(pen: Pen, colour: Colour, edges: str, ink: float = 1.1) -> None:
    """Combed between two curves of as many points, written "lit edge | shaded edge"."""
    whole, shadow, strands, gleams = _combed(edges)
    pen.part(whole, colour, ink)
    pen.fill(shadow, shade(colour, 0.3), 0.7)
    pen.line(strands, 0.7, strand_colour(colour), 0.75)
    for gleam in gleams:
        pen.quill(gleam, 2, tint(colour, 0.34))


@cache
def _combed(edges: str) -> tuple[Shape, Shape, list[Shape], list[Shape]]:
    lit, dark = (stroke(edge).points for edge in edges.split("|"))

    def strand(share: float) -> list[Point]:
        return [a + (b - a) * share for a, b in zip(lit, dark, strict=True)]

    def band(one: list[Point], other: list[Point]) -> Shape:
        ends = {0, 2 * len(one) - 1} | ({len(one) - 1, len(one)} if one[-1] == other[-1] else set())
        return Shape(one + other[::-1], frozenset(ends))

    count = max(2, round(max(abs(a - b) for a, b in zip(lit, dark, strict=True)) / _STRAND_GAP))
    traces = [curve(strand(i / count)).traced(2) for i in range(1, count)]
    strands = [curve(trace[i % 2 : len(trace) - (i + 1) % 2]) for i, trace in enumerate(traces)]
    gleams = [
        curve(curve(strand((i + 0.5) / count)).traced(2)[1 + i % 2 : len(lit) + i % 3])
        for i in range(round(count * 0.6))
    ]
    return band(strand(0), strand(1)), band(strand(0.68), strand(1)), strands, gleams


def curls(pen: Pen, colour: Colour, path: str, radius: float) -> None:
    """A row of them, each lapping the last."""
    centres = list(spaced(stroke(path).traced(), radius * 1.4))
    pen.part([disc(centre, radius) for centre in centres], shade(colour), 1)
    for i, centre in enumerate(centres):
        pen.fill(disc(centre + radius * (0.1 - 0.12j), radius * 0.84), colour)
        whorl = _WHORL.moved(centre, 70 * i, radius)
        pen.line(whorl.moved(0.7 - 0.9j), 1.2, tint(colour, 0.3))
        pen.line(whorl, 0.8, mix(colour, INK, 0.7))


def plait(pen: Pen, colour: Colour, path: str, width: float) -> None:
    knots = list(spaced(stroke(path).traced(), width * 0.62))
    pen.line(curve(knots), width * 1.3 + 2)
    for i, (start, end) in reversed(list(enumerate(pairwise(knots)))):
        with pen.at(start, bearing(end - start)), pen.at(angle=180 * (i % 2), stretch=(-1) ** i):
            pen.flat(_PLY.moved(scale=width), shade(colour, 0.14) if i % 2 else colour, 0.9)
            pen.line(
                stroke("-0.3,-0.5 0.3,-0.5 0.7,-0.1").moved(scale=width), 1.1, tint(colour, 0.35)
            )

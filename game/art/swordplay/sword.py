"""The sword, which lies along +x from the grip, and the trail that it leaves."""

from game.arena.swordplay.hands import Line
from game.art.drawing.palette import ARGENT, GOLD, INK, LEATHER, STEEL, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, box, curve, disc, outline, segment, stroke, turn
from game.art.outfits.suit import Suit

BLADE = 112  # from the grip to the point
BALANCE = 40  # and to where it turns, when thrown

_EDGE_ON = outline(f"12,-2.2! {BLADE - 10},-1.7 {BLADE},0! {BLADE - 10},1.7 12,2.2!")
_FACE_ON = outline(f"12,-6.4! 60,-5.6 {BLADE - 17},-4.6 {BLADE},0! {BLADE - 17},4.6 60,5.6 12,6.4!")
_CROSS = outline("11,-17! 16,-21! 16.5,-8 18,0! 16.5,8 16,21! 11,17! 11.5,0")
_PEACE_KNOT = (
    outline("19,0! 27,-13 41,-20! 36,-13! 41,-8! 29,-6"),
    outline("19,0! 25,13 37,23! 34,14! 41,11! 29,6"),
)


def sword(pen: Pen, suit: Suit, flat: bool) -> None:
    """In a fist."""
    bare_sword(pen, flat)
    suit.fist(pen, suit.steel)


def bare_sword(pen: Pen, flat: bool) -> None:
    """Turned to strike with the flat it shows its edge, and wears a white knot."""
    with pen.inside(_EDGE_ON if flat else _FACE_ON, tint(STEEL, 0.55), 1.3):
        pen.fill(box(12, 0, BLADE, 8), shade(STEEL, 0.14))
        if not flat:
            pen.quill(segment(14, BLADE - 22), 1.5, INK, 0.55)
    pen.part(box(-16, -3, 28, 6), LEATHER, 1)
    pen.part(disc(-18, 5.6), GOLD, 1.1, 2)
    if flat:
        pen.part([*_PEACE_KNOT, disc(21, 4.6)], ARGENT, 1.1, 2)
    pen.part(_CROSS.warped(lambda p: _narrowed(p, flat)), GOLD, 1.1, 2)


def raised_sword(pen: Pen, flat: bool) -> None:
    """About the origin, for a card."""
    with pen.at(-34 + 34j, -45):
        sword(pen, Suit(), flat)


def crossed_swords(pen: Pen) -> None:
    for way in (-1, 1):
        with pen.at(stretch=way):
            raised_sword(pen, False)


def _narrowed(point: complex, flat: bool) -> complex:
    return complex(point.real, point.imag * (0.5 if flat else 1))


def trail(pen: Pen, line: Line, facing: int, size: float) -> None:
    """A crescent that ends at the origin, where the blow falls."""
    way = -1 if line is Line.HIGH else 1
    radius = 128 if line is Line.HIGH else 150
    sweeps = [96 * (1 - step / 6) * (1 if line is Line.HIGH else 0.7) for step in range(7)]

    def arc(inset: float) -> list[complex]:
        points = ((radius - inset * step / 6) * turn(way * s) for step, s in enumerate(sweeps))
        squashed = 1 if line is Line.HIGH else 0.56
        return [complex(p.real - radius + 22, p.imag * squashed) for p in points]

    with pen.at(scale=size, stretch=facing):
        pen.fill(Shape(arc(0) + arc(54)[:0:-1], frozenset((0, 6, 7))), ARGENT, 0.5)
        pen.fill(Shape(arc(0) + arc(20)[:0:-1], frozenset((0, 6, 7))), "#ffffff", 0.8)
        pen.quill(curve(arc(-2)), 1.6, INK, 0.6)


def little_sword(pen: Pen, colour: Colour) -> None:
    """About 20 across, for a mark."""
    with pen.at(angle=45):
        pen.fill(outline("0,-11! 2.4,-7! 2.4,4! -2.4,4! -2.4,-7!"), colour)
        pen.line([stroke("-5,4.6 5,4.6"), stroke("0,4 0,10")], 2.2, colour)

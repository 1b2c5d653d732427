"""The faces of the otherworld, in a portrait's head units. The same ones ride in the lists."""

from game.art.drawing.palette import GOLD, INK, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, disc, outline, ribbon, segment, stroke, turn
from game.art.outfits.foliage import LEAF, MOSS, RUSSET, SAP, SHOOT, berries, leaf
from game.art.outfits.remains import BONE, BRONZE, HOLLOW, MIST, OLD_GOLD, SHROUD, spark, spiral
from game.art.people.expressions import Mood

GLARE = Mood(droop=0, knit=4, smile=-1)

_EYES = ((-9 + 0j, 1.0, 1), (27 + 0j, 0.8, -1))  # centre, breadth, and which way the nose lies
_GREEN_SKIN = "#74b356"


def green_man(pen: Pen, mood: Mood, ink: float) -> None:
    for index, angle in enumerate(range(100, 450, 25)):
        leaf(pen, 26 * turn(angle), angle, 42, (MOSS, LEAF)[index % 2], ink)
    face = outline("-36,0 -34,-30 -4,-48 28,-40 40,-16 40,12 32,42 10,54 -22,38")
    with pen.inside(face, _GREEN_SKIN, ink, 9):
        pen.line([stroke("-24,14 -12,18 0,14"), stroke("22,14 30,16 38,12")], ink, MOSS)
    for angle, length, colour in (
        (128, 44, MOSS),
        (52, 38, MOSS),
        (108, 54, LEAF),
        (72, 50, LEAF),
        (90, 60, SHOOT),
    ):
        leaf(pen, 11 + 30j + 12 * turn(angle), angle, length, colour, ink)
    lips = (-2 + 32j - 1j * (mood.smile + mood.smirk), 12 + 31j, 26 + 32j - 1j * mood.smile)
    pen.flat(Shape([*lips, 12 + (38 + mood.gape) * 1j], frozenset((0, 2))), HOLLOW, ink)
    for angle, length in ((164, 40), (16, 32)):
        leaf(pen, 13 + 25j, angle + mood.smile * (2 if angle > 90 else -2), length, SHOOT, ink)
    for centre, breadth, inward in _EYES:
        with pen.at(centre, stretch=breadth * inward):
            _leafy_eye(pen, mood, ink, inward)
    pen.part(
        outline("7,-10! 14,-10! 18,8 23,20 14,24 4,20 7,8"), tint(_GREEN_SKIN, 0.2), ink * 0.7, 3
    )
    for angle, colour in ((-140, LEAF), (-44, LEAF), (-114, RUSSET), (-68, RUSSET), (-91, SHOOT)):
        leaf(pen, 9 - 25j, angle, 36, colour, ink)
    berries(pen, (4 - 27j, 14 - 27j, 9 - 21j), 4.6)


def _leafy_eye(pen: Pen, mood: Mood, ink: float, inward: int) -> None:
    """With the nose toward +x."""
    pen.fill(disc(0, 15, 10), shade(MOSS, 0.5))
    if mood.droop < 1:
        lid = -7 * (1 - mood.droop) * 1j
        with pen.inside(
            Shape([-12, lid, 12 + 2j, (6 - 4 * mood.squint) * 1j], frozenset((0, 2))), SAP, 0
        ):
            pen.fill(disc(mood.gaze * inward, 5.4), GOLD)
            pen.fill(disc(mood.gaze * inward, 1.6, 5), INK)
    else:
        pen.quill(stroke("-12,0 0,4 12,2"), 2.4, SHOOT)
    lift = mood.brows + mood.cocked * (inward > 0)
    leaf(pen, 14 + (mood.knit - lift - 11) * 1j, 186 + 3 * mood.knit, 36, MOSS, ink)


def dead_king(pen: Pen, mood: Mood, ink: float) -> None:
    hood = outline("-46,-30! -56,16 -52,62! -38,52! -30,70! -16,56! 28,54! 42,62! 44,20 42,-30!")
    pen.part(hood, SHROUD, ink, 7)
    pen.fill(outline("-34,-20! 40,-20! 36,44 6,62 -30,44"), HOLLOW)
    for lock in (
        "-36,-22 -47,10 -42,44 -56,84",
        "-32,-10 -36,24 -30,56 -38,92",
        "38,-20 46,14 40,48 50,78",
    ):
        pen.part(ribbon(stroke(lock).traced(2), (5, 5.4, 4, 0.2)), MIST, ink * 0.6, 3)
    with pen.at((mood.gape + max(0, mood.smile)) * 0.8j, -1.6 * mood.smirk):
        jaw = outline("-26,18! -19,20! -8,40! 28,41! 24,54 13,62 -3,55 -20,40")
        pen.part(jaw, shade(BONE, 0.08), ink, 4)
        _teeth(pen, 37j, ink)
    skull = outline(
        "-36,-6 -34,-34 -4,-50 28,-42 40,-18 39,0 43,13 31,20! 29,31! -6,31! -10,20! -30,17"
    )
    with pen.inside(skull, BONE, ink, 7):
        pen.line(
            [stroke("-26,12 -18,16 -10,17"), stroke("-30,-24 -25,-17! -28,-12! -23,-6")], ink * 0.7
        )
    _teeth(pen, 28j, ink)
    pen.fill(outline("13,6! 20,20! 14,19! 12,22! 6,20!"), HOLLOW)
    for centre, breadth, inward in _EYES:
        lift = mood.brows + mood.cocked * (inward > 0)
        with pen.at(centre, stretch=breadth * inward):
            brow = (-14 - (10 + lift + mood.knit / 2) * 1j, 13 + (mood.knit - lift - 5) * 1j)
            pen.fill(
                Shape([*brow, 11 + 7j, 11j - 3j * mood.squint, -13 + 6j], frozenset((1,))), HOLLOW
            )
        if mood.droop < 1:
            spark(pen, centre + mood.gaze + 1j, 4.2 * (1 - mood.droop) * breadth)
    _grave_crown(pen, ink)


def _teeth(pen: Pen, row: Point, ink: float) -> None:
    pen.flat(
        [outline("0,0! 6,0! 5.4,7 3,9 0.6,7").moved(x + row) for x in (-5, 2, 9, 16, 23)],
        BONE,
        ink * 0.7,
    )


def _grave_crown(pen: Pen, ink: float) -> None:
    points = (
        "-42,-22! -50,-66! -33,-48! -24,-76! -11,-50! 6,-84! 18,-50! 31,-62! 33,-48! "
        "49,-68! 44,-22! 4,-26"
    )
    with pen.inside(outline(points), OLD_GOLD, ink, 6):
        pen.line(stroke("-46,-31 4,-35 46,-31"), 14 + ink * 1.4)
        pen.line(stroke("-46,-31 4,-35 46,-31"), 14, BRONZE)
        pen.line(segment(6 - 72j, 5 - 48j), ink * 0.7)
        for x in (-30, -13, 24, 38):
            spiral(pen, complex(x, -33), 6, ink * 0.7, OLD_GOLD)
    pen.flat(disc(6 - 35j, 7), OLD_GOLD, ink * 0.6)
    spark(pen, 6 - 35j, 3.6)

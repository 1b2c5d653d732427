"""The portraits of those who are not mortal, from the middle of the bottom edge."""

from collections.abc import Callable

from game.art.drawing.palette import tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, spaced, stroke
from game.art.outfits import foliage, remains, visages
from game.art.outfits.foliage import GREENS, ember, leaf
from game.art.outfits.remains import BONE, BRONZE, HOLLOW, OLD_GOLD, SHROUD, flame, spiral
from game.art.people.expressions import Mood, nodding
from game.art.people.shoulders import SHOULDERS
from game.art.things.jewels import beads, cord
from game.campaign.knight import Nature

_HEAD = -2 - 134j  # lower than a mortal's, to leave room for what grows from it


def apparition(pen: Pen, nature: Nature, mood: Mood) -> None:
    with pen.clip(box(-100, -240, 200, 240)):
        _SITTERS[nature](pen, mood)


def _green_knight(pen: Pen, mood: Mood) -> None:
    with pen.at(angle=-90):
        foliage.bark(pen, SHOULDERS.moved(angle=90))
    for course, path in enumerate(("-74,-50 -50,-58 0,-56 50,-58 70,-50", "-62,-72 0,-84 58,-72")):
        for index, root in enumerate(spaced(stroke(path).traced(), 17)):
            leaf(pen, root, 90 - root.real * 0.5, 42, GREENS[(3 * index + course) % len(GREENS)])
    with pen.at(_HEAD), nodding(pen, mood):
        for side in (-1, 1):
            with pen.at(4 + 22 * side - 30j, scale=1.24, stretch=side):
                foliage.antler(pen, 1)
        visages.green_man(pen, mood, 1.3)
    for firefly in (-84 - 112j, 84 - 96j, -76 - 160j, 86 - 150j):
        ember(pen, firefly, 2.6)


def _barrow_wight(pen: Pen, mood: Mood) -> None:
    with pen.inside(SHOULDERS, SHROUD, 1.4, 9):
        with pen.inside(outline("-34,-84! 42,-84! 52,-40 40,8! -28,8! -44,-40"), HOLLOW):
            flame(pen, 6 + 6j, -90, 90, 26, 0.3)
            for y in (-56, -38, -20):
                cord(pen, f"-46,{y + 2} -20,{y + 10} 6,{y}! 30,{y + 10} 54,{y + 2}", 7, BONE)
            cord(pen, "6,-70 6,-18", 8, BONE)
        for fold in ("-58,-62 -66,-30 -64,4", "-76,-46 -82,-20 -82,4", "62,-56 70,-26 68,4"):
            pen.quill(stroke(fold), 3.4, tint(SHROUD, 0.25))
    beads(pen, "-50,-66 6,-56 54,-66", 5, OLD_GOLD, 1.7)
    for clasp in (-54 - 62j, 58 - 62j):
        pen.part(disc(clasp, 14), BRONZE, 1.2, 3)
        spiral(pen, clasp, 11, 1.6, OLD_GOLD)
    with pen.at(_HEAD), nodding(pen, mood):
        for x, length in ((-26, 48), (34, 46), (4, 52)):
            flame(pen, x - 46j, -92 + x / 3, length + 12 * mood.flush, 20, x / 50)
        visages.dead_king(pen, mood, 1.3)
    for candle in (-80 - 110j, 80 - 130j):
        with pen.at(candle):
            remains.corpse_candle(pen, 0.5)


_SITTERS: dict[Nature, Callable[[Pen, Mood], None]] = {
    Nature.WILDWOOD: _green_knight,
    Nature.BARROW: _barrow_wight,
}

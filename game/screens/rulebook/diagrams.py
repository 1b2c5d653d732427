"""The rulebook's diagrams, each about its centre and no wider than a leaf."""

from collections.abc import Sequence
from itertools import cycle, pairwise

from game.arena.hands import SPANS, centre
from game.arena.open_field import Line
from game.art.arms import heraldry
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    FAR_INK,
    GLOW,
    GOLD,
    GULES,
    INK,
    PARCHMENT,
    PLUM,
    RUBRIC,
    VERT,
    Colour,
    legible_on,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, polygon, segment, star, stroke
from game.art.miniatures import drakes
from game.art.miniatures.cutting import cut_out
from game.art.miniatures.steeds import jouster
from game.art.passes import cues, ground
from game.art.passes.staging import NECK_LINE
from game.art.people.ladies import lady_bust
from game.art.riders import gait
from game.art.text.typeset import bold, italic, write
from game.art.things import tokens
from game.art.things.treasures import cup
from game.campaign.face import random_face
from game.campaign.knight import Look
from game.campaign.words import signed
from game.rules.blows import Zone
from game.rules.dice import Dice
from game.rules.favors import Rank
from game.rules.sides import LEFT
from game.storage.content import roll_of_arms
from game.ui import cards, sky_calls
from game.ui.blocks import MEASURE
from game.ui.dice import Die, d6
from game.ui.ways import row

SIGN = cues.Sign(LEFT, GULES)
TURF, AIR = "#a9bd72", "#bcd6e8"

_HALF = MEASURE / 2


def ground_of(pen: Pen, height: float, colour: Colour) -> None:
    pen.part(cards.plaque(complex(MEASURE - 2, height - 2)), colour, 1)


def rider(pen: Pen, look: Look, size: float, facing: int = 1, phase: float = 0.3) -> None:
    """From the ground under the horse."""
    pen.fill(disc(0, 150 * size, 16 * size), PLUM, 0.2)
    cut_out(pen, lambda own: jouster(own, look, phase), 0, size, facing)


def marks(pen: Pen, foe: Look) -> None:
    """Where a point may land. It is 230 tall."""
    size, feet = 0.74, 70 + 200j
    neck = feet + size * (gait.SEAT + NECK_LINE).imag * 1j
    ground_of(pen, 230, AIR)
    with pen.clip(cards.plaque(complex(MEASURE - 4, 226))):
        for zone, (low, high) in SPANS.items():
            band = box(-_HALF, neck.imag - size * high, MEASURE, size * (high - low))
            pen.fill(band, GLOW, 0.9 if zone is Zone.HELM else 0.5)
            pen.line(band, 1, RUBRIC)
        with pen.at(feet + 66):
            rider(pen, foe, size, -1)
    heights = {zone: centre(zone) for zone in SPANS} | {None: 62, Zone.HORSE: -128}
    words = {None: "air: no blow", Zone.HORSE: "horse: foul"}
    for mark, height in heights.items():
        at = complex(28 - _HALF, neck.imag - size * height)
        with pen.at(at, scale=0.94):
            cues.reticle(pen, SIGN, mark, False)
        write(pen, at + 22 + 5j, bold(words.get(mark, str(mark)), 16))


def ladder(pen: Pen, roll: int, rungs: Sequence[str], bars: Sequence[str]) -> None:
    """What a roll brings as it rises past each bar. It is 66 tall."""
    with pen.at(24 - _HALF - 10j):
        tokens.d20(pen, 23, roll, GULES)
    left = 54 - _HALF
    pitch = (_HALF - left - 10) / len(rungs)
    for index, (words, paint) in enumerate(zip(rungs, (PARCHMENT, GOLD, GULES), strict=True)):
        x, end = left + pitch * index, left + pitch * (index + 1)
        arrow = (x - 26j, end - 26j, end + 9 - 10j, end + 6j, x + 6j, x + 9 - 10j)
        pen.part(polygon(arrow), paint, 0.9)
        write(pen, x + pitch / 2 + 7 - 4j, bold(words, 16, legible_on(paint)), align=0.5)
    for index, words in enumerate(bars, 1):
        x = left + pitch * index
        pen.line(segment(x + 6j, x + 14j), 1.4)
        write(pen, x + 29j, italic(words, 16, INK), align=0.5)


def meeting(pen: Pen, own: Look, foe: Look) -> None:
    """The left rider has won 20 ft. It is 150 tall."""
    ground_of(pen, 150, AIR)
    with pen.clip(cards.plaque(complex(MEASURE - 4, 146))):
        pen.fill(box(-_HALF, 22, MEASURE, 60), TURF)
        for look, x, facing in ((foe, 144, -1), (own, 0, 1)):
            with pen.at(x + 38j):
                rider(pen, look, 0.235, facing)
    pen.part(polygon((-128 + 42j, 62 + 42j, 72 + 46j, 62 + 50j, -128 + 50j)), GULES, 0.8)
    for x, words in ((-128, "the middle"), (-28, "10 ft"), (72, "20 ft")):
        pen.part(box(x - 2, 38, 4, 14), ARGENT, 0.8)
        write(pen, x + 68j, bold(words, 16), align=0.5)


def bracket(pen: Pen, own: Look) -> None:
    """Eight shields, and the way of one to the cup. It is 170 tall."""
    riders = [own.arms, *(e.look.arms for e in roll_of_arms() if e.look.arms != own.arms)][:8]
    places = row(64j, 8, 54)
    while len(places) > 1:
        higher = [(a + b) / 2 - 44j for a, b in zip(places[::2], places[1::2], strict=True)]
        for index, at in enumerate(places):
            up = higher[index // 2]
            way = polygon((at, complex(at.real, up.imag), up), closed=False)
            pen.line(way, *((1.2, FAR_INK) if index else (3.4, GULES)))
            with pen.at(at, scale=0.3):
                heraldry.shield(pen, riders[index])
        places, riders = higher, [riders[i + (i > 0)] for i in range(0, len(riders), 2)]
    with pen.at(places[0] + 8j, scale=0.52):
        cup(pen)


def reckoned(pen: Pen, terms: Sequence[tuple[Picture, str]]) -> None:
    """Pictures that add up to the last of them. It is 104 tall."""
    places = row(-22j, len(terms), (MEASURE + 10) / len(terms))
    for at, (art, words) in zip(places, terms, strict=True):
        with pen.at(at):
            cards.roundel(pen, art, 29)
        for index, line in enumerate(words.split("\n")):
            write(
                pen, at + (49 + 19 * index) * 1j, (bold if index else italic)(line, 16), align=0.5
            )
    for index, (a, b) in enumerate(pairwise(places), 2):
        write(pen, (a + b) / 2 + 9j, bold("=" if index == len(terms) else "+", 26), align=0.5)


def saving_roll(pen: Pen, throws: Sequence[tuple[int, int]], name: str, score: int) -> None:
    """It is 76 tall."""
    *dice, added, total = row(-14j, len(throws) + 2, (MEASURE + 10) / (len(throws) + 2))
    for at, throw in zip(dice, throws, strict=True):
        for face, way in zip(throw, (-1, 1), strict=True):
            with pen.at(at + 21 * way):
                d6(pen, Die(face), 17, 6 * way)
        words = "doubles" if throw[0] == throw[1] else "and again"
        write(pen, at + 44j, italic(words, 16), align=0.5)
    pen.part(star(total, 30, 23, 14), GOLD, 0.9)
    figures = ((added, signed(score), name), (total, str(score + sum(map(sum, throws))), "total"))
    for at, figure, words in figures:
        write(pen, at + 9j, bold(figure, 26), align=0.5)
        write(pen, at + 46j, italic(words, 16), align=0.5)


def run_up(pen: Pen, own: Look) -> None:
    """It is 170 tall."""
    ground_of(pen, 170, AIR)
    with pen.clip(cards.plaque(complex(MEASURE - 4, 166))):
        pen.fill(box(-_HALF, 14, MEASURE, 80), TURF)
        with pen.at(-128 + 62j, scale=0.9):
            ground.run_ups(pen, -1)
        with pen.at(-76 + 46j):
            rider(pen, own, 0.27, -1)
    _arrow(pen, "-130,-58 -184,-52 -206,-20 -190,14 -158,22", -146 + 22j)
    write(pen, 30 - 40j, bold("Wheel on the gold,", 16))
    write(pen, 30 - 20j, italic("short of the stripes", 16, INK))


def lines(pen: Pen, own: Look, foe: Look) -> None:
    """It is 190 tall."""
    ground_of(pen, 190, TURF)
    with pen.at(140 - 4j):
        rider(pen, foe, 0.19, -1)
    for line in Line:
        y = (40 - 30 * line) * 1j
        for x in range(-170, 130, 68):
            with pen.at(x + y, scale=0.8):
                ground.dash(pen, SIGN, line is Line.TRUE)
        write(pen, 150 + y + 5j, bold(line.name.lower(), 16))
    with pen.at(-120 + 40j):
        rider(pen, own, 0.28)


def flight(pen: Pen) -> None:
    """It is 200 tall."""
    ground_of(pen, 200, AIR)
    pen.fill(box(-_HALF + 2, -66, MEASURE - 4, 26), GLOW, 0.8)
    with pen.at(_HALF - 30 - 66j):
        sky_calls.gilt_band(pen, 26)
    write(pen, _HALF - 56 - 47j, bold("a full dive", 16), align=1)
    write(pen, _HALF - 56 - 74j, italic("too steep", 16, INK), align=1)
    pen.quill(stroke("-200,70 -140,34 -70,-36 -10,-50 60,-4 140,62"), 5, GULES)
    pen.flat(star(154 + 70j, 18, 8, 8), GOLD, 1.2)
    for at in (-196 + 40j, -160 + 16j, -128 - 14j):
        with pen.at(at, scale=0.8):
            cues.hoofprint(pen, True)
    with pen.at(50 + 10j, 34, 0.2):
        drakes.flying(pen, 0.1)
    write(pen, -130 + 76j, bold("climb", 16))
    write(pen, 60 + 84j, bold("dive", 16))


def ladies(pen: Pen) -> None:
    """One of each rank. It is 92 tall."""
    for rank, at, colour in zip(Rank, row(0, len(Rank), 75), cycle((VERT, AZURE, GULES))):
        bust = picture(lady_bust, rank, random_face(Dice("lady").within(rank), dame=True))
        cards.window(pen, at, 70 + 90j, colour, picture(cards.placed, bust, 46j, 0.64))


def _arrow(pen: Pen, path: str, tip: Point) -> None:
    pen.line(stroke(path), 4, GULES)
    pen.fill(polygon((tip + 6, tip - 12 - 9j, tip - 12 + 9j)), GULES)

"""The grounds that a page is laid out on. Each is drawn about its centre."""

from itertools import product

import pygame

from game.art.drawing.canvas import HEIGHT, WIDTH, Canvas
from game.art.drawing.palette import (
    ARGENT,
    BINDING,
    GOLD,
    INK,
    PAPER,
    PARCHMENT,
    ROSE,
    RUBRIC,
    VELLUM,
    Colour,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, box, polygon, segment, star, unit
from game.art.pages import ornament
from game.art.pages.ornament import gild
from game.art.text.lettering import letter, width
from game.art.text.typeset import italic, paragraph, wrap
from game.art.things.badges import crested_helm
from game.campaign.knight import Look
from game.ui.cards import leaf

WINE = "#4d1a2b"
FOOT = 676  # the footer's top
ABOVE_FOOTER = pygame.FRect(0, 0, WIDTH, FOOT)
FOOT_LINE = 696j
SHEET = complex(WIDTH - 28, FOOT - 22)  # a panel that fills the page
CENTRE = complex(WIDTH / 2, 14 + SHEET.imag / 2)


def draw_frame(canvas: Canvas) -> None:
    for edge in range(4):
        canvas.draw(0, ornament.frame_edge, edge)


def footer(pen: Pen) -> None:
    pen.fill(box(0, FOOT, WIDTH, HEIGHT - FOOT), VELLUM)
    gild(pen, box(0, FOOT - 4, WIDTH, 4), 0.8)


def area_of(size: complex) -> Shape:
    return box(-size.real / 2, -size.imag / 2, size.real, size.imag)


def edged(pen: Pen, size: complex) -> None:
    area = area_of(size)
    pen.line(area, 8)
    pen.line(area, 4.6, GOLD)
    for corner in area.points:
        ornament.boss(pen, corner)


def panel(pen: Pen, size: complex, colour: Colour = WINE) -> None:
    area = area_of(size)
    pen.fill(area, colour)
    if colour != PAPER:
        ornament.diaper(pen, area, tint(colour, 0.5), 0.2, 26)
    edged(pen, size)


def niche(pen: Pen, size: complex, colour: Colour, floor: float = 0) -> None:
    """A starry recess under a gilt arch, for someone to stand in."""
    x, top = size.real / 2, -size.imag / 2
    rise = min(0.2 * size.imag, 0.42 * x)
    half = [
        complex(0, top + 5),
        complex(0.3 * x, top + 0.2 * rise),
        complex(0.58 * x, top + 0.5 * rise),
    ]
    half += [complex(0.86 * x, top + 0.68 * rise), complex(x, top + 1.2 * rise)]
    arch = [-p.conjugate() for p in half[:0:-1]] + half
    pen.fill(area_of(size), colour)
    rows, columns = range(1, int(size.imag / 44) + 1), int(x / 52)
    stars = [
        complex(52 * column + 26 * (row % 2), top + 44 * row - 14)
        for row in rows
        for column in range(-columns - 1, columns + 1)
    ]
    pen.fill([star(at, 5, 2.2) for at in stars if abs(at.real) < x - 8], GOLD, 0.55)
    if floor:
        _tiles(pen, box(-x, -top - floor, 2 * x, floor))
    corners = frozenset((0, 2, 4, 6, 8, 9, 10))
    with pen.inside(Shape([*arch, complex(x, top), complex(-x, top)], corners), ROSE, 0):
        ornament.diaper(pen, box(-x, top, 2 * x, 1.2 * rise), shade(ROSE), 0.6, 12)
    for thickness, paint in ((8, INK), (4.6, GOLD)):
        pen.line(Shape(arch, corners - {9, 10}, closed=False), thickness, paint)
    edged(pen, size)


def _tiles(pen: Pen, floor: Shape) -> None:
    left, top, right, bottom = floor.bounds
    with pen.inside(floor, "#dfc48f", 0.8):
        lozenge = polygon((-30, -9j, 30, 9j))
        places = product(
            range(int(left), int(right) + 60, 60), range(int(top), int(bottom) + 18, 18)
        )
        pen.fill([lozenge.moved(complex(*place)) for place in places], "#c9a56c")


def heading(pen: Pen, text: str, height: float = 19, within: float = 700) -> None:
    ornament.banner(pen, min(within, width(text, height)) + 56, height * 2.4)
    letter(pen, 0.46j * height, text, height, within=within)


def glory(pen: Pen, radius: float) -> None:
    for share in (1, 0.86, 0.72):
        pen.fill(star(0, radius * share, radius * share * 0.7, 18, share * 70), GOLD, 0.36)


def achievement(pen: Pen, look: Look) -> None:
    ornament.vine(pen, 50, 75, GOLD)
    ornament.vine(pen, -50, -75, GOLD)
    with pen.at(6 + 50j, scale=1.02):
        crested_helm(pen, look)


def speech(pen: Pen, size: complex, words: str, toward: Point, speaker: str = "") -> None:
    """`toward` is the tip of its tail."""
    across = 12j * unit(toward)
    tail = polygon((0.5 * toward + 2 * across, toward, 0.5 * toward - 2 * across))
    pen.part(tail, ARGENT, 1.2)
    leaf(pen, size, ARGENT)
    pen.fill(tail, ARGENT)
    text, room = italic(words, 20 if size.real > 400 else 17, INK), size.real - 32
    first = 6j - 0.65j * text.size * (len(wrap(text, room)) - 1) + (16j if speaker else 0)
    letter(pen, first - 32j, speaker, 16, within=room)
    paragraph(pen, first, text, room)


def notice(pen: Pen, words: str) -> None:
    """Hangs from the origin."""
    text = italic(words, 17, RUBRIC)
    height = 22 * len(wrap(text, 960)) + 18
    with pen.enlarged():
        with pen.at(0.5j * height):
            leaf(pen, complex(1000, height), ARGENT)
        paragraph(pen, 26j, text, 960)


def rule(pen: Pen, start: Point, length: float) -> None:
    pen.line(segment(start, start + length), 1, PARCHMENT)


def draw_curtain(canvas: Canvas) -> None:
    """A hanging for when there is no picture yet. One strip is baked, so it is quick."""
    canvas.fill(BINDING)
    canvas.scatter(
        canvas.sprite(_sprig),
        (complex(x + y % 160, y) for x in range(0, WIDTH, 160) for y in range(0, HEIGHT, 80)),
    )


def _sprig(pen: Pen) -> None:
    ornament.vine(pen, -30, 60, GOLD)

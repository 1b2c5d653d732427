"""What the sky is animated with: pictures in one piece, all baked before any is shown.

A cel keeps only its inked pixels, and copies those that are solid.
"""

from collections.abc import Callable, Iterable

import pygame

from game.art.drawing.canvas import Canvas, Cutout, Gauge, Picture
from game.art.drawing.parts import Joint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.drawing.sprite import Piece, Sprite

Cel = Piece
Swivel = list[Cel]  # by the whole degree, so that an angle below 0 counts back from the end


def cel(surface: pygame.Surface, corner: Point) -> Cel:
    return Sprite.packed(surface, corner).pieces[0]


def painted(gauge: Gauge, painter: Callable[..., object], *args: object) -> Cel:
    pen = Pen(*gauge)
    painter(pen, *args)
    return cel(*pen.rasterise())


def swivel(gauge: Gauge, subject: Picture, joint: Joint) -> Swivel:
    """Unlike a `Part` it stops at the ends of its joint, so it is never turned again."""
    cutout, (step, least, most) = Cutout(gauge, subject.__call__), joint
    turned = (
        cutout.turned(least + notch * step).pieces[0]
        for notch in range(round((most - least) / step) + 1)
    )
    cels = [cel(surface, complex(x, y)) for surface, x, y in turned]
    notches = (round((angle + 0.5 - least) / step) for angle in (*range(180), *range(-180, 0)))
    return [cels[max(0, min(len(cels) - 1, notch))] for notch in notches]


def bind(page: pygame.Surface, cels: Iterable[Cel]) -> None:
    """SDL encodes a cel again for its first blit to the page, which only the main thread may make.

    Left to happen in any order, that riddles the heap with gaps. One pixel of each is enough, and
    it goes in the corner that the frame covers.
    """
    clip = page.get_clip()
    page.fblits([(piece, (clip.right - 1, clip.bottom - 1)) for piece, _, _ in cels])


def lay(
    canvas: Canvas, placed: Iterable[tuple[Cel, Point]], origin: Point = 0, facing: int = 1
) -> None:
    """As `Canvas.stamp` does, at half the cost."""
    if canvas.surface:
        down = canvas.scale
        across, left, top = down * facing, origin.real * down + 0.5, origin.imag * down + 0.5
        canvas.surface.fblits(
            [
                (piece, (left + at.real * across + x, top + at.imag * down + y))
                for (piece, x, y), at in placed
            ]
        )

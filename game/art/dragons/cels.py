"""What the sky is animated with: sprites in one piece, all baked before any is shown.

A cel keeps only its inked pixels, and copies those that are solid.
"""

from collections.abc import Callable, Iterable
from math import ceil, floor

import pygame

from game.art.drawing.canvas import Cutout, Gauge, Picture
from game.art.drawing.parts import Joint
from game.art.drawing.pen import Pen
from game.art.drawing.sprite import Sprite

Swivel = list[Sprite]  # by the whole degree, so that an angle below 0 counts back from the end


def painted(gauge: Gauge, painter: Callable[..., object], *args: object) -> Sprite:
    pen = Pen(*gauge)
    painter(pen, *args)
    return Sprite.packed(*pen.rasterise())


def swivel(gauge: Gauge, subject: Picture, joint: Joint) -> Swivel:
    """Unlike a `Part` it stops at the ends of its joint, so it is never turned again."""
    cutout, (step, least, most) = Cutout(gauge, subject.__call__), joint
    cels: Swivel = []  # from -180 degrees
    for notch in range(floor(least / step + 0.5), ceil(most / step + 0.5)):
        ((surface, x, y),) = cutout.turned(notch * step).pieces
        until = 180 + round((notch + 0.5) * step)
        cels += [Sprite.packed(surface, complex(x, y))] * (until - len(cels))
    cels += cels[-1:] * (360 - len(cels))
    return cels[180:360] + cels[:180]


def bind(page: pygame.Surface, cels: Iterable[Sprite]) -> None:
    """SDL encodes a cel again for its first blit to the page, which only the main thread may make.

    Left to happen in any order, that riddles the heap with gaps. One pixel of each is enough, and
    it goes in the corner that the frame covers.
    """
    clip = page.get_clip()
    corner = clip.right - 1, clip.bottom - 1
    page.fblits([(piece, corner) for piece, _, _ in Sprite.joined(cels).pieces])

"""Turns a map's pictures into surfaces, each of them once."""

import io
import math
import re

import pygame

from game.art.drawing import recall
from game.art.drawing.sprite import Sprite
from game.storage.files import BadFileError
from game.storage.layers import UNTINTED, Image, Look, Picture, Tint

_SVG_COMMENT = re.compile(rb"<!--.*?-->", re.DOTALL)
_SVG_TAG = re.compile(rb"""<svg\b((?:[^>"'/]|"[^"]*"|'[^']*')*)""")
_SVG_SIZING = re.compile(
    rb"""\s(width|height|viewBox|preserveAspectRatio)\s*=\s*("[^"]*"|'[^']*')"""
)
_SLACK = 2000  # more than a figure is allowed, which has many more pictures to keep


def pigment(tint: Tint) -> pygame.Color:
    return pygame.Color([round(255 * channel) for channel in tint])


def pixel_size(size: complex, scale: float) -> tuple[int, int]:
    """Rounded up, so that neighbours may overlap by a pixel but never part."""
    return max(1, math.ceil(size.real * scale)), max(1, math.ceil(size.imag * scale))


class Press:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._sheets: dict[tuple[Image, tuple[int, int]], pygame.Surface] = {}
        self._prints: dict[tuple[Picture, Look], Sprite] = {}

    def print(self, picture: Picture, look: Look) -> Sprite:
        """From the picture's corner. A picture with no clear pixel is one piece, with no alpha."""
        if (picture, look) not in self._prints:
            recall.heed()
            self._prints[picture, look] = _quickened(_styled(self._cut(picture, look.size), look))
        return self._prints[picture, look]

    def _cut(self, picture: Picture, size: complex) -> pygame.Surface:
        width, height = pixel_size(size, self._scale)
        across, down = width / picture.width, height / picture.height
        image = picture.image
        whole = round(image.size[0] * across), round(image.size[1] * down)
        # A bitmap is cut before it is stretched, or its tiles would bleed into each other.
        if image.view_box is None:
            whole, across, down = (int(image.size[0]), int(image.size[1])), 1, 1
        sheet = self._sheets.get((image, whole)) or _rasterise(image, whole)
        if (picture.width, picture.height) != image.size:  # other pictures will be cut from it
            self._sheets[image, whole] = sheet
        area = pygame.Rect(round(picture.left * across), round(picture.top * down), 0, 0)
        area.size = round(picture.width * across), round(picture.height * down)
        cut = sheet.subsurface(area.clamp(sheet.get_rect()).clip(sheet.get_rect()))
        if cut.size == (width, height):
            return cut
        if image.view_box is None:
            return _stretched(cut, (width, height))
        return pygame.transform.smoothscale(cut, (width, height))


def _stretched(bitmap: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    if size[0] % bitmap.width == size[1] % bitmap.height == 0:
        return pygame.transform.scale(bitmap, size)  # pixel art stays sharp, as in Tiled
    # pygame would blend in the colour of clear pixels, and leave a dark fringe.
    from PIL import Image as Pillow  # here, since none of the game's own art needs it

    plain = Pillow.frombytes("RGBA", bitmap.size, pygame.image.tobytes(bitmap, "RGBA"))
    pixels = plain.resize(size, Pillow.Resampling.BILINEAR).tobytes()
    return pygame.image.frombytes(pixels, size, "RGBA").convert_alpha()


def _rasterise(image: Image, size: tuple[int, int]) -> pygame.Surface:
    try:
        if image.view_box is None:
            sheet = pygame.image.load(io.BytesIO(image.data)).convert_alpha()
        else:
            sheet = pygame.image.load_sized_svg(io.BytesIO(_resized(image, size)), size)
            sheet = sheet.convert_alpha()
    except pygame.error as error:
        raise BadFileError(image.path, f"cannot be drawn ({error}): save it again") from error
    if image.clear_colour:
        with pygame.PixelArray(sheet) as pixels:
            pixels.replace(pigment(image.clear_colour), (0, 0, 0, 0))
    return sheet


def _resized(image: Image, size: tuple[int, int]) -> bytes:
    """The SVG stretched to whole pixels both ways, so that its edges stay opaque."""
    sizing = (
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="{image.view_box}" '
        'preserveAspectRatio="none"'
    ).encode()
    data = _SVG_COMMENT.sub(b"", image.data)  # the rasteriser would draw the shapes in one
    return _SVG_TAG.sub(lambda tag: sizing + _SVG_SIZING.sub(b"", tag[1]), data, count=1)


def _styled(surface: pygame.Surface, look: Look) -> pygame.Surface:
    if look.flipped_diagonally:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    if look.flipped_across or look.flipped_down:
        surface = pygame.transform.flip(surface, look.flipped_across, look.flipped_down)
    if look.tint != UNTINTED:
        surface = surface.copy()
        surface.fill(pigment(look.tint), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _quickened(surface: pygame.Surface) -> Sprite:
    """The same pixels, in whichever form SDL blits fastest."""
    width, height = surface.size
    if pygame.mask.from_surface(surface, 254).count() == width * height:
        return Sprite.solid(surface)
    return Sprite.trimmed(surface, slack=_SLACK)

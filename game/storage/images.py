"""The PNG and SVG files of a map, read and checked but not yet drawn."""

import io
import re
import struct
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from game.storage.files import BadFileError, read_bytes
from game.storage.layers import Image, Tint
from game.storage.markup import (
    FARTHEST,
    LARGEST_XML,
    Allowance,
    SettingError,
    bare_tag,
    blaming,
    colour,
    linked,
    number,
    parse_xml,
)

LARGEST_PNG = 16_000_000
MOST_IMAGES = 1000
MOST_PNG_BYTES, MOST_SVG_BYTES = 32_000_000, 3_000_000
MOST_PIXELS = 24_000_000
LONGEST_SIDE = 8192
DEEPEST_SVG = 32

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
# Tiled draws these, and the game's rasteriser would leave them out.
_UNDRAWN = {
    "use": "unlink its clones",
    "text": "turn its text into paths",
    "style": "put its styles on the shapes themselves",
    "image": "use the bitmap as a PNG of its own",
    "clipPath": "release its clips",
    "mask": "release its masks",
    "pattern": "turn its patterns into objects",
    "marker": "turn its markers into paths",
    "filter": "remove its filters",
    "flowRoot": "turn its text into paths",
}


class Album:
    """Reads each image of a map once."""

    def __init__(self) -> None:
        self._images: dict[tuple[Path, str | None], Image] = {}
        self._count = Allowance(MOST_IMAGES, "images")
        self._png = Allowance(MOST_PNG_BYTES, "bytes of PNG")
        self._svg = Allowance(MOST_SVG_BYTES, "bytes of SVG")
        self._pixels = Allowance(MOST_PIXELS, "pixels of PNG", "use smaller images")
        self._linked = cache(linked)  # every frame of a sheet asks for the same file

    def image(self, node: Element, owner: Path) -> Image:
        """What an <image> in the file `owner` refers to."""
        if not node.get("source"):
            raise SettingError("an embedded image is not supported: keep it in a file of its own")
        key = self._linked(owner, node.attrib["source"]), node.get("trans")
        if key not in self._images:
            self._count.spend()
            read = self._read_svg if key[0].suffix.lower() == ".svg" else self._read_png
            self._images[key] = read(key[0], colour(node, "trans"))
        return self._images[key]

    def _read_png(self, path: Path, clear_colour: Tint | None) -> Image:
        data = read_bytes(path, LARGEST_PNG)
        self._png.spend(len(data))
        if not data.startswith(_PNG_START):
            raise BadFileError(path, "is not a PNG or SVG image: save it as one")
        width, height = struct.unpack(">II", data[16:24].ljust(8, b"\0"))
        if max(width, height) > LONGEST_SIDE:
            raise BadFileError(path, f"has a side over the limit of {LONGEST_SIDE:,} pixels")
        self._pixels.spend(width * height)
        try:
            pygame.image.load(io.BytesIO(data))  # or damage would show only as a match begins
        except pygame.error as error:
            raise BadFileError(path, "is damaged: save it again") from error
        return Image(path, data, (width, height), None, clear_colour)

    def _read_svg(self, path: Path, clear_colour: Tint | None) -> Image:
        data = read_bytes(path, LARGEST_XML)
        self._svg.spend(len(data))
        root = parse_xml(path, data, "svg")
        with blaming(path):
            if not re.search(rb"<svg[\s/>]", data):
                raise SettingError("cannot be drawn: save it as Plain SVG, in UTF-8")
            _check_drawable(root)
            size, view_box = _measure(root)
        shapes = sum(bare_tag(node) in _SHAPES for node in root.iter())
        return Image(path, data, size, view_box, clear_colour, shapes)


def _measure(root: Element) -> tuple[tuple[float, float], str]:
    box = re.findall(r"[^\s,]+", root.get("viewBox", ""))
    if len(box) not in (0, 4):
        raise SettingError("its viewBox is not four numbers: save it again")
    for value, least in zip(box, (-FARTHEST, -FARTHEST, 0.01, 0.01), strict=False):
        number(Element("svg", viewBox=value), "viewBox", 0, least)
    for name, boxed in zip(("width", "height"), box[2:] or ("", ""), strict=True):
        length = root.get(name, "100%").replace("100%", boxed).removesuffix("px")
        if length[-1:].isalpha():
            raise SettingError(f'{name} is "{length}": set the document\'s units to px')
        root.set(name, length)
    width, height = (number(root, name, 0, 1, LONGEST_SIDE) for name in ("width", "height"))
    return (width, height), " ".join(box) or f"0 0 {width} {height}"


def _check_drawable(root: Element) -> None:
    nodes = [root]
    for _ in range(DEEPEST_SVG):
        for tag in sorted({bare_tag(node) for node in nodes} & _UNDRAWN.keys()):
            raise SettingError(f"<{tag}> cannot be drawn: {_UNDRAWN[tag]}")
        nodes = [child for node in nodes for child in node]
    if nodes:
        raise SettingError(f"is nested over the limit of {DEEPEST_SVG} deep: ungroup some of it")

"""The PNG and SVG files of a map, read and checked but not yet drawn."""

import io
import re
import struct
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

import pygame

from game.storage import svg
from game.storage.files import ASSETS, LEVELS, BadFileError, read_bytes
from game.storage.layers import Image, Tint, Toil
from game.storage.links import Links
from game.storage.markup import LARGEST_XML, Allowance, SettingError, blaming, colour, parse_xml
from game.storage.svg import LONGEST_SIDE
from game.storage.toil import count_figures, toil_of

LARGEST_PNG = 16_000_000
MOST_IMAGES = 1000
MOST_PNG_BYTES, MOST_SVG_BYTES = 32_000_000, 3_000_000
MOST_SVG_TAGS, MOST_SVG_FIGURES = 20_000, 500_000
MOST_PIXELS = 24_000_000

_EXPORT = "export the largest SVG as a PNG"
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class Album:
    """Reads each image of a map once."""

    def __init__(self) -> None:
        self.links = Links()
        self._images: dict[tuple[Path, str | None], Image] = {}
        self._count = Allowance(MOST_IMAGES, "images")
        self._png = Allowance(MOST_PNG_BYTES, "bytes of PNG")
        self._svg = Allowance(MOST_SVG_BYTES, "bytes of SVG")
        self._tags = Allowance(MOST_SVG_TAGS, "SVG tags", _EXPORT)
        self._figures = Allowance(MOST_SVG_FIGURES, "figures in SVG outlines", _EXPORT)
        self._pixels = Allowance(MOST_PIXELS, "pixels of PNG", "use smaller images")

    def image(self, node: Element, owner: Path) -> Image:
        """What an <image> in the file `owner` refers to."""
        if not node.get("source"):
            raise SettingError("an embedded image is not supported: keep it in a file of its own")
        key = self.links.follow(owner, node.attrib["source"]), node.get("trans")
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
        self._tags.spend(data.count(b"<"))
        root = parse_xml(path, data, "svg")
        with blaming(path):
            if not re.search(rb"<svg[\s/>]", data):
                raise SettingError("cannot be drawn: save it as Plain SVG, in UTF-8")
            shapes = svg.count_shapes(root)
            size, view_box = svg.measure(root)
            toil = Toil()
            if not any(map(path.is_relative_to, (LEVELS, ASSETS))):  # ours are known to be quick
                self._figures.spend(count_figures(root))
                toil = toil_of(root, size, view_box)
            if svg.would_be_misread(data):
                svg.spell_out(root)
                data = tostring(root)
        return Image(path, data, size, view_box, clear_colour, shapes, toil)

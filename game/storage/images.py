"""The PNG and SVG files of a map, read and checked but not yet drawn."""

import re
import struct
import zlib
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.storage.files import BadFileError, read_bytes
from game.storage.layers import Image
from game.storage.markup import (
    LARGEST_XML,
    SettingError,
    bare_tag,
    blaming,
    colour,
    linked,
    number,
    parse_xml,
)

LARGEST_PNG = 16_000_000
LARGEST_ALBUM = 64_000_000
LONGEST_SIDE = 8192
DEEPEST_SVG = 32

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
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
}


class Album:
    """Reads each image of a map once."""

    def __init__(self) -> None:
        self._images: dict[tuple[Path, str | None], Image] = {}
        self._bytes = 0
        self._linked = cache(linked)  # every frame of a sheet asks for the same file

    def image(self, node: Element, owner: Path) -> Image:
        """What an <image> in the file `owner` refers to."""
        if not node.get("source"):
            raise SettingError("an embedded image is not supported: keep it in a file of its own")
        key = self._linked(owner, node.attrib["source"]), node.get("trans")
        if key not in self._images:
            path = key[0]
            if path.suffix.lower() == ".svg":
                data = read_bytes(path, LARGEST_XML)
                size, view_box = _measure_svg(path, data)
            else:
                data = read_bytes(path, LARGEST_PNG)
                size, view_box = _measure_png(path, data), None
            self._bytes += len(data)
            if self._bytes > LARGEST_ALBUM:
                raise SettingError(f"the images are over the limit of {LARGEST_ALBUM:,} bytes")
            self._images[key] = Image(path, data, size, view_box, colour(node, "trans"))
        return self._images[key]


def _measure_png(path: Path, data: bytes) -> tuple[float, float]:
    if not data.startswith(_PNG_START):
        raise BadFileError(path, "is not a PNG or SVG image: save it as one")
    if _PNG_END not in data or zlib.crc32(data[12:29]).to_bytes(4) != data[29:33]:
        raise BadFileError(path, "is damaged: save it again")
    width, height = struct.unpack(">II", data[16:24])
    if not 1 <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise BadFileError(path, f"has a side over the limit of {LONGEST_SIDE:,} pixels")
    return width, height


def _measure_svg(path: Path, data: bytes) -> tuple[tuple[float, float], str]:
    root = parse_xml(path, data, "svg")
    with blaming(path):
        if b"<svg" not in data:
            raise SettingError("cannot be drawn: save it as Plain SVG, in UTF-8")
        _check_drawable(root)
        box = re.findall(r"[^\s,]+", root.get("viewBox", ""))
        for name, boxed in zip(("width", "height"), box[2:] or ("", ""), strict=False):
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

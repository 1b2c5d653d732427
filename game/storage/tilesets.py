"""A Tiled tileset: a sheet or a collection, with animations and a reel for each mood."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.storage.images import Album
from game.storage.layers import Frame, Mood, Picture, Tile
from game.storage.markup import SettingError, blaming, number, point, properties_of, require
from game.storage.svg import LONGEST_SIDE

MOST_FRAMES = 64

# Where a tile object's own position lies, as shares of its width and height.
_ANCHORS = {
    "topleft": 0j,
    "top": 0.5,
    "topright": 1,
    "left": 0.5j,
    "center": 0.5 + 0.5j,
    "right": 1 + 0.5j,
    "bottomleft": 1j,
    "unspecified": 1j,
    "bottom": 0.5 + 1j,
    "bottomright": 1 + 1j,
}


class Tileset:
    """Read here and not by pytmx, which loses a collection's flips and image rectangles."""

    def __init__(self, node: Element, path: Path, album: Album) -> None:
        self.path = path
        self._node, self._sheet = node, node.find("image")
        self._reels: dict[int, tuple[Frame, ...]] = {}  # most tiles have one for every mood
        self._album = album
        self._place = f'tileset "{node.get("name", "")}"'
        with blaming(path, self._place):
            require(node, "tilerendersize", "tile", "set Tile Render Size to Tile Size")
            require(node, "fillmode", "stretch", "set Fill Mode to Stretch")
            alignment = node.get("objectalignment", "unspecified")
            if alignment not in _ANCHORS:
                raise SettingError(f'"{alignment}" is not an Object Alignment: choose another')
            self.anchor = complex(_ANCHORS[alignment])
            self.offset = sum((point(shift) for shift in node.findall("tileoffset")), 0j)
            self._entries = {int(number(tile, "id")): tile for tile in node.findall("tile")}

    def tile(self, index: int) -> Tile:
        with blaming(self.path, f"{self._place}, tile {index}"):
            moods = properties_of(self._entry(index))
            reels = tuple(
                self._reel(int(number(moods, mood.name.lower(), index, 0))) for mood in Mood
            )
            if len({frame.picture.size for reel in reels for frame in reel}) > 1:
                raise SettingError("its frames and moods differ in size: make them all alike")
        return Tile(reels)

    def _entry(self, index: int) -> Element:
        return self._entries.get(index, Element("tile"))

    def _reel(self, index: int) -> tuple[Frame, ...]:
        if index not in self._reels:
            self._reels[index] = self._read_reel(index)
        return self._reels[index]

    def _read_reel(self, index: int) -> tuple[Frame, ...]:
        frames = self._entry(index).findall("animation/frame")
        if len(frames) > MOST_FRAMES:
            raise SettingError(f"its animation is over the limit of {MOST_FRAMES} frames")
        return tuple(
            Frame(self._picture(int(number(frame, "tileid"))), int(number(frame, "duration", 0, 1)))
            for frame in frames
        ) or (Frame(self._picture(index)),)

    def _picture(self, index: int) -> Picture:
        entry = self._entry(index)
        if (own := entry.find("image")) is not None:
            image = self._album.image(own, self.path)
            width, height = image.size
            left, top = number(entry, "x", 0, 0, width - 1), number(entry, "y", 0, 0, height - 1)
            width = number(entry, "width", width - left, 1, width - left)
            height = number(entry, "height", height - top, 1, height - top)
            return Picture(image, left, top, width, height)
        if self._sheet is not None:
            image = self._album.image(self._sheet, self.path)
            width = number(self._node, "tilewidth", 0, 1, LONGEST_SIDE)
            height = number(self._node, "tileheight", 0, 1, LONGEST_SIDE)
            margin, gap = (number(self._node, name, 0, 0) for name in ("margin", "spacing"))
            columns = max(0, (image.size[0] - margin + gap) // (width + gap))
            rows = (image.size[1] - margin + gap) // (height + gap)
            if 0 <= index < columns * rows:
                row, column = divmod(index, columns)
                left, top = margin + column * (width + gap), margin + row * (height + gap)
                return Picture(image, left, top, width, height)
        raise SettingError(f"there is no tile {index}: erase or replace it where it is used")

"""A Tiled map as flat layers, in the order and with the settings that Tiled draws them.

pytmx decodes the tiles of one layer at a time: given a whole map, it sorts the layers by kind and
drops what groups and templates hand down.
"""

import math
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pytmx.pytmx import decode_gid, unpack_gids

from game.storage.layers import (
    STEEPEST_TILT,
    UNTINTED,
    VIEW,
    Frame,
    Layer,
    Look,
    Mood,
    Picture,
    Piece,
    Tile,
    Tint,
)
from game.storage.markup import (
    Allowance,
    SettingError,
    blaming,
    colour,
    number,
    point,
    properties_of,
    read_xml,
    require,
    switch,
)
from game.storage.stock import Stock, gid_of

DEEPEST_GROUP = 16
MOST_LAYERS = 100
MOST_CELLS = 500_000
MOST_PIECES = 20_000
MOST_OBJECTS = 10_000
STRONGEST_PARALLAX = 4

_FORMAT = ("encoding", "compression")
_PACKINGS = (None, "", "zlib", "gzip")


class Marker(NamedTuple):
    """An object that is not a picture."""

    labels: frozenset[str]  # its name and class, in lower case
    at: complex
    layer: int
    node: Element  # with all that it takes from a template


class _Inherited(NamedTuple):
    """A layer's settings, together with those of the groups round it."""

    offset: complex = 0
    parallax: tuple[float, float] = (1, 1)
    tint: Tint = UNTINTED
    visible: bool = True

    def within(self, node: Element) -> "_Inherited":
        require(node, "mode", "normal", "set Blend Mode to Normal")
        across, down = (
            number(node, f"parallax{axis}", 1, -STRONGEST_PARALLAX, STRONGEST_PARALLAX)
            for axis in "xy"
        )
        *tint, opacity = (
            a * b for a, b in zip(self.tint, colour(node, "tintcolor") or UNTINTED, strict=True)
        )
        return _Inherited(
            self.offset + point(node, "offset"),
            (self.parallax[0] * across, self.parallax[1] * down),
            (*tint, opacity * number(node, "opacity", 1, 0, 1)),
            self.visible and switch(node, "visible", True),
        )


class Map:
    """`layers` are placed for a view whose top left is the map's own."""

    def __init__(self, path: Path) -> None:
        self.layers: list[Layer] = []
        self.markers: list[Marker] = []
        self.path = path
        self.repeats_down = False  # whether any layer does, which holds only for a view of lanes
        self._groups = Allowance(MOST_LAYERS, "groups")
        self._cells = Allowance(MOST_CELLS, "cells in its tile layers")
        self._pieces = Allowance(MOST_PIECES, "pictures", "use larger tiles and repeating images")
        self._entries = Allowance(MOST_OBJECTS, "objects")
        root = read_xml(path, "map")
        with blaming(path):
            require(root, "orientation", "orthogonal", "set Orientation to Orthogonal")
            require(root, "infinite", "0", "untick Infinite in Map Properties")
            self.properties = properties_of(root)
            self.background = colour(root, "backgroundcolor")
            self._grid = number(root, "tilewidth", 0, 1), number(root, "tileheight", 0, 1)
            self._order = root.get("renderorder", "right-down")
            self._from_origin = VIEW / 2 - point(root, "parallaxorigin")
            self._stock = Stock(root, path)
        self._walk(root, _Inherited(), 0)

    def labelled(self, label: str) -> list[Marker]:
        return [marker for marker in self.markers if label in marker.labels]

    def marker(self, label: str) -> Marker:
        if len(found := self.labelled(label)) != 1:
            raise SettingError(
                f'has {len(found)} objects with the name or class "{label}": it needs one point'
            )
        return found[0]

    def fixed_marker(self, label: str) -> Marker:
        """One that must move as the riders do."""
        marker = self.marker(label)
        if self.layers[marker.layer].parallax != (1, 1):
            raise SettingError(f"the {label} must keep its place: set its Parallax Factor to 1")
        return marker

    def _walk(self, group: Element, outer: _Inherited, depth: int) -> None:
        for node in group:
            if node.tag not in ("group", "layer", "imagelayer", "objectgroup"):
                continue
            with blaming(self.path, f'layer "{node.get("name", "")}"'):
                if node.tag != "group":
                    self._add(node, outer.within(node))
                elif depth < DEEPEST_GROUP:
                    self._groups.spend()
                    self._walk(node, outer.within(node), depth + 1)
                else:
                    raise SettingError(f"groups are nested over the limit of {DEEPEST_GROUP} deep")

    def _add(self, node: Element, settings: _Inherited) -> None:
        if len(self.layers) == MOST_LAYERS:
            raise SettingError(f"the map is over the limit of {MOST_LAYERS} layers")
        properties = properties_of(node)
        across, down = settings.parallax
        lag = complex(self._from_origin.real * (1 - across), self._from_origin.imag * (1 - down))
        settings = settings._replace(offset=settings.offset + lag)
        pieces = []
        read = {"layer": self._tiles, "imagelayer": self._image, "objectgroup": self._objects}
        if settings.visible or node.tag == "objectgroup":  # hidden markers still count
            for piece in read[node.tag](node, settings):
                pieces.append(piece)
                self._pieces.spend()
        repeats = pieces and node.tag == "imagelayer" and switch(node, "repeatx")
        drift = number(properties, "drift")
        if drift and pieces and not repeats:
            raise SettingError("drift needs an image layer with Repeat X ticked")
        self.layers.append(
            Layer(
                node.get("name", ""),
                tuple(pieces),
                settings.offset,
                settings.parallax,
                pieces[0].look.size.real if repeats else 0,
                drift,
                switch(properties, "stagger"),
            )
        )

    def _tiles(self, node: Element, settings: _Inherited) -> Iterator[Piece]:
        width, height = (int(number(node, name, 0, 1)) for name in ("width", "height"))
        self._cells.spend(width * height)
        cells = _cells(node, width * height)
        if len(cells) != width * height:
            raise SettingError(f"its tiles do not fill {width} by {height}: save it again in Tiled")
        for y in range(height)[:: -1 if "up" in self._order else 1]:
            for x in range(width)[:: -1 if "left" in self._order else 1]:
                if cell := cells[y * width + x]:
                    gid, flips = decode_gid(cell)
                    tileset, tile = self._stock.tile(gid)
                    look = Look(tile.size, settings.tint, *flips)
                    foot = complex(x * self._grid[0], (y + 1) * self._grid[1]) + tileset.offset
                    yield Piece(foot - look.extent.imag * 1j, tile, look)

    def _image(self, node: Element, settings: _Inherited) -> Iterator[Piece]:
        source = node.find("image")
        if source is None or not (source.get("source") or len(source)):
            return
        image = self._stock.album.image(source, self.path)
        width, height = image.size
        tile = Tile(((Frame(Picture(image, 0, 0, width, height)),),) * len(Mood))
        look = Look(tile.size, settings.tint)
        rows = range(1)
        if switch(node, "repeaty"):
            self.repeats_down = True
            top, sway = -settings.offset.imag, STEEPEST_TILT * settings.parallax[1]
            rows = range(
                math.floor((top + min(sway, 0)) / height),
                math.ceil((top + max(sway, 0) + VIEW.imag) / height),
            )
        # Enough copies to fill the view wherever in the first one it begins.
        columns = range(math.ceil(VIEW.real / width) + 2 if switch(node, "repeatx") else 1)
        for row in rows:
            for column in columns:
                yield Piece(complex(column * width, row * height), tile, look)

    def _objects(self, node: Element, settings: _Inherited) -> Iterator[Piece]:
        self._entries.spend(len(entries := node.findall("object")))
        objects = [self._stock.filled_in(entry) for entry in entries]
        if node.get("draworder") != "index":
            objects.sort(key=lambda entry: number(entry, "y"))
        for entry in objects:
            with blaming(self.path, f'layer "{node.get("name", "")}", object {entry.get("id")}'):
                shown = settings.visible and switch(entry, "visible", True)
                if shown and entry.find("text") is not None:
                    raise SettingError("text is not supported: hide it, or make it an image")
                if "gid" not in entry.attrib:
                    labels = (entry.get(key, "").lower() for key in ("name", "class", "type"))
                    at = point(entry) + settings.offset
                    tidy = frozenset(" ".join(label.split()) for label in labels)
                    self.markers.append(Marker(tidy, at, len(self.layers), entry))
                elif shown:
                    yield self._tile_object(entry, settings.tint)

    def _tile_object(self, node: Element, tint: Tint) -> Piece:
        if number(node, "rotation") % 360:
            raise SettingError("a turned tile is not supported: set Rotation to 0")
        gid, flips = decode_gid(gid_of(node, "gid"))
        tileset, tile = self._stock.tile(gid)
        width = number(node, "width", 0, 0) or tile.size.real
        height = number(node, "height", 0, 0) or tile.size.imag
        shift = complex(
            width * (tileset.offset.real / tile.size.real - tileset.anchor.real),
            height * (tileset.offset.imag / tile.size.imag - tileset.anchor.imag),
        )
        tint = (*tint[:3], tint[3] * number(node, "opacity", 1, 0, 1))
        return Piece(point(node) + shift, tile, Look(complex(width, height), tint, *flips))


def _cells(layer: Element, count: int) -> list[int]:
    data = layer.find("data")
    encoding, packing = (None if data is None else data.get(key) for key in _FORMAT)
    if data is None or encoding not in ("csv", "base64") or packing not in _PACKINGS:
        raise SettingError("set Tile Layer Format to CSV, or to Base64 (plain, zlib or gzip)")
    text = (data.text or "").strip()
    try:
        if not packing or _unpacks_within(b64decode(text), 4 * count):
            return list(unpack_gids(text, encoding, packing))
    except (ValueError, OSError, EOFError, zlib.error, struct.error) as error:
        raise SettingError(f"is damaged ({error}): save it again in Tiled") from error
    raise SettingError("its tiles do not match its size: save it again in Tiled")


def _unpacks_within(packed: bytes, size: int) -> bool:
    """pytmx would unpack any amount."""
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    unpacker.decompress(packed, size + 1)
    return unpacker.eof and not unpacker.unused_data

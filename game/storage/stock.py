"""What a map draws on: its tilesets, object templates and images."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.storage.files import read_bytes
from game.storage.images import Album
from game.storage.layers import Tile
from game.storage.links import linked
from game.storage.markup import LARGEST_XML, Allowance, SettingError, blaming, number, parse_xml
from game.storage.tilesets import Tileset

MOST_TILESETS = 64
MOST_TEMPLATES = 64
LARGEST_OBJECT = 1000  # letters of a template's attributes, which every use of it copies
MOST_PROPERTIES = 100  # of a template
MOST_TILES = 2000
MOST_FRAMES = 40_000

_LAST_GID = 2**32 - 1


class Stock:
    def __init__(self, root: Element, path: Path) -> None:
        self.album = Album()
        self._path = path
        self._bytes = Allowance(LARGEST_XML, "bytes of tilesets and templates")
        self._frames = Allowance(MOST_FRAMES, "frames of animation")
        self._templates: dict[Path, Element] = {}
        self._tilesets: dict[int, Tileset] = {}
        self._tiles: dict[int, tuple[Tileset, Tile]] = {}
        nodes = root.findall("tileset")
        if len(nodes) > MOST_TILESETS:
            raise SettingError(f"is over the limit of {MOST_TILESETS} tilesets")
        for node in nodes:
            first, owner = gid_of(node, "firstgid"), path
            if source := node.get("source"):
                owner = linked(path, source)
                node = self._read(owner, "tileset")
            self._tilesets[first] = Tileset(node, owner, self.album)

    def tile(self, gid: int) -> tuple[Tileset, Tile]:
        if gid not in self._tiles:
            if len(self._tiles) == MOST_TILES:
                raise SettingError(f"the map is over the limit of {MOST_TILES:,} different tiles")
            first = max((first for first in self._tilesets if first <= gid), default=None)
            if first is None:
                raise SettingError(f"tile {gid} is in no tileset: erase or replace it")
            tile = self._tilesets[first].tile(gid - first)
            self._frames.spend(tile.frames)
            self._tiles[gid] = self._tilesets[first], tile
        return self._tiles[gid]

    def filled_in(self, node: Element) -> Element:
        """An object with whatever it leaves to its template."""
        if not (source := node.get("template")):
            return node
        path = self.album.links.follow(self._path, source)
        if path not in self._templates:
            if len(self._templates) == MOST_TEMPLATES:
                raise SettingError(f"the map is over the limit of {MOST_TEMPLATES} templates")
            with blaming(path):
                self._templates[path] = self._read_template(path)
        template = self._templates[path]
        whole = Element("object", template.attrib | node.attrib)
        whole.extend([*template, *node])
        return whole

    def _read(self, path: Path, tag: str) -> Element:
        data = read_bytes(path, LARGEST_XML)
        self._bytes.spend(len(data))
        return parse_xml(path, data, tag)

    def _read_template(self, path: Path) -> Element:
        root = self._read(path, "template")
        node, own = root.find("object"), root.find("tileset")
        if node is None:
            raise SettingError("holds no object: save the template again in Tiled")
        if sum(len(name) + len(value) for name, value in node.items()) > LARGEST_OBJECT:
            raise SettingError(f"its object is over the limit of {LARGEST_OBJECT:,} letters")
        if len(node.findall("properties/*")) > MOST_PROPERTIES:
            raise SettingError(f"its object is over the limit of {MOST_PROPERTIES} properties")
        if own is not None and "gid" in node.attrib:
            # A template numbers its tiles for itself.
            source = linked(path, own.get("source", ""))
            firsts = [first for first, tileset in self._tilesets.items() if tileset.path == source]
            if not firsts:
                raise SettingError(f'its tileset is not in the map: add "{source.name}" to the map')
            node.set("gid", str(gid_of(node, "gid") - gid_of(own, "firstgid") + firsts[0]))
        node[:] = node.findall("text")[:1] + node.findall("properties")[:1]
        return node


def gid_of(node: Element, name: str) -> int:
    return int(number(node, name, 1, 1, _LAST_GID))

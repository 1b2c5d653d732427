"""What a map draws on: its tilesets, object templates and images."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.storage.images import Album
from game.storage.layers import Tile
from game.storage.markup import SettingError, blaming, linked, number, read_xml
from game.storage.tilesets import Tileset

MOST_TILESETS = 64
MOST_TEMPLATES = 64
MOST_TILES = 2000

_LAST_GID = 2**32 - 1


class Stock:
    def __init__(self, root: Element, path: Path) -> None:
        self.album = Album()
        self._path = path
        self._templates: dict[Path, Element] = {}
        self._tilesets: dict[int, Tileset] = {}
        self._tiles: dict[int, tuple[Tileset, Tile]] = {}
        nodes = root.findall("tileset")
        if len(nodes) > MOST_TILESETS:
            raise SettingError(f"is over the limit of {MOST_TILESETS} tilesets")
        for node in nodes:
            first, owner = _first_gid(node), path
            if source := node.get("source"):
                owner = linked(path, source)
                node = read_xml(owner, "tileset")
            self._tilesets[first] = Tileset(node, owner, self.album)

    def tile(self, gid: int) -> tuple[Tileset, Tile]:
        if gid not in self._tiles:
            if len(self._tiles) == MOST_TILES:
                raise SettingError(f"the map is over the limit of {MOST_TILES:,} different tiles")
            first = max((first for first in self._tilesets if first <= gid), default=None)
            if first is None:
                raise SettingError(f"tile {gid} is in no tileset: erase or replace it")
            self._tiles[gid] = self._tilesets[first], self._tilesets[first].tile(gid - first)
        return self._tiles[gid]

    def filled_in(self, node: Element) -> Element:
        """An object with whatever it leaves to its template."""
        if not (source := node.get("template")):
            return node
        path = linked(self._path, source)
        if path not in self._templates:
            if len(self._templates) == MOST_TEMPLATES:
                raise SettingError(f"the map is over the limit of {MOST_TEMPLATES} templates")
            with blaming(path):
                self._templates[path] = self._read_template(path)
        template = self._templates[path]
        whole = Element("object", template.attrib | node.attrib)
        whole.extend([*node, *template.findall("text")[:1]])
        return whole

    def _read_template(self, path: Path) -> Element:
        root = read_xml(path, "template")
        node, own = root.find("object"), root.find("tileset")
        if node is None:
            raise SettingError("holds no object: save the template again in Tiled")
        if own is not None and "gid" in node.attrib:
            # A template numbers its tiles for itself.
            source = linked(path, own.get("source", ""))
            firsts = [first for first, tileset in self._tilesets.items() if tileset.path == source]
            if not firsts:
                raise SettingError(f'its tileset is not in the map: add "{source.name}" to the map')
            gid = int(number(node, "gid", 0, 1, _LAST_GID))
            node.set("gid", str(gid - _first_gid(own) + firsts[0]))
        return node


def _first_gid(node: Element) -> int:
    return int(number(node, "firstgid", 1, 1, _LAST_GID))

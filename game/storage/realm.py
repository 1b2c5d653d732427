"""The realm, from a Tiled map. docs/art.md says how it is made."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element

from game.campaign.realm import Place, Realm, Route, Site
from game.storage.files import LEVELS
from game.storage.layers import Layer
from game.storage.links import linked
from game.storage.markup import (
    SettingError,
    blaming,
    number,
    point,
    properties_of,
    read_xml,
    require,
)
from game.storage.tmx import Map
from game.storage.weight import check_weight

T = TypeVar("T")

REALM = LEVELS / "realm" / "aldermere.tmx"
SIZE = 940 + 654j
LONGEST_NAME = 24
REACH = 24  # a road that ends this near a place leads to it


@dataclass(frozen=True, eq=False)
class Chart:
    """The realm with all that is drawn of it."""

    realm: Realm
    below: tuple[Layer, ...]  # the roads
    above: tuple[Layer, ...]
    life: tuple[Layer, ...]  # drawn in every frame, over all the rest
    flights: tuple[tuple[complex, complex], ...]  # the centre and radii of each dragon's round


def load_realm(path: Path = REALM) -> Realm:
    return load_chart(path).realm


@cache
def load_chart(path: Path = REALM) -> Chart:
    tiled, root = Map(path), read_xml(path, "map")
    with blaming(path):
        places = _objects(root, path, "places", lambda node: _place(node, path))
        for key, count in Counter(place.key for place in places).items():
            if count > 1:
                raise SettingError(f'{count} places are named "{key}": give each its own Name')
        roads = _objects(root, path, "roads", lambda node: _road(node, places))
        realm = Realm(tiled.properties.get("name") or path.stem, places, roads)
        reached = realm.routes_from(places[0].key)
        for place in places:
            if place.key not in reached:
                raise SettingError(f"no road leads from {places[0].key} to {place.key}: draw one")
        flights = _objects(root, path, "flights", _flight, needed=False)
        names = [layer.name.lower() for layer in tiled.layers]
        road, life = names.index("roads"), names.index("places") + 1
        if road >= life:
            raise SettingError("put the roads below the places in the Layers panel")
        check_weight(tiled.layers)
    below, above, moving = tiled.layers[:road], tiled.layers[road:life], tiled.layers[life:]
    return Chart(realm, tuple(below), tuple(above), tuple(moving), flights)


def _objects(
    root: Element, path: Path, layer: str, read: Callable[[Element], T], needed: bool = True
) -> tuple[T, ...]:
    found = []
    for group in root.findall("objectgroup"):
        if group.get("name", "").lower() == layer:
            if point(group, "offset"):
                raise SettingError(f'layer "{layer}": set its Offset to 0')
            for node in group.findall("object"):
                with blaming(path, f'layer "{layer}", object {node.get("id")}'):
                    require(node, "rotation", "0", "set Rotation to 0")
                    found.append(read(node))
    if needed and not found:
        raise SettingError(f'needs an object layer "{layer}", in no group, with objects on it')
    return tuple(found)


def _place(node: Element, path: Path) -> Place:
    properties, at = properties_of(node), point(node)
    key, site = node.get("name", "").strip(), properties.get("site", "").strip().lower()
    name = " ".join(properties.get("title", "").split())
    if not key or not 0 < len(name) <= LONGEST_NAME:
        raise SettingError(f"give it a Name, and a title property of 1 to {LONGEST_NAME} letters")
    if site not in list(Site):
        raise SettingError(f'site is "{site}": make it one of {", ".join(Site)}')
    if not (0 < at.real < SIZE.real and 0 < at.imag < SIZE.imag):
        raise SettingError("is off the map: move it on")
    files = [file for label, file in sorted(properties.items()) if label.startswith("level")]
    levels = (Path(os.path.relpath(linked(path, file), LEVELS)).as_posix() for file in files)
    pin = at + complex(number(properties, "pin x", 30), number(properties, "pin y", -30))
    return Place(key, name, Site(site), properties.get("blurb", ""), tuple(levels), at, pin)


def _road(node: Element, places: Sequence[Place]) -> Route:
    line = node.find("polyline")
    pairs = [] if line is None else [pair.partition(",") for pair in line.get("points", "").split()]
    if len(pairs) < 2:
        raise SettingError("is not a polyline: draw a road with Insert Polygon, and leave it open")
    points = [point(node) + point(Element("point", x=x, y=y)) for x, _, y in pairs]
    start, end = _gate(points[0], places), _gate(points[-1], places)
    return Route((start.key, end.key), (start.at, *points[1:-1], end.at))


def _gate(end: complex, places: Sequence[Place]) -> Place:
    nearest = min(places, key=lambda place: abs(place.at - end))
    if abs(nearest.at - end) > REACH:
        raise SettingError(
            f"ends at {end.real:g}, {end.imag:g}: bring it within {REACH} of the foot of a place"
        )
    return nearest


def _flight(node: Element) -> tuple[complex, complex]:
    radii = complex(number(node, "width"), number(node, "height")) / 2
    return point(node) + radii, radii

"""A sky to fly in, from a Tiled map. docs/levels.md says how one is made.

Places are measured from halfway between the starts: x to the right, and height upward.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.arena.conditions import CALM
from game.arena.flight.airspace import Airspace, Patch
from game.storage.files import LEVELS
from game.storage.layers import VIEW
from game.storage.levels import LONGEST_BLURB, LONGEST_NAME, Level, check_weight, rank_of, text_line
from game.storage.markup import (
    SettingError,
    blaming,
    colour,
    number,
    point,
    read_xml,
    take_properties,
)
from game.storage.tmx import Map, Marker

SKIES = LEVELS / "skies"
DEFAULT_SKY = SKIES / "aldermere.tmx"

RUNS = (6000, 9000)
ROOM = (400, 1000)  # from the starts up to the ceiling, and down to the floor
DROPS = (2000, 4000)  # from the starts to the ground
SIDES = (200, 4000)  # of a patch of air
MOST_PATCHES = 40

_WEAKEST = {"thermal": 0, "gust": -1, "cloud": 0}
_FAIR_CLOUD = (0.98, 0.96, 0.89)


class Sky(NamedTuple):
    level: Level  # which is ridden as any list is
    air: Airspace


@cache
def shipped_skies() -> tuple[Path, ...]:
    """From the gentlest to the wildest."""
    return tuple(sorted(SKIES.glob("*.tmx"), key=lambda path: (rank_of(path), path)))


def load_sky(path: Path) -> Sky:
    tiled = Map(path)
    patches = sorted(_patches(path))
    with blaming(path):
        left, right = _marker(tiled, "left start"), _marker(tiled, "right start")
        if left.at.imag != right.at.imag or right.layer > left.layer:
            raise SettingError(
                "give both starts the same Y, and put the left start’s layer no lower in the "
                "Layers panel than the right’s"
            )
        middle = (left.at + right.at) / 2
        run = _within(RUNS, (middle - left.at).real, "the left start", "to the left of the middle")
        ceiling, floor, ground = (
            middle.imag - _marker(tiled, label).at.imag for label in ("ceiling", "floor", "ground")
        )
        _within(ROOM, ceiling, "the ceiling", "above the starts")
        _within(ROOM, -floor, "the floor", "below the starts")
        _within(DROPS, -ground, "the ground", "below the starts")
        if len(patches) != sum(bool(each.labels & _WEAKEST.keys()) for each in tiled.markers):
            raise SettingError(
                'put every thermal, gust and cloud in a layer named "Air", outside any group, '
                "and detach it from any template"
            )
        if len(patches) > MOST_PATCHES:
            raise SettingError(f"the air is over the limit of {MOST_PATCHES} objects")
        name = text_line(tiled.properties, "name", LONGEST_NAME) or path.stem[:LONGEST_NAME]
        blurb = text_line(tiled.properties, "blurb", LONGEST_BLURB)
        cloud = colour(tiled.properties, "cloud") or _FAIR_CLOUD
        check_weight(tiled.layers)
    pan = middle - VIEW / 2
    layers = [
        replace(
            each,
            offset=each.offset - complex(pan.real * each.parallax[0], pan.imag * each.parallax[1]),
        )
        for each in tiled.layers
    ]
    far, near = right.layer + 1, left.layer + 1
    planes = tuple(
        tuple(layer for layer in plane if layer.pieces)
        for plane in (layers[:far], layers[far:near], layers[near:])
    )
    thermals, gusts, clouds = (
        tuple(_from_middle(patch, middle) for patch, kind in patches if kind == wanted)
        for wanted in _WEAKEST
    )
    lanes = (VIEW.imag / 2, VIEW.imag / 2)
    air = Airspace(ceiling, floor, ground, thermals, gusts, clouds)
    painted = "#" + bytes(round(255 * channel) for channel in cloud[:3]).hex()
    level = Level(name, blurb, lanes, run, CALM, tiled.background, planes, path, air, painted)
    return Sky(level, air)


def _marker(tiled: Map, label: str) -> Marker:
    found = [marker for marker in tiled.markers if label in marker.labels]
    if len(found) != 1:
        raise SettingError(
            f'has {len(found)} objects with the name or class "{label}": it needs one point'
        )
    if tiled.layers[found[0].layer].parallax != (1, 1):
        raise SettingError(f"the {label} must keep its place: set its Parallax Factor to 1")
    return found[0]


def _within(limits: tuple[int, int], distance: float, what: str, where: str) -> float:
    if not limits[0] <= distance <= limits[1]:
        raise SettingError(
            f"{what} is {distance:,.0f} {where}: make that {limits[0]:,} to {limits[1]:,}"
        )
    return distance


def _patches(path: Path) -> Iterator[tuple[Patch, str]]:
    """With their kinds, and measured from the map's top left."""
    for layer in read_xml(path, "map").findall("objectgroup"):
        if layer.get("name", "").strip().lower() != "air":
            continue
        for entry in layer.findall("object"):
            labels = {entry.get(key, "").strip().lower() for key in ("name", "class", "type")}
            with blaming(path, f'layer "{layer.get("name")}", object {entry.get("id")}'):
                for kind in labels & _WEAKEST.keys():
                    yield _patch(entry, kind, point(layer, "offset")), kind


def _patch(entry: Element, kind: str, offset: complex) -> Patch:
    if number(entry, "rotation") % 360:
        raise SettingError(f"a turned {kind} is not supported: set Rotation to 0")
    corner = point(entry) + offset
    width, height = (number(entry, side, 0, *SIDES) for side in ("width", "height"))
    strength = number(take_properties(entry), "strength", 1, _WEAKEST[kind], 1)
    return Patch(corner.real, corner.real + width, -corner.imag - height, -corner.imag, strength)


def _from_middle(patch: Patch, middle: complex) -> Patch:
    left, right, low, high, strength = patch
    return Patch(
        left - middle.real, right - middle.real, low + middle.imag, high + middle.imag, strength
    )

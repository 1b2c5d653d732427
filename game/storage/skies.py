"""A sky to fly in, from a Tiled map. docs/levels.md says how one is made.

Places are measured from halfway between the starts: x to the right, and height upward.
"""

from functools import cache
from pathlib import Path

from game.arena.conditions import CALM
from game.arena.flight.airspace import Airspace, Patch
from game.storage.files import LEVELS
from game.storage.layers import VIEW
from game.storage.levels import Level, by_rank, planes_of, titles_of
from game.storage.markup import SettingError, blaming, colour, number, properties_of
from game.storage.tmx import Map, Marker
from game.storage.weight import check_weight

SKIES = LEVELS / "skies"
DEFAULT_SKY = SKIES / "aldermere.tmx"

RUNS = (6000, 9000)
ROOM = (400, 1000)  # from the starts up to the ceiling, and down to the floor
DROPS = (2000, 4000)  # from the starts to the ground
SIDES = (200, 4000)  # of a patch of air
MOST_PATCHES = 40

_WEAKEST = {"thermal": 0, "gust": -1, "cloud": 0}
_FAIR_CLOUD = (0.98, 0.96, 0.89)


@cache
def shipped_skies() -> tuple[Path, ...]:
    """From the gentlest to the wildest."""
    return by_rank(SKIES)


def load_sky(path: Path) -> Level:
    return sky_on(Map(path))


def sky_on(tiled: Map) -> Level:
    with blaming(tiled.path):
        left, right = tiled.fixed_marker("left start"), tiled.fixed_marker("right start")
        if left.at.imag != right.at.imag or right.layer > left.layer:
            raise SettingError(
                "give both starts the same Y, and put the left start’s layer no lower in the "
                "Layers panel than the right’s"
            )
        middle = (left.at + right.at) / 2
        run = _within(RUNS, (middle - left.at).real, "the left start", "to the left of the middle")
        ceiling, floor, ground = (
            middle.imag - tiled.fixed_marker(label).at.imag
            for label in ("ceiling", "floor", "ground")
        )
        _within(ROOM, ceiling, "the ceiling", "above the starts")
        _within(ROOM, -floor, "the floor", "below the starts")
        _within(DROPS, -ground, "the ground", "below the starts")
        if sum(len(tiled.labelled(kind)) for kind in _WEAKEST) > MOST_PATCHES:
            raise SettingError(f"the air is over the limit of {MOST_PATCHES} objects")
        if tiled.repeats_down:
            raise SettingError("no image in a sky may repeat downward: untick Repeat Y")
        name, blurb = titles_of(tiled)
        cloud = colour(tiled.properties, "cloud") or _FAIR_CLOUD
        check_weight(tiled.layers)
    thermals, gusts, clouds = (
        tuple(sorted(_patch(tiled, marker, kind, middle) for marker in tiled.labelled(kind)))
        for kind in _WEAKEST
    )
    planes = planes_of(tiled, middle - VIEW / 2, left, right)
    lanes = (VIEW.imag / 2, VIEW.imag / 2)
    air = Airspace(ceiling, floor, ground, thermals, gusts, clouds)
    painted = "#" + bytes(round(255 * channel) for channel in cloud[:3]).hex()
    return Level(name, blurb, lanes, run, CALM, tiled.background, planes, tiled.path, air, painted)


def _within(limits: tuple[int, int], distance: float, what: str, where: str) -> float:
    if not limits[0] <= distance <= limits[1]:
        raise SettingError(
            f"{what} is {distance:,.0f} {where}: make that {limits[0]:,} to {limits[1]:,}"
        )
    return distance


def _patch(tiled: Map, marker: Marker, kind: str, middle: complex) -> Patch:
    layer, node = tiled.layers[marker.layer], marker.node
    with blaming(tiled.path, f'layer "{layer.name}", object {node.get("id")}'):
        if number(node, "rotation") % 360:
            raise SettingError(f"a turned {kind} is not supported: set Rotation to 0")
        if layer.parallax != (1, 1):
            raise SettingError(f"a {kind} must keep its place: set its Parallax Factor to 1")
        width, height = (number(node, side, 0, *SIDES) for side in ("width", "height"))
        strength = number(properties_of(node), "strength", 1, _WEAKEST[kind], 1)
    corner = marker.at - middle
    return Patch(corner.real, corner.real + width, -corner.imag - height, -corner.imag, strength)

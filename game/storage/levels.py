"""A list to ride, from a Tiled map. docs/levels.md says how one is made."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.arena.conditions import Conditions, Footing
from game.arena.course import Course
from game.arena.flight.airspace import Airspace
from game.storage.files import LEVELS
from game.storage.layers import VIEW, Layer, Tint
from game.storage.markup import SettingError, blaming, number, read_xml, switch, take_properties
from game.storage.tmx import Map, Marker

DEFAULT_LEVEL = LEVELS / "kingsmead.tmx"
OPEN_FIELD = LEVELS / "fields" / "harrow-down.tmx"
WAYSIDE = LEVELS / "waysides" / "hollin-ford.tmx"
# Of the combats that are not fought in the lists.
OWN_GROUNDS = {"road": WAYSIDE, "skirmish": LEVELS / "fields" / "drovers-down.tmx"}

SHORTEST_RUN, LONGEST_RUN = 4200, 9000
HIGHEST_LANE, LOWEST_LANE = 500, 670  # riders stay between the banners above and the cues below
LONGEST_NAME, LONGEST_BLURB = 40, 100
MOST_PIXELS = 24_000_000  # at 720p


class Plane(IntEnum):
    BACK = 0  # behind the far rider
    BETWEEN = 1  # the barrier
    FRONT = 2  # before the near rider


@dataclass(frozen=True)
class Level:
    name: str
    blurb: str  # one line about the place
    lanes: tuple[float, float]  # the y of the hooves: the left rider, who is nearer, then the right
    run: float  # from each start to the middle
    conditions: Conditions
    background: Tint | None
    # The layers of each plane, placed for a camera at the middle. Too many pieces to hash often.
    planes: tuple[tuple[Layer, ...], ...] = field(hash=False, repr=False)
    path: Path = field(default=DEFAULT_LEVEL, compare=False)
    # Of a sky.
    air: Airspace | None = None
    cloud_colour: str = ""

    @cached_property
    def course(self) -> Course:
        return Course(self.run, self.conditions, air=self.air)


@cache
def shipped_lists() -> tuple[Path, ...]:
    """From humble to royal."""
    return tuple(sorted(LEVELS.glob("*.tmx"), key=lambda path: (rank_of(path), path)))


def load_level(path: Path) -> Level:
    tiled = Map(path)
    with blaming(path):
        left, right = _lane(tiled, "left lane"), _lane(tiled, "right lane")
        if right.layer > left.layer or right.at.imag > left.at.imag:
            raise SettingError(
                "the left rider is the nearer: put the left lane lower on the map than the right "
                "lane, and its layer higher in the Layers panel"
            )
        run = (right.at.real - left.at.real) / 2
        if not SHORTEST_RUN <= run <= LONGEST_RUN:
            raise SettingError(
                f"the right lane starts {2 * run:,.0f} to the right of the left lane: "
                f"make that {2 * SHORTEST_RUN:,} to {2 * LONGEST_RUN:,}"
            )
        name = text_line(tiled.properties, "name", LONGEST_NAME)
        blurb = text_line(tiled.properties, "blurb", LONGEST_BLURB)
        conditions = _conditions(tiled.properties)
        check_weight(tiled.layers)
    pan = left.at.real + run - VIEW.real / 2
    layers = [replace(each, offset=each.offset - pan * each.parallax[0]) for each in tiled.layers]
    far, near = right.layer + 1, left.layer + 1
    return Level(
        name or path.stem[:LONGEST_NAME],
        blurb,
        (left.at.imag, right.at.imag),
        run,
        conditions,
        tiled.background,
        tuple(
            tuple(layer for layer in plane if layer.pieces)
            for plane in (layers[:far], layers[far:near], layers[near:])
        ),
        path,
    )


def rank_of(path: Path) -> float:
    with blaming(path):
        return number(take_properties(read_xml(path, "map")), "rank")


def text_line(properties: Element, name: str, longest: int) -> str:
    text = " ".join(properties.get(name, "").split())
    if len(text) > longest:
        raise SettingError(f"its {name} property is over the limit of {longest} letters")
    return text


def _conditions(properties: Element) -> Conditions:
    footing = properties.get("footing", Footing.FIRM)
    if footing.strip().lower() not in list(Footing):
        raise SettingError(f'footing is "{footing}": make it one of {", ".join(Footing)}')
    return Conditions(
        Footing(footing.strip().lower()),
        number(properties, "wind", 0, 0, 1),
        switch(properties, "rain"),
        switch(properties, "dusk"),
        switch(properties, "open"),
        switch(properties, "deserted"),
        number(properties, "ford", 0, 0, 2 * SHORTEST_RUN),
    )


def _lane(tiled: Map, label: str) -> Marker:
    found = [marker for marker in tiled.markers if label in marker.labels]
    if len(found) != 1:
        raise SettingError(
            f'has {len(found)} objects with the name or class "{label}": '
            "it needs one, a point where that rider starts"
        )
    lane = found[0]
    if tiled.layers[lane.layer].parallax != (1, 1):
        raise SettingError(f"the {label} must stay under the hooves: set its Parallax Factor to 1")
    if not HIGHEST_LANE <= lane.at.imag <= LOWEST_LANE:
        raise SettingError(
            f"the {label} has Y {lane.at.imag:g}: make it {HIGHEST_LANE} to {LOWEST_LANE}"
        )
    return lane


def check_weight(layers: Sequence[Layer]) -> None:
    """Counts what must be baked: each image at each size, and each picture in each look."""
    shown = {(id(piece.tile), piece.look): piece for layer in layers for piece in layer.pieces}
    pixels = 0.0
    counted: set[object] = set()
    for _, tile, look in shown.values():
        area = max(look.size.real, 1) * max(look.size.imag, 1)
        for picture in {frame.picture for reel in tile.reels for frame in reel}:
            width, height = picture.image.size
            sheet = width * height * area / (picture.width * picture.height)
            for key, cost in (((picture.image, look.size), sheet), ((picture, look), area)):
                if key not in counted:
                    counted.add(key)
                    pixels += max(cost, 256)
        if pixels > MOST_PIXELS:
            raise SettingError(
                f"its pictures are over the limit of {MOST_PIXELS:,} pixels: "
                "use smaller images, and fewer sizes and tints of each"
            )

"""A list to ride, from a Tiled map. docs/levels.md says how one is made."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.arena.conditions import Conditions, Footing
from game.arena.course import Course
from game.arena.flight.airspace import Airspace
from game.storage.files import LEVELS, printable
from game.storage.layers import VIEW, Layer, Tint
from game.storage.markup import SettingError, blaming, number, properties_of, read_xml, switch
from game.storage.tmx import Map, Marker
from game.storage.weight import check_weight

DEFAULT_LEVEL = LEVELS / "kingsmead.tmx"
OPEN_FIELD = LEVELS / "fields" / "harrow-down.tmx"
WAYSIDE = LEVELS / "waysides" / "hollin-ford.tmx"
# Of the combats that are not fought in the lists.
OWN_GROUNDS = {"road": WAYSIDE, "skirmish": LEVELS / "fields" / "drovers-down.tmx"}

SHORTEST_RUN, LONGEST_RUN = 4200, 9000
HIGHEST_LANE, LOWEST_LANE = 500, 670  # riders stay between the banners above and the cues below
LONGEST_NAME, LONGEST_BLURB = 40, 100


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
    return by_rank(LEVELS)


def load_level(path: Path) -> Level:
    return list_on(Map(path))


def list_on(tiled: Map) -> Level:
    with blaming(tiled.path):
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
        name, blurb = titles_of(tiled)
        conditions = _conditions(tiled.properties)
        check_weight(tiled.layers)
    planes = planes_of(tiled, left.at.real + run - VIEW.real / 2, left, right)
    lanes = left.at.imag, right.at.imag
    return Level(name, blurb, lanes, run, conditions, tiled.background, planes, tiled.path)


def planes_of(
    tiled: Map, pan: complex, left: Marker, right: Marker
) -> tuple[tuple[Layer, ...], ...]:
    """Parted by the riders, and placed for a view whose top left is at `pan`."""
    layers = [
        replace(
            each,
            offset=each.offset - complex(pan.real * each.parallax[0], pan.imag * each.parallax[1]),
        )
        for each in tiled.layers
    ]
    far, near = right.layer + 1, left.layer + 1
    return tuple(
        tuple(layer for layer in plane if layer.pieces)
        for plane in (layers[:far], layers[far:near], layers[near:])
    )


def titles_of(tiled: Map) -> tuple[str, str]:
    """A name and a blurb."""
    name = _text_line(tiled.properties, "name", LONGEST_NAME)
    blurb = _text_line(tiled.properties, "blurb", LONGEST_BLURB)
    return name or printable(tiled.path.stem)[:LONGEST_NAME], blurb


def by_rank(folder: Path) -> tuple[Path, ...]:
    return tuple(sorted(folder.glob("*.tmx"), key=lambda path: (_rank(path), path)))


def _rank(path: Path) -> float:
    with blaming(path):
        return number(properties_of(read_xml(path, "map")), "rank")


def _text_line(properties: Element, name: str, longest: int) -> str:
    text = " ".join(printable(properties.get(name, "")).split())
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
    lane = tiled.fixed_marker(label)
    if not HIGHEST_LANE <= lane.at.imag <= LOWEST_LANE:
        raise SettingError(
            f"the {label} has Y {lane.at.imag:g}: make it {HIGHEST_LANE} to {LOWEST_LANE}"
        )
    return lane

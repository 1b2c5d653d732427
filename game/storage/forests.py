"""A forest to hunt in, from a Tiled map. docs/road.md says how one is made."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from pathlib import Path

from game.arena.conditions import CALM
from game.storage.files import LEVELS
from game.storage.layers import VIEW, Layer, Tint
from game.storage.levels import Level
from game.storage.markup import SettingError, blaming, number
from game.storage.tmx import Map
from game.storage.weight import check_weight

DEFAULT_FOREST = LEVELS / "forests" / "ravensholt.tmx"

_LANES = (540, 600)  # the pack runs to either side, above the cues
_LAPS = (2 * VIEW.real, 40_000)


class Watch(StrEnum):
    """A layer that is named for one of these is shown only then."""

    MORNING = auto()
    NOON = auto()
    EVENING = auto()
    DUSK = auto()
    NIGHT = auto()


@dataclass(frozen=True)
class Forest:
    name: str
    lane: float  # the y of the horse's hooves
    sun: complex  # where it stands at midday
    background: Tint | None
    planes: tuple[tuple[Layer, ...], ...]  # behind the sun, behind the hunters, and before them

    def level(self, watch: Watch, light: Tint) -> Level:
        """As `Scenery` takes it. The light falls on every layer that is not a watch's own."""

        def lit(layer: Layer) -> Layer:
            if layer.name.lower() == watch:
                return layer
            pieces = (
                piece._replace(look=piece.look._replace(tint=_times(piece.look.tint, light)))
                for piece in layer.pieces
            )
            return replace(layer, pieces=tuple(pieces))

        others = set(Watch) - {watch}
        planes = tuple(
            tuple(lit(layer) for layer in plane if layer.name.lower() not in others)
            for plane in self.planes
        )
        return Level(self.name, "", (self.lane, self.lane), 0, CALM, self.background, planes)


def load_forest(path: Path) -> Forest:
    tiled = Map(path)
    with blaming(path):
        sun, lane = tiled.marker("sun"), tiled.marker("lane")
        if sun.layer > lane.layer:
            raise SettingError("put the sun’s layer below the lane’s in the Layers panel")
        if not _LANES[0] <= lane.at.imag <= _LANES[1]:
            raise SettingError(
                f"the lane has Y {lane.at.imag:g}: make it {_LANES[0]} to {_LANES[1]}"
            )
        lap = number(tiled.properties, "lap", 0, *_LAPS)
        check_weight(tiled.layers)
    layers = [_looped(layer, lap) for layer in tiled.layers]
    planes = layers[: sun.layer], layers[sun.layer : lane.layer + 1], layers[lane.layer + 1 :]
    return Forest(
        tiled.properties.get("name") or path.stem,
        lane.at.imag,
        sun.at,
        tiled.background,
        tuple(tuple(layer for layer in plane if layer.pieces) for plane in planes),
    )


def _looped(layer: Layer, lap: float) -> Layer:
    """A chase has no end, so whatever does not repeat by itself comes round again each lap."""
    if layer.period:
        return layer
    pieces = (
        piece._replace(corner=piece.corner + shift)
        for shift in (-lap, 0, lap)
        for piece in layer.pieces
        if -piece.look.extent.real < piece.corner.real + shift < lap + VIEW.real
    )
    return replace(layer, pieces=tuple(pieces), period=lap)


def _times(tint: Tint, light: Tint) -> Tint:
    return tuple(a * b for a, b in zip(tint, light, strict=True))

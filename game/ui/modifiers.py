"""Named modifiers, set in type."""

from collections.abc import Iterator, Sequence

from game.art.drawing.palette import FAINT_INK, GREEN_INK, INK, RUBRIC
from game.art.text.typeset import Run, bold, italic
from game.campaign.words import signed
from game.rules.road.fighters import SWORD, Mount
from game.rules.road.traits import Score
from game.rules.rolls import Modifier

_OF_THE_SHEET = {
    *("skill", "charge", "Ride", "Tumble", "armour", "Gather Information", "Diplomacy"),
    *(*Score, *Mount, "adds", "rating", SWORD.name),
}
_PLAINLY = {"adds": "ability"}  # the rules' word tells a newcomer nothing


def modifier_runs(modifiers: Sequence[Modifier]) -> Iterator[Run]:
    """What the hands earned or lost stands out from what the sheet gives."""
    for modifier in modifiers:
        name, value = modifier.name, modifier.value
        plain = name in _OF_THE_SHEET or not value
        colour = GREEN_INK if value > 0 else RUBRIC
        yield bold(signed(value), 17, INK if plain else colour)
        yield italic(f" {_PLAINLY.get(name, name)}   ", 16, FAINT_INK if plain else colour)

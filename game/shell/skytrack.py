"""What the dragons add to the sound of a pass."""

from collections.abc import Iterator

from game.arena.course import AIM_FROM
from game.arena.flight.airspace import WINGBEAT
from game.arena.hands import WILD
from game.arena.record import PassRecord, flights_of
from game.art.dragons import aloft, parting
from game.art.dragons.plunges import CHARM_WAKES
from game.art.drawing.tween import ease
from game.art.passes.aftermath import Aftermath
from game.rules.sides import Side, foe

# Horses and the stands, which are far below.
OF_THE_GROUND = {"snort", "neigh", "clatter", "spur-good", "gasp", "boo", "cheer", "groan"}

_VOICES = ("dragon-roar", "dragon-shriek")
_PLUMMET = 2400  # the sound's length: it ends as the knight lands


def dragon(
    record: PassRecord, aftermath: Aftermath | None, side: Side
) -> Iterator[tuple[float, str, float]]:
    """When each sound begins, its name and its volume."""
    yield record.course.launch_at + aloft.CHALLENGE + 160 * side, _VOICES[side], 0.6
    for tap in record.runs[side].taps:
        yield tap.at, "wingbeat", 0.4 if tap.window is WILD else 0.9
    if rush := flights_of(record.runs)[side].rush:
        yield AIM_FROM + 700, "dive", 0.7 * min(1, rush)
    if aftermath is None:
        return
    settles_at = aftermath.settles_at
    yield settles_at, "wingbeat", 1
    if aftermath.blows[foe(side)].foul:
        yield aftermath.moves_at, "dragon-yelp", 1
    if fall := aftermath.falls[side]:
        yield settles_at, "dragon-shriek", 0.6
        if aftermath.floats(side):
            yield settles_at + CHARM_WAKES, "feather-charm", 1
        else:
            yield settles_at + max(0, fall.lands - _PLUMMET), "plummet", 0.9
            yield settles_at + fall.lands, "dice", 1
    beats_from = parting.beats_from(aftermath, side)
    for beat in range(3):
        yield beats_from + beat * WINGBEAT, "wingbeat", 0.8 - 0.25 * beat
    if (roars_at := parting.exults_at(aftermath, side)) is not None:
        yield roars_at, _VOICES[side], 0.8


def wind(record: PassRecord, time: float) -> float:
    """Its volume, which rises with the faster dive."""
    rush = min(1, max(flight.rush for flight in flights_of(record.runs)))
    diving = ease(time, AIM_FROM, AIM_FROM + 1200) * (time < record.course.impact_at)
    return 0.4 + 0.6 * rush * diving

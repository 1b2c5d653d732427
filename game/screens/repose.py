"""At a briefing, or once the dust has settled, nothing moves faster than a horse breathes."""

from collections.abc import Callable
from itertools import count
from math import inf

from game.arena.record import PassRecord
from game.art.drawing.canvas import Canvas
from game.art.drawing.rubbing import Rubbing
from game.art.passes.aftermath import Aftermath
from game.campaign.knight import Nature
from game.rules.sides import SIDES
from game.screens.bout import Fixture
from game.screens.passing import is_calm

_GLANCE = 50  # so often is a scene in repose drawn afresh
_SETTLES = 1300  # after the verdict: the last splinter lands, and the victor's lance is up


class Repose:
    """Of a pass that has yet to begin, or else of one whose verdict lasts for `telling`."""

    def __init__(self, fixture: Fixture, record: PassRecord, telling: int = 0) -> None:
        self._begins_at = inf if _is_restless(fixture, record) else _settled_at(record, telling)
        self._rubbing = Rubbing()

    def draw(self, canvas: Canvas, time: int, scene: Callable[[Canvas, int], object]) -> None:
        if (glance := time - time % _GLANCE) < self._begins_at:
            scene(canvas, time)
        else:
            self._rubbing.lay(canvas, glance, lambda canvas: scene(canvas, glance))


def _is_restless(fixture: Fixture, record: PassRecord) -> bool:
    """With weather, water, an aura, or a cloud that drifts by over a pixel between glances."""
    layers = (layer for plane in fixture.level.planes for layer in plane)
    return (
        not is_calm(record)
        or record.course.conditions.ford > 0
        or any(knight.look.nature is not Nature.MORTAL for knight in fixture.knights)
        or any(abs(layer.drift) * _GLANCE > 1000 for layer in layers)
    )


def _settled_at(record: PassRecord, telling: int) -> float:
    if not (after := record.after):
        return 0
    dazed = any(after.knocked_out(side) or after.plight(side).stun for side in SIDES)
    if dazed or record.forfeited:
        return inf
    aftermath = Aftermath.of(record)
    fallen = (aftermath.settles_at + fall.track.end for fall in aftermath.falls if fall)
    times = count(max([aftermath.verdict_at + max(_SETTLES, telling), *fallen]), _GLANCE)
    return next(t for t in times if all(aftermath.halt(side, t).progress == 1 for side in SIDES))

"""What a pass in the yard sounds like: the joust's own sounds, but for the foe and the blows."""

from collections.abc import Iterator

from game.arena.record import PassRecord
from game.arena.yard.marks import landing
from game.arena.yard.practice import clouted, poled, spun, target_of, took_ring
from game.arena.yard.targets import Ring
from game.art.passes.aftermath import Aftermath
from game.art.yard.rig import SWING
from game.rules.sides import LEFT, RIGHT
from game.shell import soundtrack
from game.shell.soundtrack import Cue

_OF_BLOWS = {"hit-body", "hit-helm", "hit-shield", "glance", "miss", "foul", "reel"}
_FAR = 0.5  # the target's pan
_GRAZED = 14  # outside a ring's opening


def heard(record: PassRecord, start: int, end: int) -> list[Cue]:
    cues = [cue for cue in soundtrack.heard(record, start, end, (True, False)) if _kept(cue)]
    if record.blows:
        cues += [cue for at, cue in _blows(Aftermath.of(record)) if start <= at < end]
    return cues


def _kept(cue: Cue) -> bool:
    """The far horse has no hooves. A horse skids on the side that it has reached."""
    far_horse = (cue.name == "hoof" and cue.pan > 0) or (cue.name == "skid" and cue.pan < 0)
    return not far_horse and cue.name not in _OF_BLOWS


def _blows(aftermath: Aftermath) -> Iterator[tuple[float, Cue]]:
    record, impact_at, blow = aftermath.record, aftermath.impact_at, aftermath.blows[LEFT]
    if isinstance(ring := target_of(record), Ring):
        grazed = abs(landing(record).off) <= ring.radius + _GRAZED
        name = "ring" if took_ring(record) else "ring-miss" if grazed else "miss"
        yield impact_at, Cue(name, 1, _FAR)
        return
    yield impact_at, Cue("quintain" if blow.contact or blow.foul else "miss", 0.8, _FAR)
    if aftermath.blows[RIGHT].strike.on_the_rider:
        yield impact_at, Cue("sandbag" if poled(record) else "hit-shield", 0.6, -_FAR)
    if spun(record):
        yield aftermath.moves_at, Cue("creak", 1, _FAR)
        yield aftermath.moves_at + SWING, Cue("sandbag" if clouted(record) else "miss", 1, -_FAR)
    if aftermath.reeling:
        yield aftermath.moves_at + SWING * clouted(record), Cue("reel")

"""What a pass sounds like, read from its record."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arena.course import BEATS, STRIDE, heading
from game.arena.hands import PERFECT, WILD, window
from game.arena.record import PassRecord
from game.art.aftermath import Aftermath
from game.art.gait import LEGS
from game.rules.blows import Blow, Zone
from game.rules.sides import SIDES, Pair, Side

FANFARE = -600


class Cue(NamedTuple):
    name: str
    volume: float = 1
    pan: float = 0


def heard(record: PassRecord, start: int, end: int, players: Pair[bool]) -> list[Cue]:
    """The sounds that begin from `start` until `end`. Only `players` hear their own timing."""
    aftermath = Aftermath(record) if record.blows else None
    timed = [*_charge(record, players), *(_aftermath(aftermath, players) if aftermath else ())]
    cues = [cue for at, cue in timed if start <= at < end]
    for side in SIDES:
        cues += _hooves(record, aftermath, side, start, end)
    return cues


def _pan(side: Side) -> float:
    return -0.5 * heading(side)


def _charge(record: PassRecord, players: Pair[bool]) -> Iterator[tuple[float, Cue]]:
    yield FANFARE, Cue("trumpet-charge")
    yield 0, Cue("snort", 0.7)
    for beat in BEATS:
        yield beat, Cue("stride")
    yield record.course.couch_at, Cue("couch")
    for side, run in zip(SIDES, record.runs, strict=True):
        for at in run.guard_moves:
            yield at, Cue("guard", 1, _pan(side))
        if not players[side]:
            continue
        for tap in run.taps:
            yield tap.at, Cue("spur-bad" if tap.window is WILD else "spur-good", 1, _pan(side))
        if run.struck_at is not None:
            yield run.struck_at, Cue("thrust", 1, _pan(side))
            if window(record.strike_error(side)) is PERFECT:
                yield run.struck_at, Cue("perfect", 1, _pan(side))


def _blow(blow: Blow) -> str:
    if not blow.contact:
        return "foul" if blow.foul else "miss"
    if not (blow.injured or blow.broke):
        return "glance"
    return "hit-shield" if blow.strike.covered else f"hit-{blow.target or Zone.BODY}"


def _aftermath(aftermath: Aftermath, players: Pair[bool]) -> Iterator[tuple[float, Cue]]:
    record, impact_at, settles_at = aftermath.record, aftermath.impact_at, aftermath.settles_at
    volume = (
        0.62 if all(blow.contact for blow in aftermath.blows) else 0.95
    )  # two at full would clip
    for side, blow in zip(SIDES, aftermath.blows, strict=True):
        yield impact_at, Cue(_blow(blow), volume, -_pan(side))
        if blow.broke:
            yield impact_at, Cue("splinter", volume, -_pan(side))
        if players[side] and (sat_at := record.runs[side].sat_at) is not None:
            perfect = window(record.seat_error(side)) is PERFECT
            yield sat_at, Cue("perfect" if perfect else "guard", 1, _pan(side))
        if fall := aftermath.falls[side]:
            yield settles_at, Cue("neigh", 0.6, _pan(side))
            yield settles_at + fall.lands, Cue("fall", 0.9, _pan(side) / 2)
            yield settles_at + 1040, Cue("clatter", 0.7)
        elif record.reels(side):
            yield settles_at, Cue("recover", 1, _pan(side))
    if aftermath.reeling:
        yield impact_at, Cue("reel")
        yield impact_at + 120, Cue("gasp")
        yield aftermath.thrown_at, Cue("dice")
    if result := record.result:
        if aftermath.anyone_fell:
            yield settles_at + 150, Cue("roar")
        elif any(blow.foul for blow in result.blows):
            yield settles_at, Cue("boo")
        else:
            yield settles_at, Cue("cheer" if any(result.lances) else "groan")


def _hooves(
    record: PassRecord, aftermath: Aftermath | None, side: Side, start: int, end: int
) -> Iterator[Cue]:
    course = record.course

    def strides(time: int) -> float:
        covered = course.covered(side, min(time, course.impact_at), record.meeting)
        return (covered + (aftermath.halt(side, time).travelled if aftermath else 0)) / STRIDE

    if aftermath and aftermath.halt(side, end).progress:
        if not aftermath.halt(side, start).progress:
            yield Cue("skid", 0.7, -_pan(side))
        return
    before, after = strides(start), strides(end)
    for leg in LEGS:
        if before > 0.3 and (before - leg.falls) // 1 < (after - leg.falls) // 1:
            yield Cue("hoof", 0.8, _pan(side))

"""What a pass sounds like, read from its record."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arena.course import AIM_FROM, STRIDE, heading
from game.arena.hands import PERFECT, WILD, window
from game.arena.open_field import LAST_MOMENT, RUN_UPS, run_up
from game.arena.record import PassRecord
from game.art.passes import shards, wheel
from game.art.passes.aftermath import Aftermath, merit, skids
from game.art.riders.gait import LEGS
from game.rules.blows import Blow, Zone
from game.rules.formats import Dodging
from game.rules.sides import SIDES, Pair, Side, both
from game.shell import skytrack
from game.shell.sound import OF_THE_CROWD

FANFARE = -600
_OF_THE_STANDS = {"trumpet-charge", *OF_THE_CROWD}


class Cue(NamedTuple):
    name: str
    volume: float = 1
    pan: float = 0


def heard(record: PassRecord, start: int, end: int, players: Pair[bool]) -> list[Cue]:
    """The sounds that begin from `start` until `end`. Only `players` hear their own timing."""
    aftermath = Aftermath.of(record) if record.blows else None
    timed = [
        *(_open_field(record) if record.course.conditions.open else ()),
        *(() if record.forfeited else _charge(record, players)),
        *(_aftermath(aftermath, players) if aftermath else ()),
    ]
    unheard = _OF_THE_STANDS if record.course.conditions.deserted else set()
    if record.course.air:
        unheard = skytrack.OF_THE_GROUND
        for side in SIDES:
            flown = skytrack.dragon(record, aftermath, side)
            timed += [(at, Cue(name, volume, _pan(side))) for at, name, volume in flown]
    cues = [cue for at, cue in timed if start <= at < end and cue.name not in unheard]
    for side in () if record.course.air else SIDES:
        cues += _hooves(record, aftermath, side, start, end)
    return cues


def _pan(side: Side) -> float:
    return -0.5 * heading(side)


def _open_field(record: PassRecord) -> Iterator[tuple[float, Cue]]:
    for side, run in zip(SIDES, record.runs, strict=True):
        halts_at = wheel.halts_at(run)
        yield halts_at, Cue("skid", 0.7, _pan(side))
        if run.reined_at is None:
            yield LAST_MOMENT + 150, Cue("foul", 1, _pan(side))
            yield halts_at, Cue("groan")
        else:
            yield halts_at + wheel.TURNS_AT, Cue("neigh", 0.45, _pan(side))
            if run_up(run.reined_at) == RUN_UPS[0].modifier:
                yield halts_at, Cue("perfect", 1, _pan(side))
        for at, _ in run.lines:
            yield at, Cue("snort", 0.8, _pan(side))


def _charge(record: PassRecord, players: Pair[bool]) -> Iterator[tuple[float, Cue]]:
    yield record.course.launch_at + FANFARE, Cue("trumpet-charge")
    yield 0, Cue("snort", 0.7)
    for beat in record.course.beats:
        yield beat, Cue("stride")
    yield record.course.couch_at, Cue("couch")
    if record.meeting and record.meeting.winner is not None:
        yield AIM_FROM, Cue("seal", record.meeting.feet / 20, _pan(record.meeting.winner))
    for side, run in zip(SIDES, record.runs, strict=True):
        for at in run.guard_moves:
            yield at, Cue("guard", 1, _pan(side))
        if run.dodged_at is not None:
            yield run.dodged_at, Cue("dodge", 1, _pan(side))
        if not players[side]:
            continue
        for tap in run.taps:
            yield tap.at, Cue("spur-bad" if tap.window is WILD else "spur-good", 1, _pan(side))
        if run.struck_at is not None:
            yield run.struck_at, Cue("thrust", 1, _pan(side))
            if window(record.strike_error(side)) is PERFECT:
                yield run.struck_at, Cue("perfect", 1, _pan(side))


def _blow(blow: Blow, sharp: bool) -> str:
    if skids(blow):
        return "glance"
    if not blow.contact:
        return "foul" if blow.foul else "miss"
    if sharp and blow.damage and not blow.strike.covered:
        return "pierce"
    return "hit-shield" if blow.strike.covered else f"hit-{blow.target or Zone.BODY}"


def _aftermath(aftermath: Aftermath, players: Pair[bool]) -> Iterator[tuple[float, Cue]]:
    record, impact_at, settles_at = aftermath.record, aftermath.impact_at, aftermath.settles_at
    volume = (
        0.62 if all(blow.contact for blow in aftermath.blows) else 0.95
    )  # two at full would clip
    for side, blow in zip(SIDES, aftermath.blows, strict=True):
        yield impact_at, Cue(_blow(blow, record.before.format.sharp), volume, -_pan(side))
        if blow.broke:
            yield impact_at, Cue("shatter" if blow.shattered else "splinter", volume, -_pan(side))
        if blow.splinters:
            yield aftermath.snaps_at + shards.FLIGHT, Cue("pierce", 0.6, -_pan(side))
        if players[side] and (sat_at := record.runs[side].sat_at) is not None:
            perfect = window(record.seat_error(side)) is PERFECT
            yield sat_at, Cue("perfect" if perfect else "guard", 1, _pan(side))
        if fall := aftermath.falls[side]:
            yield settles_at, Cue("neigh", 0.6, _pan(side))
            yield settles_at + fall.lands, Cue(fall.sound, 0.9, _pan(side) / 2)
            if record.course.conditions.awash(record.course.meeting_point(record.meeting)):
                yield settles_at + fall.lands, Cue("splash", 0.9, _pan(side) / 2)
            if record.after and record.after.plight(side).stun:
                yield settles_at + fall.lies, Cue("daze", 1, _pan(side) / 2)
            yield settles_at + 1040, Cue("clatter", 0.7)
        elif record.reels(side):
            yield settles_at, Cue("recover", 1, _pan(side))
    if aftermath.reeling:
        yield impact_at, Cue("reel")
        yield impact_at + 120, Cue("gasp")
        yield aftermath.thrown_at, Cue("dice")
    if after := record.after:
        dodged = after.format.dodging is Dodging.FOUL and any(both(after.passes[-1].dodged))
        if aftermath.anyone_fell:
            yield settles_at + 150, Cue("roar")
        elif dodged or any(blow.foul for blow in aftermath.blows):
            yield settles_at, Cue("boo")
        else:
            yield settles_at, Cue("cheer" if any(merit(after, s) for s in SIDES) else "groan")


def _hooves(
    record: PassRecord, aftermath: Aftermath | None, side: Side, start: int, end: int
) -> Iterator[Cue]:
    course, wheeling = record.course, wheel.is_wheeling(record, end)

    def strides(time: int) -> float:
        if wheeling:
            return wheel.cantered(min(time, wheel.halts_at(record.runs[side]))) / STRIDE
        covered = record.covered(side, min(time, course.impact_at))
        return (covered + (aftermath.halt(side, time).travelled if aftermath else 0)) / STRIDE

    if aftermath and aftermath.halt(side, start).progress:
        return
    if aftermath and aftermath.halt(side, end).progress:
        yield Cue("skid", 0.7, -_pan(side))
        return
    before, after = strides(start), strides(end)
    for leg in LEGS:
        if before > 0.3 and (before - leg.falls) // 1 < (after - leg.falls) // 1:
            yield Cue("hoof", 0.8, _pan(side))

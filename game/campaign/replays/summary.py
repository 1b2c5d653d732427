"""The little of a replay that the chronicle and its coach need."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.arena.record import lateness
from game.arena.swordplay.record import Deed
from game.campaign.replays.replay import Replay
from game.rules.blows import Zone
from game.rules.match import Match
from game.rules.rolls import Roll
from game.rules.sides import SIDES, Pair, Side, both, foe

_MOST_HIGHLIGHTS = 2
_WORTH_SEEING = 3
_SWORDS = 5  # the drama of any sword fight


class Hit(Struct, frozen=True, gc=False, array_like=True):
    zone: Zone | None  # None is the empty air
    height: int | None  # above the foe's neck; None in a pass that was diced or watched
    covered: bool
    contact: bool
    broke: bool
    unhorsed: bool


class Performance(Struct, frozen=True, gc=False, omit_defaults=True):
    """One knight's part. Presses are in milliseconds late, and only those that were made."""

    blows: tuple[Hit, ...] = ()
    strikes: tuple[int, ...] = ()
    seats: tuple[int, ...] = ()
    spurs: tuple[int, ...] = ()
    cuts: tuple[int, ...] = ()
    parries: tuple[int, ...] = ()
    unpressed: int = 0  # strikes
    d20s: tuple[int, ...] = ()  # none with steady dice


class Summary(Struct, frozen=True):
    id: str
    bout: tuple[int, int] | None
    ridden: int  # how many passes have motion
    highlights: tuple[int, ...]  # the chapters that are worth seeing, in order
    drama: int  # of the best of them
    performances: Pair[Performance]


def summary_of(replay: Replay) -> Summary:
    dramas = [_drama_of(replay, chapter) for chapter in range(replay.chapters)]
    best = sorted(range(len(dramas)), key=lambda c: (dramas[c], c))[::-1][:_MOST_HIGHLIGHTS]
    return Summary(
        replay.id,
        replay.bout,
        len(replay.passes),
        tuple(sorted(c for c in best if c == best[0] or dramas[c] >= _WORTH_SEEING)),
        max(dramas, default=0),
        both(lambda side: _performance(replay, side)),
    )


def _drama_of(replay: Replay, chapter: int) -> int:
    """From 0 for a pass in which nothing happened, to about 10."""
    match = replay.match
    if not match or chapter >= len(match.passes):
        return _SWORDS if chapter >= replay.pass_count else 1
    ridden = match.passes[chapter]
    falls = sum(map(ridden.fell, SIDES)) * (4 + match.format.sky)
    blows = sum(blow.broke + blow.critical + 2 * bool(blow.splinters) for blow in ridden.blows)
    last = chapter == len(match.passes) - 1
    return falls + blows + last * (1 + bool(match.sudden_death))


def _performance(replay: Replay, side: Side) -> Performance:
    met = len(replay.match.passes) if replay.match else 0
    own = [each for each in replay.passes if each.number < met and not each.watched]
    runs = [(each.motions[side], each.course) for each in own]
    stints = replay.swords.stints if replay.swords else ()
    swings = [each for stint in stints for each in stint.kept.exchanges if each.deed is Deed.CUT]
    return Performance(
        tuple(_hits(replay, replay.match, side)) if replay.match else (),
        _made(lateness(m.struck_at, m.strike_allowance, course.strike_at) for m, course in runs),
        _made(lateness(m.sat_at, m.seat_allowance, course.seat_at) for m, course in runs),
        _made(
            lateness(at, allowance, beat)
            for motion, _ in runs
            for at, beat, allowance in motion.taps
            if beat is not None
        ),
        _made(each.error(side) for each in swings if each.side == side),
        _made(each.error(side) for each in swings if each.side != side),
        sum(motion.struck_at is None for motion, _ in runs),
        tuple(roll.natural for roll in _d20s(replay, side) if roll),
    )


def _made(errors: Iterable[int | None]) -> tuple[int, ...]:
    return tuple(error for error in errors if error is not None)


def _hits(replay: Replay, match: Match, side: Side) -> Iterator[Hit]:
    for number, rolled in enumerate(match.passes):
        blow, ridden = rolled.blows[side], replay.ridden(number)
        height = round(ridden.motions[side].heights[-1]) if ridden and not ridden.watched else None
        zone, covered = blow.strike.zone, blow.strike.covered
        yield Hit(zone, height, covered, blow.contact, blow.broke, rolled.fell(foe(side)))


def _d20s(replay: Replay, side: Side) -> Iterator[Roll | None]:
    match, fight = replay.match, replay.swords and replay.swords.fight
    for rolled in match.passes if match and not match.dice.steady else ():
        yield rolled.meeting.rolls and rolled.meeting.rolls[side]
        yield rolled.blows[side].attack
        if seat := rolled.seats[side]:
            yield from (seat.ride, seat.tumble, seat.vault, seat.soft_fall)
    for turn in fight.turns if fight and not fight.dice.steady else ():
        if turn.cut and turn.side == side:
            yield from (turn.cut.attack, turn.cut.confirmation)

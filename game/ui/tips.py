"""The one thing that would have helped a rider most in the pass just ridden."""

from collections.abc import Iterator

from game.arena import hands
from game.arena.assists import UNAIDED, Aids
from game.arena.flight.flight import TOO_STEEP, Flight
from game.arena.hands import GOOD, window
from game.arena.memory import is_sore
from game.arena.open_field import RUN_UPS, run_up
from game.arena.record import PassRecord
from game.art.passes.aftermath import merit
from game.rules.blows import Zone
from game.rules.formats import Code, Dodging
from game.rules.sides import Side, foe

Fault = tuple[float, str]  # with roughly what it cost, in points of a d20
_PLAIN_HANG = 20  # any less is lost in the sway


def tip(record: PassRecord, side: Side, aids: Aids = UNAIDED) -> str:
    if record.forfeited:
        strayed = record.runs[side].reined_at is None
        return (
            "Wheel with shield, before the stripes." if strayed else "You kept within the bounds."
        )
    faults = (*_of_the_blow(record, side, aids), *_of_the_riding(record, side, aids))
    return max(faults, key=lambda fault: fault[0])[1]


def _of_the_blow(record: PassRecord, side: Side, aids: Aids) -> Iterator[Fault]:
    assert record.blows and record.after
    strike = record.blows[side].strike
    yield 0.5, "Well ridden!" if merit(record.after, side) else "Well ridden: the dice were unkind."
    hung, (lost, high, words) = record.runs[side].hung, _of_the_aim(record, side, strike.zone)
    if abs(hung) > _PLAIN_HANG and high == (hung > 0):
        words = "This lance hung high: aim lower." if high else "This lance hung low: aim higher."
    yield lost, words
    if strike.covered:
        yield 3.5, "You struck the shield: aim where it is not."
    yield _timing(record.strike_error(side), aids, "struck", "Strike as the ring closes.", 1)


def _of_the_aim(record: PassRecord, side: Side, zone: Zone | None) -> tuple[float, bool, str]:
    """What it cost, whether it was too high, and the words."""
    height, spans = record.runs[side].heights[-1], record.spans
    if zone is None:
        return 30, True, "Your point was in the air: aim lower."
    if zone is Zone.HORSE:
        return 30, False, f"Your point was on the {record.before.format.mount}: aim higher."
    high = height > hands.centre(zone, spans)
    lost = hands.BEST_AIM - hands.aim_bonus(height, zone, spans) - 2
    mark = zone if record.before.format.code is Code.LISTS else "gilt band"
    return lost, high, f"You aimed {'high' if high else 'low'} on the {mark}: find its centre."


def _of_the_riding(record: PassRecord, side: Side, aids: Aids) -> Iterator[Fault]:
    assert record.result and record.after
    run, theirs = record.runs[side], record.result.blows[foe(side)]
    if record.reels(side):
        weight = 1.5 if record.result.fell(side) else 0.4
        missed = "When you reel, press shield as the ring closes."
        yield _timing(record.seat_error(side), aids, "took your seat", missed, weight)
    if theirs.critical:
        yield 4, "Your helm was open: a high shield covers it."
    if record.after.staggered(side) and not record.after.outcome:
        yield 31, "You are staggered: one more wound puts you out."
    if is_sore(record.after, side) and not (record.after.outcome or is_sore(record.before, side)):
        yield 20, "You are sorely hurt: shield against the lance, even late."
    spur = run.spur(record.course).value
    if run.flight:
        yield from _of_the_flight(run.flight, spur)
    elif spur < 0:
        yield 7, "Spur once on each hoofprint, and no more."
    elif spur < hands.BEST_SPUR - 2:
        yield hands.BEST_SPUR - spur, "Spur on the hoofprints to steady your lance."
    dodging, dodged = record.before.format.dodging, run.dodged_at is not None
    if dodging is Dodging.FOUL and dodged:
        yield 20, "A dodge costs honor here: leave the shield once guards lock."
    elif dodging is Dodging.FREE and theirs.injured and not dodged:
        yield 2, "You may dodge: press shield as your ring closes."
    if run.reined_at is not None:
        lost = RUN_UPS[1].modifier.value - run_up(run.reined_at).value
        yield lost, "Wheel later, nearer the stripes, for a heavier blow."


def _of_the_flight(flight: Flight, wingbeats: int) -> Iterator[Fault]:
    if flight.rush > TOO_STEEP:
        yield 3 + 20 * (flight.rush - TOO_STEEP), "Your dive was too steep: stop at the gilt band."
    lost = flight.dragon.airspeed(1).value - flight.airspeed.value
    if wingbeats < hands.BEST_SPUR / 2:
        yield max(lost, hands.BEST_SPUR - wingbeats), "Beat once as each wing meets the gold one."
    else:
        yield lost, "Hold up as you beat: more height is more speed."


def _timing(error: int | None, aids: Aids, deed: str, missed: str, weight: float) -> Fault:
    if error is None:
        return 13 * weight, missed
    lost = GOOD.value - window(error).value
    return (
        lost * weight,
        f"You {deed} {abs(aids.real(error))} ms {'late' if error > 0 else 'early'}.",
    )

"""Says in plain words what the dice did."""

from collections.abc import Iterator

from game.arena import hands
from game.arena.hands import GOOD, window
from game.arena.record import PassRecord
from game.rules.blows import Blow, Zone
from game.rules.match import Match, Reason
from game.rules.sides import LEFT, RIGHT, Pair, Side, both, foe, leader

_WON_BY = {
    Reason.LANCES: "on lances",
    Reason.UNHORSING: "outright, by the unhorsing",
    Reason.KNOCKOUT: "by a knock-out",
    Reason.SURRENDER: "by surrender",
    Reason.MORE_UNHORSINGS: "by more unhorsings",
    Reason.SUDDEN_DEATH: "in sudden death",
    Reason.DAMAGE: "by the heavier blows",
    Reason.LOT: "by lot",
}


def headline(match: Match, names: Pair[str]) -> str:
    """Of the last pass ridden."""
    ridden = match.passes[-1]
    out, fell = both(match.knocked_out), both(ridden.fell)
    if any(out):
        loser = leader(out)
        return "Both are knocked senseless!" if loser is None else f"{names[loser]} is knocked out!"
    if any(fell):
        if (loser := leader(fell)) is None:
            return "Both knights are thrown!"
        return f"{names[foe(loser)]} knocks {names[loser]} from the saddle!"
    if (best := leader(ridden.lances)) is not None:
        blow = ridden.blows[best]
        struck = "helm" if blow.target is Zone.HELM else "shield" if blow.strike.covered else "mail"
        return f"{names[best]} breaks a lance on {names[foe(best)]}’s {struck}!"
    if any(ridden.lances):
        return "Both lances are shivered!"
    if (fouler := leader(both(lambda side: ridden.blows[side].foul))) is not None:
        return f"For shame! {names[fouler]} strikes the horse"
    if any(blow.contact for blow in ridden.blows):
        return "A touch, but no lance is broken"
    return "Neither lance finds its mark"


def result_of(blow: Blow) -> str:
    if blow.attack is None:
        return "A foul: nothing is rolled" if blow.foul else "Nothing is rolled"
    if not blow.contact:
        return (
            "A natural 1 misses"
            if blow.attack.natural == 1
            else f"Under touch {blow.touch_ac}: a miss"
        )
    lance = "lance breaks" if blow.broke else "lance holds"
    if not blow.injured:
        return f"Glances, {blow.lance_damage}: {lance}"
    return f"{blow.damage} {'critical' if blow.critical else 'damage'}, {lance}"


def outcome(match: Match, names: Pair[str]) -> str:
    assert match.outcome
    if match.outcome.winner is None:
        return "Honours are even: a draw"
    how = "by the judge’s word" if match.overturned else _WON_BY[match.outcome.reason]
    return f"{names[match.outcome.winner]} wins {how}"


def names_of(called: Pair[str]) -> Pair[str]:
    """Two knights of one name are told apart by their ends."""
    left, right = called
    return (f"{left} I", f"{right} II") if called[LEFT] == called[RIGHT] else called


def tip(record: PassRecord, side: Side) -> str:
    """The one thing that would have helped this rider most."""
    return max(_faults(record, side), key=lambda fault: fault[0])[1]


def _faults(record: PassRecord, side: Side) -> Iterator[tuple[float, str]]:
    """Each with roughly what it cost, in points of a d20."""
    assert record.blows and record.result
    run, mine, theirs = record.runs[side], record.blows[side], record.blows[foe(side)]
    zone, height = mine.strike.zone, run.heights[-1]
    yield (
        0.5,
        "Well ridden!" if record.result.lances[side] else "Well ridden: the dice were unkind.",
    )
    if zone is None:
        yield 30, "Your point was in the air: aim lower."
    elif zone is Zone.HORSE:
        yield 30, "Your point was on the horse: aim higher."
    else:
        off = height - hands.centre(zone)
        lost = hands.BEST_AIM - hands.aim_bonus(height, zone) - 2
        yield lost, f"You aimed {'high' if off > 0 else 'low'} on the {zone}: find its centre."
    if mine.strike.covered:
        yield 3.5, "You struck the shield: aim where it is not."
    yield _timing(record.strike_error(side), "struck", "Strike as the ring closes.", 1)
    if record.reels(side):
        weight = 1.5 if record.result.fell(side) else 0.4
        missed = "When you reel, press shield as the ring closes."
        yield _timing(record.seat_error(side), "took your seat", missed, weight)
    if theirs.critical:
        yield 4, "Your helm was open: a high shield covers it."
    initiative = record.result.meeting.rolls[side].modifiers
    spur = sum(modifier.value for modifier in initiative if modifier.name == "spur")
    if spur < 0:
        yield 7, "Spur once on each hoofprint, and no more."
    elif spur < hands.BEST_SPUR - 2:
        yield hands.BEST_SPUR - spur, "Spur on the hoofprints to steady your lance."


def _timing(error: int | None, deed: str, missed: str, weight: float) -> tuple[float, str]:
    if error is None:
        return 13 * weight, missed
    lost = GOOD.value - window(error).value
    return lost * weight, f"You {deed} {abs(error)} ms {'late' if error > 0 else 'early'}."

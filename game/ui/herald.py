"""Says in plain words what the dice did."""

from game.rules.blows import Blow, Zone
from game.rules.heaven import HEAVEN
from game.rules.match import Match, Pass, Reason
from game.rules.seats import Landing, Seat
from game.rules.sides import LEFT, RIGHT, Pair, both, foe, leader

_WON_BY = {
    Reason.LANCES: "on lances",
    Reason.UNHORSING: "outright, by the unhorsing",
    Reason.KNOCKOUT: "by a knock-out",
    Reason.SURRENDER: "by surrender",
    Reason.MORE_UNHORSINGS: "by more unhorsings",
    Reason.SUDDEN_DEATH: "in sudden death",
    Reason.DAMAGE: "by the heavier blows",
    Reason.LOT: "by lot",
    Reason.WOUNDS: "by grievous wounds",
    Reason.DEATH: "by a mortal blow",
    Reason.BOUNDS: "by forfeit",
}
_UNDECIDED = {
    Reason.DRAW: "Honors are even: a draw",
    Reason.BOUNDS: "Both forfeit, and nobody wins",
    Reason.SWORDS: "Both fight on, on foot",
}


def headline(match: Match, names: Pair[str]) -> str:
    """Of the last pass ridden."""
    if match.outcome and match.outcome.reason is Reason.BOUNDS:
        winner = match.outcome.winner
        strayed = "Both ride" if winner is None else f"{names[foe(winner)]} rides"
        return f"{strayed} out of bounds!"
    ridden = match.passes[-1]
    return (
        _of_the_stricken(match, names)
        or _of_the_fallen(ridden, names)
        or _of_the_lances(ridden, names)
        or _of_the_rest(match, names)
    )


def _of_the_stricken(match: Match, names: Pair[str]) -> str | None:
    healths, out = both(match.health), both(match.knocked_out)
    if (loser := leader(out)) is not None:
        if _is_raised(match):
            return f"{names[loser]} lies lifeless, until the healers come!"
        slain = match.outcome and match.outcome.reason is Reason.DEATH
        fate = "slain" if slain else "struck down" if healths[loser].felled else "knocked out"
        return f"{names[loser]} is {fate}!"
    if any(health.felled for health in healths):
        return "Both are struck down!"
    return "Both are knocked senseless!" if any(out) else None


def _is_raised(match: Match) -> bool:
    """The host's healers attend every flight that is scored in lances, but no duel."""
    mortal = match.outcome is not None and match.outcome.reason is Reason.DEATH
    return mortal and match.format.sky and match.format.scored


def _of_the_fallen(ridden: Pass, names: Pair[str]) -> str | None:
    fell = both(ridden.fell)
    if (loser := leader(fell)) is None or not (seat := ridden.seats[loser]):
        return "Both knights are thrown!" if any(fell) else None
    victor, fallen = names[foe(loser)], names[loser]
    if seat.landing is Landing.FLOATING:
        return f"{victor} unseats {fallen}, who floats to earth!"
    if seat.fall_dice:
        return f"{victor} strikes {fallen} out of the sky!"
    if seat.stun:
        return f"{victor} throws {fallen} down, stunned!"
    if seat.landing is Landing.STANDING:
        return f"{fallen} is unhorsed, but lands standing!"
    if seat.landing is Landing.SOFT:
        return f"{victor} unhorses {fallen}, who falls softly"
    return f"{victor} knocks {fallen} from the saddle!"


def _of_the_lances(ridden: Pass, names: Pair[str]) -> str | None:
    blows = ridden.blows
    if (side := leader(both(lambda side: blows[side].splinters))) is not None:
        return f"Splinters fly in {names[foe(side)]}’s face!"
    worths = both(lambda side: ridden.lances[side] or (blows[side].broke and blows[side].injured))
    if (best := leader(worths)) is not None:
        blow, verb = blows[best], "shatters" if blows[best].shattered else "breaks"
        struck = "helm" if blow.target is Zone.HELM else "shield" if blow.strike.covered else "mail"
        return f"{names[best]} {verb} a lance on {names[foe(best)]}’s {struck}!"
    if any(worths):
        return "Both lances are shivered!"
    if (side := leader(both(lambda side: blows[side].shattered))) is not None:
        return f"{names[side]}’s lance bursts to no purpose!"
    return None


def _of_the_rest(match: Match, names: Pair[str]) -> str:
    ridden = match.passes[-1]
    if (fouler := leader(both(lambda side: ridden.blows[side].foul))) is not None:
        return f"For shame! {names[fouler]} strikes the {match.format.mount}"
    if match.format.sharp and (hurt := leader(ridden.toll.lethal)) is not None:
        return f"{names[foe(hurt)]} draws blood, but {names[hurt]} stays up!"
    if (thwarted := leader(both(lambda side: _dodged(ridden.blows[side])))) is not None:
        return f"{names[foe(thwarted)]} dodges the point!"
    if any(blow.injured for blow in ridden.blows) and not match.format.scored:
        return "A shrewd shock, but both keep their seats"
    if any(blow.broke for blow in ridden.blows):
        return "A lance breaks, and does no harm"
    if any(blow.contact for blow in ridden.blows):
        return "A touch, but no lance is broken"
    return (
        "Neither lance does any harm"
        if _rolled_in_the_field(ridden)
        else "Neither lance finds its mark"
    )


def _dodged(blow: Blow) -> bool:
    return blow.strike.dodged and blow.attack is not None and not blow.contact


def _rolled_in_the_field(ridden: Pass) -> bool:
    return any(blow.attack and blow.touch_ac is None for blow in ridden.blows)


def result_of(blow: Blow) -> str:
    if blow.attack is None:
        return "A foul: nothing is rolled" if blow.foul else "Nothing is rolled"
    if not blow.contact:
        if blow.attack.natural == 1:
            return "A natural 1 shatters it" if blow.shattered else "A natural 1 misses"
        return "No hit" if blow.touch_ac is None else f"Under touch {blow.touch_ac}: a miss"
    lance = "lance shatters" if blow.shattered else "lance breaks" if blow.broke else "lance holds"
    if not blow.injured:
        return f"Glances off, {lance}"
    return f"{blow.damage} {'critical' if blow.critical else 'damage'}, {lance}"


def landing_of(seat: Seat) -> str:
    if seat.fall_dice:
        return "Rolls: one die fewer" if seat.landing is Landing.ROLLING else "Lands hard"
    if seat.stun:
        return f"{seat.fall_damage} damage, stunned {seat.stun} round{'s' * (seat.stun > 1)}"
    if seat.landing is Landing.HARD:
        return f"Lands hard: {seat.fall_damage} damage"
    return {Landing.STANDING: "Lands standing", Landing.SOFT: "Falls softly"}.get(
        seat.landing or Landing.ROLLING, "Rolls clear"
    )


def outcome(match: Match, names: Pair[str]) -> str:
    assert match.outcome
    winner, reason = match.outcome.winner, match.outcome.reason
    if winner is None:
        return _UNDECIDED.get(reason, "Neither can fight on")
    if reason is Reason.SWORDS:
        return f"{names[winner]} keeps the saddle: now swords"
    if _is_raised(match) and not match.overturned:
        return f"{names[winner]} wins, and the healers raise {names[foe(winner)]}"
    return f"{names[winner]} wins {'by the judge’s word' if match.overturned else _WON_BY[reason]}"


def revelation(match: Match) -> str:
    """The truth of a defence of honor, for when the whole of it has been fought."""
    assert match.cause
    if not match.cause.innocent:
        return "The lady was guilty, and heaven gave no help."
    turned = match.cause.turned(match.passes)
    rolls = f", and turned {turned} roll{'s' * (turned > 1)}" if turned else ""
    return f"The lady was innocent: heaven added {HEAVEN.value}{rolls}."


def names_of(called: Pair[str]) -> Pair[str]:
    """Two knights of one name are told apart by their ends."""
    left, right = called
    return (f"{left} I", f"{right} II") if called[LEFT] == called[RIGHT] else called

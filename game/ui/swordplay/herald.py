"""A fight, in words."""

from collections.abc import Iterator
from statistics import median

from game.arena.assists import UNAIDED, Aids
from game.arena.hands import GOOD
from game.arena.swordplay.record import Deed, Exchange, FightRecord, Upshot
from game.rules.melee.cuts import Cut
from game.rules.melee.fight import Code, Ending, Fight, Outcome
from game.rules.sides import Pair, Side, foe

_MISSES = {Upshot.PARRIED: "Parried", Upshot.DODGED: "Dodged", Upshot.GLANCED: "Turned by the mail"}
_ENDINGS = {
    Ending.KNOCKOUT: "{winner} knocks {loser} senseless!",
    Ending.FELLED: "{loser} is cut down, but will live",
    Ending.DEATH: "{loser} is slain, and dies with honor",
    Ending.YIELD: "{loser} yields to {winner}!",
    Ending.PARTED: "They are parted, and {winner} had the better of it",
}
_EVEN = {Ending.PARTED: "They are parted on even terms", Ending.DEATH: "Both are slain"}


def title(fight: Fight) -> str:
    if fight.terms.to_the_death:
        return "To the Death"
    return ("On Foot", "Horse and Foot", "In the Saddle")[sum(fight.mounted)]


def headline(outcome: Outcome, names: Pair[str]) -> str:
    if outcome.winner is None:
        return _EVEN.get(outcome.ending, "Both are cut down, but will live")
    winner, loser = names[outcome.winner], names[foe(outcome.winner)]
    return _ENDINGS[outcome.ending].format(winner=winner, loser=loser)


def result_of(cut: Cut, exchange: Exchange) -> str:
    assert exchange.upshot and exchange.after
    if not cut.hit:
        return "A natural 1 misses" if cut.attack.natural == 1 else _MISSES[exchange.upshot]
    kind = "with the flat" if exchange.manners[exchange.side].pulled else "damage"
    if not cut.confirmation:
        return f"{cut.damage} {kind}"
    confirmed = "Critical" if cut.critical else "No critical"
    return f"{confirmed} ({cut.confirmation.total}): {cut.damage} damage"


def cuts_by(record: FightRecord, side: Side) -> list[Exchange]:
    return [each for each in record.exchanges if each.deed is Deed.CUT and each.side == side]


def deeds(record: FightRecord, side: Side) -> list[tuple[str, str]]:
    """Figures, each with its caption."""
    own, faced = cuts_by(record, side), cuts_by(record, foe(side))
    parried = sum(each.upshot is Upshot.PARRIED for each in faced)
    first, last = record.exchanges[0].before, record.exchanges[-1].states(record.ended_at or 0)
    dealt = last[foe(side)].health.wounds.total - first[foe(side)].health.wounds.total
    if record.fight.code is Code.ROAD:
        won = sum(fought.winner == side for fought in record.fight.rounds)
        score = f"{won} of {len(record.fight.rounds)}", "rounds won"
    else:
        landed = sum(bool(each.upshot and each.upshot.wounds) for each in own)
        score = f"{landed} of {len(own)}", "cuts landed"
    return [score, (f"{parried} of {len(faced)}", "cuts parried"), (str(dealt), "damage dealt")]


def tip(record: FightRecord, side: Side, aids: Aids = UNAIDED) -> str:
    """The one thing that would have helped this fighter most."""
    return max(_faults(record, side, aids), key=lambda fault: fault[0])[1]


def _faults(record: FightRecord, side: Side, aids: Aids) -> Iterator[tuple[float, str]]:
    """Each with the share of exchanges that it spoilt."""
    own = cuts_by(record, side)
    faced = [each for each in cuts_by(record, foe(side)) if not each.before[side].stunned]
    yield 0.4, "Well fought!"
    yield from _timing(own, side, aids, "cuts", "Press strike as your ring closes.")
    yield from _timing(faced, side, aids, "parries", "Press shield as the foe’s ring closes.")
    if faced:
        opened = [each for each in faced if not record.covered(each)]
        fooled = 2 * sum(each.feinted for each in opened) > len(opened)
        words = "Feints drew your guard: watch the sword to the last."
        yield 0.8 * len(opened) / len(faced), words if fooled else "Guard the line of the dots."
    if own:
        met = sum(map(record.covered, own)) / len(own)
        yield 0.7 * met, "You struck the shield: change your line late."


def _timing(
    cuts: list[Exchange], side: Side, aids: Aids, deeds: str, missed: str
) -> Iterator[tuple[float, str]]:
    errors = [error for each in cuts if (error := each.error(side)) is not None]
    if 2 * len(errors) < len(cuts):
        yield 1, missed
    elif errors:
        spoilt = sum(abs(error) > GOOD.within for error in errors) / len(errors)
        usual = round(median(errors))
        if abs(usual) > GOOD.within / 2:
            way = "late" if usual > 0 else "early"
            yield spoilt, f"Your {deeds} came {abs(aids.real(usual))} ms {way}."
        else:
            yield spoilt, missed

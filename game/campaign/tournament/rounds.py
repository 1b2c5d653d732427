"""From round to round: the draw, the hours of healing between, and at last the prizes."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from game.campaign.tournament import draws
from game.campaign.tournament.annals import Cause, Gift, Office, Payment
from game.campaign.tournament.bench import judge_for
from game.campaign.tournament.standings import bracket, places, standings
from game.campaign.tournament.state import Bout, Tournament
from game.campaign.tournament.steps import Over, Prize
from game.rules.events import Draw
from game.rules.kit import Item, Kind
from game.rules.sides import LEFT, RIGHT


def drawn(t: Tournament, apart: bool) -> Tournament:
    """With the first round drawn, or all the qualifiers."""
    people, dice = sum(entrant.person for entrant in t.entrants), t.dice.within("draw")
    days = [round.day for round in t.event.rounds if round.draw is Draw.QUALIFIER]
    if not days:
        seeds = tuple(draws.knockout(t.event.field, people, apart, dice))
        return _with_round(replace(t, seeds=seeds), seeds)
    # The last of each day is featured: four are as many as a quarter of an hour has room for.
    featured = [day != following for day, following in zip_longest(days, days[1:])]
    pairings = draws.qualifiers(t.event.field, people, featured, dice)
    for riders, shown in zip(pairings, featured, strict=True):
        t = _with_round(t, riders, shown)
    return t


def moved_on(t: Tournament) -> Tournament:
    """Past any round in which nothing is left to ride or to answer."""
    while not t.steps and all(bout.done for bout in t.bouts):
        t = _next_round(t) if t.turn + 1 < len(t.event.rounds) else _prize_giving(t)
    return t


def awarded(t: Tournament, prize: Prize, kind: Kind | None) -> Tournament:
    if kind:
        return t.told(Gift(Office.HOST, prize.who, Item(kind, prize.worth), Cause.PRIZE))
    return t.told(Payment(Office.HOST, prize.who, prize.worth, Cause.PRIZE))


def _next_round(t: Tournament) -> Tournament:
    coming = t.event.rounds[t.turn + 1]
    hours, nights = coming.hours_since(t.round), coming.day - t.round.day
    rested = [each.rested(hours, nights) for each in t.entrants]
    t = replace(t, turn=t.turn + 1, entrants=tuple(rested))
    if t.round.draw is Draw.RIDE_OFF:
        t = _with_round(t, [bout.loser for bout in t.rounds[-1]])
    elif t.round.draw is Draw.KNOCKOUT:
        if not t.seeds:
            table = standings(t)
            t = replace(t, seeds=tuple(table[rank].who for rank in draws.seeding(t.event.cut)))
        t = _with_round(t, [column for column in bracket(t) if None not in column][-1])
    for number, bout in enumerate(t.bouts):
        left, right = rested[bout.riders[LEFT]].jailed, rested[bout.riders[RIGHT]].jailed
        if left or right:
            t = t.scored(number, walkover=LEFT if right else RIGHT)
    return t


def _with_round(t: Tournament, riders: Sequence[int | None], shown: bool = True) -> Tournament:
    bouts = []
    for number, (one, other) in enumerate(zip(riders[::2], riders[1::2], strict=True)):
        assert one is not None and other is not None
        pair = min(one, other), max(one, other)
        judge = judge_for(pair, f"round {len(t.rounds)} bout {number}", t.dice)
        bouts.append(Bout(pair, judge, shown and t.entrants[pair[LEFT]].person))
    return replace(t, rounds=(*t.rounds, tuple(bouts)))


def _prize_giving(t: Tournament) -> Tournament:
    t = t.asking(Over())
    if t.bouts[0].winner is None:
        return t.told(*(Payment(Office.HOST, who, t.fee, t.stake) for who in t.bouts[0].riders))
    # Each step is put before the one ahead of it, so that the champion is called last.
    for place, who in enumerate(places(t), 1):
        if who is not None and (worth := t.event.prize(place, t.fee)):
            prize, chooses = Prize(who, place, worth), t.entrants[who].person
            t = t.asking(prize) if chooses and not t.event.friendly else awarded(t, prize, None)
    return t

"""How the field stands: the qualifiers' table, the bracket and the places."""

from collections.abc import Iterable

from msgspec import Struct

from game.campaign.tournament.state import Bout, Tournament
from game.rules.events import Draw
from game.rules.sides import foe


class Standing(Struct, frozen=True):
    who: int
    wins: int
    losses: int
    lances: int  # from riding alone
    unhorsings: int
    falls: int


def tally(who: int, bouts: Iterable[Bout]) -> Standing:
    """One knight's record in these bouts of theirs."""
    wins = losses = lances = unhorsings = falls = 0
    for bout in bouts:
        side = bout.side(who)
        if (won_by := bout.won_by) is not None:
            wins += won_by == side
            losses += won_by != side
        if result := bout.result:
            lances += result.lances[side]
            unhorsings += result.unhorsings[side]
            falls += result.unhorsings[foe(side)]
    return Standing(who, wins, losses, lances, unhorsings, falls)


def standings(t: Tournament) -> list[Standing]:
    """The qualifiers' table, best first and the jailed last. The first `event.cut` go on."""
    ridden: list[list[Bout]] = [[] for _ in t.entrants]
    for bouts in _rounds(t, Draw.QUALIFIER):
        for bout in bouts:
            for who in bout.riders:
                ridden[who].append(bout)
    # Read from the bouts, so that jail in the knockout leaves a closed table as it was.
    jailed = {bout.loser for bouts in ridden for bout in bouts if bout.walkover is not None}

    def merit(row: Standing) -> tuple[float, ...]:
        lot = t.dice.chance(f"lot {row.who}")
        return row.who not in jailed, row.wins, row.lances, row.unhorsings, lot

    return sorted((tally(*each) for each in enumerate(ridden)), key=merit, reverse=True)


def bracket(t: Tournament) -> list[tuple[int | None, ...]]:
    """Columns from the first round to the champion. None is a place not yet won.

    Bout n of a knockout round is between places 2n and 2n + 1 of its column.
    """
    columns: list[tuple[int | None, ...]] = [t.seeds or (None,) * t.event.cut]
    columns += [tuple(bout.winner for bout in bouts) for bouts in _rounds(t, Draw.KNOCKOUT)]
    while len(columns[-1]) > 1:
        columns.append((None,) * (len(columns[-1]) // 2))
    return columns


def places(t: Tournament) -> tuple[int | None, ...]:
    """First to fourth, once the final is ridden. Jail leaves a place empty, as does a draw."""
    if len(t.rounds) < len(t.event.rounds) or not t.rounds[-1][0].done:
        return ()
    deciders = [bouts[0] for bouts in (t.rounds[-1], *_rounds(t, Draw.RIDE_OFF))]
    placed = [who for bout in deciders for who in (bout.winner, bout.loser)]
    return tuple(None if who is None or t.entrants[who].jailed else who for who in placed)


def is_out(t: Tournament, who: int) -> bool:
    """Whether a knight has no more to ride."""
    if t.entrants[who].jailed or (t.seeds and who not in t.seeds):
        return True
    turn, bout = bouts_of(t, who)[-1]
    draw, *later = (round.draw for round in t.event.rounds[turn:])
    if not bout.done or draw is Draw.QUALIFIER:
        return False
    if draw is Draw.RIDE_OFF or not later:
        return True
    return bout.loser == who and later[0] is not Draw.RIDE_OFF


def bouts_of(t: Tournament, who: int) -> list[tuple[int, Bout]]:
    """A knight's bouts, ridden or only drawn, each with the turn of its round."""
    rounds = enumerate(t.rounds)
    return [(turn, bout) for turn, bouts in rounds for bout in bouts if who in bout.riders]


def _rounds(t: Tournament, draw: Draw) -> list[tuple[Bout, ...]]:
    drawn = zip(t.event.rounds, t.rounds, strict=False)
    return [bouts for round, bouts in drawn if round.draw is draw]

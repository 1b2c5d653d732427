"""A pass on the Road: an all-out joust, with the hands on the saving roll and the total."""

from game.rules.blows import COVER_AC, Blow, Strike, Zone
from game.rules.meeting import MIDWAY, Meeting
from game.rules.passes import Toll
from game.rules.road.combat import Round, joust
from game.rules.road.fighters import Effort, Fighter, Total, knight, wounds_of
from game.rules.road.saves import FIRST_LEVEL
from game.rules.rolls import Modifier, Modifiers, scaled
from game.rules.seats import Landing, Seat
from game.rules.sides import Pair, Side, both, foe
from game.rules.state import State

_SHIELD = Modifier("shield", COVER_AC)


class Wayside:
    def meeting(self, state: State, spurs: Pair[Modifiers]) -> Meeting:
        return MIDWAY

    def blows(self, state: State, meeting: Meeting, strikes: Pair[Strike]) -> Pair[Blow]:
        def effort(side: Side) -> Effort:
            strike, edge = strikes[side], state.edge(side, strikes[side].edge)
            # A whole Constitution is 14 or so: in full, good hands alone would take it.
            halved = scaled(strike.modifiers + edge.damage, 0.5)
            return Effort(adds=halved, addless=not strike.on_the_rider)

        def blow(strike: Strike, total: Total) -> Blow:
            if strike.on_the_rider:
                return Blow(strike, Zone.BODY, ride_dc=FIRST_LEVEL, total=total)
            return Blow(strike, strike.zone, total=total)

        totals = _jousted(state, both(effort)).totals
        return both(lambda side: blow(strikes[side], totals[side]))

    def seats(self, state: State, blows: Pair[Blow], hands: Pair[Modifiers]) -> Pair[Seat | None]:
        edges = both(lambda side: state.edge(side, blows[side].strike.edge))

        def effort(side: Side) -> Effort:
            strike, own = blows[foe(side)].strike, edges[side]
            against = [
                Modifier(f"foe’s {each.name.split()[-1]}", -each.value)
                for each in (*edges[foe(side)].attack, *strike.modifiers)
                if each.value
            ]
            cover = (_SHIELD,) * strike.covered
            return Effort(save=(*own.ride, *hands[side], *own.ac, *cover, *against))

        saves = _jousted(state, both(effort)).saves

        def seat(side: Side) -> Seat | None:
            if not (blows[foe(side)].injured and (save := saves[side])):
                return None
            return Seat(None, None if save.made else Landing.HARD, save=save)

        return both(seat)

    def toll(self, state: State, blows: Pair[Blow], seats: Pair[Seat | None]) -> Toll:
        left, right = both(lambda side: blows[side].total)
        assert left and right
        saves = both(lambda side: seat.save if (seat := seats[side]) else None)
        fought = Round(_fighters(state), (left, right), saves, jousted=True)

        def lost(side: Side) -> int:
            health, fighter = state.health(side), fought.fighters[side]
            if fighter.down:
                return health.hit_points
            return max(0, wounds_of(state.sheets[side], fighter.life) - health.wounds.total)

        return Toll(lethal=both(lost), fought=fought)


def _fighters(state: State) -> Pair[Fighter]:
    return both(
        lambda s: knight(state.sheets[s], state.health(s).wounds.total, blessed=state.blessed[s])
    )


def _jousted(state: State, efforts: Pair[Effort]) -> Round:
    """The totals are read at the impact and the saves after the seat, from the same dice."""
    return joust(_fighters(state), state.mounts, state.dice_for("joust"), efforts)

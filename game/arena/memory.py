"""What a rider can have learnt from the earlier passes of a match."""

from collections.abc import Callable, Sequence

from game.arena.hands import SPANS
from game.arena.tactics import Occasion
from game.rules.blows import Zone
from game.rules.match import Match
from game.rules.sides import Side, foe

_SORE = 0.4  # of the hit points: two blows to the helm would now be a knock-out


def struck_high(match: Match, side: Side) -> list[bool]:
    """For each pass, whether this rider's point came at the helm or over it."""
    return [ridden.blows[side].strike.zone in (Zone.HELM, None) for ridden in match.passes]


def guarded_high(match: Match, side: Side) -> list[bool]:
    """For each pass in which the foe's point found out, whether this rider's shield was high."""
    strikes = [ridden.blows[foe(side)].strike for ridden in match.passes]
    return [(s.zone is Zone.HELM) == s.covered for s in strikes if s.zone in SPANS]


def mostly(passes: Sequence[bool]) -> bool:
    """The latest pass settles a tie."""
    return 2 * sum(passes) + passes[-1] > len(passes)


def lead(match: Match, side: Side) -> int:
    """In lances, or where nothing is scored in hit points."""
    if match.format.scored:
        return match.score(side) - match.score(foe(side))
    return match.health(side).left - match.health(foe(side)).left


def is_sore(match: Match, side: Side) -> bool:
    return match.wounds[side] + match.lethal[side] > _SORE * match.sheets[side].hit_points


def has_arisen(occasion: Occasion, match: Match, side: Side) -> bool:
    return _ARISEN[occasion](match, side)


_ARISEN: dict[Occasion, Callable[[Match, Side], bool]] = {
    Occasion.ANY: lambda match, side: True,
    Occasion.FIRST_PASS: lambda match, side: not match.passes,
    Occasion.ALTERNATE: lambda match, side: len(match.passes) % 2 == 1,
    Occasion.LEADING: lambda match, side: match.lances[side] > match.lances[foe(side)],
    Occasion.STRUCK: lambda match, side: bool(match.passes and match.passes[-1].lances[foe(side)]),
    Occasion.THWARTED: lambda match, side: bool(match.passes and not match.passes[-1].lances[side]),
}

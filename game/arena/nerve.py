"""When a computer rider yields a joust of war."""

from game.rules.attacks import worst_doubled
from game.rules.formats import LONE_FALL
from game.rules.match import Match
from game.rules.melee.health import DEAD_AT
from game.rules.sheet import modifier
from game.rules.sides import SIDES, Pair, Side, foe


def heeded(match: Match, computers: Pair[bool]) -> Match:
    """Between passes, the worse hurt of those whom the next could kill gives up."""
    if match.outcome or match.format.ending is not LONE_FALL:
        return match
    daunted = [side for side in SIDES if computers[side] and _in_peril(match, side)]
    if not daunted:
        return match
    return match.surrender(min(daunted, key=lambda side: match.health(side).hit_points))


def _in_peril(match: Match, side: Side) -> bool:
    blow_and_fall = worst_doubled(modifier(match.sheets[foe(side)].strength)) + 6
    return match.health(side).hit_points - blow_and_fall <= DEAD_AT

"""How wounds heal: nonlethal ones by the hour, and lethal ones by the night."""

from game.rules.sheet import Sheet

HOURS_BETWEEN_MATCHES = 4


def healed(wounds: int, rider: Sheet, hours: int, lethal: int = 0) -> int:
    """A knight who would still be senseless is roused, and rides staggered."""
    left = wounds - rider.level * hours
    return min(left, rider.hit_points - lethal) if left > 0 else 0


def mended(lethal: int, rider: Sheet, nights: int) -> int:
    return max(0, lethal - rider.level * nights)

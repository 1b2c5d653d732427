"""Nonlethal damage between matches."""

from game.rules.sheet import Sheet

HOURS_BETWEEN_MATCHES = 4


def healed(wounds: int, rider: Sheet, hours: int) -> int:
    """A knight who would still be senseless is roused, and rides staggered."""
    left = wounds - rider.level * hours
    return min(left, rider.hit_points) if left > 0 else 0

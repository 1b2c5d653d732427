"""Nonlethal damage between matches."""

from game.rules.sheet import Sheet

HOURS_BETWEEN_MATCHES = 4


def healed(wounds: int, rider: Sheet, hours: int) -> int:
    """A knight who would still be senseless is roused, and rides staggered."""
    return max(0, min(wounds - rider.level * hours, rider.hit_points))

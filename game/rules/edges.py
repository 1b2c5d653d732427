"""What helps or hinders a rider for a whole match, by name: a favor, a handicap, borrowed kit."""

from msgspec import Struct

from game.rules.rolls import Modifier, Modifiers


class Edge(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    attack: Modifiers = ()
    touch_ac: Modifiers = ()  # which leave the full AC as it is
    ac: Modifiers = ()  # which leave the touch AC as it is
    damage: Modifiers = ()  # once, after the charge's doubling
    ride: Modifiers = ()

    def __add__(self, other: "Edge") -> "Edge":
        return Edge(
            self.attack + other.attack,
            self.touch_ac + other.touch_ac,
            self.ac + other.ac,
            self.damage + other.damage,
            self.ride + other.ride,
        )


NO_EDGE = Edge()


def handicap(bonus: int) -> Edge:
    """Above 0 it helps the weaker player; below, it hinders the stronger."""
    named = (Modifier("handicap", bonus),) if bonus else ()
    return Edge(attack=named, ride=named)

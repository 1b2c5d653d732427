"""The dragons that a knight may own. What they are belongs to the rules."""

from game.rules.dragons import Breed, Dragon

__all__ = ["Breed", "Dragon"]

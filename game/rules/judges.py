"""The judge of a match, who adds to the lances ridden and names the winner."""

from enum import StrEnum, auto


class Temperament(StrEnum):
    HONEST = auto()
    CYNICAL = auto()
    BIASED = auto()
    GREEDY = auto()

"""What a rider may do without meaning to: the stuff of a rival's tell."""

from enum import StrEnum, auto

GESTURE_TIME = 600


class Gesture(StrEnum):
    NOD = auto()
    RISE = auto()  # stands in the stirrups
    HUNCH = auto()
    LEAN_BACK = auto()
    FLOURISH = auto()  # lifts the lance hand high
    RATTLE = auto()  # shakes the shield
    KICK = auto()
    TOSS = auto()  # the horse throws up its head

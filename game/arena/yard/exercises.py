"""The yard's exercises, and their medals."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.arena.hands import Guard
from game.arena.record import PassRecord
from game.arena.yard.marks import FULL_MARKS, Skill, mark
from game.arena.yard.targets import Bag, Quintain, Ring, Target
from game.rules.blows import Zone
from game.rules.dice import Dice


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Exercise(NamedTuple):
    name: str  # what its best score is kept under
    title: str
    words: str
    skills: tuple[Skill, ...]  # those that earn marks; it is there for the first
    targets: tuple[Target, ...]  # one a pass
    bars: tuple[int, int, int]  # the least scores for bronze, silver and gold
    shuffled: bool = False  # so that what must be read cannot be learnt by heart

    @property
    def most(self) -> int:
        return FULL_MARKS * len(self.skills) * len(self.targets)

    def order(self, seed: str) -> Sequence[Target]:
        return Dice(seed).shuffled(self.targets, "targets") if self.shuffled else self.targets

    def score(self, record: PassRecord) -> int:
        return sum(mark(record, skill) for skill in self.skills)

    def medal(self, score: int) -> Medal:
        return Medal(bisect_right(self.bars, score))


_HELM, _BODY = Zone.HELM, Zone.BODY

EXERCISES = (
    Exercise(
        "stride",
        "The stride",
        "Spur on every hoofprint. The bag clouts the slow.",
        (Skill.SPUR, Skill.AIM),
        (Quintain(),) * 3,
        (26, 44, 55),
    ),
    Exercise(
        "rings",
        "The rings",
        "Thread five rings, each smaller than the last.",
        (Skill.AIM,),
        # Each takes in the centre of the body or of the helm, where one button can aim.
        (Ring(-60, 38), Ring(2, 30), Ring(-36, 24), Ring(-50, 18), Ring(13, 13)),
        (15, 30, 38),
    ),
    Exercise(
        "strike",
        "The true strike",
        "Aim where the shield is not, and strike as the circle shuts.",
        (Skill.STRIKE, Skill.AIM),
        (
            Quintain(bag=Bag.NOBODY),
            Quintain(bag=Bag.NOBODY),
            Quintain(Guard.LOW, bag=Bag.NOBODY),
            Quintain(Guard.LOW, shifts=True, bag=Bag.NOBODY),
        ),
        (36, 55, 68),
        shuffled=True,
    ),
    Exercise(
        "pole",
        "The padded pole",
        "Put your shield where the pole points. It may feint.",
        (Skill.GUARD, Skill.STRIKE),  # no aim survives the jolt of answering a feint
        tuple(
            Quintain(pole=pole, bag=Bag.NOBODY)
            for pole in ((_HELM,), (_BODY,), (_BODY, _HELM), (_HELM, _BODY))
        ),
        (56, 68, 78),
        shuffled=True,
    ),
    Exercise(
        "sandbag",
        "The sandbag",
        "Nobody outruns this bag. Press shield as the second circle shuts.",
        (Skill.SEAT, Skill.STRIKE),
        (Quintain(bag=Bag.EVERYONE),) * 3,
        (24, 40, 55),
    ),
    Exercise(
        "test",
        "The master’s test",
        "All five skills at once, as a joust asks them.",
        tuple(Skill),
        (
            Quintain(pole=(_HELM,), bag=Bag.EVERYONE),
            Quintain(Guard.LOW, pole=(_BODY,), bag=Bag.EVERYONE),
            Quintain(pole=(_BODY, _HELM), bag=Bag.EVERYONE),
        ),
        (73, 105, 131),
        shuffled=True,
    ),
)


def exercise_after(exercise: Exercise) -> Exercise:
    names = [each.name for each in EXERCISES]
    return EXERCISES[(names.index(exercise.name) + 1) % len(names)]


def exercise_for(skill: Skill) -> Exercise:
    return next(exercise for exercise in EXERCISES if exercise.skills[0] is skill)

import pytest

from game.arena.charge import ride_match
from game.arena.computer import Computer
from game.arena.conditions import Conditions, Footing
from game.arena.course import Course
from game.arena.unwatched import throw_match
from game.rules.sides import LEFT
from game.storage.content import rivals
from tests.arena.riding import COURSE, ride, start

AVERAGE = Computer.standard("average")


def winners(decide, course, foes):
    matches = (decide(start(seed), course, (AVERAGE, foe)) for seed, foe in enumerate(foes))
    return [match.outcome.winner for match in matches]


@pytest.mark.parametrize(
    "course",
    [
        COURSE,
        Course(4200, Conditions(Footing.ROUGH, rain=True)),
        Course(6000, Conditions(Footing.SOFT, wind=1)),
        Course(9000, Conditions(dusk=True)),
    ],
)
def test_the_same_dice_give_nearly_always_the_same_winner_as_with_ticks(course):
    foes = [Computer.standard("novice"), AVERAGE] * 14 + [rival.rider() for rival in rivals()] * 4
    ticked, thrown = (winners(decide, course, foes) for decide in (ride_match, throw_match))
    assert sum(a == b for a, b in zip(ticked, thrown, strict=True)) >= 90
    assert thrown.count(LEFT) == pytest.approx(ticked.count(LEFT), abs=3)


def test_a_match_begun_with_ticks_can_be_thrown_to_its_end():
    terms = start(format="friendly")
    begun = ride(AVERAGE, AVERAGE, match=terms).after
    ended = throw_match(begun, COURSE, (AVERAGE, AVERAGE))
    assert ended.outcome and len(ended.passes) == 3
    assert ended.passes[0] == begun.passes[0]

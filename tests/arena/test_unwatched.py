import pytest

from game.arena.charge import ride_match
from game.arena.computer import Computer
from game.arena.conditions import Conditions, Footing
from game.arena.course import Course
from game.arena.unwatched import throw_match
from game.rules.dragons import Breed
from game.rules.sides import LEFT
from game.storage.content import rivals
from game.storage.dragons import dragon_of
from game.storage.skies import load_sky, shipped_skies
from tests.arena.riding import COURSE, ride, start

AVERAGE = Computer.standard("average")


def assert_alike(course, foes, **terms):
    """Of a hundred matches, so that a count is in points."""
    bouts = [(start(seed, **terms), course, (AVERAGE, foe)) for seed, foe in enumerate(foes)]
    ticked, thrown = (
        [decide(*bout).outcome.winner for bout in bouts] for decide in (ride_match, throw_match)
    )
    assert sum(a == b for a, b in zip(ticked, thrown, strict=True)) >= 90
    assert thrown.count(LEFT) == pytest.approx(ticked.count(LEFT), abs=3)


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
    assert_alike(course, foes)


@pytest.mark.parametrize("sky", shipped_skies(), ids=lambda path: path.stem)
def test_the_same_dice_give_nearly_always_the_same_winner_in_the_sky(sky):
    foes, dragons = [Computer.standard("novice"), AVERAGE] * 50, (dragon_of(Breed.FIREDRAKE),) * 2
    assert_alike(load_sky(sky).course, foes, format="sky-elimination", dragons=dragons)


def test_a_match_begun_with_ticks_can_be_thrown_to_its_end():
    terms = start(format="friendly")
    begun = ride(AVERAGE, AVERAGE, match=terms).after
    ended = throw_match(begun, COURSE, (AVERAGE, AVERAGE))
    assert ended.outcome and len(ended.passes) == 3
    assert ended.passes[0] == begun.passes[0]

import pytest
from msgspec.structs import replace

from game.arena.yard.marks import Skill
from game.campaign.chronicle.coaching import Luck, advice, assessed, rivalries
from game.campaign.replays.summary import Hit, Performance
from game.rules.blows import Zone
from tests.campaign.chronicle.books import lived

TRUE = Hit(Zone.BODY, -45, False, True, True, False)
SOUND = Performance((TRUE,) * 10, (5,) * 10, (-5,) * 10, (0,) * 10)


def met(**changes):
    return replace(lived()[1].snapshot.chronicle.encounters[0], **changes)


def test_sound_hands_and_the_dice_alone_get_no_advice():
    assert not advice(assessed([met(performance=SOUND)]))
    assert not advice(assessed([met()]))


@pytest.mark.parametrize(
    ("fault", "skill", "words"),
    [
        ({"strikes": (70,) * 10}, Skill.STRIKE, "70 ms late"),
        ({"seats": (-90,) * 10}, Skill.SEAT, "90 ms early"),
        ({"spurs": (-90, 90) * 5}, Skill.SPUR, "now early and now late"),
        ({"strikes": (), "unpressed": 10}, Skill.STRIKE, "seldom strike"),
        ({"blows": (replace(TRUE, zone=None), TRUE) * 5}, Skill.AIM, "50% of your blows go over"),
        ({"blows": (replace(TRUE, covered=True),) * 10}, Skill.GUARD, "100% of your blows find"),
    ],
)
def test_the_coach_names_the_one_fault(fault, skill, words):
    (said,) = advice(assessed([met(performance=replace(SOUND, **fault))]))
    assert said.skill is skill
    assert words in said.words


def test_luck_is_measured_in_standard_errors_of_a_fair_d20():
    assert Luck.of(range(1, 21)).deviations == 0
    lucky = Luck.of([12] * 100)
    assert lucky.deviations == pytest.approx(1.5 / 0.5766, abs=0.01)
    assert lucky.verdict == "remarkably kind"
    assert Luck.of([9] * 20).verdict == "a little cruel"


def test_results_are_kept_by_rival_in_order():
    other = replace(met().foe, name="Sir Other")
    found = rivalries([met(foe=other, won=None), met(won=True), met(won=False)])
    assert found == [(met().foe, (True, False)), (other, (None,))]

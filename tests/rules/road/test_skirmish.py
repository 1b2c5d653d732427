import msgspec
import pytest
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.melee.cuts import Swing
from game.rules.melee.fight import Turn
from game.rules.melee.skirmish import after_fight, fight_of
from game.rules.road.fighters import Fighter, knight
from game.rules.road.skirmish import Day, Skirmish, day_of, open_skirmish
from game.rules.rolls import Modifier
from game.rules.sides import LEFT
from tests.rules.loaded import KNIGHT, Loaded

SIR, PLAIN = knight(KNIGHT), Swing()
WON, LOST, TIED = (6, 6, 6, 1, 1, 1), (1, 1, 1, 6, 6, 6), (2,) * 6
# With Tactics 14: a fumble, 19, 20, 29 and 30.
ROLLS = ((1, 2), (1, 4), (2, 4), (4, 4, 3, 4), (4, 4, 3, 5))


def fought(*faces, foe=SIR, swing=PLAIN):
    skirmish = open_skirmish(KNIGHT, SIR, [foe], Loaded(*faces))
    # Initiative would take the loaded faces, and the order of the cuts changes nothing.
    fight = replace(fight_of(skirmish), turns=(Turn(LEFT, swing),))
    while not fight.outcome:
        fight = fight.after_cut(PLAIN)
    return after_fight(skirmish, fight)


def test_the_leader_rolls_on_tactics_or_luck_at_level_one():
    for leader, score in ((KNIGHT, "Tactics"), (replace(KNIGHT, tactics=0), "Luck")):
        plan = open_skirmish(leader, SIR, [SIR], Dice("a")).plan
        assert (plan.modifiers[0].name, plan.target) == (score, 20)


@pytest.mark.parametrize(("roll", "adds"), [*zip(ROLLS, (0, 10, 15, 15, 25), strict=True)])
def test_the_leaders_roll_alters_the_first_round_alone(roll, adds):
    rounds = fought(*roll, 1, 1, *TIED, *TIED).rounds
    assert [each.totals[LEFT].total for each in rounds] == [6 + adds, 6 + 10]


def test_after_a_fumble_even_the_hands_add_nothing():
    cut = Swing(cut=(Modifier("perfect cut", 6),))
    assert fought(1, 2, swing=cut).rounds[0].totals[LEFT].modifiers == ()


def test_an_opponent_is_drawn_and_fought_for_two_to_four_rounds():
    foes = [Fighter(20), Fighter(30), SIR]
    opened = [open_skirmish(KNIGHT, SIR, foes, Dice(str(seed))) for seed in range(60)]
    assert {each.length for each in opened} == {2, 3, 4}
    assert {each.fighters[1] for each in opened} == set(foes)
    assert {each.drawn for each in opened} == {0, 1, 2}
    assert len(fought(1, 4, 1, 3, *TIED * 4).rounds) == 4


def test_the_fighting_stops_when_one_is_down():
    skirmish = fought(1, 4, 1, 3, 6, 6, 6, 1, foe=Fighter(5))
    assert len(skirmish.rounds) == 1
    assert skirmish.fought_out


@pytest.mark.parametrize(
    ("roll", "day"),
    [*zip(ROLLS, (Day.ROUT, Day.RETREAT, Day.VICTORY, Day.VICTORY, Day.TRIUMPH), strict=True)],
)
def test_the_roll_for_the_day(roll, day):
    assert day_of(fought(1, 4, 1, 1, *TIED, *TIED, *roll).roll_for_the_day()) is day


def test_each_round_won_is_two_on_the_day_and_each_lost_two_off():
    roll = fought(1, 4, 1, 3, *WON, *WON, *LOST, *TIED, 1, 3).roll_for_the_day()
    assert roll.modifiers[1:] == (Modifier("rounds won", 4), Modifier("rounds lost", -2))
    assert day_of(roll) is Day.VICTORY


def test_the_day_is_not_rolled_for_early_and_a_skirmish_survives_json():
    skirmish = open_skirmish(KNIGHT, SIR, [SIR], Dice("a"))
    assert msgspec.json.decode(msgspec.json.encode(skirmish), type=Skirmish) == skirmish
    with pytest.raises(ValueError, match="not over"):
        skirmish.roll_for_the_day()

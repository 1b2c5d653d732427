from statistics import mean

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.arena.skill import HANDS
from game.campaign.hunt import steps
from game.campaign.hunt.counsel import left_to_the_dice
from game.campaign.hunt.day import choices, obey, open_hunt
from game.campaign.hunt.encounters import Stranger
from game.campaign.hunt.state import DEFAULT_PARTY, Hound, Hunt, Party
from game.campaign.hunt.steps import (
    AtBay,
    Chasing,
    Choose,
    Covert,
    Ending,
    Lost,
    Over,
    Ridden,
    Seek,
)
from game.rules.dice import Dice
from game.rules.road.hunt import Beast
from game.rules.rolls import Modifier
from tests.rules.loaded import KNIGHT, Loaded

ALONE = Party(KNIGHT)


def at(step, *faces, party=DEFAULT_PARTY, **fields):
    return Hunt(party, Loaded(*faces), step=step, **fields)


def told(hunt, *commands):
    for command in commands:
        hunt, _ = obey(hunt, command)
    return hunt


def rolled(hunt):
    hunt = told(hunt, Ridden())
    return told(hunt, steps.Keep(hunt.step.attempt.cast.throw))


def test_a_named_beast_is_sought_chased_and_brought_to_bay_and_each_roll_spends_daylight():
    hunt = rolled(told(at(Covert(), 3, 4, 1, 6, 6, 1, 1, 1, 3), Seek(Beast.STAG)))
    assert (hunt.step, hunt.daylight) == (Chasing(Beast.STAG), 510)
    hunt = rolled(hunt)
    assert (hunt.step, hunt.daylight) == (AtBay(Beast.STAG, 10), 450)
    hunt = told(hunt, steps.Loose())
    assert (hunt.step, hunt.daylight, hunt.bag) == (Covert(), 435, (Beast.STAG,))
    assert sum(hunt.party.pack) == 35 - (2 + 5)
    assert Seek(Beast.STAG) not in choices(hunt)


def test_rolling_first_offers_what_the_level_allows_and_is_not_yet_taken():
    hunt = at(steps.Tracking(None), 6, 5, party=ALONE, bag=(Beast.FOX,))
    hunt = told(hunt, Ridden((Modifier("tracking", 1),)), steps.Keep((6, 5)))
    assert hunt.step.beasts == (Beast.STAG, Beast.FALLOW, Beast.WOLF, Beast.BOAR)


def test_a_failed_chase_may_go_on_a_level_harder_or_be_given_up():
    checked = rolled(at(Chasing(Beast.STAG), 3, 4, party=ALONE))
    assert told(checked, steps.GoOn(), Ridden()).step.attempt.level == 3
    assert told(checked, steps.GiveUp()).step == Covert()


@pytest.mark.parametrize("step", [steps.Tracking(Beast.FOX), Chasing(Beast.WOLF)])
def test_a_fumble_leads_to_an_encounter_and_costs_an_hour(step):
    days = (Hunt(ALONE, Dice(str(seed)), step=step) for seed in range(200))
    lost = next(hunt for hunt in map(rolled, days) if hunt.records[0].save.fumbled)
    assert isinstance(lost.step, Lost)
    assert lost.daylight == (480 if isinstance(step, Chasing) else 450)


def test_night_ends_the_day_but_not_a_kill_that_is_begun():
    assert rolled(at(Chasing(Beast.STAG), 3, 4, party=ALONE, daylight=60)).step == Over(
        Ending.NIGHT
    )
    assert told(at(AtBay(Beast.BOAR, 40), daylight=0), steps.Loose()).step == AtBay(Beast.BOAR, 19)


def test_hounds_that_are_lost_are_counted_and_the_pack_may_be_called_off():
    hunt = told(at(AtBay(Beast.BEAR, 60)), steps.Loose())
    assert (len(hunt.lost_hounds), hunt.profit) == (5, -200)
    assert choices(hunt) == [steps.StepIn(), steps.GiveUp()]
    assert told(hunt, steps.GiveUp()).step == Covert()
    assert open_hunt(hunt.party, Dice("next day")).party.hounds == ()


def test_a_hunter_who_is_laid_low_is_carried_home_with_the_wounds():
    hunt = told(at(AtBay(Beast.BOAR, 40), 1, 2), steps.StepIn(), Ridden())
    assert (hunt.step, hunt.party.wounds) == (Over(Ending.HURT), DEFAULT_PARTY.sheet.hit_points)
    assert hunt.party.hounds == DEFAULT_PARTY.hounds


@pytest.mark.parametrize(("prayer", "dice", "unshriven"), [((3, 4), 5, False), ((1, 3), 4, True)])
def test_the_pure_pray_once_against_the_white_hart(prayer, dice, unshriven):
    hunt = at(AtBay(Beast.HART, 300), *prayer, 5, 6, party=Party(replace(KNIGHT, strength=200)))
    hunt = told(hunt, steps.StepIn(), Ridden())
    assert len(hunt.records[0].round.totals[0].faces) == dice
    assert hunt.party.sheet.unshriven == unshriven
    again = told(replace(hunt, dice=Loaded(5, 6)), steps.StepIn(), Ridden()).records[1]
    assert (again.prayer, len(again.round.totals[0].faces)) == (None, dice)


def test_the_hermit_shrives_and_mends_but_raises_no_dead():
    party = Party(replace(KNIGHT, unshriven=True), (Hound("Belle", 2), Hound("Tray", 0)), wounds=30)
    after = told(at(Lost(Stranger.HERMIT), party=party), Choose(1)).party
    assert (after.sheet, after.pack, after.wounds) == (KNIGHT, (7, 0), 0)


def test_a_strangers_word_helps_one_search():
    hunt = told(at(Lost(Stranger.HERMIT), 3, 4, party=ALONE), Choose(0), Seek(Beast.BOAR))
    hunt = rolled(hunt)
    assert (hunt.records[-1].save.total, hunt.word) == (26, 0)


@pytest.mark.parametrize(
    ("stranger", "faces", "gold", "daylight", "life"),
    [
        (Stranger.COLLIER, (2, 4), 0, 360, 14),
        (Stranger.COLLIER, (2, 3), 0, 270, 14),
        (Stranger.POACHER, (3, 4), 60, 300, 14),
        (Stranger.POACHER, (2, 4), 0, 300, 11),
        (Stranger.WISPS, (3, 4), 100, 300, 14),
        (Stranger.WISPS, (2, 4), 0, 180, 14),
    ],
)
def test_what_is_ventured_with_a_stranger(stranger, faces, gold, daylight, life):
    hunt = told(at(Lost(stranger), *faces, daylight=300), Choose(0))
    assert (hunt.winnings, hunt.daylight, hunt.party.life) == (gold, daylight, life)


@pytest.mark.parametrize("wayside", [False, True])
def test_the_strange_knight_is_met_only_where_a_challenge_can_follow(wayside):
    step = steps.Tracking(Beast.HART)
    days = (rolled(Hunt(ALONE, Dice(str(seed)), wayside, step)) for seed in range(60))
    met = {hunt.step.stranger for hunt in days if isinstance(hunt.step, Lost)}
    assert set(Stranger) - met == (set() if wayside else {Stranger.KNIGHT})


def test_a_command_out_of_turn_is_refused():
    with pytest.raises(ValueError, match="that Loose is no answer to Covert"):
        obey(at(Covert()), steps.Loose())
    with pytest.raises(ValueError, match="at most 6 hounds"):
        Party(KNIGHT, (Hound("Tray"),) * 7)


@given(st.randoms(use_true_random=True))
def test_any_day_ends_and_reloading_at_any_step_changes_nothing(luck):
    hunt = open_hunt(DEFAULT_PARTY, Dice(str(luck.random())), wayside=True)
    for _ in range(200):
        if not (offered := [each for each in choices(hunt) if each != steps.Home()]):
            break
        reloaded, command = (
            msgspec.json.decode(msgspec.json.encode(hunt), type=Hunt),
            luck.choice(offered),
        )
        hunt, news = obey(hunt, command)
        assert obey(reloaded, command) == (hunt, news)
    assert isinstance(hunt.step, Over)


def test_an_expert_brings_home_far_more_than_a_novice():
    def profit(skill):
        days = (open_hunt(DEFAULT_PARTY, Dice(str(seed))) for seed in range(40))
        return mean(left_to_the_dice(day, HANDS[skill]).profit for day in days)

    assert profit("expert") > 2 * profit("novice") > 0

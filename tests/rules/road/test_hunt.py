import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.road import hunt
from game.rules.road.fighters import Effort
from game.rules.road.hunt import HOUND, QUARRY, Beast
from game.rules.rolls import Modifier
from tests.rules.loaded import KNIGHT, Loaded

PACK = (HOUND,) * 4


def test_the_beasts_are_as_the_rules_list_them():
    assert {beast.value: quarry[:3] for beast, quarry in QUARRY.items()} == {
        "red stag": (1, 2, 10),
        "fox": (1, 2, 5),
        "fallow deer": (1, 3, 8),
        "wolf": (2, 1, 24),
        "boar": (2, 1, 40),
        "bear": (3, 1, 60),
        "white hart": (4, 3, 30),
    }
    assert [beast for beast in Beast if QUARRY[beast].otherworldly] == [Beast.HART]
    assert HOUND == 7


@pytest.mark.parametrize(("beast", "made"), [(Beast.STAG, True), (Beast.BOAR, False)])
def test_the_search_is_a_roll_on_luck_against_rarity(beast, made):
    dice = Loaded(6, 5)
    roll = hunt.search(KNIGHT, beast, False, dice).settled((6, 5), dice)
    assert (roll.modifiers, roll.cast.bonus, roll.made) == ((Modifier("Luck", 13),), (), made)


@pytest.mark.parametrize(("tracking", "count"), [(-5, 0), (0, 3), (1, 5), (6, 6), (11, 7)])
def test_rolling_first_finds_any_beast_at_or_below_the_level_made(tracking, count):
    dice = Loaded(6, 5)
    attempt = hunt.search(KNIGHT, None, False, dice, (Modifier("tracking", tracking),))
    assert attempt.level == 1
    assert hunt.found(attempt.settled((6, 5), dice)) == list(Beast)[:count]


@pytest.mark.parametrize(
    ("faces", "beast", "lost"),
    [
        ((1, 2), Beast.FOX, True),
        ((1, 3), Beast.FOX, False),
        ((3, 5), Beast.BEAR, False),
        ((3, 4), Beast.BEAR, True),
    ],
)
def test_a_fumble_or_falling_ten_short_loses_the_hunter(faces, beast, lost):
    dice = Loaded(*faces)
    assert hunt.lost(hunt.search(KNIGHT, beast, False, dice).settled(faces, dice)) == lost


def test_the_huntsman_may_save_a_search_from_a_fumble():
    dice = Loaded(1, 2, 6)
    attempt = hunt.search(KNIGHT, Beast.FOX, True, dice)
    assert attempt.settled((1, 2), dice).fumbled
    assert attempt.settled((2, 6), dice).made


@pytest.mark.parametrize(
    ("huntsman", "pack", "helpers"),
    [
        (True, PACK, ["huntsman", "hounds"]),
        (False, (0, 2), ["hounds"]),
        (True, (0, 0), ["huntsman"]),
    ],
)
def test_huntsman_and_hounds_give_the_chase_a_bonus_die_each(huntsman, pack, helpers):
    attempt = hunt.chase(KNIGHT, Beast.STAG, 0, huntsman, pack, Loaded())
    assert [die.name for die in attempt.cast.bonus] == helpers


def test_the_chase_is_on_luck_against_avoidance_and_a_level_harder_after_each_failure():
    attempts = [hunt.chase(KNIGHT, Beast.STAG, failed, True, PACK, Loaded()) for failed in range(3)]
    assert [attempt.level for attempt in attempts] == [2, 3, 4]
    assert attempts[0].modifiers == (Modifier("Luck", 13),)


def test_in_the_kill_each_side_deals_its_whole_total_and_the_pack_weakens():
    first = hunt.worry(PACK, 40, Loaded(1, 1, 1, 1, 1, 1, 1, 1))
    assert (first.hounds.total, first.quarry.total) == (3 + 14, 5 + 20)
    assert (first.rating, sum(first.pack)) == (23, 3)
    second = hunt.worry(first.pack, first.rating, Loaded(6))
    assert (second.hounds.total, second.rating, second.pack) == (6 + 1, 16, (0, 0, 0, 0))


def test_the_leading_hound_takes_a_double_share():
    assert hunt.mauled(PACK, 10) == (3, 5, 5, 5)
    assert hunt.mauled(PACK, 17) == (0, 3, 4, 4)
    assert hunt.mauled((3, 7, 0), 6) == (1, 3, 0)


@given(st.lists(st.integers(0, HOUND), max_size=8), st.integers(0, 70))
def test_all_damage_comes_off_the_pack(pack, damage):
    after = hunt.mauled(pack, damage)
    assert sum(after) == max(0, sum(pack) - damage)
    assert all(0 <= now <= before for now, before in zip(after, pack, strict=True))


def test_a_hunter_who_steps_in_fights_all_out_with_the_pack_behind():
    dice = Loaded(3, 4, *[3] * 4, *[2] * 5, *[4] * 3)
    fought = hunt.step_in(hunt.hunter(KNIGHT, 14), PACK, 40, dice)
    assert [total.total for total in fought.totals] == [12 + 6 + 12 + 14, 10 + 20]
    assert [each.life for each in fought.fighters] == [14, 26]


def test_a_hunter_who_fails_takes_the_whole_total_less_leathers():
    late = Effort(save=(Modifier("late thrust", -6),))
    fought = hunt.step_in(hunt.hunter(KNIGHT, 14), (), 10, Loaded(3, 4, *[1] * 4, 4, 4), late)
    assert fought.damage == (13 - 3, 0)

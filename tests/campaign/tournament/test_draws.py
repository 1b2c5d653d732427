"""The field, the draw and the standings."""

import pytest
from msgspec.structs import replace

from game.campaign.tournament.entrants import levelled
from game.campaign.tournament.reports import fortune
from game.campaign.tournament.standings import bouts_of, bracket, is_out, standings
from game.campaign.tournament.state import Result
from game.campaign.tournament.steps import Interval, Over, Throw
from game.rules.match import Outcome, Reason
from game.rules.sides import LEFT
from tests.campaign.tournament.fields import opened, person, ridden, rival, told, until
from tests.rules.loaded import BODY, HELM, HURT, MISS

NAMED = [rival(number) for number in range(6)]


def people(count):
    return [person(number) for number in range(count)]


def foes(t, who, featured=False):
    bouts = [bout for _, bout in bouts_of(t, who) if bout.featured or not featured]
    return [other for bout in bouts for other in bout.riders if other != who]


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 9, 16])
def test_ten_qualifiers_each_with_no_foe_twice_and_four_featured(count):
    t = opened("grand", people(count), NAMED, seed=count)
    assert all(sorted(who for b in bouts for who in b.riders) == [*range(64)] for bouts in t.rounds)
    assert all(len(set(foes(t, who))) == 10 for who in range(64))
    for who in range(count):
        days = [t.event.rounds[turn].day for turn, bout in bouts_of(t, who) if bout.featured]
        met = {other for other in foes(t, who) if other < count}
        assert days == [1, 2, 3, 4]
        assert met <= set(foes(t, who, featured=True))
        assert len(met) == count - 1 if count <= 4 else met


def test_a_lone_player_is_featured_against_named_rivals():
    t = opened("grand", rivals=NAMED)
    assert all(t.entrants[who].rival in NAMED for who in foes(t, 0, featured=True))


@pytest.mark.parametrize("event", ["elimination-16", "elimination-32"])
@pytest.mark.parametrize("count", [2, 3, 8, 16])
def test_people_meet_in_the_first_round(event, count):
    t = opened(event, people(count), seed=count)
    assert sorted(t.seeds) == [*range(t.event.field)]
    assert sum(bout.riders[1] < count for bout in t.bouts) == count // 2


def test_people_kept_apart_start_in_different_quarters():
    t = opened("elimination-32", people(4), apart=True)
    assert {t.seeds.index(who) // 8 for who in range(4)} == {0, 1, 2, 3}


def test_the_field_is_of_like_standing_and_nobody_enters_twice():
    rivals = [rival(number, reputation=number) for number in range(30)]
    twin = replace(person(reputation=12), knight=rivals[12].knight)
    t = opened("grand", [twin], rivals)
    assert {e.rival.reputation for e in t.entrants if e.rival in rivals} == {*range(8, 17)} - {12}
    assert all(abs(entrant.renown - 12) <= 4 for entrant in t.entrants)
    assert len({entrant.knight.name for entrant in t.entrants}) == 64


def test_levelled_rivals_all_come_and_keep_their_order():
    rivals = levelled([rival(number, reputation=2 * number) for number in range(16)], 6)
    assert [each.reputation for each in rivals] == sorted(each.reputation for each in rivals)
    t = opened("elimination-32", [person(reputation=6)], rivals)
    assert sum(entrant.rival in rivals for entrant in t.entrants) == 16


def test_anyone_may_be_challenged_to_a_friendly():
    great = rival(reputation=30)
    assert opened("friendly", rivals=[great]).entrants[1].rival == great


def test_standings_rank_by_wins_then_lances_then_unhorsings_then_lot():
    t = opened("grand")
    figures = [((1, 9), (0, 3)), ((3, 0), (1, 0)), ((3, 0), (0, 0)), ((4, 0), (0, 0))]
    for number, (lances, unhorsings) in enumerate(figures):
        result = Result(Outcome(LEFT, Reason.LANCES), 4, lances, (20, 0), unhorsings, False)
        t = t.scored(number, result=result)
    (barely, robbed), (feller, _), (breaker, _), (best, _) = (b.riders for b in t.bouts[:4])
    table = [row.who for row in standings(t)]
    assert table[:5] == [best, feller, breaker, barely, robbed]
    assert table[5:] not in (sorted(table[5:]), sorted(table[5:], reverse=True))


def test_the_best_32_go_on_and_1_meets_32():
    t = opened("grand")
    assert bracket(t) == [(None,) * size for size in (32, 16, 8, 4, 2, 1)]
    t = until(t, Over)
    table = standings(t)
    assert all(row.wins + row.losses == 10 for row in table)
    rank = {row.who: place for place, row in enumerate(table, 1)}
    assert all(sum(rank[who] for who in bout.riders) == 33 for bout in t.rounds[10])
    quarters = [min(rank[who] for who in t.seeds[at : at + 8]) for at in range(0, 32, 8)]
    assert quarters == [1, 4, 2, 3]
    assert all(is_out(t, row.who) for row in table)


def test_the_bracket_fills_as_bouts_are_won():
    t = ridden(opened(), *[(HELM, MISS)] * 4)
    assert [who for who in bracket(t)[1] if who is not None] == [0]
    t = told(until(t, Interval), Throw())
    column = bracket(t)[1]
    assert [set(b.riders) for b in t.bouts] == [set(column[at : at + 2]) for at in (0, 2, 4, 6)]


def test_a_knights_record_and_wounds_are_kept():
    t = ridden(opened(people=[person(reputation=7)]), *[(HELM, HURT)] * 3, (BODY, MISS))
    record = fortune(t, 0).record
    assert (record.wins, record.losses, record.lances) == (1, 0, 7)
    assert t.entrants[0].wounds == 27

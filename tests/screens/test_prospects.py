import pytest

from game.campaign.tournament.marshal import choices
from game.campaign.tournament.steps import Interval, Over, Throw
from game.screens.tournament import prospects
from game.screens.tournament.words import told_apart
from game.ui.hud import small_shield
from tests.campaign.tournament.fields import opened, told


def rounds_of(event):
    t, seen = opened(event), set()
    while t.step != Over():
        if t.step == Interval() and t.turn not in seen:
            seen.add(t.turn)
            yield t
        t = told(t, Throw() if Throw() in choices(t) else choices(t)[0])


@pytest.mark.parametrize("event", ["elimination-16", "elimination-32"])
def test_both_riders_of_any_bout_hang_in_the_margin_in_every_round(event):
    charted = [t for t in rounds_of(event) if prospects.charted(t)]
    assert len(charted) == len(charted[0].event.rounds) - 1
    for t in charted:
        for bout in t.bouts:
            laid = list(prospects.chart(t, bout.riders[0], 0))
            hung = [each.picture.args[0] for each in laid if each.picture.painter is small_shield]
            assert all(t.entrants[who].knight.look.arms in hung for who in bout.riders)
            assert all(abs(each.at.real) < 100 and abs(each.at.imag) < 290 for each in laid)


@pytest.mark.parametrize("event", ["elimination-16", "elimination-32"])
def test_the_flag_flies_from_the_knights_shield_under_the_heading_of_the_round(event):
    named = []
    for t in filter(prospects.charted, rounds_of(event)):
        who = t.bouts[-1].riders[1]
        *laid, flag = prospects.chart(t, who, 0)
        arms = t.entrants[who].knight.look.arms
        assert any(each.at == flag.at and arms in each.picture.args for each in laid)
        rounds, now = next(e.picture.args for e in laid if e.picture.painter is prospects._headings)
        named.append(rounds[now])
    assert named == [*["First", "Second", "Third", "Fourth"][: len(named) - 1], "Final"]


def test_the_standings_in_the_margin_hold_the_knight_from_first_place_to_last():
    t = opened("grand")
    for who, name in enumerate(told_apart(t.entrants)):
        assert any(name in each.picture.args for each in prospects.chart(t, who, 0))


def test_a_wager_has_no_field_to_chart():
    assert not prospects.charted(opened("friendly"))

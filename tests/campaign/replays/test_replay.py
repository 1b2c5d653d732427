from functools import cache

import pytest

from game.arena import hands
from game.arena.charge import Charge
from game.arena.computer import Computer
from game.arena.hands import window, zone_at
from game.arena.record import Run
from game.arena.ridden import Motion, Ridden, amends, windows
from game.campaign.combats import steps
from game.campaign.replays.acting import acted_fight, acted_pass
from game.campaign.replays.contests import taken_over
from game.campaign.replays.replay import cut
from game.campaign.replays.summary import summary_of
from game.rules.sides import LEFT, RIGHT, SIDES
from game.storage.levels import OPEN_FIELD
from tools import rides

ride = cache(rides.ride)


def test_a_motion_has_every_field_of_a_run():
    assert Motion.__struct_fields__ == Run.__struct_fields__


def test_a_pass_gives_back_the_record_that_it_was_made_from():
    replay, rider = ride("exhibition", 1, OPEN_FIELD), Computer.standard("novice")
    charge = Charge(replay.before(1), replay.venue.course, (rider, rider))
    after = charge.finish()
    again, live = Ridden.of(charge.record).record(after), charge.record
    assert again.runs == live.runs
    assert (again.before, again.meeting, again.blows) == (live.before, live.meeting, live.blows)
    assert again.after == after


def test_a_press_keeps_its_word_when_the_windows_change():
    then = (10, 70, 80, 200)
    words = {0: "perfect", 11: "good", -70: "good", 75: "fair", -150: "poor", 201: "wild"}
    assert {error: window(error - amends(error, then)).word for error in words} == words
    assert not any(amends(error, windows()) for error in range(-200, 200))


@pytest.mark.parametrize("format", ["grand-final", "war", "sky-friendly"])
def test_how_a_diced_match_stood_is_reckoned_as_it_was_recorded(format):
    replay = ride(format, 3)
    for chapter in range(replay.pass_count):
        assert rides.diced(replay).before(chapter) == replay.before(chapter)


def test_sudden_death_is_reckoned_too():
    replay = rides.first("grand-qualifier", lambda replay: replay.match.sudden_death)
    calls = [rides.diced(replay).before(n).sudden_death for n in range(replay.pass_count)]
    assert calls == [replay.before(n).sudden_death for n in range(replay.pass_count)]


def test_an_acted_pass_aims_guards_and_presses_as_its_rolls_say():
    replay = rides.diced(ride("grand-final", 3))
    for number, rolled in enumerate(replay.match.passes):
        record = acted_pass(replay, number)
        for side in SIDES:
            strike, guard = rolled.blows[side].strike, record.runs[1 - side].guard(9999)
            assert zone_at(record.runs[side].heights[-1]) is strike.zone
            assert (guard.covers is strike.zone) == strike.covered
            word = f"{hands.praise(record.strike_error(side))} strike"
            assert not strike.modifiers or word in [each.name for each in strike.modifiers]


@pytest.mark.parametrize(("format", "seed"), [("duel", 1), ("road", 5), ("skirmish", 2)])
def test_an_acted_fight_deals_the_blows_that_were_dealt(format, seed):
    swords = ride(format, seed).swords
    acted, fought = acted_fight(swords, 0), swords.stints[0].kept

    def told(record):
        return [(each.deed, each.side, each.upshot, each.after) for each in record.exchanges]

    assert (told(acted), acted.outcome) == (told(fought), fought.outcome)


def test_a_summary_tells_each_blow_and_picks_the_fall():
    replay = rides.first("elimination", lambda r: r.pass_count > 1 and r.match.unhorsings(LEFT))
    summary, passes = summary_of(replay), replay.match.passes
    own = summary.performances[LEFT]
    assert len(passes) - 1 in summary.highlights
    assert [hit.unhorsed for hit in own.blows] == [each.fell(RIGHT) for each in passes]
    assert [zone_at(hit.height) for hit in own.blows] == [hit.zone for hit in own.blows]
    assert len(own.strikes) + own.unpressed == len(passes)
    assert passes[0].meeting.rolls[LEFT].natural == own.d20s[0]
    diced = summary_of(rides.diced(replay)).performances[LEFT]
    assert (diced.strikes, diced.d20s) == ((), own.d20s)


def test_a_combat_is_taken_over_at_a_pass_or_at_its_swords():
    replay = rides.first("duel", lambda replay: replay.pass_count == 2 and replay.swords)
    at_a_pass = taken_over(replay, 1, (False, True))
    assert (at_a_pass.step, at_a_pass.match) == (steps.Passes(), cut(replay, 1).match)
    assert len(at_a_pass.match.passes) == len(cut(replay, 1).passes) == 1
    at_swords = taken_over(replay, 2, (False, False))
    assert (at_swords.step, at_swords.fight.turns) == (steps.Swords(), ())
    assert at_swords.match == replay.match

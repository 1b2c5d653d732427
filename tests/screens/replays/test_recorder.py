from types import SimpleNamespace

import pytest

from game.arena.charge import Charge
from game.arena.swordplay.swordplay import Swordplay
from game.campaign.combats import steps as combat_steps
from game.campaign.replays.contests import taken_over
from game.campaign.replays.summary import summary_of
from game.campaign.tournament import steps
from game.campaign.tournament.entrants import Person
from game.campaign.tournament.marshal import obey, open_tournament
from game.rules.dice import Dice
from game.rules.events import EVENTS
from game.screens.combats.affair import Affair, Host
from game.screens.replays.programme import Programme
from game.screens.replays.recorder import Archive
from game.screens.tournament.proceedings import Proceedings
from game.shell.inputs import LEFT_KEYS
from game.storage import replays
from game.storage.content import challengers, rivals
from game.storage.levels import DEFAULT_LEVEL, load_level
from tools import rides


def launched():
    """All of an app that a contest needs until it shows a page."""
    return SimpleNamespace(kept={}, device=LEFT_KEYS)


def save(app):
    for file in app.kept.values():
        file.save()


@pytest.fixture
def filed():
    return []


@pytest.fixture
def archive(tmp_path, filed):
    return Archive(tmp_path / "replays", filed.append)


def hosted(t, archive):
    level = load_level(DEFAULT_LEVEL)
    return Proceedings(launched(), t, level, lambda _: None, None, None, archive=archive)


def under_way(archive):
    event, person = EVENTS["friendly"], Person(challengers()["average"].knight, purse=9000)
    course = load_level(DEFAULT_LEVEL).course
    t = open_tournament(event, event.fees[0], [person], rivals(), course, Dice("kept"))
    proceedings = hosted(t, archive)
    proceedings.obey([steps.Begin(0)])
    while proceedings.t.step != steps.Joust():
        proceedings.obey([steps.Proceed()])
    return proceedings


def ride_a_pass(proceedings, watched=False):
    t = proceedings.t
    charge = Charge(t.match, t.course, t.riders(t.bout))
    after = charge.finish()
    proceedings.recorder.passed(charge.record, watched)
    proceedings.obey([steps.Record(after)])
    save(proceedings.app)


def only_replay(archive, filed):
    (replay,) = filed
    assert not (archive.folder / replays.UNFINISHED).exists()
    return replays.unpack(replays.pack(replay), archive.folder)


def test_passes_outlast_a_quit_and_the_rest_may_go_to_the_dice(archive, filed):
    proceedings = under_way(archive)
    for _ in range(2):
        ride_a_pass(proceedings)
        proceedings = hosted(proceedings.t, archive)
    assert not filed
    proceedings.obey([steps.Throw()])
    save(proceedings.app)
    replay = only_replay(archive, filed)
    assert replay.match == proceedings.t.match
    assert [item.acted for item in Programme(replay).items] == [False, False, True]


def test_a_damaged_draft_loses_only_the_motion(archive, filed):
    proceedings = under_way(archive)
    ride_a_pass(proceedings)
    (archive.folder / replays.UNFINISHED).write_bytes(b"torn")
    proceedings = hosted(proceedings.t, archive)
    while not proceedings.t.match.outcome:
        ride_a_pass(proceedings)
    assert [each.number for each in only_replay(archive, filed).passes] == [1, 2]


def test_a_match_that_was_stopped_in_its_last_pass_is_filed_when_it_is_taken_up(archive, filed):
    ride_a_pass(proceedings := under_way(archive))
    proceedings = hosted(obey(proceedings.t, steps.Throw())[0], archive)
    save(proceedings.app)
    assert only_replay(archive, filed).over
    assert len(proceedings.recorder.latest.passes) == 1


def test_a_pass_that_was_only_watched_is_not_put_down_to_the_players_hands(archive, filed):
    proceedings = under_way(archive)
    for watched in (True, False, True):
        ride_a_pass(proceedings, watched)
    own = summary_of(only_replay(archive, filed)).performances[0]
    assert len(own.strikes) + own.unpressed == 1
    assert [hit.height is None for hit in own.blows] == [True, False, True]


def test_a_replay_that_cannot_be_written_is_told_of_and_tried_again(home):
    proceedings = under_way(None)
    home.write_text("in the way")
    proceedings.obey([steps.Throw()])
    save(proceedings.app)
    assert "could not be saved" in proceedings.app.kept["replays"].trouble
    home.unlink()
    save(proceedings.app)
    assert len(replays.replays_in(replays.common_shelf())) == 1


def test_the_common_shelf_keeps_only_the_latest(monkeypatch):
    monkeypatch.setattr(replays, "MOST_KEPT", 2)
    for _ in range(3):
        (proceedings := under_way(None)).obey([steps.Throw()])
        save(proceedings.app)
    assert len(replays.replays_in(replays.common_shelf())) == 2


def test_a_sword_fight_outlasts_a_quit(archive, filed):
    duel, level = rides.ride("duel"), load_level(DEFAULT_LEVEL)
    c, host = taken_over(duel, duel.pass_count, (False, False)), Host(list, archive=archive)
    for _ in range(2):
        affair = Affair(launched(), c, level, host, None)
        swordplay = Swordplay(c.fight, tuple(party.swordsman() for party in c.parties))
        for time in (4000, 7000):
            swordplay.advance(time)
            affair.recorder.fought(swordplay.record)
            affair.obey(combat_steps.Fought(swordplay.record.fight))
        save(affair.app)
        c = affair.c
    affair.obey(combat_steps.Throw())
    save(affair.app)
    replay = only_replay(archive, filed)
    assert replay.swords.fight == affair.c.fight
    assert [item.acted for item in Programme(replay).items if item.swords] == [False, False, True]

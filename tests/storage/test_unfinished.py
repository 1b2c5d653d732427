import os

import pytest
from msgspec.structs import replace

from game.arena.course import Course
from game.campaign.tournament.entrants import Person
from game.campaign.tournament.marshal import open_tournament
from game.rules.dice import Dice
from game.rules.events import EVENTS
from game.storage.content import rivals, roll_of_arms
from game.storage.unfinished import Unfinished, unfinished_file


@pytest.fixture(scope="module")
def begun():
    event, person = EVENTS["friendly"], Person(roll_of_arms()[0].knight, 30_000)
    t = open_tournament(event, event.fees[0], [person], rivals(), Course(5200), Dice("kept"))
    return Unfinished(t, "kingsmead")


def keep(file, value):
    file.value = value
    file.save()


def test_one_changed_figure_is_named_and_never_played(home, begun):
    keep(unfinished_file(), begun)
    path = home / "tournament.json"
    path.write_bytes(path.read_bytes().replace(b"5200", b"0"))
    file = unfinished_file()
    assert file.value.tournament is None
    assert "tournament.json: is damaged" in file.trouble


def test_two_copies_of_the_game_each_keep_their_tournament(home, begun):
    one, other = unfinished_file(), unfinished_file()
    for place in "ab":
        keep(one, replace(begun, level=f"one {place}"))
        keep(other, replace(begun, level=f"other {place}"))
    os.utime(one.path, (0, 0))
    for level in ("other b", "one b"):
        file = unfinished_file()
        assert file.value == replace(begun, level=level)
        keep(file, Unfinished())
    assert not any(home.iterdir())

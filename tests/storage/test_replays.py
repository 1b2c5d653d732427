import gzip
import json
import os
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.campaign.replays.replay import Venue
from game.storage import replays, sharing, venues
from game.storage.files import BadFileError
from game.storage.levels import DEFAULT_LEVEL, WAYSIDE, load_level
from tools import rides

NAME = Path("friend.tilt")
ride = cache(rides.ride)


def edited(change, format="elimination"):
    document = json.loads(gzip.decompress(replays.pack(ride(format))))
    change(document)
    return gzip.compress(json.dumps(document).encode())


def first_motion(document):
    return document["replay"]["passes"][0]["motions"][0]


@pytest.mark.parametrize("format", ["friendly", "sky-duel", "trial", "road", "skirmish"])
def test_a_replay_comes_back_from_its_file_as_it_was(tmp_path, format):
    path, replay = tmp_path / "deep" / "kept.tilt", ride(format)
    replays.write_replay(path, replay)
    assert replays.read_replay(path) == replay
    assert path.stat().st_size < 6000 + 7000 * len(replay.passes)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "is not a Tiltyard replay"),
        (lambda: gzip.compress(b'{"version": 1}'), "is not a Tiltyard replay"),
        (lambda: replays.pack(ride("elimination"))[:-9], "cut short"),
        (lambda: replays.pack(ride("elimination"))[:-8] + bytes(8), "cannot be unpacked"),
        (lambda: gzip.compress(b"\xff\xfe"), "is damaged"),
        (lambda: gzip.compress(b'{"tiltyard_replay": 2, "replay": 7}'), "from a newer Tiltyard"),
        (lambda: gzip.compress(b" " * 5_000_000), "4,000,000 bytes once unpacked"),
        (lambda: os.urandom(1_000_001), "over the limit of 1,000,000 bytes"),
        (lambda: gzip.compress(b'{"a":' + b"[" * 200_000), "nested too deeply"),
        (lambda: edited(lambda d: first_motion(d).update(lines=[[0, 0]] * 140_000)), "000 values"),
        (lambda: edited(lambda d: d["replay"].pop("knights")), "knights"),
        (lambda: edited(lambda d: d["replay"].update(id="../../up")), "id"),
        (lambda: edited(lambda d: d["replay"].update(title="a\0b")), "control character"),
        (lambda: edited(lambda d: d["replay"]["match"].update(lances=[10**30, 0])), "measure"),
        (lambda: edited(lambda d: d["replay"]["match"].update(passes=[])), "disordered"),
        (lambda: edited(lambda d: first_motion(d).update(heights=[])), "no lance is held so"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, data, cause):
    (path := tmp_path / NAME).write_bytes(data())
    with pytest.raises(BadFileError, match=f"friend.tilt: .*{cause}"):
        replays.read_replay(path)


def test_a_flight_under_a_code_that_has_no_sky_is_refused():
    data = edited(lambda d: d["replay"]["match"]["format"].update(code="field"), "sky-duel")
    with pytest.raises(BadFileError, match=r"friend\.tilt: .*only the Lists are flown"):
        replays.unpack(data, NAME)


def test_a_replay_is_known_by_its_name_or_by_how_it_begins(tmp_path):
    (tmp_path / "attachment.bin").write_bytes(replays.pack(ride("elimination")))
    (tmp_path / "notes.txt").write_text("notes")
    names = "attachment.bin", "GONE.TILT", "notes.txt", "gone.txt"
    assert [replays.is_replay(tmp_path / name) for name in names] == [True, True, False, False]


def test_pruning_takes_the_oldest_and_never_a_file_that_a_player_named(tmp_path):
    names = ["mine.tilt", *(f"{number:016x}.tilt" for number in range(4))]
    for age, name in enumerate(names):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (age, age))
    replays.prune(tmp_path, 2)
    assert [path.name for path in replays.replays_in(tmp_path)] == [names[4], names[3], names[0]]


def test_an_export_is_named_for_its_knights_and_overwrites_nothing(home):
    replay = ride("elimination")
    knights = replace(replay.knights[0], name="../../CON"), replace(replay.knights[1], name="Æ:*")
    one, other = (replace(replay, knights=knights, title=title) for title in "ab")
    paths = [sharing.export_replay(each) for each in (one, other, one)]
    names = "tiltyard-con-v-æ.tilt", "tiltyard-con-v-æ-2.tilt", "tiltyard-con-v-æ.tilt"
    assert paths == [home / "shared" / name for name in names]
    assert [*map(replays.read_replay, paths[:2])] == [one, other]


def test_a_venue_finds_its_own_map_again():
    level = load_level(WAYSIDE)
    assert venues.level_of(venues.venue_of(level)).path == WAYSIDE


@pytest.mark.parametrize("file", ["workshop/a-friends.tmx", "../../etc/passwd"])
def test_a_missing_map_has_a_stand_in_that_rides_as_it_did(file):
    course = load_level(DEFAULT_LEVEL.with_stem("eelmere")).course
    level = venues.level_of(Venue("Elsewhere", file, course))
    assert (level.path, level.course) == (DEFAULT_LEVEL, course)

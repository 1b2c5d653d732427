import errno
import json
import os
import random
import signal
import time
from itertools import islice
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.campaign.career.counsel import lived
from game.campaign.career.making import Making
from game.campaign.career.steward import open_career
from game.campaign.chronicle.notes import Checkpoint, Chronicle, Eve, Ongoing, Snapshot
from game.cli import main
from game.rules.dice import Dice
from game.storage import saves
from game.storage.content import roll_of_arms
from game.storage.files import BadFileError
from game.storage.saves import Campaign, find, read_snapshot
from game.storage.shelf import LATEST, PREVIOUS, campaign_folders
from game.storage.volumes import checked
from game.storage.world import load_world

SAMPLES = sorted((Path(__file__).parent / "samples").glob("campaign-*.json"))


def opened(name="Sir Test"):
    knight = replace(roll_of_arms()[0].knight, name=name)
    return open_career([Making(knight)], Dice("saves"), load_world())


@pytest.fixture(scope="module")
def snapshots():
    return [*map(Snapshot, islice(lived(opened(), load_world()), 12))]


@pytest.fixture
def campaign(snapshots):
    """Saved twice, so that it has a previous copy."""
    campaign = Campaign.begin(snapshots[0].career)
    campaign.save()
    campaign.snapshot = snapshots[1]
    campaign.save()
    yield campaign
    campaign.close()


def test_every_version_has_a_sample_that_opens_and_plays_on():
    versions = [json.loads(path.read_bytes())["version"] for path in SAMPLES]
    assert versions == [*range(1, saves.VERSION + 1)]
    for path in SAMPLES:
        career = read_snapshot(path).career
        assert [*islice(lived(career, load_world()), 30)][-1].month > career.month


@pytest.mark.parametrize("name", ["../../etc/passwd", "C:\\CON", "Дама Ольга", "騎士"])
def test_a_name_is_never_a_path(home, name):
    Campaign.begin(opened(name)).save()
    (folder,) = campaign_folders()
    assert folder.parent == home / "campaigns"
    assert find(folder).career.heroes[0].knight.name == name


def test_a_save_tidied_by_a_windows_editor_reads_the_same(campaign, snapshots):
    path = campaign.folder / LATEST
    path.write_bytes(
        b"\xef\xbb\xbf" + msgspec.json.format(path.read_bytes()).replace(b"\n", b"\r\n")
    )
    assert read_snapshot(path) == snapshots[1]


def test_any_damage_is_named_or_changes_nothing(campaign, snapshots):
    path = campaign.folder / LATEST
    whole = path.read_bytes()

    @given(st.integers(0, len(whole) - 1), st.integers(0, 9), st.binary(max_size=4))
    def damaged(at, lost, noise):
        path.write_bytes(whole[:at] + noise + whole[at + lost :])
        _, snapshot, fault = find(campaign.folder)
        assert snapshot == snapshots[0 if fault else 1] or "newer" in fault.cause
        assert fault is None or LATEST in str(fault)

    damaged()


def test_a_damaged_save_is_kept_when_the_good_copy_is_taken_up(campaign, snapshots):
    campaign.close()
    (campaign.folder / LATEST).write_text("{")
    Campaign.take_up(find(campaign.folder)).save()
    assert (campaign.folder / "campaign-damaged-1.json").read_text() == "{"
    assert (
        read_snapshot(campaign.folder / LATEST)
        == read_snapshot(campaign.folder / PREVIOUS)
        == snapshots[0]
    )


def test_a_damaged_save_is_kept_though_its_folder_was_read_only_when_opened(campaign, snapshots):
    def refuse(_):
        raise PermissionError

    campaign.close()
    (campaign.folder / LATEST).write_text("{")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(saves.FileLock, "acquire", refuse)
        held = Campaign.take_up(find(campaign.folder))
    held.snapshot = snapshots[2]
    held.save()
    assert (campaign.folder / "campaign-damaged-1.json").read_text() == "{"
    assert read_snapshot(campaign.folder / PREVIOUS) == snapshots[0]


def test_a_newer_save_is_refused_with_no_older_copy_offered(campaign):
    (campaign.folder / LATEST).write_text('{"version": 2, "unicorns": 1}')
    _, snapshot, fault = find(campaign.folder)
    assert snapshot is None
    assert "newer" in fault.cause


def test_two_copies_of_the_game_cannot_hold_one_campaign(campaign, snapshots):
    stale = find(campaign.folder)
    with pytest.raises(BadFileError, match="another Tiltyard window"):
        Campaign.take_up(stale)
    campaign.snapshot = snapshots[2]
    campaign.save()
    campaign.close()
    assert Campaign.take_up(stale).snapshot == snapshots[2]


@pytest.mark.parametrize(
    ("owner", "step", "call"),
    [
        (Path, "mkdir", 1),
        (Path, "open", 1),
        (os, "fsync", 1),
        (Path, "replace", 1),
        (Path, "replace", 2),
    ],
)
def test_a_failure_at_any_step_of_a_write_loses_only_the_last_action(
    campaign, snapshots, owner, step, call
):
    real, calls = getattr(owner, step), []

    def failing(*args, **kwargs):
        calls.append(args)
        if len(calls) == call:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*args, **kwargs)

    campaign.snapshot = snapshots[2]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, step, failing)
        campaign.save()
    assert "No space left" in campaign.trouble
    assert find(campaign.folder)[1:] == (snapshots[1], None)
    campaign.save()
    assert find(campaign.folder)[1:] == (snapshots[2], None)


def one_more_page(campaign):
    """With a part that the snapshot names, and that must be written before it."""
    career = campaign.snapshot.career
    seal = campaign.keep(Checkpoint(career, 0, 0, 0, 0, Ongoing()))
    chronicle = Chronicle((Eve(0, 0, seal, ("a way",), 0),))
    return Snapshot(replace(career, returns=career.returns + 1), chronicle)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_during_a_save_loses_only_the_last_action(campaign, snapshots):
    """TILTYARD_KILLS=1000 runs it at length."""
    campaign.close()
    luck = random.Random(1)
    for _ in range(int(os.environ.get("TILTYARD_KILLS", 25))):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                held = Campaign.take_up(find(campaign.folder))
                while True:
                    held.snapshot = one_more_page(held)
                    held.save()
                    os.write(writing, b"%d " % held.snapshot.career.returns)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading, "rb") as told:
            first = told.read(1)
            time.sleep(luck.random() / 250)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            finished = int((first + told.read()).split()[-1])
        _, snapshot, fault = find(campaign.folder)
        assert fault is None
        assert snapshot.career.returns in (finished, finished + 1)
        assert checked(campaign.folder)


def test_check_tells_a_good_save_from_a_bad_one(campaign, capsys):
    assert main(["check", str(campaign.folder)]) == 0
    assert "Sir Test" in capsys.readouterr().out
    (campaign.folder / LATEST).write_text("[" * 100_000)
    assert main(["check", str(campaign.folder / LATEST), str(campaign.folder / PREVIOUS)]) == 1
    said = capsys.readouterr()
    assert LATEST in said.err
    assert PREVIOUS in said.out

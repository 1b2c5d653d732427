import errno
import os
import zipfile
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.campaign.career.counsel import counsel
from game.campaign.chronicle.branches import resumed
from game.cli import main
from game.storage import exemplars, parts, saves, volumes
from game.storage.files import BadFileError
from game.storage.saves import Campaign
from game.storage.shelf import LATEST, campaign_folders
from game.storage.volumes import checked, export, open_volume
from tests.campaign.career.lives import WORLD
from tests.campaign.chronicle.books import lived


@pytest.fixture
def whole():
    return lived()[1]


@pytest.fixture
def campaign(whole):
    campaign = volumes.branch(whole, whole.snapshot)
    campaign.save()
    yield campaign
    campaign.close()


@pytest.fixture
def exported(whole, tmp_path):
    export(whole, path := tmp_path / "from a friend.BIN")
    return path


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path: (path.stat().st_ino, path.read_bytes()) for path in found}


def play_on(campaign):
    eves = len(campaign.snapshot.chronicle.eves)
    while len(campaign.snapshot.chronicle.eves) < eves + 2:
        campaign.obey(counsel(campaign.snapshot.career, WORLD), WORLD)
        campaign.save()


def zipped(path, members, how=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", how) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def test_a_folder_its_snapshot_and_its_export_are_the_same_book(whole, campaign, exported):
    for path in (campaign.folder, campaign.folder / LATEST, exported):
        volume = open_volume(path)
        assert volume.snapshot == whole.snapshot
        assert [*volume.parts.named_by(volume.snapshot.chronicle)] == [
            *whole.parts.named_by(whole.snapshot.chronicle)
        ]
        assert checked(path).startswith("a good campaign")


def test_a_part_is_written_once(campaign):
    before = {p: file for p, file in files(campaign.folder).items() if p.parent != campaign.folder}
    play_on(campaign)
    assert before.items() < files(campaign.folder).items()


def test_a_branch_changes_nothing_and_outlives_its_elder(campaign):
    before, volume = files(campaign.folder), open_volume(campaign.folder)
    eve = volume.snapshot.chronicle.eves[-1]
    branch = volumes.branch(
        volume, resumed(volume.snapshot, volume.parts.checkpoint(eve.checkpoint))
    )
    play_on(branch)
    branch.close()
    assert files(campaign.folder) == before
    assert len(campaign_folders()) == 2
    for path in before:
        if path.name != "lock":
            path.unlink()
    assert checked(branch.folder)


def test_one_damaged_part_is_named_and_closes_no_other(campaign, tmp_path):
    chronicle = campaign.snapshot.chronicle
    (spoilt, *sound), eve = chronicle.replays(), chronicle.eves[0]
    (lost, *kept) = dict.fromkeys(each.checkpoint for each in chronicle.encounters if each.slot)
    (campaign.folder / parts.part_name(lost)).unlink()
    (campaign.folder / parts.replay_name(spoilt)).write_bytes(b"\x1f\x8b nonsense")
    (campaign.folder / parts.part_name(eve.checkpoint)).unlink()
    export(open_volume(campaign.folder), tmp_path / "copy")
    for volume in map(open_volume, (campaign.folder, tmp_path / "copy")):
        assert all(volume.parts.replay(seal).over for seal in sound)
        assert all(map(volume.parts.checkpoint, kept))
        with pytest.raises(BadFileError, match=f"{spoilt}.*damaged"):
            volume.parts.replay(spoilt)
        with pytest.raises(BadFileError, match=eve.checkpoint):
            checked(volume.parts.path)


def test_no_damaged_file_closes_a_checkpoint_but_its_own():
    campaign = Campaign.begin(lived()[0][0].career)
    play_on(campaign)
    play_on(campaign)
    campaign.close()
    book = open_volume(campaign.folder)
    kept = {seal: book.parts.checkpoint(seal) for seal in book.snapshot.chronicle.parts()}
    paths = sorted((campaign.folder / parts.BOOK).iterdir())
    assert len(kept) < len(paths) < 3 * len(kept)  # some of them share an exemplar
    for path in paths:
        data = path.read_bytes()
        path.write_bytes(data[:-9] + bytes([data[-9] ^ 1]) + data[-8:])
        assert all(book.parts.checkpoint(s) == kept[s] for s in kept if s != path.stem)
        with pytest.raises(BadFileError, match=path.name):
            checked(campaign.folder)
        path.write_bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (exemplars.pack(b"{}")[:-1], "damaged"),
        (exemplars.pack(b"[" * 100_000), "damaged"),
        (exemplars.pack(b" " * (parts.LARGEST_UNPACKED + 1)), "once unpacked"),
        (b"0" * 16 + exemplars.pack(b"{}"), "0-b.zst.*damaged"),
    ],
    ids=["empty", "cut short", "deep", "huge", "with a bad exemplar"],
)
def test_a_bad_checkpoint_is_refused(data, cause):
    with pytest.raises(BadFileError, match=cause):
        parts.Parts(Path("book"), lambda name: b"junk" if "-" in name else data).checkpoint(
            "1" * 16
        )


def test_a_full_disk_keeps_the_book_readable_until_it_can_be_saved(campaign):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    saved = campaign.snapshot
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play_on(campaign)
    assert "No space" in campaign.trouble
    assert open_volume(campaign.folder).snapshot == saved
    assert volumes.volume_of(campaign).parts.checkpoint(
        campaign.snapshot.chronicle.eves[-1].checkpoint
    )
    campaign.save()
    assert open_volume(campaign.folder).snapshot == campaign.snapshot
    assert checked(campaign.folder)


def test_any_damage_to_an_export_is_named_or_changes_nothing(whole, exported):
    data, seal = exported.read_bytes(), whole.snapshot.chronicle.encounters[0].replay
    places = st.integers(0, len(data) - 1) | st.integers(len(data) - 1500, len(data) - 1)

    @settings(max_examples=40)
    @given(places, st.integers(0, 4), st.binary(max_size=4))
    def damaged(at, lost, noise):
        exported.write_bytes(data[:at] + noise + data[at + lost :])
        try:
            volume = open_volume(exported)
            assert volume.snapshot == whole.snapshot
            assert volume.parts.replay(seal) == whole.parts.replay(seal)
        except BadFileError as error:
            assert exported.name in str(error)

    damaged()


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({LATEST: '{"version": 2}'}, "newer Tiltyard"),
        ({"holiday.jpg": "sand"}, f"has no {LATEST}"),
        ({LATEST: " " * (saves.LARGEST + 1)}, "once unpacked"),
        ({LATEST: "[" * 100_000}, "damaged"),
        ({str(n) * 1000: "" for n in range(900)}, "over the limit"),
    ],
)
def test_a_bad_export_is_refused_in_one_line(tmp_path, capsys, members, cause):
    assert main(["replay", str(zipped(tmp_path / "bad.tiltbook", members))]) == 1
    (said,) = capsys.readouterr().err.splitlines()
    assert "bad.tiltbook" in said
    assert cause in said


def test_an_export_past_the_limit_is_refused_packed_or_unpacked(exported, monkeypatch):
    monkeypatch.setattr(volumes, "LARGEST", exported.stat().st_size)
    with pytest.raises(BadFileError, match="once unpacked"):
        open_volume(exported)
    monkeypatch.setattr(volumes, "LARGEST", volumes.LARGEST - 1)
    with pytest.raises(BadFileError, match=r"bytes$"):
        open_volume(exported)


@pytest.mark.parametrize("seal", ["../../settings", "/etc/passwd", "0123456789abcdef\n"])
def test_a_seal_is_never_a_path(whole, tmp_path, seal):
    chronicle = whole.snapshot.chronicle
    forged = replace(chronicle, eves=(replace(chronicle.eves[0], checkpoint=seal),))
    members = {LATEST: saves.encoded(replace(whole.snapshot, chronicle=forged))}
    with pytest.raises(BadFileError, match="checkpoint"):
        open_volume(zipped(tmp_path / "forged", members))


def test_a_name_in_an_export_is_never_unpacked(whole, tmp_path, home):
    members = {LATEST: saves.encoded(whole.snapshot), "../../loose": "", "book/loose": ""}
    volume = open_volume(zipped(tmp_path / "forged", members))
    volumes.branch(volume, volume.snapshot).save()
    assert not [*tmp_path.rglob("loose")]
    assert len(campaign_folders()) == 1


def test_a_page_of_a_knight_who_is_not_there_is_refused(whole):
    forged = msgspec.to_builtins(whole.snapshot)
    forged["career"]["pages"][0]["who"] = 1
    with pytest.raises(BadFileError, match="do not agree"):
        saves.decoded(saves.encoded(forged), Path("forged"))


def test_an_export_does_not_take_the_place_of_a_folder(whole, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadFileError, match="is not a file"):
        volumes.export(whole, Path())

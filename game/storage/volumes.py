"""A campaign's book, to be read: from its folder, or from one file that holds it all.

Every part is asked for by a name made from a seal. No name in a file is ever used as a path.
"""

import io
import zipfile
import zlib
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.campaign.chronicle.notes import Snapshot
from game.campaign.replays.replay import Replay
from game.storage import parts, replays, saves, sharing
from game.storage.files import (
    BadFileError,
    begins_with,
    newest_first,
    refusing,
    write_whole,
)
from game.storage.parts import Parts
from game.storage.saves import Campaign
from game.storage.shelf import LATEST, PREVIOUS

SUFFIX = ".tiltbook"
LARGEST = 100_000_000  # packed or unpacked
_LARGEST_READ = 2_000_000  # of the list of contents, or the packed snapshot
_ZIP = b"PK\x03\x04"
_SPOILT = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


class Volume(NamedTuple):
    snapshot: Snapshot
    parts: Parts


def shared() -> list[Path]:
    """The exported campaigns, one's own and friends', from the newest."""
    return newest_first(p for p in sharing.exports().glob("*") if p.suffix.lower() == SUFFIX)


def volume_of(campaign: Campaign) -> Volume:
    """With whatever it has not been able to save."""
    return Volume(campaign.snapshot, campaign.parts)


def open_any(path: Path) -> Volume | Replay:
    """A campaign or a match, whatever its name."""
    return replays.read_replay(path) if replays.is_replay(path) else open_volume(path)


def is_volume(path: Path) -> bool:
    """Whether it is a campaign's folder, or looks like an exported one."""
    if path.is_dir():
        return (path / LATEST).exists() or (path / PREVIOUS).exists()
    return path.suffix.lower() == SUFFIX or begins_with(path, _ZIP)


def open_volume(path: Path) -> Volume:
    """A campaign's folder, its snapshot, or an exported file of any name."""
    with refusing(path):
        if path.is_dir():
            if not is_volume(path):
                raise BadFileError(path, f"is not a campaign: it has no {LATEST}")
            return Volume(saves.read_snapshot(saves.latest(path)), parts.in_folder(path))
        if not is_volume(path):
            return Volume(saves.read_snapshot(path), parts.in_folder(path.parent))
        archive = _opened(path)
    snapshot = saves.decoded(_unzipped(archive, path, saves.LARGEST, LATEST), path)
    return Volume(snapshot, Parts(path, partial(_unzipped, archive, path, parts.LARGEST)))


def export(volume: Volume, path: Path) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(LATEST, saves.encoded(volume.snapshot), zipfile.ZIP_DEFLATED)
        for name, data in volume.parts.named_by(volume.snapshot.chronicle):
            archive.writestr(name, data)
    with refusing(path):
        if path.exists() and not path.is_file():
            raise BadFileError(path, "is not a file: give a name for one")
        write_whole(path, packed.getvalue())


def branch(volume: Volume, snapshot: Snapshot, under_way: Replay | None = None) -> Campaign:
    """A new campaign, with its own copy of each part. `under_way` has the passes so far."""
    campaign = Campaign.begin(snapshot.career)
    campaign.snapshot = snapshot
    campaign.copies = dict(volume.parts.named_by(snapshot.chronicle))
    if under_way:
        campaign.unwritten[f"{parts.REPLAYS}/{replays.UNFINISHED}"] = under_way
    return campaign


def checked(path: Path) -> str:
    """Reads every part of a campaign, or an exported match, and says what it is."""
    if isinstance(volume := open_any(path), Replay):
        return f"a good replay, {' against '.join(knight.name for knight in volume.knights)}"
    volume.parts.check(volume.snapshot.chronicle)
    career = volume.snapshot.career
    names = " and ".join(hero.knight.name for hero in career.heroes)
    return f"a good campaign, {names}, {career.date.words}"


class _LimitedReader(io.BufferedReader):
    """A zip's list of contents is read whole, and one of a million names would take seconds."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LARGEST_READ:
            raise ValueError(f"one part of it is over the limit of {_LARGEST_READ:,} bytes")
        return super().read(size)

    def __del__(self) -> None:
        self.close()


def _opened(path: Path) -> zipfile.ZipFile:
    if path.stat().st_size > LARGEST:
        raise BadFileError(path, f"is over the limit of {LARGEST:,} bytes")
    try:
        archive = zipfile.ZipFile(_LimitedReader(io.FileIO(path)))
    except _SPOILT as error:
        raise BadFileError(path, f"is damaged, or is not a campaign: {error}") from error
    if sum(each.file_size for each in archive.infolist()) > LARGEST:
        raise BadFileError(path, f"is over the limit of {LARGEST:,} bytes once unpacked")
    return archive


def _unzipped(archive: zipfile.ZipFile, path: Path, limit: int, name: str) -> bytes:
    try:
        member = archive.getinfo(name)
        if member.file_size > limit:
            raise BadFileError(path / name, f"is over the limit of {limit:,} bytes once unpacked")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadFileError(path / name, "is packed in a way that Tiltyard does not use")
        with archive.open(member) as file:
            return file.read(limit + 1)
    except KeyError as error:
        raise BadFileError(path, f"has no {name}") from error
    except (OSError, *_SPOILT) as error:
        raise BadFileError(path / name, f"is damaged: {error}") from error

"""Replays as files, and the folders that they lie in. docs/replays.md gives the format."""

import re
from pathlib import Path

from msgspec import Struct

from game.campaign.replays.replay import Replay
from game.campaign.replays.soundness import check
from game.storage import packing
from game.storage.files import (
    BadFileError,
    NewerFileError,
    begins_with,
    home,
    newest_first,
    read_bytes,
    write_whole,
)

SUFFIX = ".tilt"
UNFINISHED = f"unfinished{SUFFIX}"
VERSION = 1
LARGEST, LARGEST_UNPACKED = 1_000_000, 4_000_000
MOST_VALUES = 400_000  # each takes time to check, but the longest match in the sky must fit
MOST_KEPT = 60  # on the common shelf

_ID = re.compile("[0-9a-f]{16}")


class _Label(Struct):
    tiltyard_replay: int | None = None  # the version


class _Envelope(Struct):
    tiltyard_replay: int
    replay: Replay


def pack(replay: Replay) -> bytes:
    return packing.pack(_Envelope(VERSION, replay))


def unpack(data: bytes, path: Path) -> Replay:
    """`path` only names the data in a refusal."""
    if not data.startswith(packing.GZIP):
        raise BadFileError(path, "is not a Tiltyard replay")
    text = packing.inflate(data, path, LARGEST_UNPACKED)
    version = packing.parse(text, path, _Label).tiltyard_replay
    if version is None or version < 1:
        raise BadFileError(path, "is not a Tiltyard replay")
    if version > VERSION:
        raise NewerFileError(path)
    if sum(map(text.count, b",[{")) > MOST_VALUES:
        raise BadFileError(path, f"is over the limit of {MOST_VALUES:,} values")
    replay = packing.parse(text, path, _Envelope).replay
    try:
        check(replay)
    except ValueError as error:
        raise BadFileError(path, f"is damaged: {error}") from error
    return replay


def read_replay(path: Path) -> Replay:
    return unpack(read_bytes(path, LARGEST), path)


def write_replay(path: Path, replay: Replay) -> None:
    write_whole(path, pack(replay))


def is_replay(path: Path) -> bool:
    """By its name, or else by how it begins, since a name may not survive the post."""
    return path.suffix.lower() == SUFFIX or begins_with(path, packing.GZIP)


def replay_path(folder: Path, id: str) -> Path:
    if not _ID.fullmatch(id):
        raise ValueError("a replay's id is 16 hexadecimal digits")
    return folder / f"{id}{SUFFIX}"


def common_shelf() -> Path:
    """For what is ridden outside any campaign."""
    return home() / "replays"


def replays_in(folder: Path) -> list[Path]:
    """The newest first. A folder that cannot be read has none."""
    named = (path for path in folder.glob("*") if path.suffix.lower() == SUFFIX)
    return newest_first(path for path in named if path.name != UNFINISHED)


def prune(folder: Path, most: int) -> None:
    """Deletes the oldest of those that the game named. Any other file is the player's own."""
    for path in [path for path in replays_in(folder) if _ID.fullmatch(path.stem)][most:]:
        path.unlink(missing_ok=True)

"""The files of a campaign's book, each of which is written once: replays, checkpoints and draws."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from game.campaign.chronicle.notes import Checkpoint, Chronicle, Draw, Seal
from game.campaign.replays.replay import Replay
from game.storage import packing, replays
from game.storage.files import read_bytes

Part = Replay | Checkpoint | Draw
T = TypeVar("T", Checkpoint, Draw)

REPLAYS, BOOK = "replays", "book"  # folders
LARGEST, LARGEST_UNPACKED = replays.LARGEST, replays.LARGEST_UNPACKED


def replay_name(seal: Seal) -> str:
    return replays.replay_path(Path(REPLAYS), seal).as_posix()


def part_name(seal: Seal) -> str:
    return f"{BOOK}/{seal}.json.gz"


def names(chronicle: Chronicle) -> Iterator[str]:
    yield from map(replay_name, dict.fromkeys(chronicle.replays()))
    yield from map(part_name, dict.fromkeys(chronicle.parts()))


def pack(part: Part | bytes) -> bytes:
    if isinstance(part, bytes):
        return part
    return replays.pack(part) if isinstance(part, Replay) else packing.pack(part)


def unpack(data: bytes, path: Path, kind: type[T]) -> T:
    return packing.unpack(data, path, kind, LARGEST_UNPACKED)


def read(folder: Path, name: str) -> bytes:
    return read_bytes(folder / name, LARGEST)

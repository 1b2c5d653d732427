"""The files of a campaign's book, each written once: replays, checkpoints and draws."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.campaign.chronicle.notes import Checkpoint, Chronicle, Draw, Seal
from game.campaign.replays.replay import Replay
from game.storage import packing, replays
from game.storage.files import BadFileError, read_bytes

REPLAYS, BOOK = "replays", "book"  # folders
LARGEST, LARGEST_UNPACKED = 1_000_000, 2_000_000

Part = Replay | Checkpoint | Draw | bytes  # the last is packed already


class Parts(NamedTuple):
    """Each is read only when it is wanted, so a damaged one closes nothing else."""

    path: Path  # only names them in a refusal
    read: Callable[[str], bytes]

    def replay(self, seal: Seal) -> Replay:
        name = replay_name(seal)
        return replays.unpack(self.read(name), self.path / name)

    def draw(self, seal: Seal) -> Draw:
        name = part_name(seal)
        return packing.unpack(self.read(name), self.path / name, Draw, LARGEST_UNPACKED)

    def checkpoint(self, seal: Seal) -> Checkpoint:
        name = part_name(seal)
        return packing.unpack(self.read(name), self.path / name, Checkpoint, LARGEST_UNPACKED)

    def named_by(self, chronicle: Chronicle) -> Iterator[tuple[str, bytes]]:
        """But for any that are lost."""
        names = *map(replay_name, chronicle.replays()), *map(part_name, chronicle.parts())
        for name in dict.fromkeys(names):
            with suppress(BadFileError):
                yield name, self.read(name)


def packed(part: Part) -> bytes:
    if isinstance(part, bytes):
        return part
    return replays.pack(part) if isinstance(part, Replay) else packing.pack(part)


def in_folder(folder: Path) -> Parts:
    return Parts(folder, lambda name: read_bytes(folder / name, LARGEST))


def replay_name(seal: Seal) -> str:
    return replays.replay_path(Path(REPLAYS), seal).as_posix()


def part_name(seal: Seal) -> str:
    return f"{BOOK}/{seal}.json.gz"

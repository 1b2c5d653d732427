"""The files of a campaign's book, each written once: replays, checkpoints and draws."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.campaign.chronicle.notes import Checkpoint, Chronicle, Draw, Seal
from game.campaign.replays.replay import Replay
from game.storage import packing, patches, replays
from game.storage.files import BadFileError, read_bytes

REPLAYS, BOOK = "replays", "book"  # folders
LARGEST, LARGEST_UNPACKED = 1_000_000, 2_000_000
_LONGEST_CHAIN = 40  # two players' matches in a Grand tournament, and some to spare


class Following(NamedTuple):
    """A checkpoint that need be kept only as it differs from an earlier one."""

    checkpoint: Checkpoint
    base: Seal | None


Part = Replay | Following | Draw | bytes


class _Link(Struct):
    base: Seal | None
    patch: patches.Patch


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
        text = msgspec.json.encode(self._patched(seal))
        return packing.parse(text, self.path / part_name(seal), Checkpoint)

    def named_by(self, chronicle: Chronicle) -> Iterator[tuple[str, bytes]]:
        """But for any that are lost."""
        names = *map(replay_name, chronicle.replays()), *map(part_name, chronicle.parts())
        for name in dict.fromkeys(names):
            with suppress(BadFileError):
                yield name, self.read(name)

    def packed(self, part: Part) -> bytes:
        if isinstance(part, Following):
            return packing.pack(self._link(part))
        if isinstance(part, Draw):
            return packing.pack(part)
        return replays.pack(part) if isinstance(part, Replay) else part

    def _link(self, part: Following) -> _Link:
        """One whose base is damaged is kept whole."""
        whole = msgspec.json.decode(msgspec.json.encode(part.checkpoint))
        with suppress(BadFileError):
            if part.base:
                return _Link(part.base, patches.between(self._patched(part.base), whole))
        return _Link(None, patches.Put(whole))

    def _patched(self, seal: Seal, depth: int = 0) -> object:
        path = self.path / (name := part_name(seal))
        if depth > _LONGEST_CHAIN:
            raise BadFileError(path, "is damaged: it follows too many others")
        link = packing.unpack(self.read(name), path, _Link, LARGEST_UNPACKED)
        base = self._patched(link.base, depth + 1) if link.base else None
        try:
            return patches.applied(link.patch, base)
        except RecursionError as error:
            raise BadFileError(path, "is nested too deeply") from error


def in_folder(folder: Path) -> Parts:
    return Parts(folder, lambda name: read_bytes(folder / name, LARGEST))


def replay_name(seal: Seal) -> str:
    return replays.replay_path(Path(REPLAYS), seal).as_posix()


def part_name(seal: Seal) -> str:
    return f"{BOOK}/{seal}.json.gz"

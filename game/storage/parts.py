"""The files of a campaign's book, each written once: replays, checkpoints and draws."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from game.campaign.chronicle.notes import Checkpoint, Chronicle, Draw, Seal
from game.campaign.replays.replay import Replay
from game.storage import exemplars, packing, replays
from game.storage.files import BadFileError, read_bytes

REPLAYS, BOOK = "replays", "book"  # folders
LARGEST, LARGEST_UNPACKED = 1_000_000, 2_000_000

Part = Replay | Checkpoint | Draw | bytes  # the last is packed already
T = TypeVar("T")


class Parts(NamedTuple):
    """Each is read only when it is wanted, so a damaged one closes nothing else."""

    path: Path  # only names them in a refusal
    read: Callable[[str], bytes]

    def replay(self, seal: Seal) -> Replay:
        name = replay_name(seal)
        return replays.unpack(self.read(name), self.path / name)

    def draw(self, seal: Seal) -> Draw:
        return self._unpacked(part_name(seal), Draw)

    def checkpoint(self, seal: Seal) -> Checkpoint:
        return self._unpacked(part_name(seal), Checkpoint)

    def check(self, chronicle: Chronicle) -> None:
        """Reads every part, and both copies of every exemplar."""
        draws = {drawn.seal for drawn in chronicle.draws}
        for seal in dict.fromkeys(chronicle.parts()):
            (self.draw if seal in draws else self.checkpoint)(seal)
        for seal in dict.fromkeys(chronicle.replays()):
            self.replay(seal)
        book = (self.read(part_name(seal)) for seal in chronicle.parts())
        for name in dict.fromkeys(_exemplars_of(book)):
            self._text(name, self.read(name))

    def named_by(self, chronicle: Chronicle) -> Iterator[tuple[str, bytes]]:
        """With their exemplars, but for any that are lost."""
        names = *map(replay_name, chronicle.replays()), *map(part_name, chronicle.parts())
        found = dict(self._found(names))
        yield from found.items()
        yield from self._found(_exemplars_of(found.values()))

    def _found(self, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        for name in dict.fromkeys(names):
            with suppress(BadFileError):
                yield name, self.read(name)

    def _unpacked(self, name: str, kind: type[T]) -> T:
        data = self.read(name)
        exemplar = self._exemplar(seal) if (seal := exemplars.exemplar_of(data)) else b""
        return packing.parse(self._text(name, data, exemplar), self.path / name, kind)

    def _exemplar(self, seal: Seal) -> bytes:
        first, second = exemplar_names(seal)
        try:
            return self._text(first, self.read(first))
        except BadFileError:
            return self._text(second, self.read(second))

    def _text(self, name: str, data: bytes, exemplar: bytes = b"") -> bytes:
        return exemplars.inflate(data, self.path / name, LARGEST_UNPACKED, exemplar)


def packed(part: Part, copyist: exemplars.Copyist | None = None) -> bytes:
    """Whole, unless it is a checkpoint and there is a `copyist`."""
    if isinstance(part, bytes):
        return part
    if isinstance(part, Replay):
        return replays.pack(part)
    text = msgspec.json.encode(part)
    return copyist.copy(text) if copyist and isinstance(part, Checkpoint) else exemplars.pack(text)


def in_folder(folder: Path) -> Parts:
    return Parts(folder, lambda name: read_bytes(folder / name, LARGEST))


def replay_name(seal: Seal) -> str:
    return replays.replay_path(Path(REPLAYS), seal).as_posix()


def part_name(seal: Seal) -> str:
    return f"{BOOK}/{seal}.zst"


def exemplar_names(seal: Seal) -> tuple[str, str]:
    return f"{BOOK}/{seal}-a.zst", f"{BOOK}/{seal}-b.zst"


def _exemplars_of(files: Iterable[bytes]) -> Iterator[str]:
    for seal in filter(None, map(exemplars.exemplar_of, files)):
        yield from exemplar_names(seal)

"""Saved campaigns. docs/files.md gives the format.

Each has a folder with a random name, so that nothing a player writes ever becomes a path.
"""

import os
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from msgspec.structs import replace

from game.campaign.career.state import Career
from game.campaign.career.steps import Command
from game.campaign.career.steward import obey
from game.campaign.career.world import World
from game.campaign.chronicle.chronicler import JoustOrFight, filed, noted
from game.campaign.chronicle.notes import Checkpoint, Draw, Seal, Snapshot
from game.campaign.replays.replay import Replay, Venue
from game.storage import envelopes, parts, sites
from game.storage.exemplars import Copyist
from game.storage.files import BadFileError, NewerFileError, read_bytes, write_whole
from game.storage.kept import set_aside
from game.storage.shelf import LATEST, PREVIOUS, shelf

VERSION = 1
LARGEST = 16_000_000


def encoded(snapshot: Snapshot) -> bytes:
    return envelopes.enclose(snapshot, VERSION)


def decoded(data: bytes, path: Path) -> Snapshot:
    return envelopes.opened(data, path, Snapshot, VERSION)


def read_snapshot(path: Path) -> Snapshot:
    return decoded(read_bytes(path, LARGEST), path)


def latest(folder: Path) -> Path:
    """Stopped between its two renames, a write leaves only the previous copy."""
    return folder / (LATEST if (folder / LATEST).exists() else PREVIOUS)


class Found(NamedTuple):
    """With a `fault`, the `snapshot` is the last good copy, if there is one."""

    folder: Path
    snapshot: Snapshot | None
    fault: BadFileError | None = None

    @property
    def career(self) -> Career | None:
        return self.snapshot.career if self.snapshot else None


def find(folder: Path) -> Found:
    try:
        return Found(folder, read_snapshot(latest(folder)))
    except NewerFileError as fault:
        return Found(folder, None, fault.untraced())
    except BadFileError as fault:
        with suppress(BadFileError):
            return Found(folder, read_snapshot(folder / PREVIOUS), fault.untraced())
        return Found(folder, None, fault.untraced())


class Campaign:
    """One campaign, held open so that no other copy of the game can write to it."""

    def __init__(self, folder: Path, snapshot: Snapshot) -> None:
        self.folder = folder
        self.snapshot = snapshot
        self.unwritten: dict[str, parts.Part] = {}  # by name
        self.copies: dict[str, bytes] = {}  # the same, of those that another campaign also has
        self.trouble: str | None = None
        self._saved: Snapshot | None = None
        self._damaged = False
        self._copyist = Copyist(partial(_write_exemplar, folder))
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._saving = threading.Lock()

    @property
    def parts(self) -> parts.Parts:
        return parts.Parts(self.folder, self._read)

    @property
    def unsaved(self) -> bool:
        return self.snapshot is not self._saved

    @classmethod
    def begin(cls, career: Career) -> "Campaign":
        return cls(shelf() / os.urandom(6).hex(), Snapshot(career))

    @classmethod
    def take_up(cls, found: Found) -> "Campaign":
        """Reads it again once it is held, in case another copy has played on since."""
        assert found.snapshot
        campaign = cls(found.folder, found.snapshot)
        try:
            campaign._lock.acquire()
        except Timeout as error:
            raise BadFileError(found.folder, "is open in another Tiltyard window") from error
        except OSError:
            pass  # a read-only folder: each save will say so
        _, snapshot, fault = find(found.folder)
        if snapshot is None:
            assert fault
            campaign.close()
            raise fault
        campaign.snapshot, campaign._damaged = snapshot, fault is not None
        campaign._saved = None if fault else snapshot
        return campaign

    def obey(self, command: Command, world: World) -> None:
        was = self.snapshot
        self.snapshot = noted(was, command, obey(was.career, command, world), self)

    def venue(self, step: JoustOrFight) -> Venue:
        return sites.venue_named(step.offer.level, sites.is_skirmish(step))

    def file(self, replay: Replay) -> None:
        """Of a match that has just ended."""
        self.snapshot = filed(self.snapshot, replay, self)

    def keep(self, part: Checkpoint | Draw | Replay) -> Seal:
        """It is packed and written by the next save."""
        seal = os.urandom(8).hex()
        if isinstance(part, Replay):
            seal = part.id or seal
            self.unwritten[parts.replay_name(seal)] = replace(part, id=seal)
        else:
            self.unwritten[parts.part_name(seal)] = part
        return seal

    def save(self) -> None:
        """Waits on the disk, so it is not for the main thread."""
        with self._saving:
            snapshot = self.snapshot
            if snapshot is self._saved:
                return
            try:
                self._write(snapshot)
                self._saved = snapshot
            except OSError as error:
                cause = error.strerror or "it is open in another window"
                self.trouble = f"{LATEST} could not be saved: {cause}."

    def close(self) -> None:
        self._lock.release(force=True)

    def _read(self, name: str) -> bytes:
        if part := self.unwritten.get(name) or self.copies.get(name):
            return parts.packed(part)
        return parts.in_folder(self.folder).read(name)

    def _write(self, snapshot: Snapshot) -> None:
        """The parts go first, so that no snapshot names one that is not there."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()
        for folder in (parts.BOOK, parts.REPLAYS):
            (self.folder / folder).mkdir(exist_ok=True)
        for name, data in self.copies.items():
            (self.folder / name).write_bytes(data)  # to wait on the disk for each takes seconds
        self.copies = {}
        for name, part in self.unwritten.copy().items():
            write_whole(self.folder / name, parts.packed(part, self._copyist))
            del self.unwritten[name]
        if self._damaged:
            set_aside(self.folder / LATEST)
            self._damaged = False
        write_whole(self.folder / LATEST, encoded(snapshot), self.folder / PREVIOUS)


def _write_exemplar(folder: Path, seal: Seal, data: bytes) -> None:
    for name in parts.exemplar_names(seal):
        write_whole(folder / name, data)

"""Saved campaigns. docs/files.md gives the format.

Each has a folder with a random name, so that nothing a player writes ever becomes a path.
"""

import os
import threading
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock, Timeout
from msgspec import Raw

from game.campaign.career.state import Career
from game.storage.files import BadFileError, read_json
from game.storage.kept import Versioned, set_aside, write_whole
from game.storage.shelf import LATEST, PREVIOUS, shelf

VERSION = 1
LARGEST = 16_000_000


class NewerSaveError(BadFileError):
    pass


class _Envelope(Versioned, frozen=True, kw_only=True, forbid_unknown_fields=True):
    crc32: int
    career: Raw


def read_save(path: Path) -> Career:
    if read_json(path, Versioned, LARGEST).version > VERSION:
        raise NewerSaveError(path, "is from a newer Tiltyard")
    envelope = read_json(path, _Envelope, LARGEST)
    # Spacing is left out of the sum, so that a save outlives an editor's tidying.
    if zlib.crc32(msgspec.json.format(envelope.career, indent=-1)) != envelope.crc32:
        raise BadFileError(path, "is damaged: its contents do not match their checksum")
    try:
        return msgspec.json.decode(envelope.career, type=Career)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadFileError(path, str(error)) from error


def write_save(path: Path, career: Career, previous: Path | None = None) -> None:
    body = msgspec.json.encode(career)
    envelope = _Envelope(version=VERSION, crc32=zlib.crc32(body), career=Raw(body))
    write_whole(path, msgspec.json.encode(envelope), previous)


class Found(NamedTuple):
    """With a `fault`, the `career` is the last good copy, if there is one."""

    folder: Path
    career: Career | None
    fault: BadFileError | None = None


def find(folder: Path) -> Found:
    latest, previous = folder / LATEST, folder / PREVIOUS
    try:
        # Stopped between its two renames, a write leaves only the previous copy.
        return Found(folder, read_save(latest if latest.exists() else previous))
    except NewerSaveError as fault:
        return Found(folder, None, fault)
    except BadFileError as fault:
        with suppress(BadFileError):
            return Found(folder, read_save(previous), fault)
        return Found(folder, None, fault)


class Campaign:
    """One campaign, held open so that no other copy of the game can write to it."""

    def __init__(self, folder: Path, career: Career) -> None:
        self.folder = folder
        self.value = career
        self.trouble: str | None = None
        self._saved: Career | None = None
        self._damaged = False
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._saving = threading.Lock()

    @classmethod
    def begin(cls, career: Career) -> "Campaign":
        return cls(shelf() / os.urandom(6).hex(), career)

    @classmethod
    def take_up(cls, found: Found) -> "Campaign":
        """Reads it again once it is held, in case another copy has played on since."""
        assert found.career
        campaign = cls(found.folder, found.career)
        try:
            campaign._lock.acquire()
        except Timeout as error:
            raise BadFileError(found.folder, "is open in another Tiltyard window") from error
        except OSError:
            campaign._saved = found.career  # a read-only folder: each save will say so
            return campaign
        _, career, fault = find(found.folder)
        if career is None:
            campaign.close()
            raise fault or AssertionError
        campaign.value, campaign._damaged = career, fault is not None
        campaign._saved = None if fault else career
        return campaign

    def save(self) -> None:
        """Waits on the disk, so it is not for the main thread."""
        with self._saving:
            career = self.value
            if career is self._saved:
                return
            try:
                self._write(career)
                self._saved = career
            except OSError as error:
                cause = error.strerror or "it is open in another window"
                self.trouble = f"{LATEST} could not be saved: {cause}. Play goes on, unsaved."

    def close(self) -> None:
        self._lock.release(force=True)

    def _write(self, career: Career) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()
        if self._damaged:
            set_aside(self.folder / LATEST)
            self._damaged = False
        write_save(self.folder / LATEST, career, self.folder / PREVIOUS)

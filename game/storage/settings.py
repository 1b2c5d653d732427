"""What the game remembers between launches."""

import os
import tempfile
import threading
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from game.campaign.knight import Knight
from game.rules.sides import Pair, Side, both
from game.storage.content import roll_of_arms
from game.storage.files import BadFileError, home, read_json

VERSION = 1
_LARGEST = 100_000


class _Versioned(Struct, frozen=True):
    version: int = VERSION


class Settings(_Versioned, frozen=True, forbid_unknown_fields=True):
    knights: Pair[Knight] = field(default_factory=lambda: both(lambda s: roll_of_arms()[s].knight))
    steady_dice: bool = False
    last_foe: str = "novice"


class SettingsFile:
    """Play always goes on. `trouble` holds what the player should be told, until it is taken."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.settings = Settings()
        self.trouble: str | None = None
        self._newer = self._damaged = False
        try:
            if os.path.lexists(self.path):
                self._load()
        except BadFileError as error:
            self._damaged = True
            self.trouble = (
                f"{self.path.name}: {error.cause}. It is kept, and the defaults stand in."
            )
        self._saved = self.settings
        self._saving = threading.Lock()

    def change(self, **changes: Any) -> None:
        self.settings = msgspec.structs.replace(self.settings, **changes)

    def save(self) -> None:
        """Waits on the disk, so it is not for the main thread."""
        with self._saving:
            settings = self.settings
            if settings == self._saved or self._newer:
                return
            self._saved = settings
            try:
                self._write(settings)
            except OSError as error:
                self.trouble = f"{self.path.name} could not be saved: {error.strerror}."

    def dub(self, side: Side, knight: Knight) -> None:
        self.change(knights=both(lambda s: knight if s == side else self.settings.knights[s]))

    def _load(self) -> None:
        self._newer = read_json(self.path, _Versioned, _LARGEST).version > VERSION
        if self._newer:
            self.trouble = f"{self.path.name} is from a newer Tiltyard: changes will not be saved."
        else:
            self.settings = read_json(self.path, Settings, _LARGEST)

    def _write(self, settings: Settings) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._damaged:
            spares = (self.path.with_name(f"settings-damaged-{n}.json") for n in count(1))
            self.path.rename(next(spare for spare in spares if not spare.exists()))
            self._damaged = False
        _write_whole(self.path, msgspec.json.format(msgspec.json.encode(settings)))


def _write_whole(path: Path, data: bytes) -> None:
    """The file is the old one or the new one, whenever the game is stopped."""
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=".part")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

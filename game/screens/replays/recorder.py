"""Keeps the motion of a contest's matches as they are ridden, and files each one as it ends."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.arena.record import PassRecord
from game.arena.ridden import Ridden
from game.arena.swordplay.fought import Stint
from game.arena.swordplay.record import FightRecord
from game.campaign.replays.replay import Replay
from game.shell.app import App
from game.storage import replays
from game.storage.files import BadFileError

_KEY = "replays"
_RECALLED = 12  # of the newest files, among which a match that has just ended is looked for


class Archive(NamedTuple):
    """A campaign's folder of replays, and the way to put one there."""

    folder: Path
    file: Callable[[Replay], object]


class Recorder:
    """Tell it of each pass and each blow, and then have it `keep` how the match stands.

    With no `archive`, replays go to the common shelf.
    """

    def __init__(self, app: App, archive: Archive | None = None) -> None:
        outbox = app.kept.setdefault(_KEY, _Outbox())
        assert isinstance(outbox, _Outbox)
        self._outbox = outbox
        self._archive = archive or Archive(replays.common_shelf(), outbox.shelve)
        self._draft: Path | None = None
        self._passes: tuple[Ridden, ...] = ()
        self._stints: tuple[Stint, ...] = ()
        self._fencing: FightRecord | None = None
        self.latest: Replay | None = None  # the last to be filed

    def resume(self, now: Replay | None) -> None:
        """For a contest that can be left and taken up, and now stands so. In the oven."""
        self._draft = self._archive.folder / replays.UNFINISHED
        self._outbox.save()
        if not now or (now.over and self._recall(now)):
            return
        with suppress(BadFileError):  # without it, the passes so far are told from their rolls
            self.follow(replays.read_replay(self._draft), now)
        if now.over and self._passes:  # the game was stopped during the last
            self.keep(now)

    def follow(self, earlier: Replay, now: Replay) -> None:
        """Takes from an earlier replay whatever led to how things stand now."""
        if earlier.venue.course != now.venue.course:
            return
        if (then := earlier.match) and (match := now.match):
            pairs = zip(then.passes, match.passes, strict=False)
            shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
            self._passes = tuple(each for each in earlier.passes if each.number < shared)
        if earlier.swords and now.swords:
            turns = now.swords.fight.turns
            self._stints = tuple(
                each
                for each in earlier.swords.stints
                if (fought := each.kept.fight.turns) and fought == turns[: len(fought)]
            )

    def passed(self, record: PassRecord, watched: bool = False) -> None:
        self._passes += (replace(Ridden.of(record), watched=watched),)

    def fought(self, record: FightRecord) -> None:
        earlier = self._stints[:-1] if record is self._fencing else self._stints
        self._stints, self._fencing = (*earlier, Stint.of(record)), record

    def keep(self, now: Replay) -> None:
        """`now` has no motion, which is added here."""
        swords = now.swords and replace(now.swords, stints=self._stints)
        drawn = swords if swords and (swords.stints or swords.outcome) else None
        replay = replace(now, passes=self._passes, swords=drawn, when=int(time.time()))
        if replay.over:
            self._file(replace(replay, id=os.urandom(8).hex()))
        elif self._draft and (replay.passes or replay.swords):
            self._outbox.send(self._draft, replay)

    def _recall(self, now: Replay) -> bool:
        for path in replays.replays_in(self._archive.folder)[:_RECALLED]:
            with suppress(BadFileError):
                if _rolls(filed := replays.read_replay(path)) == _rolls(now):
                    self.latest = filed
                    return True
        return False

    def _file(self, replay: Replay) -> None:
        self._archive.file(replay)
        if self._draft:
            self._outbox.send(self._draft, None)
        self._passes, self._stints, self._fencing, self.latest = (), (), None, replay


def _rolls(replay: Replay) -> object:
    return replay.knights, replay.match, replay.swords and replay.swords.fight


class _Outbox:
    """What is still to be written, or with None to be deleted. The app saves it with the rest."""

    def __init__(self) -> None:
        self.trouble: str | None = None
        self._waiting: dict[Path, Replay | None] = {}
        self._sending, self._saving = threading.Lock(), threading.Lock()

    def send(self, path: Path, replay: Replay | None) -> None:
        with self._sending:
            self._waiting[path] = replay

    def shelve(self, replay: Replay) -> None:
        self.send(replays.replay_path(replays.common_shelf(), replay.id), replay)

    def save(self) -> None:
        with self._saving:
            with self._sending:
                waiting, self._waiting = self._waiting, {}
            for path, replay in waiting.items():
                try:
                    _write(path, replay)
                except OSError as error:
                    self.trouble = f"A replay could not be saved: {error.strerror}."
                    with self._sending:
                        self._waiting.setdefault(path, replay)


def _write(path: Path, replay: Replay | None) -> None:
    if replay is None:
        path.unlink(missing_ok=True)
        return
    replays.write_replay(path, replay)
    if replay.id:
        replays.prune(path.parent, replays.MOST_KEPT)

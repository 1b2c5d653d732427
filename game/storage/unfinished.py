"""The tournament under way, kept so that it can be taken up after any quit or crash."""

import re
from pathlib import Path

from msgspec import Struct

from game.campaign.tournament.state import Tournament
from game.storage import envelopes
from game.storage.files import home, newest_first, read_bytes
from game.storage.kept import KeptFile, unused

_FIRST = "tournament.json"
_NAME = re.compile(r"tournament(-other-\d+)?\.json")
VERSION = 1
_LARGEST = 8_000_000


class Unfinished(Struct, frozen=True, forbid_unknown_fields=True):
    tournament: Tournament | None = None
    level: str = ""

    def __post_init__(self) -> None:
        if t := self.tournament:
            riders = {who for bouts in t.rounds for bout in bouts for who in bout.riders}
            whole = len(t.entrants) == t.event.field and 0 <= t.turn < len(t.rounds)
            if not (whole and riders.union(t.seeds) <= set(range(t.event.field))):
                raise ValueError("its rounds do not match its riders")
            mounts = {entrant.dragon is not None for entrant in t.entrants}
            if mounts | {t.course.air is not None} != {t.event.sky}:
                raise ValueError("its mounts do not match its event")


class _TournamentFile(KeptFile[Unfinished]):
    """Two copies of the game each keep their own, so neither writes over the other's."""

    def _load(self) -> None:
        self.value = read_tournament(self.path)

    def _write(self, value: Unfinished, changed: bool) -> None:
        if changed:
            self.path, self._damaged = unused(home() / _FIRST, "other"), False
        self._store(envelopes.enclose(value, VERSION))
        if not value.tournament:
            self.path.unlink()


def unfinished_file() -> KeptFile[Unfinished]:
    """The one played last. Any other comes up once that is over."""
    paths = newest_first(filter(is_tournament, home().glob("*")))
    return _TournamentFile(paths[0] if paths else home() / _FIRST, Unfinished())


def is_tournament(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


def read_tournament(path: Path) -> Unfinished:
    return envelopes.opened(read_bytes(path, _LARGEST), path, Unfinished, VERSION)

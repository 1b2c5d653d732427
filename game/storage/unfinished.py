"""The tournament under way, kept so that it can be taken up after any quit or crash."""

from pathlib import Path

from game.campaign.tournament.state import Tournament
from game.storage.kept import KeptFile, Versioned, read_versioned

TOURNAMENT, _LARGEST = "tournament.json", 8_000_000


class Unfinished(Versioned, frozen=True, forbid_unknown_fields=True):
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


def unfinished_file() -> KeptFile[Unfinished]:
    return KeptFile(TOURNAMENT, Unfinished(), _LARGEST)


def read_tournament(path: Path) -> Unfinished:
    return read_versioned(path, Unfinished(), _LARGEST)

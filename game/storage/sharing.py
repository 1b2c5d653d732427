"""The folder of what goes to and from friends, and names for the files in it."""

import re
import unicodedata
from itertools import count
from pathlib import Path

from game.campaign.replays.replay import Replay
from game.storage.files import home, write_whole
from game.storage.replays import SUFFIX, pack, replays_in

_LONGEST_STEM = 60


def exports() -> Path:
    """Nothing in it is ever deleted."""
    return home() / "shared"


def free_name(folder: Path, words: str, suffix: str) -> Path:
    """Of letters and digits alone, so that a player's text can lead to no other folder."""
    parts = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", words).lower())
    # The first word keeps it from being a name that Windows holds back, such as "con".
    stem = "-".join(["tiltyard", *parts])[:_LONGEST_STEM].rstrip("-")
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())


def export_replay(replay: Replay) -> Path:
    """Waits on the disk. The same replay is exported only once."""
    left, right = replay.knights
    data = pack(replay)
    for path in replays_in(exports()):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return path
    path = free_name(exports(), f"{left.called} v {right.called}", SUFFIX)
    write_whole(path, data)
    return path

"""Which campaigns there are. It opens none, so that the title screen can ask at once."""

from pathlib import Path

from game.storage.files import home

LATEST, PREVIOUS = "campaign.json", "previous.json"


def shelf() -> Path:
    return home() / "campaigns"


def campaign_folders() -> list[Path]:
    """The one played last comes first."""
    saves = [path for name in (LATEST, PREVIOUS) for path in shelf().glob(f"*/{name}")]
    saves.sort(key=lambda path: path.lstat().st_mtime_ns, reverse=True)
    return list(dict.fromkeys(path.parent for path in saves))

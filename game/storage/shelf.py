"""Which campaigns there are. It opens none, so that the title screen can ask at once."""

from pathlib import Path

from game.storage.files import home, newest_first

LATEST, PREVIOUS = "campaign.json", "previous.json"


def shelf() -> Path:
    return home() / "campaigns"


def campaign_folders() -> list[Path]:
    """The one played last comes first."""
    saves = newest_first(path for name in (LATEST, PREVIOUS) for path in shelf().glob(f"*/{name}"))
    return list(dict.fromkeys(path.parent for path in saves))

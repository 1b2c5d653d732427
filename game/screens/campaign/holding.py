"""Opening a campaign, which this window then holds until it is saved and another is opened."""

from pathlib import Path

from game.screens.campaign.order import screen_for
from game.screens.campaign.session import Session
from game.shell.app import App
from game.shell.screen import Screen
from game.storage import saves
from game.storage.saves import Campaign, Found
from game.storage.shelf import campaign_folders


def all_held(app: App) -> list[Campaign]:
    """The one opened last comes last."""
    return [kept for kept in [*app.kept.values()] if isinstance(kept, Campaign)]


def held(app: App, folder: Path) -> Campaign | None:
    return next((campaign for campaign in all_held(app) if campaign.folder == folder), None)


def find(app: App, folder: Path) -> Found:
    """What is held comes before the disk, which may have been too full to take it."""
    campaign = held(app, folder)
    return Found(folder, campaign.snapshot) if campaign else saves.find(folder)


def shelved(app: App) -> list[Path]:
    """The folder of every campaign, the latest first. One that is unsaved may not exist yet."""
    unsaved = [campaign.folder for campaign in all_held(app) if campaign.unsaved]
    return [*dict.fromkeys([*reversed(unsaved), *campaign_folders()])]


def hold(app: App, campaign: Campaign) -> Screen:
    for other in all_held(app):
        if other is not campaign:
            other.save()
            if not other.unsaved:
                other.close()
                del app.kept[str(other.folder)]
    app.kept.pop(str(campaign.folder), None)  # so that it becomes the latest
    app.kept[str(campaign.folder)] = campaign
    return Session(app, campaign, screen_for).screen()

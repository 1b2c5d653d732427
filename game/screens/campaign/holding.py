"""Opening a campaign, which this window then holds until it opens another."""

from pathlib import Path

from game.screens.campaign.order import screen_for
from game.screens.campaign.session import Session
from game.shell.app import App
from game.shell.screen import Screen
from game.storage import saves
from game.storage.saves import Campaign, Found

_KEY = "campaign"


def held(app: App, folder: Path) -> Campaign | None:
    campaign = app.kept.get(_KEY)
    return campaign if isinstance(campaign, Campaign) and campaign.folder == folder else None


def find(app: App, folder: Path) -> Found:
    """What is held comes before the disk, which may have been too full to take it."""
    campaign = held(app, folder)
    return Found(folder, campaign.snapshot) if campaign else saves.find(folder)


def hold(app: App, campaign: Campaign) -> Screen:
    before = app.kept.get(_KEY)
    if isinstance(before, Campaign) and before is not campaign:
        before.save()
        before.close()
    app.kept[_KEY] = campaign
    return Session(app, campaign, screen_for).screen()

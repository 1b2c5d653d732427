"""The screens beyond the title. Each is imported only when it is opened, to keep the launch quick.

They are made in the oven.
"""

from pathlib import Path

from game.rules.sides import LEFT
from game.shell.app import App
from game.shell.screen import Screen


def welcome(app: App) -> Screen:
    from game.screens.yard.welcome import Welcome

    return Welcome(app)


def latest_campaign(app: App) -> Screen:
    from game.screens.campaign.shelf import latest

    return latest(app)


def campaigns(app: App) -> Screen:
    from game.screens.campaign.shelf import Shelf

    return Shelf(app)


def challenge(app: App) -> Screen:
    from game.screens.challenge import Challenge

    return Challenge(app)


def two_players(app: App) -> Screen:
    from game.screens.challenge import friendly

    return friendly(app, None)


def armoury(app: App) -> Screen:
    from game.screens.armoury import Armoury

    return Armoury.for_player(app, LEFT)


def tournament(app: App) -> Screen:
    from game.screens.tournament.entry import Entry

    return Entry(app)


def contests(app: App) -> Screen:
    from game.screens.combats.contests import Contests

    return Contests(app)


def sky(app: App) -> Screen:
    from game.screens.sky.roost import Roost

    return Roost(app)


def yard(app: App) -> Screen:
    from game.screens.yard.yard import Yard

    return Yard(app)


def library(app: App) -> Screen:
    from game.screens.chronicle.library import Library

    return Library(app)


def drop(app: App, path: Path) -> None:
    from game.screens.chronicle.library import open_dropped

    open_dropped(app, path)


def workshop(app: App) -> Screen:
    from game.screens.workshop import Workshop

    return Workshop(app)


def rulebook(app: App) -> Screen:
    from game.screens.rulebook.reading import Rulebook

    return Rulebook(app)


def settings(app: App) -> Screen:
    from game.screens.settings.hub import SettingsHub

    return SettingsHub(app)


def credits(app: App) -> Screen:
    from game.screens.credits import Credits

    return Credits(app)

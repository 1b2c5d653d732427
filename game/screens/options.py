"""The buttons that set the terms of any contest."""

from game.art.drawing.canvas import picture
from game.art.things import badges
from game.screens.armoury import Armoury
from game.screens.lists import Lists
from game.shell.app import App
from game.storage.grounds import list_named
from game.ui.hud import small_shield
from game.ui.ways import Way


def knight(app: App, number: int, title: str) -> Way:
    knight = app.file.settings.players[number].knight
    art, hint = (
        picture(small_shield, knight.look.arms, 0.86),
        "Choose a name, arms, crest and horse.",
    )
    return Way(title, art, hint, lambda: app.push(Armoury.for_player(app, number)), knight.name)


def level(app: App) -> Way:
    """For the oven, since it reads the map."""
    level, hint = list_named(app.file.settings.level), "Each list rides differently."
    return Way("The list", picture(badges.pavilion), hint, lambda: app.push(Lists(app)), level.name)


def dice(app: App) -> Way:
    steady = app.file.settings.steady_dice

    def swap() -> None:
        app.file.change(steady_dice=not steady)
        app.sound.play("dice")
        app.refresh()

    title, words = (
        ("Steady dice", "Every d20 is a 10") if steady else ("Honest dice", "Luck plays its part")
    )
    return Way(
        title,
        picture(badges.steady_die, steady),
        "With steady dice, hands alone decide.",
        swap,
        words,
    )

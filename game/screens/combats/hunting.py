"""A day's hunting outside any career, and the wayside challenge that a lost hunter may meet."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.art.drawing.canvas import picture
from game.art.things import badges
from game.campaign.combats.bills import STAKES
from game.campaign.combats.constable import open_combat
from game.campaign.combats.parties import Party
from game.campaign.combats.reckonings import reckoning
from game.campaign.combats.state import Combat
from game.campaign.combats.terms import Kind, Terms
from game.campaign.hunt.state import DEFAULT_PARTY, Hunt
from game.campaign.hunt.steps import Return
from game.campaign.knight import Knight
from game.rules.dice import Dice
from game.rules.melee.health import Wounds
from game.rules.rolls import summed
from game.rules.sides import LEFT
from game.screens.combats.affair import Host
from game.screens.combats.order import affair
from game.screens.hunt.hunting import hunt_screen
from game.screens.teaching.topics import Topic, after_teaching
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.shell.screen import Screen
from game.storage.levels import WAYSIDE, load_level
from game.storage.otherworld import marvels
from game.ui.ways import Way

_CAUSE = "The shield rings like a bell, and something rides out of the pavilion to answer it."


def day_out(app: App) -> Screen:
    knight, dice = app.file.settings.knights[LEFT], Dice(fresh_seed())
    wayside = partial(turn_aside, app, knight)
    day = partial(hunt_screen, app, knight, DEFAULT_PARTY, dice, lambda _: app.pop(), wayside)
    return after_teaching(app, [Topic.HUNT], day)


def turn_aside(app: App, knight: Knight, hunt: Hunt, come_back: Callable[[Return], None]) -> None:
    """With its first two arguments given, this is the `wayside` of `Hunting`."""
    sheet, dice = hunt.party.sheet, hunt.next_dice.within("wayside")
    marvel = dice.pick([*marvels().values()], "foe")

    def onward(c: Combat) -> list[Way]:
        def ride_on() -> None:
            own = reckoning(c, LEFT)
            after = replace(sheet, unshriven=own.unshriven)
            come_back(Return(after, min(sheet.hit_points, own.wounds.total), summed(own.gold)))
            app.pop()

        return [Way("Ride on", picture(badges.spur_on), "Back to the hounds.", ride_on)]

    def screen() -> Screen:
        level, hunter = load_level(WAYSIDE), Party(knight, sheet, wounds=Wounds(hunt.party.wounds))
        terms = Terms(Kind.ROAD, STAKES[Kind.ROAD])
        c = open_combat(terms, (hunter, marvel), level.course, dice)
        host = Host(onward, leaving="", cause=_CAUSE)
        return affair(app, c, level, host).screen()

    app.push(screen)

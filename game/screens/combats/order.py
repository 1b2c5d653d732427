"""Which screen answers each step of a combat."""

from game.campaign.combats import steps
from game.campaign.combats.state import Combat
from game.screens.combats import choosing, fighting, rolling
from game.screens.combats.affair import Affair, Host
from game.screens.combats.ending import Ending
from game.screens.combats.opening import Opening
from game.screens.reins import Reins
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.levels import Level


def affair(app: App, c: Combat, level: Level, host: Host, reins: Reins | None = None) -> Affair:
    """Push its `screen`. The combat may be at any step, as one that was saved is."""
    return Affair(app, c, level, host, _screen_for, reins)


def _screen_for(affair: Affair) -> Screen:
    match step := affair.c.step:
        case steps.Opening():
            return Opening(affair)
        case steps.Passes():
            return fighting.joust(affair)
        case steps.Swords():
            return fighting.swordfight(affair)
        case steps.Over():
            return Ending(affair)
        case steps.Prayed() | steps.Haggled() | steps.Planned() | steps.Decided():
            return rolling.Rolling(affair, rolling.told(affair.c, step))
    return choosing.Choosing(affair, step)

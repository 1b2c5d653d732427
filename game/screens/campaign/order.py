"""Which page answers each step of a career."""

from game.campaign.career import steps
from game.screens.campaign.arrival import Arrival
from game.screens.campaign.errantry import Errantry
from game.screens.campaign.growing import Growing
from game.screens.campaign.legend import Legend
from game.screens.campaign.realm import RealmMap
from game.screens.campaign.tales import Death, Tale, Tidings
from game.shell.screen import Screen


def screen_for(errantry: Errantry) -> Screen:
    match step := errantry.career.step:
        case steps.Planning():
            return RealmMap(errantry, step.who)
        case steps.Telling():
            return Tale(errantry, step)
        case steps.Advancing() | steps.Taming():
            return Growing(errantry, step)
        case steps.Report():
            return Tidings(errantry, step)
        case steps.Jousting() | steps.Fighting() | steps.Hunting():
            return Arrival(errantry, step)
        case steps.Fallen():
            return Death(errantry, step)
        case steps.Ended():
            return Legend(errantry, step)

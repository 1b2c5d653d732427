"""Which page answers each step of a career."""

from game.campaign.career import steps
from game.screens.campaign.arrival import Arrival
from game.screens.campaign.growing import Growing
from game.screens.campaign.legend import Legend
from game.screens.campaign.realm import RealmMap
from game.screens.campaign.session import Session
from game.screens.campaign.tales import Death, Tale
from game.screens.campaign.tidings import Tidings
from game.shell.screen import Screen


def screen_for(session: Session) -> Screen:
    match step := session.career.step:
        case steps.Planning():
            return RealmMap(session, step.who)
        case steps.Telling():
            return Tale(session, step)
        case steps.Advancing() | steps.Taming():
            return Growing(session, step)
        case steps.Report():
            return Tidings(session, step)
        case steps.Jousting() | steps.Fighting() | steps.Hunting():
            return Arrival(session, step)
        case steps.Fallen():
            return Death(session, step)
        case steps.Ended():
            return Legend(session, step)

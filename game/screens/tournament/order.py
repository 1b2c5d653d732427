"""Which page answers each step of a tournament."""

from functools import partial

from game.campaign.tournament import steps
from game.screens.teaching.topics import Topic, after_teaching, of_the_ground
from game.screens.tournament.board import Board
from game.screens.tournament.bribery import Answer
from game.screens.tournament.courtesy import Forfeit, Spoils
from game.screens.tournament.eve import Eve
from game.screens.tournament.favor import Gallery
from game.screens.tournament.prizes import PrizeGiving, Reckoning
from game.screens.tournament.proceedings import Proceedings
from game.screens.tournament.riding import decision
from game.shell.screen import Screen


def screen_for(proceedings: Proceedings) -> Screen:
    app = proceedings.app
    match step := proceedings.t.step:
        case steps.Interval() if proceedings.t.event.friendly:
            proceedings.obey([steps.Begin(0)])  # one bout needs no bracket
            return screen_for(proceedings)
        case steps.Interval():
            return after_teaching(app, [Topic.TOURNAMENT], partial(Board, proceedings))
        case steps.Offer():
            return Gallery(proceedings, step)
        case steps.Temptation() | steps.Joust():
            return after_teaching(app, of_the_ground(proceedings.level), partial(Eve, proceedings))
        case steps.Answer():
            return Answer(proceedings, step)
        case steps.Decision():
            return decision(proceedings)
        case steps.Spoils():
            return Spoils(proceedings, step)
        case steps.Forfeit():
            return Forfeit(proceedings, step)
        case steps.Prize():
            return PrizeGiving(proceedings, step)
        case steps.Over():
            return Reckoning(proceedings)

"""The screen that a command line asks for."""

from argparse import Namespace

from game.arena.computer import Computer
from game.campaign.knight import Knight
from game.cli.arguments import COMBATS, HUMAN
from game.cli.terms import bill_of, level_of, terms_of
from game.rules.sides import LEFT, Side, both
from game.screens.bout import Fixture
from game.screens.teaching.topics import after_teaching, of_the_ground
from game.screens.title import Title
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.content import challengers


def first_screen(app: App, options: Namespace) -> Screen:
    if options.command is None:
        return Title(app)
    if options.command == "replay":
        from game.screens.chronicle.library import opened  # here, so that the title opens sooner

        return opened(app, options.path)
    skills, settings = (options.left.skill, options.right.skill), app.file.settings

    def knight(side: Side) -> Knight:
        if skills[side] == HUMAN or HUMAN not in skills:
            return settings.knights[side if skills.count(HUMAN) != 1 else LEFT]
        return challengers()[skills[side]].knight

    riders = both(lambda side: None if skills[side] == HUMAN else Computer.standard(skills[side]))
    level, steady = level_of(options), settings.steady_dice and HUMAN in skills
    if options.format in COMBATS:
        from game.screens.combats.series import Rematches  # here, so that the title opens sooner

        return Rematches(app, bill_of(options, both(knight), steady), level).screen()
    from game.screens.series import Series  # likewise

    series = Series(app, Fixture(level, both(knight), riders, terms_of(options, steady)))
    return after_teaching(app, of_the_ground(level) if HUMAN in skills else (), series.joust)

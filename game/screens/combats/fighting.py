"""A combat's passes and its sword fight, on the screens that every contest shares."""

from functools import partial
from itertools import compress

from game.arena.record import PassRecord
from game.arena.swordplay.record import FightRecord
from game.art.drawing.canvas import picture
from game.art.things import badges
from game.campaign.combats.constable import obey
from game.campaign.combats.steps import Fought, Passes, Record, Swords, Throw
from game.campaign.replays.contests import swords_of
from game.rules.match import Match
from game.rules.sides import SIDES, both
from game.screens.bout import Fixture
from game.screens.combats.affair import Affair
from game.screens.saved_joust import SavedJoust
from game.screens.swordplay.bout import quarrel_of
from game.screens.swordplay.swordfight import Swordfight
from game.ui.ways import Way


def joust(affair: Affair) -> SavedJoust:
    app, c = affair.app, affair.c
    assert c.match
    computers = both(lambda side: c.parties[side].rider())
    riders = both(lambda side: None if c.parties[side].person else computers[side])

    def passed(match: Match, record: PassRecord) -> None:
        for side in compress(SIDES, fixture.players):
            affair.host.timed(side, record.errors(side))
        affair.recorder.passed(record)
        affair.obey(Record(match))

    def pending(match: Match) -> None:
        affair.host.keep(obey(affair.c, Record(match)))

    def done(match: Match) -> None:
        """A yield from the pause is the one ending that no pass has told of."""
        affair.go(*[Record(match)] * (affair.c.step == Passes()))

    def exits(_: Match) -> list[Way]:
        return _exits(affair, over=affair.c.step != Passes())

    fixture = Fixture(affair.level, affair.knights, riders, c.match)
    return SavedJoust(
        app, fixture, done, exits, affair.reins, affair.briefed, passed, pending, computers
    )


def swordfight(affair: Affair) -> Swordfight:
    app, c, fighters = affair.app, affair.c, affair.c.fighters
    swords = swords_of(c)
    assert swords
    quarrel = quarrel_of(
        swords,
        affair.level,
        both(lambda side: None if fighters[side].person else fighters[side].swordsman()),
        both(lambda side: c.dismounted == side and not swords.fight.turns),
    )

    def fought(record: FightRecord) -> None:
        affair.recorder.fought(record)
        affair.obey(Fought(record.fight))
        app.bake(app.save)

    def exits() -> list[Way]:
        return _exits(affair, over=affair.c.step != Swords())

    return Swordfight(app, quarrel, lambda _: affair.go(), exits, affair.reins, fought=fought)


def _exits(affair: Affair, over: bool) -> list[Way]:
    leave = partial(affair.app.pop, 2)
    throw = partial(affair.go, Throw(), depth=2)
    hint = "The dice fight what is left of it."
    ways = [Way("To the dice", picture(badges.steady_die, False), hint, throw)] * (not over)
    if leaving := affair.host.leaving:
        ways.append(Way(leaving.capitalize(), picture(badges.gate), "Leave the field.", leave))
    return ways

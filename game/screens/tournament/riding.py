"""A tournament's bout in the lists, and the judge's decision on it."""

from functools import partial
from itertools import compress

from game.arena.record import PassRecord
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import RUBRIC
from game.art.drawing.pen import Pen
from game.art.people.judges import Manner
from game.art.text.typeset import bold, italic, paragraph, write
from game.art.things import badges, symbols
from game.campaign.tournament.marshal import obey
from game.campaign.tournament.steps import Proceed, Record, Throw
from game.rules.judges import BRIBE, Judge
from game.rules.match import Match
from game.rules.reputation import earned
from game.rules.rolls import Modifiers
from game.rules.sides import SIDES, Side, both, foe
from game.screens.bout import Fixture
from game.screens.decision import Decision
from game.screens.joust import SURRENDER
from game.screens.replays.again import watching
from game.screens.saved_joust import SavedJoust
from game.screens.tournament.bench import medallion
from game.screens.tournament.proceedings import Proceedings
from game.ui import cards
from game.ui.modifiers import modifier_runs
from game.ui.ways import Way


def _fixture(proceedings: Proceedings, watched: bool = False) -> Fixture:
    t = proceedings.t
    assert t.match
    computers, entrants = t.riders(t.bout), both(lambda side: t.entrants[t.bout.riders[side]])
    riders = both(lambda side: computers[side] if watched or entrants[side].rival else None)
    return Fixture(proceedings.level, proceedings.knights, riders, t.match)


def joust(proceedings: Proceedings, watched: bool) -> SavedJoust:
    app, fixture = proceedings.app, _fixture(proceedings, watched)

    def passed(match: Match, record: PassRecord) -> None:
        for side in compress(SIDES, fixture.players):
            proceedings.timed(proceedings.t.bout.riders[side], record.errors(side))
        proceedings.recorder.passed(record, watched)
        proceedings.obey([Record(match)])

    def pending(match: Match) -> None:
        proceedings.keep(obey(proceedings.t, Record(match))[0])

    def exits(match: Match) -> list[Way]:
        leave = Way(
            "Leave", picture(badges.gate), "Every pass so far is saved.", lambda: app.pop(2)
        )
        if match.outcome:
            return [leave]
        hint = "The dice ride what is left of the match."
        throw = Way(
            "To the dice",
            picture(badges.steady_die, False),
            hint,
            partial(proceedings.go, Throw(), depth=2),
        )
        return [
            throw,
            *(yielding(proceedings, side, 2) for side in SIDES if fixture.players[side]),
            leave,
        ]

    briefed = proceedings.briefed and not all(fixture.players)
    proceedings.briefed |= any(fixture.players)
    stand_ins = proceedings.t.riders(proceedings.t.bout)
    return SavedJoust(
        app, fixture, lambda _: proceedings.go(), exits, None, briefed, passed, pending, stand_ins
    )


def yielding(proceedings: Proceedings, side: Side, depth: int, *first: Proceed) -> Way:
    def surrender() -> None:
        assert proceedings.t.match
        proceedings.go(*first, Record(proceedings.t.match.surrender(side)), depth=depth)

    name = proceedings.knights[side].called
    return Way(f"{name} yields", picture(symbols.white_flag), SURRENDER, surrender)


def decision(proceedings: Proceedings) -> Decision:
    t, fixture = proceedings.t, _fixture(proceedings)
    match, entrants = fixture.match, both(lambda side: t.entrants[t.bout.riders[side]])
    assert match.outcome
    winner = match.outcome.winner

    def speech(side: Side) -> str | Picture:
        if rival := entrants[side].rival:
            return {side: rival.speech.victory, None: ""}.get(winner, rival.speech.defeat)
        changes = earned(match, side, entrants[side].losses - (winner == foe(side)))
        return picture(_repute, changes) if changes else ""

    notes = both(lambda side: f"reputation {entrants[side].reputation}")
    onward = Way("Go on", picture(badges.spur_on), "", partial(proceedings.go, Proceed()))
    bench = picture(_bench, t.bout.judge, _ruling(match))
    ways = [onward, *watching(proceedings.app, proceedings.recorder.latest)]
    return Decision(proceedings.app, fixture, ways, notes, both(speech), bench)


def _repute(pen: Pen, changes: Modifiers) -> None:
    cards.leaf(pen, 288 + 124j)
    cards.placed(pen, picture(symbols.laurel), -96, 0.7)
    write(pen, -50 - 30j, bold("Reputation"))
    for index, change in enumerate(changes):
        write(pen, -50 + (22 * index - 4) * 1j, *modifier_runs([change]))


def _ruling(match: Match) -> str:
    assert match.outcome
    bought = any(added.name == BRIBE for side in SIDES for added in match.additions[side])
    if not match.outcome.on_points:
        return "Not even gold can mend that." if bought else "There is nothing for me to weigh."
    if match.overturned:
        return (
            "There is more to a knight than lances." if bought else "A good name counts for much."
        )
    return (
        "I have weighed everything. Everything." if bought else "The lances speak for themselves."
    )


def _bench(pen: Pen, judge: Judge, ruling: str) -> None:
    with pen.at(-150):
        medallion(pen, judge.temperament, Manner.DECIDING)
    write(pen, -94 - 6j, bold(f"{judge.name} gives judgement", 17, RUBRIC))
    paragraph(pen, -94 + 18j, italic(f"“{ruling}”"), 380, align=0)

"""The eve of a bout: the scouting card, the head start, and how it is to be ridden."""

from collections.abc import Iterator
from functools import partial

from game.arena.course import heading
from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.people.judges import Manner
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import badges, favors, symbols, treasures
from game.campaign.tournament.entrants import Entrant
from game.campaign.tournament.steps import Joust, Proceed, Temptation, Throw
from game.rules.judges import BRIBE, Judge
from game.rules.match import Match
from game.rules.sides import RIGHT, SIDES, Pair, Side, both
from game.screens.tournament import bench, riding, scouting, words
from game.screens.tournament.bribery import Bribery
from game.screens.tournament.favor import gift_of
from game.screens.tournament.proceedings import TournamentPage
from game.ui import cards, panels
from game.ui.hud import head_start
from game.ui.likeness import BETWEEN_STALLS, stall
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons

_HINTS = {
    False: "To the lists!",
    True: "A head start is added to the score: a lance for every 3 reputation.",
}


class Eve(TournamentPage):
    def compose(self) -> Iterator[Part]:
        t, match = self.t, self.t.match
        assert match
        entrants = both(lambda side: t.entrants[t.bout.riders[side]])
        yield Laid(panels.CENTRE, picture(panels.panel, BETWEEN_STALLS, PAPER))
        for side, entrant in zip(SIDES, entrants, strict=True):
            greeting = entrant.rival.speech.greeting if entrant.rival else ""
            mood = Expression.PROUD if entrant.rival else Expression.CALM
            yield from stall(side, entrant.knight, mood, scouting.hands_and_gear(entrant), greeting)
            if favor := match.favors[side]:
                at = MIDDLE - heading(side) * 578 + 150j
                yield Laid(at, picture(cards.placed, picture(favors.token, favor), 0, 0.72))
        yield Laid(MIDDLE + 52j, picture(panels.heading, t.round.title, 17))
        yield Laid(MIDDLE + 108j, picture(_terms, match, entrants, t.bout.judge))
        if entrants[RIGHT].rival:
            yield Laid(MIDDLE + 366j, picture(scouting.notes, entrants[RIGHT]))
        else:
            yield Laid(
                MIDDLE + 440j, picture(badges.rival_helms, *both(lambda s: entrants[s].knight.look))
            )
        yield from self._choices(match, entrants)

    def _choices(self, match: Match, entrants: Pair[Entrant]) -> Iterator[Part]:
        proceedings, people = self.proceedings, [side for side in SIDES if entrants[side].person]
        tempted = [
            step
            for step in self.t.steps[: self.t.steps.index(Joust())]
            if isinstance(step, Temptation)
        ]
        onward = [Proceed()] * len(tempted)

        def begin(watched: bool) -> None:
            proceedings.go(*onward, then=partial(riding.joust, proceedings, watched))

        def seek(index: int) -> Way:
            page = Bribery(proceedings, tempted[index], onward[:index])
            name = (
                proceedings.knight(tempted[index].who).called
                if len(people) > 1
                else "Seek the judge"
            )
            hint = "See what a bribe would cost, and its odds, before you offer one."
            return Way(
                name,
                picture(treasures.purse),
                hint,
                lambda: self.app.pop(then=page),
                "seeks the judge" * (len(people) > 1),
            )

        watch = Way(
            "Watch", picture(symbols.eye), "The computer rides for both.", partial(begin, True)
        )
        throw = Way(
            "To the dice",
            picture(badges.steady_die, False),
            "Settle it at once, unseen.",
            partial(proceedings.go, *onward, Throw()),
        )
        ahead = any(head_start(match, side) for side in SIDES)
        first = (
            [Way("Ride", picture(badges.spur_on), _HINTS[ahead], partial(begin, False))]
            if people
            else [watch]
        )
        first += map(seek, range(len(tempted)))
        asked_before = proceedings.dice_declined and self.t.event.friendly  # which is this one bout
        second = [watch] * bool(people) + [throw] * (not asked_before)
        if len(people) == 1:
            second.append(
                riding.yielding(proceedings, people[0], 1, *onward)._replace(title="Yield")
            )
        yield from buttons(MIDDLE + 560j, complex(min(286, 590 / len(first) - 12), 60), first)
        yield from buttons(MIDDLE + 628j, 184 + 48j, second)


def _terms(pen: Pen, match: Match, entrants: Pair[Entrant], judge: Judge) -> None:
    ridden = f" {len(match.passes)} ridden so far." if match.passes else ""
    write(pen, 0, italic(words.rules_of(match.format) + ridden, 18, INK), align=0.5, within=590)

    def start(side: Side) -> str:
        bought = sum(added.value for added in match.additions[side] if added.name == BRIBE)
        return words.lances(head_start(match, side)) + f", {bought:+} bought" * bool(
            bought and entrants[side].person
        )

    def kit(side: Side) -> str:
        edge = entrants[side].edge
        lent = {each for each in edge.attack + edge.ac + edge.ride if each.name != "handicap"}
        return words.listed(tuple(sorted(lent, key=lambda each: each.name))) or "none borrowed"

    def mount(side: Side) -> str:
        dragon, charm = entrants[side].dragon, ", charm" * entrants[side].charm
        return f"{dragon.name}, {dragon.fly_speed} ft{charm}" if dragon else ""

    def renown(side: Side) -> str:
        entrant = entrants[side]
        return f"{entrant.renown}{' on entering' * (entrant.renown != entrant.reputation)}"

    rows = {
        "Health": both(lambda side: words.health(match.health(side))),
        **({"Dragon": both(mount)} if any(both(mount)) else {}),
        "Kit": both(kit),
        "Favor": both(lambda side: gift_of(favor) if (favor := match.favors[side]) else "none"),
        "Reputation": both(renown),
        "Head start": both(start),
    }
    for index, (label, cells) in enumerate(rows.items()):
        top, pitch = 15 + 135 * index / len(rows), 135 / len(rows)
        y = (top + pitch / 2 + 5.5) * 1j
        panels.rule(pen, top * 1j - 290, 580)
        write(pen, y, italic(label, 17), align=0.5)
        for side in SIDES:
            run = bold(cells[side], 18, RUBRIC) if label == "Head start" else roman(cells[side], 18)
            write(pen, y - heading(side) * 58, run, align=1 - side, within=236)
    panels.rule(pen, 150j - 290, 580)
    with pen.at(-254 + 196j, scale=0.86):
        bench.medallion(pen, judge.temperament, Manner.WAITING)
    favourite = (
        ""
        if judge.favourite is None
        else f", who leans to {entrants[judge.favourite].knight.called}"
    )
    write(pen, -206 + 190j, bold(f"Judged by {judge.name}{favourite}", 18), within=496)
    write(pen, -206 + 213j, italic(words.TEMPERAMENTS[judge.temperament], 18), within=496)
    panels.rule(pen, 242j - 290, 580)

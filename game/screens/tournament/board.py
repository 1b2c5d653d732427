"""Between bouts: the bracket or the standings, and what to do next."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import picture
from game.art.drawing.palette import ARGENT, GOLD, PAPER
from game.art.drawing.pen import Pen
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, write
from game.art.things import badges, symbols, treasures
from game.campaign.tournament.entrants import Entrant
from game.campaign.tournament.marshal import choices
from game.campaign.tournament.standings import is_out
from game.campaign.tournament.steps import Begin, Skip, Throw
from game.rules.events import Draw
from game.rules.melee.health import Health, Wounds
from game.screens.tournament import charts, words
from game.screens.tournament.proceedings import TournamentPage
from game.ui import panels
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons

_X = 1124
_BUTTON = 250 + 62j


class Board(TournamentPage):
    def compose(self) -> Iterator[Part]:
        t = self.t
        yield Laid(charts.CENTRE, picture(panels.panel, charts.SIZE, PAPER))
        yield Laid(_X + 341j, picture(panels.panel, 284 + 654j))
        when = f"Day {t.round.day} at {self.proceedings.level.name}"
        yield Laid(
            _X + 60j,
            picture(_notice, t.event.title, t.round.title, when, words.rules_of(t.round.format)),
        )
        ahead = [n for n, bout in enumerate(t.bouts) if bout.featured and not bout.done]
        number = ahead[0] if ahead else t.next_bout
        who = t.bouts[number].riders[0] if number is not None else 0
        yield Laid(_X + 256j, picture(_standing, t.entrants[who], is_out(t, who)))
        yield from buttons(_X + 530j, _BUTTON, self._ways(number, bool(ahead)), down=True)
        chart = charts.table if t.round.draw is Draw.QUALIFIER else charts.tree
        yield from chart(t, lambda number: self.proceedings.go(Begin(number)))

    def _ways(self, number: int | None, featured: bool) -> list[Way]:
        t, go, ways = self.t, self.proceedings.go, []
        if number is not None:
            left, right = (t.entrants[who].knight for who in t.bouts[number].riders)
            art = picture(badges.crossed_lances, left.look.arms, right.look.arms)
            hint = f"{left.name} against {right.name}."
            ways.append(
                Way(
                    "To the lists",
                    art,
                    hint,
                    partial(go, Begin(number)),
                    f"{left.called} and {right.called}",
                )
            )
        if Throw() in choices(t):
            spared = ", but for a featured bout" * featured
            hint = f"The rest of this round is left to the dice{spared}."
            throw = Way(
                "Ride out the round",
                picture(badges.steady_die, False),
                hint,
                partial(go, Throw()),
                "by the dice",
            )
            over = all(is_out(t, who) for who, entrant in enumerate(t.entrants) if entrant.person)
            until = "to the prize-giving" if over else "to a featured bout"
            skip = Way(
                "Skip ahead",
                picture(symbols.hourglass),
                "Bouts on the way are left to the dice, yours too.",
                partial(go, Skip()),
                until,
            )
            if featured:
                ways.append(throw)
            else:
                ways = [skip, *ways, throw] if t.round.draw is Draw.QUALIFIER else [throw, skip]
        return ways


def _notice(pen: Pen, event: str, round: str, when: str, rules: str) -> None:
    letter(pen, -6j, event, 14, ARGENT, GOLD, within=250)
    with pen.at(34j):
        panels.heading(pen, round, 15, 156)
    write(pen, 88j, italic(when, 18, ARGENT), align=0.5, within=256)
    paragraph(pen, 114j, italic(rules, 18, ARGENT), 260)


def _standing(pen: Pen, entrant: Entrant, out: bool) -> None:
    health = Health(entrant.sheet.hit_points, Wounds(entrant.lethal, entrant.wounds))
    state = "in jail" if entrant.jailed else "out" if out else words.health(health)
    letter(pen, 0, f"{entrant.knight.called}: ", 14, ARGENT, GOLD, align=1, within=124)
    write(pen, 2, italic(state, 18, ARGENT))
    figures = (
        (treasures.purse, words.gold(entrant.purse)),
        (symbols.laurel, f"{entrant.reputation} reputation"),
        (symbols.dove, f"{entrant.virtue} virtue"),
    )
    for index, (emblem, figure) in enumerate(figures):
        with pen.at(-74 + (34 + 40 * index) * 1j, scale=0.33):
            emblem(pen)
        write(pen, -44 + (40 + 40 * index) * 1j, bold(figure, 19, ARGENT))

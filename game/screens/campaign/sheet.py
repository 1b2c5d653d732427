"""A hero's figures and gear, each explained, and all that still tells on them."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.drawing.palette import GOLD, GREEN_INK, INK, PAPER, RUBRIC, VELLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box
from game.art.pages.drolleries import drollery
from game.art.pages.ornament import gild
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import bold, column, depth_of, italic, roman, write
from game.campaign.career.consequences import Consequence, consequences
from game.campaign.career.growth import figures
from game.campaign.knight import Look
from game.campaign.words import numeral
from game.rules.events import SKY_REPUTATION
from game.rules.sides import LEFT
from game.screens.campaign.glossary import GLOSSARY
from game.screens.campaign.session import HeroPage
from game.screens.campaign.wares import worn
from game.ui import cards, panels
from game.ui.likeness import stall
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import grid, row

_X, _ACROSS, _PITCH = 662, 4, 160 + 60j
_FIGURE, _GEAR = 150 + 52j, 150 + 88j
_TICKET, _TICKET_AT = 630 + 76j, _X + 614j
_ASIDE, _ASIDE_AT, _MEASURE = 272 + 654j, 1130 + 341j, 240
_GROUPS = {"In the lists": 8, "On the road, and at court": 8, "Name and household": 4}


class KnightSheet(HeroPage):
    leaving = "back"

    def compose(self) -> Iterator[Part]:
        hero = self.hero
        yield Laid(_X + 341j, picture(panels.panel, 664 + 654j))
        yield Laid(_ASIDE_AT, picture(panels.panel, _ASIDE, PAPER))
        yield from stall(LEFT, hero.knight, Expression.PROUD, f"the {hero.background}")
        yield Laid(_TICKET_AT, picture(cards.leaf, _TICKET))
        yield from self._figures()
        yield _heading(456j, "Gear")
        for at, ware in zip(row(_X + 514j, _ACROSS, _PITCH.real), hero.gear, strict=True):
            art = picture(cards.placed, worn(ware.kind, ware.look, hero), 0, 0.52)
            told = Laid(_TICKET_AT, picture(_ticket, ware.title, "", ware.text))
            face = picture(cards.tile, _GEAR, art, False, ware.title)
            yield Choice(at, _GEAR, face, lambda: None, detail=told)
        yield from self._aside()

    def _figures(self) -> Iterator[Part]:
        hero = self.hero
        own = figures(hero.sheet) | {
            "Level": hero.bare.level,
            "Leadership": hero.leadership,
            "Reputation": hero.reputation,
            "Virtue": hero.virtue,
            "Followers": hero.retinue,
            "Hounds": len(hero.hounds),
        }
        glosses, top = iter(GLOSSARY.items()), 46j
        for title, count in _GROUPS.items():
            yield _heading(top, title)
            for at, (name, gloss) in zip(
                grid(_X + top + 42j, count, _ACROSS, _PITCH), glosses, strict=False
            ):
                told = Laid(_TICKET_AT, picture(_ticket, name, gloss.gain, gloss.rule))
                face = picture(_figure, name, own[name])
                yield Choice(at, _FIGURE, face, lambda: None, detail=told)
            top += (count // _ACROSS * _PITCH.imag + 36) * 1j

    def _aside(self) -> Iterator[Laid]:
        hero, at = self.hero, _ASIDE_AT - _MEASURE / 2 - 292j
        goals = []
        if due := hero.next_level_at:
            goals.append(
                (f"Towards level {hero.bare.level + 1}", hero.experience, due, "experience")
            )
        if not hero.flies:
            goals.append(("The sky", hero.reputation, SKY_REPUTATION, "reputation"))
        for goal in goals:
            yield Laid(at, picture(_goal, *goal))
            at += 84j
        borne = tuple(consequences(self.career, self.who))
        room = panels.FOOT - 24 - at.imag
        yield Laid(at, picture(_borne, borne, hero.lessons, room, hero.knight.look))


def _heading(y: complex, title: str) -> Laid:
    return Laid(_X + y, picture(letter, 0, title, 14, PAPER, GOLD))


def _figure(pen: Pen, name: str, value: int) -> None:
    cards.leaf(pen, _FIGURE)
    with pen.at(-50):
        cards.roundel(pen, GLOSSARY[name].art, 21)
    write(pen, -22 - 1j, bold(numeral(value), 22, RUBRIC))
    write(pen, -22 + 18j, roman(name.split()[-1] if len(name) > 12 else name, 16), within=92)


def _ticket(pen: Pen, title: str, gain: str, rule: str) -> None:
    runs = bold(title + ": " * bool(gain), 18, RUBRIC), italic(gain, 18, GREEN_INK)
    write(pen, -7j, *runs, align=0.5, within=_TICKET.real - 24)
    write(pen, 20j, italic(rule, 16, INK), align=0.5, within=_TICKET.real - 24)


def _goal(pen: Pen, title: str, has: int, needs: int, unit: str) -> None:
    letter(pen, 0, title, 14, align=0)
    with pen.inside(box(0, 9, _MEASURE, 12), VELLUM, 1):
        if has > 0:
            gild(pen, box(0, 9, _MEASURE * min(1, has / needs), 12), 0.6)
    write(pen, 41j, italic(f"{numeral(has)} of {needs:,} {unit}", 16), within=_MEASURE)


def _borne(
    pen: Pen, borne: tuple[Consequence, ...], lessons: tuple[str, ...], room: float, look: Look
) -> None:
    """With many to tell of, each has only its title and its time."""
    letter(pen, 0, "What tells on you", 14, align=0)
    learnt = [italic(f"Learnt: {', '.join(dict.fromkeys(lessons))}.", 16)] * bool(lessons)
    for detail in (2, 1, 0):
        runs = []
        for each in borne:
            mark, ink = ("▲", GREEN_INK) if each.good else ("▼", RUBRIC)
            said = (f"{each.effect} ({each.left})", each.left, "")[2 - detail]
            runs += [bold(f"{mark} {each.title}", 16, ink), italic(said, 16, INK)]
        runs = (runs or [italic("Nothing yet, for good or ill.", 16)]) + learnt * bool(detail)
        if (deep := depth_of(runs, _MEASURE, 2)) < room - 20:
            break
    column(pen, 26j, runs, _MEASURE, 0, room - 26, 2)
    if room - deep * (1.5 if pen.larger else 1) > 150:
        cards.placed(pen, picture(drollery, 0, look), complex(_MEASURE / 2, room - 8), 0.66)

"""A hero's figures and gear, and all that still tells on them."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.drawing.palette import GREEN_INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, measure, numeral, roman, write
from game.art.things import badges
from game.campaign.career.consequences import Consequence, consequences
from game.campaign.career.growth import figures
from game.rules.sides import LEFT
from game.screens.campaign.session import HeroPage
from game.screens.campaign.wares import worn
from game.ui import cards, panels
from game.ui.likeness import stall
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons, row

_GEAR = 118 + 104j
_TWO_LINES = 38


class KnightSheet(HeroPage):
    leaving = "back"

    def compose(self) -> Iterator[Part]:
        hero, due = self.hero, self.hero.next_level_at
        yield Laid(798 + 341j, picture(panels.panel, 936 + 654j, PAPER))
        level = f"level {hero.bare.level}" + (
            f", {due - hero.experience} experience to go" if due else ""
        )
        yield from stall(LEFT, hero.knight, Expression.PROUD, level)
        household = {
            "Virtue": hero.virtue,
            "Leadership": hero.leadership,
            "Followers": hero.retinue,
            "Hounds": len(hero.hounds),
        }
        yield Laid(360 + 60j, picture(_figures, tuple((figures(hero.sheet) | household).items())))
        yield Laid(
            660 + 60j, picture(_borne, tuple(consequences(self.career, self.who)), hero.lessons)
        )
        yield from buttons(
            1146 + 610j, 190 + 58j, [Way("Back", picture(badges.spur_on), "", self.back)]
        )
        for at, ware in zip(row(700 + 596j, len(hero.gear), 130), hero.gear, strict=True):
            art = picture(cards.placed, worn(ware.kind, ware.look, hero), 0, 0.66)
            yield Choice(
                at,
                _GEAR,
                picture(cards.tile, _GEAR, art, False, ware.title),
                lambda: None,
                ware.text,
            )


def _figures(pen: Pen, rows: tuple[tuple[str, int], ...]) -> None:
    letter(pen, 0, "Figures", 16, align=0)
    for index, (name, figure) in enumerate(rows):
        y = (32 + 25 * index) * 1j
        panels.rule(pen, y + 7j, 250)
        write(pen, y, roman(name))
        write(pen, y + 250, bold(numeral(figure), 18), align=1)


def _borne(pen: Pen, borne: tuple[Consequence, ...], lessons: tuple[str, ...]) -> None:
    letter(pen, 0, "What tells on you", 16, align=0)
    pitch = min(48, 410 / max(1, len(borne)))
    for index, each in enumerate(borne):
        y = (32 + pitch * index) * 1j
        mark, ink = ("▲", GREEN_INK) if each.good else ("▼", RUBRIC)
        end = write(pen, y, bold(f"{mark} {each.title}", 16, ink), within=400)
        left = 576 - measure(lasts := italic(each.left, 16))
        write(pen, y + 576, lasts, align=1)
        if pitch >= _TWO_LINES:
            write(pen, y + (22j if pen.larger else 19j), italic(each.effect, 16), within=576)
        else:
            write(pen, end + 10 + y, italic(each.effect, 16), within=left - end - 20)
    if not borne:
        write(pen, 34j, italic("Nothing yet, for good or ill."))
    if lessons:
        write(
            pen,
            460j,
            bold("Learnt:  ", 16),
            italic(", ".join(dict.fromkeys(lessons)), 16),
            within=576,
        )

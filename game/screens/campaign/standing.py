"""The strip that says who a hero is, when, and how they stand."""

from game.art.drawing.canvas import picture
from game.art.drawing.palette import ARGENT, GOLD
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.realm.labours import labour
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.art.things import symbols, treasures
from game.campaign.arms import Arms
from game.campaign.career.state import Career, Date
from game.campaign.career.steps import Fallen
from game.campaign.words import numeral
from game.screens.tournament.words import gold
from game.ui import cards
from game.ui.hud import small_shield
from game.ui.menu import Laid


def strip(at: Point, career: Career, who: int) -> Laid:
    """1200 across, on a dark ground."""
    hero, health = career.heroes[who], career.heroes[who].sheet.hit_points
    left = 0 if hero.dead or isinstance(career.step, Fallen) else health - hero.wounds
    figures = (
        gold(hero.gold),
        numeral(hero.reputation),
        str(hero.virtue),
        f"{left} of {health}",
    )
    return Laid(
        at, picture(_strip, hero.knight.called, hero.knight.look.arms, career.date, figures)
    )


_EMBLEMS = (treasures.purse, symbols.laurel, symbols.dove, symbols.blood)
_UNITS = ("", " reputation", " virtue", " hp")


def _strip(pen: Pen, name: str, arms: Arms, date: Date, figures: tuple[str, ...]) -> None:
    with pen.at(-584):
        small_shield(pen, arms, 0.34)
    letter(pen, -558 + 7j, name, 15, ARGENT, GOLD, align=0, within=180)
    cards.placed(pen, picture(labour, date.month), -346, 0.6)
    letter(pen, -318 + 7j, date.words, 13, ARGENT, GOLD, align=0, within=190)
    for x, emblem, figure, unit in zip((-90, 90, 290, 440), _EMBLEMS, figures, _UNITS, strict=True):
        cards.placed(pen, picture(emblem), x, 0.32)
        write(pen, x + 24 + 6j, bold(figure, 18, ARGENT), italic(unit, 17, ARGENT))

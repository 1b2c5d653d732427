"""Choosing what a new level teaches, or a dragon."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import ARGENT, AZURE, GREEN_INK, GULES, PURPURE, RUBRIC, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.text.lettering import letter
from game.art.text.typeset import Run, bold, column, depth_of, italic, roman, write
from game.campaign.career import steps
from game.campaign.career.steps import Choose, Option
from game.screens.campaign.glossary import gains
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.standing import strip
from game.screens.campaign.wares import art_for
from game.ui import cards, panels
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import row

_GROUNDS = (VERT, AZURE, GULES, PURPURE)
_MOST = 5
_ROOMY = 200  # a narrower card leaves it to the footer to say what its effects mean


class Growing(HeroPage):
    def __init__(self, session: Session, step: steps.Advancing | steps.Taming) -> None:
        super().__init__(session, step.who)
        self._step = step

    def shown(self) -> None:
        self.app.sound.play("trumpet-victory")

    def compose(self) -> Iterator[Part]:
        step = self._step
        # With many to choose from, those that cannot yet be had give up their room.
        shown = [
            n
            for n, option in enumerate(step.options)
            if len(step.options) <= _MOST or not option.barred
        ]
        count = len(shown)
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield strip(MIDDLE + 52j, self.career, self.who)
        yield Laid(MIDDLE + 118j, picture(panels.heading, step.title))
        yield Laid(MIDDLE + 180j, picture(_told, step.text))
        size = complex(min(270, 1220 / count - 16), 430)
        larger = self.app.file.settings.larger_text
        tall = min(_spare(size, step.options[number], larger) for number in shown)
        for number, at in zip(shown, row(MIDDLE + 430j, count, size.real + 16), strict=True):
            option = step.options[number]
            art = art_for(option, self.hero, self.session.world)
            choose = None if option.barred else partial(self.session.go, Choose(number))
            yield Choice(
                at,
                size,
                picture(_bill, size, _GROUNDS[number % 4], art, option, tall),
                choose,
                option.barred or ("" if size.real >= _ROOMY else gains(option)),
            )


def _told(pen: Pen, text: str) -> None:
    write(pen, 0, italic(text, 19, ARGENT), align=0.5, within=1180)


def _words(size: complex, option: Option) -> list[Run]:
    unbroken = (each.replace("(to ", "(to\N{NO-BREAK SPACE}") for each in option.effects)
    effects = (bold(each, 17, GREEN_INK) for each in unbroken)
    meaning = roman(gains(option) if size.real >= _ROOMY else "", 16)
    return [italic(option.text, 16), *effects, meaning, bold(option.barred or "", 16, RUBRIC)]


def _spare(size: complex, option: Option, larger: bool) -> float:
    """The height that a card's words leave for its picture."""
    deep = depth_of(_words(size, option), size.real - 20, 3)
    return max(60, size.imag - 64 - deep * (1.4 if larger else 1))


def _bill(
    pen: Pen, size: complex, ground: Colour, art: Picture, option: Option, tall: float
) -> None:
    """A tall card, with room to say all that a thing changes."""
    cards.leaf(pen, size)
    top, room = (10 - size.imag / 2) * 1j, size.real - 20
    art = picture(cards.placed, art, 0, min(room, tall) / 132)
    cards.window(pen, top + 0.5j * tall, complex(room, tall), ground, art)
    letter(pen, top + (tall + 28) * 1j, option.title, 14, within=room)
    column(pen, top + (tall + 53) * 1j, _words(size, option), room, between=3)

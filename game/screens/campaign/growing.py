"""Choosing what a new level teaches, or a dragon."""

from collections.abc import Iterator
from functools import partial

from game.art.canvas import MIDDLE, Picture, picture
from game.art.lettering import letter
from game.art.palette import ARGENT, AZURE, GREEN_INK, GULES, PURPURE, RUBRIC, VERT, Colour
from game.art.pen import Pen
from game.art.typeset import bold, italic, paragraph, wrap, write
from game.campaign.career import steps
from game.campaign.career.steps import Choose, Option
from game.screens.campaign.errantry import Errantry, Leaf
from game.screens.campaign.standing import strip
from game.screens.campaign.wares import art_for
from game.ui import cards, panels
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import row

_GROUNDS = (VERT, AZURE, GULES, PURPURE)
_MOST = 5


class Growing(Leaf):
    def __init__(self, errantry: Errantry, step: steps.Advancing | steps.Taming) -> None:
        super().__init__(errantry, step.who)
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
        for number, at in zip(shown, row(MIDDLE + 430j, count, size.real + 16), strict=True):
            option = step.options[number]
            art = art_for(option, self.hero, self.errantry.world)
            choose = None if option.barred else partial(self.errantry.go, Choose(number))
            yield Choice(
                at,
                size,
                picture(bill, size, _GROUNDS[number % 4], art, option),
                choose,
                option.barred or "",
            )


def _told(pen: Pen, text: str) -> None:
    write(pen, 0, italic(text, 19, ARGENT), align=0.5, within=1180)


def bill(pen: Pen, size: complex, ground: Colour, art: Picture, option: Option) -> None:
    """A tall card, with room to say all that a thing changes."""
    cards.leaf(pen, size)
    top, room = -0.5j * size.imag, size.real - 20
    cards.window(pen, top + 76j, complex(room, 132), ground, art)
    letter(pen, top + 170j, option.title, 14, within=room)
    y = top + 196j
    runs = [
        italic(option.text, 16),
        *(
            bold(effect.replace(" to ", "\N{NO-BREAK SPACE}to\N{NO-BREAK SPACE}"), 16, GREEN_INK)
            for effect in option.effects
        ),
    ]
    for run in [*runs, bold(option.barred or "", 16, RUBRIC)]:
        paragraph(pen, y, run, room)
        y += 20.8j * len(wrap(run, room)) + 3j

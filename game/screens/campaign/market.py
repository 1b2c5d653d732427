"""The market: what is for sale, and what each thing would change."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import AZURE, GREEN_INK, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.passes import staging
from game.art.passes.joust import Figure, figure_at_rest
from game.art.text.lettering import letter
from game.art.text.typeset import bold, column, italic, roman, write
from game.campaign.career.market import market
from game.campaign.career.steps import Buy, Option
from game.rules.sides import LEFT
from game.screens.campaign.glossary import gains
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.wares import art_for
from game.screens.tournament.words import gold
from game.ui import cards, panels
from game.ui.likeness import name_label
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import grid

_X, _GROUND = 908, 268 + 548j
_STALL, _FEWEST_COLUMNS, _FEWEST_ROWS, _ROWS = 684 + 480j, 4, 2, 4
_TICKET, _TICKET_AT = 676 + 128j, _X + 588j


class Market(HeroPage):
    leaving = "back"

    def __init__(self, session: Session, who: int) -> None:
        super().__init__(session, who)
        self._figure: Figure | None = None

    def rehearse(self, canvas: Canvas) -> None:
        figure = figure_at_rest(self.hero.knight.look, 1, canvas.scale)
        super().rehearse(canvas)
        self._figure = figure

    def enliven(self, canvas: Canvas) -> None:
        assert self._figure
        self._figure.draw(canvas, staging.waiting(LEFT, _GROUND, self.app.time / 1000))

    def compose(self) -> Iterator[Part]:
        hero, world = self.hero, self.session.world
        yield Laid(274 + 341j, picture(panels.niche, 520 + 654j, AZURE, 140))
        yield Laid(_X + 341j, picture(panels.panel, 716 + 654j))
        yield Laid(274 + 584j, picture(name_label, hero.knight, 440, f"has {gold(hero.gold)}"))
        yield Laid(_TICKET_AT, picture(cards.leaf, _TICKET))
        # Sales come last, so that the first press sells nothing.
        options = sorted(market(self.career, self.who, world), key=lambda option: option.price < 0)
        columns = max(_FEWEST_COLUMNS, ceil(len(options) / _ROWS))
        rows = max(_FEWEST_ROWS, ceil(len(options) / columns))
        pitch = complex(_STALL.real / columns, _STALL.imag / rows)
        size = pitch - 10 - 10j
        places = grid(_X + (30 + pitch.imag / 2) * 1j, len(options), columns, pitch)
        for at, option in zip(places, options, strict=True):
            face = picture(_ware, size, art_for(option, hero, world), option.title, option.price)
            buy = None if option.barred else partial(self._buy, option)
            yield Choice(
                at,
                size,
                face,
                buy,
                option.barred or ("Buy it." if option.price >= 0 else "Sell it."),
                detail=Laid(_TICKET_AT, picture(_ticket, option)),
            )
        if not options:
            yield Choice(_X + 280j, 300 + 60j, picture(panels.heading, "Sold out"), self.back)

    def _buy(self, option: Option) -> None:
        self.session.obey(Buy(option.key))
        self.app.sound.play("seal")
        self.app.refresh()


def _price(price: int) -> str:
    return gold(price) if price >= 0 else f"+{gold(-price)}"


def _ware(pen: Pen, size: complex, art: Picture, title: str, price: int) -> None:
    cards.leaf(pen, size)
    foot = 0.5j * size.imag
    cards.placed(pen, art, -20j, min(size.real - 20, size.imag - 44) / 110)
    letter(pen, foot - 27j, title, 10.5, within=size.real - 12)
    figure = roman(_price(price), 16, INK if price >= 0 else GREEN_INK)
    write(pen, foot - 8j, figure, align=0.5, within=size.real - 8)


def _ticket(pen: Pen, option: Option) -> None:
    letter(pen, -318 - 37j, option.title, 15, align=0, within=460)
    write(pen, 318 - 37j, bold(_price(option.price), 19, RUBRIC), align=1)
    write(pen, -318 - 13j, italic(option.text, 16), within=636)
    effects = bold(" · ".join(option.effects), 16, GREEN_INK), roman(gains(option), 16)
    column(pen, -318 + 11j, effects, 636, align=0, depth=36)

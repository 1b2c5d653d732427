"""The market: what is for sale, and what each thing would change."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import (
    AZURE,
    GOLD_SHADE,
    GREEN_INK,
    GULES,
    INK,
    PAPER,
    PURPURE,
    RUBRIC,
    VELLUM,
    VERT,
    Colour,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import star
from game.art.passes import staging
from game.art.passes.joust import Figure, figure_at_rest
from game.art.rooms import booth
from game.art.text.lettering import letter
from game.art.text.typeset import bold, column, italic, roman, write
from game.campaign import miniature
from game.campaign.career.market import market
from game.campaign.career.steps import Buy, Option
from game.rules.kit import Kind
from game.rules.sides import LEFT
from game.screens.campaign.glossary import gains
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.wares import art_for
from game.screens.halts import DEAF
from game.screens.tournament.words import gold
from game.shell.inputs import Command, Input
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.likeness import name_label
from game.ui.menu import Choice, Halo, Laid
from game.ui.page import Part
from game.ui.vistas import painted_place
from game.ui.ways import grid

_X, _GROUND = 908, 224 + 566j
_STREET, _STREET_AT, _BOOTH = 536 + 654j, 282 + 341j, 716 + 654j
_SHELVES, _SHELVES_TOP, _COUNTER = 680 + 452j, 72, 514
_FEWEST_COLUMNS, _ROOMY = 4, 15  # more wares than that take a fourth shelf
_LABEL = 44
_TICKET, _TICKET_AT = 676 + 116j, _X + 602j
_LININGS: dict[str, Colour] = {
    Kind.ARMOUR: AZURE,
    Kind.HORSE: VERT,
    Kind.SADDLE: PURPURE,
    Kind.LANCE: GULES,
}
_MERCHANT = miniature.Figure(miniature.Role.MERCHANT, miniature.Pose.SPEAKING)


class Market(HeroPage):
    leaving = "back"
    peopled = True

    def __init__(self, session: Session, who: int) -> None:
        super().__init__(session, who)
        self._figure: Figure | None = None
        self._deaf_for = 0

    def rehearse(self, canvas: Canvas) -> None:
        figure = figure_at_rest(self.hero.knight.look, 1, canvas.scale)
        super().rehearse(canvas)
        self._figure = figure

    def handle(self, given: Input) -> None:
        if self._deaf_for <= 0 or given.command is not Command.CHOOSE:
            super().handle(given)

    def advance(self, elapsed: int) -> None:
        if not self.app.turning:
            self._deaf_for -= elapsed

    def enliven(self, canvas: Canvas) -> None:
        assert self._figure
        self._figure.draw(canvas, staging.waiting(LEFT, _GROUND, self.app.time / 1000))

    def compose(self) -> Iterator[Part]:
        hero, world = self.hero, self.session.world
        yield Laid(_STREET_AT, picture(_street))
        yield extra(486 + 578j, _MERCHANT, hero.knight, 1.12, -1)
        yield Laid(_X + 341j, picture(_booth))
        yield Laid(
            _STREET_AT.real + 592j, picture(name_label, hero.knight, 440, f"has {gold(hero.gold)}")
        )
        yield Laid(_TICKET_AT, picture(cards.leaf, _TICKET))
        options = self._wares()
        rows = 3 if len(options) <= _ROOMY else 4
        columns = max(_FEWEST_COLUMNS, ceil(len(options) / rows))
        pitch = complex(_SHELVES.real / columns, _SHELVES.imag / rows)
        size = pitch - 10 - 10j
        places = grid(_X + (_SHELVES_TOP + pitch.imag / 2) * 1j, rows * columns, columns, pitch)
        for number, at in enumerate(places[len(options) :]):
            yield Laid(at, picture(_spare, size, number % 2))
        for at, option in zip(places, options, strict=False):
            yield Laid(at, picture(_pigeonhole, size))
            lining = _LININGS.get(option.key.partition("/")[0], GOLD_SHADE)
            art = art_for(option, hero, world)
            face = picture(_ware, size, lining, art, option.title, option.price)
            buy = None if option.barred else partial(self._buy, option)
            yield Choice(
                at,
                size,
                face,
                buy,
                option.barred or ("Buy it." if option.price >= 0 else "Sell it."),
                detail=Laid(_TICKET_AT, picture(_ticket, option, lining, art)),
                halo=Halo(picture(_barred_halo, size)) if option.barred else None,
            )
        if not options:
            yield Choice(_X + 280j, 300 + 60j, picture(panels.heading, "Sold out"), self.back)

    def _wares(self) -> list[Option]:
        """Sales come last, so that the first press sells nothing."""
        wares = market(self.career, self.who, self.session.world)
        return sorted(wares, key=lambda option: option.price < 0)

    def _buy(self, option: Option) -> None:
        shelved = [ware.key for ware in self._wares()]
        self.session.obey(Buy(option.key))
        if shelved != [ware.key for ware in self._wares()]:
            self._deaf_for = DEAF  # or a double click would buy whatever moves into its place
        self.app.sound.play("seal")
        self.app.refresh()


def _price(price: int) -> str:
    return gold(price) if price >= 0 else f"+{gold(-price)}"


def _street(pen: Pen) -> None:
    """Hazed, so that the knight stands out from it."""
    area = panels.area_of(_STREET)
    with pen.clip(area):
        with pen.at(-panels.CENTRE):
            painted_place(pen, miniature.Setting.MARKET, miniature.Light.DAY)
        pen.fill(area, VELLUM, 0.3)
    panels.edged(pen, _STREET)


def _booth(pen: Pen) -> None:
    with pen.at(-_BOOTH / 2):
        booth.booth(pen, _BOOTH, _COUNTER)
    panels.edged(pen, _BOOTH)


def _pigeonhole(pen: Pen, size: complex) -> None:
    """A ware that cannot be had is faint, and so sinks into this shadow. Its label stays pale."""
    pen.part(cards.plaque(size), booth.DARK, 1.2)
    _label(pen, size)


def _barred_halo(pen: Pen, size: complex) -> None:
    cards.focus_ring(pen, size)
    _pigeonhole(pen, size)


def _spare(pen: Pen, size: complex, number: int) -> None:
    with pen.inside(cards.plaque(size), booth.DARK, 1.2), pen.at(0.5j * size.imag):
        cards.placed(pen, picture(booth.clutter, number), 0, min(size.real, size.imag) / 126)


def _label(pen: Pen, size: complex) -> None:
    with pen.at(0.5j * (size.imag - _LABEL)):
        pen.flat(cards.plaque(complex(size.real, _LABEL), notch=4), PAPER)


def _ware(pen: Pen, size: complex, lining: Colour, art: Picture, title: str, price: int) -> None:
    foot = 0.5j * size.imag
    room = min(size.real - 10, size.imag - _LABEL)
    pen.part(cards.plaque(size), tint(lining, 0.3), 1.2)
    pen.fill(star(-0.5j * _LABEL, 0.5 * room, 0.38 * room, 16), PAPER, 0.35)
    cards.placed(pen, art, -0.5j * _LABEL, room / 100)
    _label(pen, size)
    letter(pen, foot - 25j, title, 10.5, within=size.real - 12)
    figure = roman(_price(price), 16, INK if price >= 0 else GREEN_INK)
    write(pen, foot - 6j, figure, align=0.5, within=size.real - 8)


def _ticket(pen: Pen, option: Option, lining: Colour, art: Picture) -> None:
    cards.window(pen, -276, 108 + 102j, tint(lining, 0.3), picture(cards.placed, art, 0, 0.92))
    letter(pen, -208 - 30j, option.title, 15, align=0, within=380)
    write(pen, 322 - 30j, bold(_price(option.price), 19, RUBRIC), align=1)
    write(pen, -208 - 7j, italic(option.text, 16), within=530)
    effects = bold(" · ".join(option.effects), 16, GREEN_INK), roman(gains(option), 16)
    column(pen, -208 + 16j, effects, 530, align=0, depth=34)

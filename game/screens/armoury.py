"""Where a player picks or designs a knight: arms, crest, horse, face and name."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.art.drawing.canvas import Canvas, picture
from game.art.drawing.palette import AZURE, GOLD, PAPER
from game.art.drawing.pen import Pen
from game.art.passes import staging
from game.art.passes.joust import Figure, figure_at_rest
from game.art.text.lettering import letter
from game.art.text.typeset import italic, paragraph
from game.art.things import badges
from game.campaign.arms import random_arms
from game.campaign.blazon import blazon
from game.campaign.knight import Knight
from game.rules.dice import Dice
from game.rules.sides import LEFT
from game.screens.naming import Naming
from game.screens.racks import RACKS, Option, Shelf
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import Way, buttons, grid, row

_NICHE, _NICHE_AT = 520 + 654j, 274 + 341j
_RACK, _RACK_AT = 716 + 654j, 908 + 341j
_GROUND = 268 + 548j
_TAB, _BUTTON = 86 + 84j, 214 + 54j


class Armoury(Page):
    """Every change is kept at once, so there is nothing to confirm or to lose."""

    leaving = "done"
    peopled = True

    def __init__(self, app: App, knight: Knight, keep: Callable[[Knight], object]) -> None:
        super().__init__(app)
        self._knight, self._keep = knight, keep
        self._rack = next(iter(RACKS))
        self._figure: Figure | None = None

    @classmethod
    def for_player(cls, app: App, number: int) -> "Armoury":
        knight = app.file.settings.players[number].knight
        return cls(app, knight, lambda knight: app.file.change_player(number, knight=knight))

    def rehearse(self, canvas: Canvas) -> None:
        figure = figure_at_rest(self._knight.look, 1, canvas.scale)
        figure.draw(canvas, staging.waiting(LEFT, _GROUND, self.app.time / 1000))
        super().rehearse(canvas)
        self._figure = figure

    def enliven(self, canvas: Canvas) -> None:
        if self._figure:
            self._figure.draw(canvas, staging.waiting(LEFT, _GROUND, self.app.time / 1000))

    def compose(self) -> Iterator[Part]:
        knight = self._knight
        yield Laid(_NICHE_AT, picture(_stall))
        yield Laid(_RACK_AT, picture(panels.panel, _RACK))
        yield Laid(92 + 190j, picture(small_shield, knight.look.arms, 1.15))
        yield Laid(_NICHE_AT.real + 614j, picture(_label, knight.name, blazon(knight.look.arms)))
        for at, (title, rack) in zip(
            row(_RACK_AT.real + 74j, len(RACKS), 96), RACKS.items(), strict=True
        ):
            art = picture(cards.placed, rack.emblem, 0, 0.62)
            face = picture(cards.tile, _TAB, art, title == self._rack, title)
            yield Choice(at, _TAB, face, partial(self._open, title), rack.hint)
        for shelf in RACKS[self._rack].shelves(knight):
            yield from self._shelf(shelf)
        ways = [
            Way("Name", picture(badges.quill), "Write your knight’s name.", self._name),
            Way(
                "Surprise me",
                picture(badges.steady_die, False),
                "Let the herald choose your arms.",
                self._grant,
            ),
            Way("Done", picture(badges.spur_on), "Every change is already kept.", self.back),
        ]
        yield from buttons(_RACK_AT.real + 622j, _BUTTON, ways)

    def _shelf(self, shelf: Shelf) -> Iterator[Part]:
        first = complex(_RACK_AT.real, shelf.y)
        if shelf.title:
            yield Laid(first - 310 + 6j, picture(_shelf_title, shelf.title))
        columns = min(shelf.columns, len(shelf.options))
        places = grid(
            first + 50 * bool(shelf.title), len(shelf.options), columns, shelf.size + 10 + 10j
        )
        for at, option in zip(places, shelf.options, strict=True):
            face = picture(cards.tile, shelf.size, option.art, option.worn)
            yield Choice(at, shelf.size, face, partial(self._take, option), option.hint)

    def _open(self, rack: str) -> None:
        self._rack = rack
        self.app.refresh()

    def _take(self, option: Option) -> None:
        self._become(option.knight())
        self.app.refresh()

    def _become(self, knight: Knight) -> None:
        self._knight = knight
        self._keep(knight)

    def _grant(self) -> None:
        arms = random_arms(Dice(fresh_seed()))
        self._become(replace(self._knight, look=replace(self._knight.look, arms=arms)))
        self.app.refresh()

    def _name(self) -> None:
        self.app.push(Naming(self.app, self._knight, self._become))


def _stall(pen: Pen) -> None:
    panels.niche(pen, _NICHE, AZURE, floor=140)


def _label(pen: Pen, name: str, blazoned: str) -> None:
    cards.leaf(pen, 480 + 88j)
    letter(pen, -14j, name, 16, within=440)
    paragraph(pen, 11j, italic(blazoned, 16), 456)


def _shelf_title(pen: Pen, title: str) -> None:
    letter(pen, 0, title, 13, PAPER, GOLD, align=0)

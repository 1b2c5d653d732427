"""Choosing a dragon, and the buttons that set the other terms of a flight."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.art.dragons import portraits
from game.art.dragons.charm import badge
from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import GLOW, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.art.things import tokens
from game.campaign.miniature import Light, Setting
from game.campaign.words import signed
from game.rules.dragons import Dragon
from game.rules.rolls import summed
from game.screens.lists import Lists
from game.shell.app import App
from game.storage.dragons import dragon_of, dragons
from game.storage.grounds import sky_named
from game.ui import cards, panels
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.vistas import vista
from game.ui.ways import Way, row

_CARD = 226 + 340j
_PIPS, _A_PIP = 5, 0.1  # an ordinary dragon has three


class Eyrie(Page):
    """Each of these players chooses in turn. `then` takes the page off the screen."""

    def __init__(self, app: App, players: Sequence[int], then: Callable[[], object]) -> None:
        super().__init__(app)
        self._waiting, self._then = list(players), then

    def compose(self) -> Iterator[Part]:
        player = self._waiting[0]
        asked = f"{self.app.file.settings.players[player].knight.called}, which will you fly?"
        yield vista(Setting.PEAKS, Light.DAWN)
        yield Laid(MIDDLE + 100j, picture(panels.heading, asked))
        yield from dragon_cards(self.app, MIDDLE + 360j, player, self._chosen, preferred=True)

    def _chosen(self) -> None:
        if len(self._waiting) == 1:
            self._then()
        else:
            self._waiting, self.refocus = self._waiting[1:], True
            self.app.refresh()


def dragon_cards(
    app: App, centre: Point, player: int, then: Callable[[], object], preferred: bool = False
) -> Iterator[Choice]:
    def choose(dragon: Dragon) -> None:
        app.file.change_player(player, dragon=dragon.breed)
        app.sound.play("dragon-roar", 0.5)
        then()

    for at, dragon in zip(row(centre, len(dragons()), _CARD.real + 16), dragons(), strict=True):
        flown = dragon.breed is app.file.settings.players[player].dragon
        face, do = picture(_card, dragon, flown), partial(choose, dragon)
        yield Choice(at, _CARD, face, do, dragon.character, flown and preferred)


def mounts(app: App, players: int) -> Way:
    first = dragon_of(app.file.settings.players[0].dragon)
    return Way(
        "Dragon" + "s" * (players > 1),
        picture(portraits.emblem, first.breed),
        "Each flies differently.",
        lambda: app.push(Eyrie(app, range(players), app.pop)),
        first.name if players == 1 else "one each",
    )


def sky(app: App) -> Way:
    """For the oven, since it reads the map."""
    name, hint = (
        sky_named(app.file.settings.sky).name,
        "Each has its own thermals, gusts and cloud.",
    )
    return Way(
        "The sky", picture(portraits.sky_badge), hint, lambda: app.push(Lists(app, True)), name
    )


def charm(app: App, price: str) -> Way:
    worn = app.file.settings.charm

    def swap() -> None:
        app.file.change(charm=not worn)
        app.sound.play("menu-back" if worn else "feather-charm")
        app.refresh()

    hint = f"A feather-fall charm takes all the harm from a fall. {price}"
    return Way("Charm", picture(badge, worn), hint, swap, "worn" if worn else "none")


def _card(pen: Pen, dragon: Dragon, flown: bool) -> None:
    cards.leaf(pen, _CARD, GLOW if flown else PAPER)
    portrait = picture(cards.placed, picture(portraits.card, dragon.breed), 0, 0.84)
    cards.window(pen, -76j, 206 + 168j, portraits.GROUNDS[dragon.breed], portrait)
    letter(pen, 38j, dragon.name, 16, within=206)
    figures = f"{signed(summed(dragon.edge.ac))} AC, {signed(dragon.seat)} Ride"
    write(pen, 64j, bold(f"{dragon.fly_speed} ft  ", 17, RUBRIC), italic(figures, 16), align=0.5)
    handling = {"Climb": dragon.climb, "Dive": dragon.dive, "Steadiness": dragon.steadiness}
    for index, (name, worth) in enumerate(handling.items()):
        line = (96 + 26 * index) * 1j
        write(pen, line - 98, italic(name, 17))
        tokens.pips(pen, line + 50 - 6j, round(3 + (worth - 1) / _A_PIP + 0.01), _PIPS)
    if flown:
        cards.tick(pen, complex(_CARD.real / 2 - 10, 10 - _CARD.imag / 2))

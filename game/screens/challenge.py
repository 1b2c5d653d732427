"""Choosing a foe for a friendly challenge."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.arena.computer import Computer
from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import AZURE, GULES, PURPURE, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import italic, paragraph
from game.art.things import tokens
from game.campaign.knight import Knight
from game.rules.dice import Dice
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, both
from game.screens import options
from game.screens.bout import Fixture
from game.screens.teaching.topics import after_teaching, of_the_ground
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.shell.screen import Screen
from game.storage.content import challengers
from game.storage.grounds import list_named
from game.storage.workshop import look_in_workshop
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import buttons, row

A_ROW = 4
GROUNDS = (VERT, AZURE, GULES)  # by skill
THREE_PASSES = "Three passes. Most lances wins."

_ROW, _TALL, _BUTTON = 1208, 424, 280 + 64j
_SECOND = "Share the keyboard, or take a mouse or a gamepad each."


def challenge(app: App, skill: str | None) -> None:
    app.push(lambda: friendly(app, skill))


def friendly(app: App, skill: str | None, foe: Knight | None = None) -> Screen:
    """Against `foe` or else the challenger of that skill, or with None against a second player.

    For the oven, since it reads the map.
    """
    from game.screens.series import Series  # here, so that the title opens sooner

    settings = app.file.settings
    foe = foe or (challengers()[skill].knight if skill else settings.knights[RIGHT])
    dice = Dice(fresh_seed(), settings.steady_dice)
    match = Match(FRIENDLY, both(lambda _: SHEETS["knight"]), dice)
    riders = (None, Computer.standard(skill) if skill else None)
    knights = (settings.knights[LEFT], foe)
    level = list_named(settings.level)
    series = Series(app, Fixture(level, knights, riders, match))
    return after_teaching(app, of_the_ground(level), series.joust)


class Foe(NamedTuple):
    title: str
    knight: Knight
    ground: Colour
    words: str
    stars: int
    do: Callable[[], object]
    preferred: bool = False


class Challenge(Page):
    def compose(self) -> Iterator[Part]:
        app = self.app
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 62j, picture(panels.heading, "Whom will you challenge?"))
        foes = usual_foes(app, partial(challenge, app))
        yield from foe_cards(foes, THREE_PASSES)
        ways = [
            options.knight(app, LEFT, "Your knight"),
            options.knight(app, RIGHT, "Second knight"),
            options.level(app),
            options.dice(app),
        ]
        yield from buttons(MIDDLE + 606j, _BUTTON, ways)
        if look_in_workshop().writings:
            from game.screens.guests import way_to_guests  # here, so that the title opens sooner

            yield from buttons(1124 + 62j, 224 + 52j, [*way_to_guests(app)])


def usual_foes(app: App, meet: Callable[[str | None], object]) -> Iterator[Foe]:
    """The challenger of each skill, and then a second player, who is met as None."""

    def choose(skill: str) -> None:
        app.file.change(last_foe=skill)
        meet(skill)

    settings = app.file.settings
    for index, (skill, entry) in enumerate(challengers().items()):
        do, last = partial(choose, skill), skill == settings.last_foe
        ground = GROUNDS[index]
        yield Foe(skill.capitalize(), entry.knight, ground, entry.repute, index + 1, do, last)
    yield Foe("Second player", settings.knights[RIGHT], PURPURE, _SECOND, 0, partial(meet, None))


def foe_cards(foes: Iterable[Foe], hint: str) -> Iterator[Choice]:
    """In one row, as wide as there is room for."""
    foes = [*foes]
    pitch = _ROW / max(A_ROW, len(foes))
    size = complex(0.9 * pitch, _TALL)
    for at, foe in zip(row(MIDDLE + 330j, len(foes), pitch), foes, strict=True):
        face = picture(_foe, size, foe.knight, foe.ground, foe.title, foe.words, foe.stars)
        yield Choice(at, size, face, foe.do, hint, foe.preferred)


def _foe(
    pen: Pen, size: complex, knight: Knight, ground: Colour, title: str, words: str, stars: int
) -> None:
    mood = (Expression.CALM, Expression.GLAD, Expression.CALM, Expression.PROUD)[stars]
    room = size.real - 20
    rise = -34j * (room < 200 or pen.larger)  # the picture gives way to the words
    cards.leaf(pen, size)
    sitting = picture(cards.placed, picture(likeness, knight, mood, 0.98, -1), 122j - rise / 4)
    cards.window(pen, -82j + rise / 2, room + 240j + rise, ground, sitting)
    with pen.at(complex(0.12 * room - room / 2, -170)):
        small_shield(pen, knight.look.arms, room / 504)
    if stars:
        tokens.pips(pen, complex(room / 2 - 36, -186), stars, 3)
    letter(pen, 74j + rise, title, 19, within=room - 8)
    letter(pen, 102j + rise, knight.name if room > 200 else knight.called, 12, within=room - 8)
    paragraph(pen, 128j + rise, italic(words, 16), room - 4)

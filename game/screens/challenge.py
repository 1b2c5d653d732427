"""Choosing a foe for a friendly challenge."""

from collections.abc import Iterator
from functools import partial

from game.arena.computer import Computer
from game.art import tokens
from game.art.canvas import MIDDLE, picture
from game.art.lettering import letter
from game.art.palette import AZURE, GULES, PURPURE, VERT, Colour
from game.art.pen import Pen
from game.art.people.expressions import Expression
from game.art.typeset import italic, paragraph
from game.campaign.knight import Knight
from game.rules.dice import Dice
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, both
from game.screens import options
from game.screens.bout import Fixture
from game.screens.lists import list_named
from game.screens.series import Series
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.storage.content import challengers
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import buttons, row

_CARD, _BUTTON = 272 + 424j, 280 + 64j
_GROUNDS = (VERT, AZURE, GULES)
_SECOND = "Share the keyboard, or take a mouse or a gamepad each."


def challenge(app: App, skill: str | None) -> None:
    """Rides against the challenger of that skill, or with None against a second player."""
    settings = app.file.settings
    foe = challengers()[skill].knight if skill else settings.knights[RIGHT]
    dice = Dice(fresh_seed(), settings.steady_dice)
    match = Match(FRIENDLY, both(lambda _: SHEETS["knight"]), dice)
    riders = (None, Computer.standard(skill) if skill else None)
    knights = (settings.knights[LEFT], foe)
    app.push(
        lambda: Series(app, Fixture(list_named(settings.level), knights, riders, match)).joust()
    )


class Challenge(Page):
    def compose(self) -> Iterator[Part]:
        app, settings = self.app, self.app.file.settings
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 62j, picture(panels.heading, "Whom will you challenge?"))
        *places, last = row(MIDDLE + 330j, 4, 302)
        for index, (skill, entry) in enumerate(challengers().items()):
            face = picture(
                _foe, entry.knight, _GROUNDS[index], skill.capitalize(), entry.repute, index + 1
            )
            hint = "Three passes. Most lances wins."
            yield Choice(
                places[index],
                _CARD,
                face,
                partial(self._ride, skill),
                hint,
                skill == settings.last_foe,
            )
        face = picture(_foe, settings.knights[RIGHT], PURPURE, "Second player", _SECOND, 0)
        yield Choice(
            last, _CARD, face, partial(self._ride, None), "Three passes. Most lances wins."
        )
        ways = [
            options.knight(app, LEFT, "Your knight"),
            options.knight(app, RIGHT, "Second knight"),
            options.level(app),
            options.dice(app),
        ]
        yield from buttons(MIDDLE + 606j, _BUTTON, ways)

    def _ride(self, skill: str | None) -> None:
        if skill:
            self.app.file.change(last_foe=skill)
        challenge(self.app, skill)


def _foe(pen: Pen, knight: Knight, ground: Colour, title: str, words: str, stars: int) -> None:
    mood = (Expression.CALM, Expression.GLAD, Expression.CALM, Expression.PROUD)[stars]
    cards.leaf(pen, _CARD)
    cards.window(
        pen,
        -82j,
        252 + 240j,
        ground,
        picture(cards.placed, picture(likeness, knight, mood, 0.98, -1), 122j),
    )
    with pen.at(-96 - 170j):
        small_shield(pen, knight.look.arms, 0.5)
    if stars:
        tokens.pips(pen, 90 - 186j, stars, 3)
    letter(pen, 74j, title, 19, within=244)
    letter(pen, 102j, knight.name, 12, within=244)
    paragraph(pen, 132j, italic(words, 16), 240)

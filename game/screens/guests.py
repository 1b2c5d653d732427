"""Challenging one of the player's own knights."""

import math
from collections.abc import Iterator
from functools import partial

from game.arena.skill import HANDS
from game.art.drawing.canvas import MIDDLE, picture
from game.art.things import badges
from game.campaign.face import Expression
from game.campaign.miniature import Figure, Light, Pose, Prop, Role, Setting
from game.campaign.rivals import Rival
from game.campaign.words import counted
from game.rules.sides import LEFT
from game.screens import options
from game.screens.challenge import A_ROW, GROUNDS, THREE_PASSES, Foe, foe_cards, friendly
from game.shell.app import App
from game.storage.guests import guests
from game.ui import panels
from game.ui.extras import extra
from game.ui.hud import small_shield
from game.ui.menu import Laid
from game.ui.page import Page, Part
from game.ui.vistas import vista
from game.ui.ways import Way, buttons


def way_to_guests(app: App) -> Iterator[Way]:
    """If there are any. For the oven."""
    if own := guests():
        art = picture(small_shield, own[0].knight.look.arms, 0.86)
        hint = "Challenge a knight of your own making."
        yield Way(
            "Guests", art, hint, lambda: app.push(Guests(app, own)), counted(len(own), "knight")
        )


class Guests(Page):
    def __init__(self, app: App, own: tuple[Rival, ...]) -> None:
        super().__init__(app)
        self._own = own
        self._leaf, self._leaves = 0, math.ceil(len(own) / A_ROW)

    def compose(self) -> Iterator[Part]:
        app = self.app
        shown = self._own[self._leaf * A_ROW :][:A_ROW]
        yield vista(Setting.PAVILIONS, Light.DAWN)
        if len(shown) <= A_ROW / 2:
            herald = Figure(Role.HERALD, Pose.SPEAKING, Expression.PROUD)
            yield extra(190 + 556j, herald, shown[0].knight, 1.5)
            yield extra(
                1096 + 556j, Figure(Role.SQUIRE, holding=Prop.BANNER), shown[-1].knight, 1.5, -1
            )
        yield Laid(MIDDLE + 62j, picture(panels.heading, "Which guest will you challenge?"))
        yield from foe_cards(map(self._foe, shown), THREE_PASSES)
        ways = [options.knight(app, LEFT, "Your knight"), options.level(app), options.dice(app)]
        if self._leaves > 1:
            page = f"page {self._leaf + 1} of {self._leaves}"
            ways.append(Way("More", picture(badges.spur_on), "", self._turn, page))
        yield from buttons(MIDDLE + 606j, 280 + 64j, ways)

    def _foe(self, guest: Rival) -> Foe:
        rank = list(HANDS).index(guest.skill)
        ride = partial(self.app.push, partial(friendly, self.app, guest.skill, guest.knight))
        return Foe(
            guest.skill.capitalize(), guest.knight, GROUNDS[rank], guest.ways, rank + 1, ride
        )

    def _turn(self) -> None:
        self._leaf = (self._leaf + 1) % self._leaves
        self.app.refresh()

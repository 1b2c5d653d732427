"""Combats between the same two knights, outside any career, for as long as they call for more."""

from msgspec.structs import replace

from game.art.drawing.canvas import picture
from game.art.things import badges
from game.campaign.combats.bills import Bill
from game.campaign.combats.parties import Party
from game.campaign.combats.reckonings import reckoning
from game.campaign.combats.state import Combat
from game.rules.sides import Side, both
from game.screens.combats.affair import Host
from game.screens.combats.order import affair
from game.screens.reins import Reins
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.levels import Level
from game.ui.ways import Way


class Rematches:
    """Wounds heal between them, but a lasting favor is kept, and so is a failed Pure roll."""

    def __init__(self, app: App, bill: Bill, level: Level) -> None:
        self._app, self._bill, self._level = app, bill, level
        self._begun = 0
        self._reins: Reins | None = None

    def screen(self) -> Screen:
        return self.taken_up(self._bill.opened(self._begun, self._level.course))

    def taken_up(self, c: Combat) -> Screen:
        begun = affair(self._app, c, self._level, Host(self._onward), self._reins)
        self._begun, self._reins = self._begun + 1, begun.reins
        return begun.screen()

    def _onward(self, c: Combat) -> list[Way]:
        def marked(side: Side) -> Party:
            party, own = c.parties[side], reckoning(c, side)
            sheet = replace(party.sheet, unshriven=own.unshriven)
            gift = own.lasting if party.person else None
            return replace(party, sheet=sheet, lasting=gift or party.lasting)

        def again() -> None:
            self._bill = self._bill._replace(parties=both(marked))
            self._app.pop(then=self.screen)

        return [
            Way("Rematch", picture(badges.again), "Begin again, healed, with fresh dice.", again),
            Way("Leave", picture(badges.gate), "Leave the field.", self._app.pop),
        ]

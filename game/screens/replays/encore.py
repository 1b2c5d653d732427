"""The blow that has just been struck, once more and slowly."""

from collections.abc import Callable

from game.arena.intents import Act
from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import INK
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease
from game.art.text.typeset import italic, write
from game.art.things import badges
from game.rules.sides import RIGHT
from game.screens.contest import Contest
from game.screens.halts import DEAF
from game.screens.reins import Reins
from game.screens.replays.scenes import LEAD, Glimpse
from game.screens.replays.showing import Showing
from game.shell.app import App
from game.shell.inputs import Command, Input, Kind
from game.ui import cards, prompts
from game.ui.page import EVERY_DEVICE
from game.ui.panels import FOOT_LINE
from game.ui.prompts import Control

_SLOWEST, _SLOW = 0.25, 0.6
_LEAVING = (Command.CHOOSE, Command.BACK, Command.PAUSE, Command.REMATCH)
_TAG, _WORDS = 156 + 32j, "see it again"


class Cry:
    """The prompt that calls for an encore. Two players fill the footer, so theirs hangs above."""

    def __init__(self, app: App, reins: Reins) -> None:
        self._app, self._reins = app, reins
        self.at: Point = MIDDLE + (-300 if reins.sides == [RIGHT] else 300) + FOOT_LINE
        self._hanging = reins.hotseat
        if self._hanging:
            self.at = 1140 + 128j

    def answered(self, given: Input, live: Contest, scene: Callable[[], Glimpse]) -> bool:
        """Whether this calls for it, and so has begun it."""
        off = _TAG if given.point is None else given.point - self.at
        near = abs(off.real) <= _TAG.real / 2 and abs(off.imag) <= _TAG.imag / 2
        chosen = given.command is Command.CHOOSE and (near or given.scanning)
        called = chosen or given.command is Command.REMATCH
        if called:
            self._app.sound.play("menu-choose")
            self._app.push(Encore(self._app, live, scene()))
        return called

    def declined(self, given: Input) -> bool:
        """Whether this says to go on. The one button does so when let go, since a hold calls."""
        if given.scanning:
            return given.command is Command.RIGHT
        return given.act is Act.STRIKE and not given.switching

    def waived(self, given: Input, since: float) -> bool:
        """Whether all have now said to go on: from a verdict so long shown, or from a briefing."""
        said = given.act is Act.STRIKE if since < 0 else since >= DEAF and self.declined(given)
        if said:
            self._app.sound.play("menu-choose")
        return said and self._reins.claim(given.device)

    def draw(self, canvas: Canvas) -> None:
        labels = self._app.devices.labels
        control = Control.CHOOSE if labels.one_button else Control.REMATCH
        if self._hanging:
            canvas.draw(self.at, cards.leaf, _TAG)
        for device in (self._app.device,) if canvas.surface else EVERY_DEVICE:
            if device.kind is Kind.MOUSE:
                canvas.draw(self.at, _button)
            else:
                row = prompts.prompts(device, labels, (control, _WORDS))
                canvas.draw(self.at, prompts.prompt_row, row, 0.5)


def _button(pen: Pen) -> None:
    cards.leaf(pen, _TAG)
    with pen.at(-53):
        cards.roundel(pen, picture(badges.again), 12.5)
    write(pen, -34 + 6j, italic(_WORDS, 17, INK))


class Encore(Showing):
    """It shows a `scene` of the `live` screen, and then goes back to that."""

    hushed = True

    def __init__(self, app: App, live: Contest, scene: Glimpse) -> None:
        super().__init__(app)
        self._live, self._scene, self.murmur = live, scene, live.murmur
        self.time: float = scene.struck_at - LEAD

    def rehearse(self, canvas: Canvas) -> None:
        self._live.rehearse(canvas)
        self._live.warm(canvas)
        self.draw(canvas)

    def handle(self, given: Input) -> None:
        if given.command in _LEAVING:
            self.app.pop()

    def advance(self, elapsed: int) -> None:
        if self.app.turning:
            return
        # What follows a blow is slow already.
        pace = _SLOWEST + (_SLOW - _SLOWEST) * ease(self.time - self._scene.struck_at, 250, 600)
        start, self.time = self.time, self.time + pace * elapsed
        self.sound(self._scene, round(start), round(self.time))
        if self.time >= self._scene.settles:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self._scene.draw(canvas, round(self.time), dice=True)
        self.draw_caption(canvas, "Once more, and slowly", (Control.CHOOSE, "enough"))

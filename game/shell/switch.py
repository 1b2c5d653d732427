"""The one button, in menus: a tap moves on, a hold chooses, and a long hold goes back."""

from collections.abc import Hashable, Iterator

from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.palette import GREEN_INK, PAPER, PARCHMENT, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box
from game.art.pages.ornament import gild
from game.art.text.typeset import bold, italic, write
from game.shell.inputs import Command, Input, Kind

CHOOSES, GOES_BACK = 450, 1600  # milliseconds held

_AT, _WIDTH, _STEPS = MIDDLE + 697j, 460, 12


class Switch:
    def __init__(self) -> None:
        self._control: Hashable = None
        self._pressed: Input | None = None
        self._held_for = 0
        self._spent = False

    def press(self, control: Hashable, given: Input) -> Input:
        """It strikes at once. A mouse has no need to scan, so its click still chooses."""
        self._control, self._pressed, self._held_for = control, given, 0
        self._spent = given.device.kind is Kind.MOUSE
        return given if self._spent else given._replace(command=None, switching=True)

    def spend(self) -> None:
        """The press has done its work, so letting go must not be taken for a choice."""
        self._spent = True

    def release(self, control: Hashable) -> Iterator[Input]:
        if self._pressed and control == self._control:
            device, self._pressed = self._pressed.device, None
            if not self._spent:
                command = Command.CHOOSE if self._held_for >= CHOOSES else Command.RIGHT
                yield Input(device, command, scanning=True)

    def cancel(self) -> None:
        self._pressed = None

    def advance(self, elapsed: int) -> Iterator[Input]:
        self._held_for += elapsed
        if self._pressed and self._held_for >= GOES_BACK:
            device, self._pressed = self._pressed.device, None
            yield Input(device, Command.BACK, scanning=True)

    def draw(self, canvas: Canvas) -> None:
        if self._pressed and self._held_for >= CHOOSES:
            canvas.draw(_AT, _notice, self._spent)
            canvas.draw(_AT, _fuse, _STEPS * (self._held_for - CHOOSES) // (GOES_BACK - CHOOSES))

    def warm(self, canvas: Canvas) -> None:
        for spent in (True, False):
            canvas.sprite(_notice, spent)
        for step in range(_STEPS):
            canvas.sprite(_fuse, step)


def _notice(pen: Pen, spent: bool) -> None:
    """It lies over the footer, so as to hide no choice."""
    pen.fill(box(-MIDDLE, -21, 2 * MIDDLE, 44), PAPER)
    gild(pen, box(-MIDDLE, -25, 2 * MIDDLE, 4), 0.8)
    pen.flat(box(20 - _WIDTH / 2, 7, _WIDTH - 40, 9), PARCHMENT)
    back = italic("Hold on to go back, or to pause.", 18, RUBRIC)
    runs = (back,) if spent else (bold("Let go to choose. ", 18, GREEN_INK), back)
    write(pen, -1j, *runs, align=0.5, within=_WIDTH - 8)


def _fuse(pen: Pen, step: int) -> None:
    pen.flat(box(20 - _WIDTH / 2, 7, (_WIDTH - 40) * (step + 1) / _STEPS, 9), RUBRIC)

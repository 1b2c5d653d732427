"""How any live contest is asked to stop, and how it starts again."""

from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.palette import ARGENT, RUBRIC
from game.art.drawing.pen import Pen
from game.art.text.lettering import letter
from game.shell.inputs import Command, Input, Kind
from game.shell.sound import Sound
from game.ui.hud import PAUSE_AT, PAUSE_RADIUS

DEAF = 400  # after a verdict appears, so that a press meant for what went before cannot skip it
_BEAT, _BEATS = 400, 3


def asks_for_pause(given: Input) -> bool:
    """On a mouse or a gamepad, the button that goes back is the shield."""
    if given.command is Command.CHOOSE and given.point is not None:
        return abs(given.point - PAUSE_AT) <= PAUSE_RADIUS
    escaped = given.command is Command.BACK and (given.device.kind is Kind.KEYS or given.scanning)
    return escaped or given.command is Command.PAUSE


class CountIn:
    """True while it counts."""

    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._left = 0

    def __bool__(self) -> bool:
        return self._left > 0

    def start(self) -> None:
        self._left = _BEAT * _BEATS

    def stop(self) -> None:
        self._left = 0

    def advance(self, elapsed: int) -> None:
        before, self._left = self._left, max(0, self._left - elapsed)
        if before // _BEAT != self._left // _BEAT:
            self._sound.play("stride")

    def draw(self, canvas: Canvas) -> None:
        """A rehearsal bakes the whole count, which begins as soon as a pause is lifted."""
        if not canvas.surface:
            for count in range(1, _BEATS + 1):
                canvas.sprite(_numeral, count)
        elif self:
            canvas.draw(MIDDLE + 250j, _numeral, 1 + (self._left - 1) // _BEAT)


def _numeral(pen: Pen, count: int) -> None:
    letter(pen, 0, str(count), 70, RUBRIC, edge=ARGENT)

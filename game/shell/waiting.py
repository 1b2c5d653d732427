"""The sign that a slow page is on its way, so that a choice never seems unheard."""

from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.palette import PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc, turn
from game.art.pages.ornament import gild

PATIENCE = 600  # milliseconds before it shows

_AT, _BEADS, _STEP = MIDDLE + 360j, 8, 110


def draw(canvas: Canvas, waited: int) -> None:
    if waited >= PATIENCE:
        canvas.draw(_AT, _roundel)
        canvas.draw(_AT + 19 * turn(360 / _BEADS * (waited // _STEP)), _bead)


def warm(canvas: Canvas) -> None:
    canvas.sprite(_roundel)
    canvas.sprite(_bead)


def _roundel(pen: Pen) -> None:
    gild(pen, disc(0, 36))
    pen.flat(disc(0, 31), PAPER, 0.8)
    for bead in range(_BEADS):
        gild(pen, disc(19 * turn(360 / _BEADS * bead), 4), 0.6)


def _bead(pen: Pen) -> None:
    pen.part(disc(0, 6.5), RUBRIC, 1)

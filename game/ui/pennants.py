"""Lesser choices, hung from the top of the page."""

from collections.abc import Iterator, Sequence

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import PAPER, PLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, polygon
from game.art.pages.ornament import gild
from game.art.text.lettering import letter
from game.ui.cards import roundel
from game.ui.menu import Choice
from game.ui.ways import Way, row

_SIZE, _GAP = 88 + 84j, 9


def pennants(x: float, ways: Sequence[Way]) -> Iterator[Choice]:
    for at, way in zip(row(x + 52j, len(ways), _SIZE.real + _GAP), ways, strict=True):
        yield Choice(at, _SIZE, picture(_pennant, way.art, way.title), way.do, way.hint)


def _pennant(pen: Pen, art: Picture, title: str) -> None:
    x, y = _SIZE.real / 2, _SIZE.imag / 2
    hem = [complex(x - x * dag / 4, y - 6 * (dag % 2)) for dag in range(9)]
    cloth = polygon([complex(-x, -y), complex(x, -y), *hem])
    pen.fill(cloth.moved(3j), PLUM, 0.3)
    pen.part(cloth, PAPER, 1.2)
    gild(pen, [box(-x - 2, -y - 2, 2 * x + 4, 5), *(disc(end - y * 1j, 4) for end in (-x, x))], 1)
    with pen.at(-12j):
        roundel(pen, art, 23)
    letter(pen, 28j, title, 11, within=2 * x - 8)

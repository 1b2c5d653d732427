"""The judge, large and small."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.drawing.palette import AZURE, GULES, PURPURE, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc
from game.art.pages.ornament import gild
from game.art.people import judges
from game.art.people.judges import Manner
from game.art.people.judges_cat import deputy
from game.art.text.lettering import letter
from game.art.text.typeset import italic, write
from game.rules.judges import Judge, Temperament
from game.screens.tournament.words import TEMPERAMENTS
from game.ui import cards, panels
from game.ui.menu import Laid

SEAT = 244 + 560j
BESIDE, BESIDE_AT = 776 + 654j, 878 + 341j  # the rest of the page
_GROUNDS = {
    Temperament.HONEST: GULES,
    Temperament.CYNICAL: VERT,
    Temperament.BIASED: AZURE,
    Temperament.GREEDY: VERT,
}


def medallion(pen: Pen, temperament: Temperament, manner: Manner) -> None:
    gild(pen, disc(0, 43))
    with pen.inside(disc(0, 39), _GROUNDS[temperament], 0.7), pen.at(88j, scale=0.33):
        judges.judge(pen, temperament, manner)


def chambers(judge: Judge) -> Iterator[Laid]:
    """With nobody in the seat yet."""
    yield Laid(SEAT.real + 341j, picture(panels.niche, 460 + 654j, _GROUNDS[judge.temperament]))
    yield Laid(BESIDE_AT, picture(panels.panel, BESIDE))
    yield Laid(SEAT, picture(_desk, judge))


def seated(judge: Judge, manner: Manner) -> Laid:
    return Laid(SEAT, *(picture(_large, judge.temperament, manner, shut) for shut in (False, True)))


def vacated(judge: Judge) -> Laid:
    return Laid(SEAT, *(picture(deputy, judge.temperament, shut) for shut in (False, True)))


def _large(pen: Pen, temperament: Temperament, manner: Manner, blink: bool) -> None:
    with pen.at(scale=1.16):
        judges.judge(pen, temperament, manner, blink)


def _desk(pen: Pen, judge: Judge) -> None:
    pen.part(box(-225, 0, 450, 103), PURPURE, 1.2)
    gild(pen, box(-225, 0, 450, 9), 1)
    with pen.at(56j):
        cards.leaf(pen, 424 + 70j)
    letter(pen, 52j, judge.name, 16)
    write(pen, 77j, italic(TEMPERAMENTS[judge.temperament], 18), align=0.5, within=404)

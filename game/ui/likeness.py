"""People as they are set on a page."""

from collections.abc import Iterator

from game.arena.course import heading
from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import AZURE
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.people.expressions import Expression
from game.art.people.portrait import portrait
from game.art.text.lettering import letter
from game.art.text.typeset import italic, write
from game.campaign.arms import Tincture
from game.campaign.knight import Knight
from game.rules.sides import Side
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.menu import Laid

BETWEEN_STALLS = 628 + 654j
_STALL = 312 + 654j
_SILL = 448j


def likeness(
    pen: Pen, knight: Knight, mood: Expression, scale: float, facing: int, blink: bool = False
) -> None:
    with pen.at(scale=scale, stretch=facing):
        portrait(pen, knight, mood, blink)


def sitter(at: Point, knight: Knight, mood: Expression, scale: float, facing: int) -> Laid:
    """From the middle of its bottom edge."""
    awake, blinking = (
        picture(likeness, knight, mood, scale, facing, shut) for shut in (False, True)
    )
    return Laid(at, awake, blinking)


def name_label(pen: Pen, knight: Knight, width: float, words: str = "") -> None:
    """A sill for a sitter, hanging from the origin."""
    with pen.at(32j):
        cards.leaf(pen, complex(width, 64))
    with pen.at(30 - width / 2 + 33j):
        small_shield(pen, knight.look.arms, 0.42)
    letter(pen, 22 + (28j if words else 39j), knight.name, 14, within=width - 72)
    write(pen, 22 + 51j, italic(words, 16), align=0.5, within=width - 72)


def stall(
    side: Side,
    knight: Knight,
    mood: Expression,
    note: str = "",
    words: str | Picture = "",
    glorious: bool = False,
) -> Iterator[Laid]:
    """A knight in a niche at one side of the page, with words or a picture at its foot."""
    x = _middle_of(side)
    ground = AZURE if knight.look.arms.field is not Tincture.AZURE else panels.WINE
    yield Laid(x + panels.CENTRE.imag * 1j, picture(panels.niche, _STALL, ground))
    if glorious:
        yield Laid(x + 240j, picture(panels.glory, 150))
    yield sitter(x + _SILL, knight, mood, 1.42, heading(side))
    yield Laid(x + _SILL, picture(name_label, knight, 292, note))
    if isinstance(words, Picture):
        yield Laid(x + 594j, words)
    else:
        yield (
            said(side, words) if words else Laid(x + 588j, picture(panels.achievement, knight.look))
        )


def said(side: Side, words: str) -> Laid:
    """By the knight in a stall."""
    return Laid(_middle_of(side) + 594j, picture(panels.speech, 288 + 124j, words, -76j))


def _middle_of(side: Side) -> float:
    return MIDDLE - heading(side) * 470

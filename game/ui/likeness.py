"""People as they are set on a page."""

from game.art.canvas import picture
from game.art.lettering import letter
from game.art.pen import Pen
from game.art.people.expressions import Expression
from game.art.people.portrait import portrait
from game.art.shapes import Point
from game.art.typeset import italic, write
from game.campaign.knight import Knight
from game.ui import cards
from game.ui.hud import small_shield
from game.ui.page import Laid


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

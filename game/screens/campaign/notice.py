"""The cry of an event: what it is, what is at stake, and who will be there."""

from game.arena.skill import HANDS
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import AZURE, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.realm.emblems import emblem
from game.art.text.lettering import letter
from game.art.text.typeset import bold, column, depth_of, italic, roman, write
from game.art.things import tokens
from game.campaign.career.steps import Offer
from game.ui import cards
from game.ui.hud import small_shield
from game.ui.ways import row

WIDTH = 276
SIZE = complex(WIDTH, 474)
_LEAST_PICTURE = 50


def notice(
    pen: Pen, offer: Offer, place: str, art: Picture | None = None, size: complex = SIZE
) -> None:
    """Hangs from the origin. Its picture, `art` or else an emblem, takes what room is left."""
    width, rivals = size.real, () if art else offer.rivals[:3]
    least = 19 if art else 16
    for body in range(least + 4 * pen.larger, least - 1, -1):
        told = [italic(offer.text, body, INK), *(roman(stake, body) for stake in offer.stakes)]
        told += [bold(offer.warning, body, RUBRIC)] if offer.warning else []
        deep = depth_of(told, width, 4)
        if (spare := size.imag - 74 - deep - 76 * bool(rivals)) >= _LEAST_PICTURE:
            break
    tall = min(300 if art else size.imag / 2, max(_LEAST_PICTURE, spare))
    art = art or picture(cards.placed, picture(emblem, offer.occasion), 0, min(1.6, tall / 124))
    cards.window(pen, 0.5j * tall, complex(width, tall), AZURE, art)
    letter(pen, (tall + 28) * 1j, offer.title, 15, within=width)
    write(pen, (tall + 50) * 1j, bold(place, 16, RUBRIC), align=0.5, within=width)
    y = (tall + 57 + body) * 1j
    with pen.enlarged(1):
        column(pen, y, told, width, between=4)
    for at, rival in zip(row(y + (deep + 8) * 1j, len(rivals), 94), rivals, strict=True):
        with pen.at(at):
            small_shield(pen, rival.knight.look.arms, 0.36)
            write(pen, 36j, roman(rival.knight.called, 16), align=0.5, within=90)
            with pen.at(48j, scale=0.66):
                tokens.pips(pen, 0, list(HANDS).index(rival.skill) + 1, len(HANDS))

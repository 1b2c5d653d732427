"""A knight's head and shoulders."""

from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, outline
from game.art.outfits.splendid import glory
from game.art.people.apparitions import apparition
from game.art.people.expressions import Expression, mood_of, nodding
from game.art.people.hair import circlet, hair_before, hair_behind
from game.art.people.head import neck, visage
from game.art.people.shoulders import collar, shoulders
from game.campaign.face import Mark
from game.campaign.knight import Harness, Knight, Nature

_HEAD, _HEAD_SCALE = 2 - 151j, 1.06
_THROAT = outline("-40,-140! 40,-140! 30,-90! 8,-70! -40,-90!")


def portrait(
    pen: Pen, knight: Knight, expression: Expression = Expression.CALM, blink: bool = False
) -> None:
    """From the middle of its bottom edge."""
    face, mood = knight.face, mood_of(expression, blink)
    look = knight.look
    if look.nature is not Nature.MORTAL:
        apparition(pen, look.nature, mood)
        return
    if look.harness is Harness.WHITE:
        with pen.at(_HEAD + 4j):
            glory(pen, 91, 0)
    with pen.at(_HEAD, scale=_HEAD_SCALE), nodding(pen, mood):
        hair_behind(pen, face.hairstyle, face.hair)
    with pen.clip(box(-100, -140, 200, 140)):
        shoulders(pen, look.harness, look.arms)
        with pen.clip(_THROAT), pen.at(_HEAD, scale=_HEAD_SCALE):
            neck(pen, face)
        collar(pen, look.harness)
    with pen.at(_HEAD, scale=_HEAD_SCALE), nodding(pen, mood):
        visage(pen, face, mood)
        hair_before(pen, face.hairstyle, face.hair)
        if face.mark == Mark.CIRCLET:
            circlet(pen)

"""The master of the yard, and the scrolls that he speaks from."""

from game.arena.yard.exercises import Medal
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import INK, VERT
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.art.yard.emblems import medal
from game.art.yard.quintain import ARMS
from game.campaign.arms import Crest
from game.campaign.face import Age, Beard, Brows, Face, Hair, Hairstyle, Jaw, Nose, Skin
from game.campaign.knight import Coat, Knight, Look
from game.ui import cards
from game.ui.likeness import likeness

MASTER = Knight(
    "Master Odo",
    Look(ARMS, Crest.SUN, Coat.GREY),
    Face(
        skin=Skin.RUDDY,
        hair=Hair.WHITE,
        hairstyle=Hairstyle.BALD,
        beard=Beard.WHISKERS,
        age=Age.OLD,
        jaw=Jaw.ROUND,
        nose=Nose.BROAD,
        brows=Brows.BUSHY,
    ),
)
BESIDE_HIM = -428  # on a scroll: where the room to his right begins


def master(pen: Pen, mood: Expression) -> None:
    """At the left of `ornament.scroll`, which hangs from the origin."""
    sitting = picture(cards.placed, picture(likeness, MASTER, mood, 0.8, 1), 112j)
    cards.window(pen, -502 + 90j, 132 + 152j, VERT, sitting)


def brief(pen: Pen, art: Picture, title: str, words: str, bars: tuple[int, ...] = ()) -> None:
    """What the coming passes are for, and the scores that earn medals."""
    master(pen, Expression.CALM)
    with pen.at(BESIDE_HIM + 76 + 90j):
        cards.roundel(pen, art, 58)
    at = BESIDE_HIM + 156 + (54j if bars else 80j)
    letter(pen, at, title, 21 if bars else 27, align=0)
    write(pen, at + (34j if bars else 46j), italic(words, 21 if bars else 24, INK), within=620)
    for won, bar in enumerate(bars, 1):
        place = at.real + 104 * won - 84 + 126j
        with pen.at(place):
            medal(pen, Medal(won), 19)
        write(pen, place + 28 + 8j, bold(str(bar), 21))

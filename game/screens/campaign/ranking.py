"""The ranking of the realm's knights, and what each rival thinks of a hero."""

from collections.abc import Iterator

from game.art.canvas import picture
from game.art.ornament import gild
from game.art.palette import GREEN_INK, INK, PAPER, RUBRIC
from game.art.pen import Pen
from game.art.shapes import symmetric
from game.art.typeset import bold, italic, numeral, roman, write
from game.campaign.career.field import feeling
from game.campaign.knight import Knight
from game.screens.campaign.errantry import Leaf
from game.screens.tournament.scouting import leaflet
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Part

_ROW, _LINES = 470 + 48j, 10
_ARROW = symmetric("0,-7! 7,5! 0,5")


class Ranking(Leaf):
    leaving = "back"

    def compose(self) -> Iterator[Part]:
        career, rivals = self.career, self.errantry.world.rivals
        heroes = {hero.knight.name: hero.knight for hero in career.heroes}
        yield Laid(520 + 341j, picture(panels.panel, 1012 + 654j))
        yield Laid(1146 + 341j, picture(panels.panel, 240 + 654j, PAPER))
        yield Laid(
            520 + 58j, picture(panels.heading, "The first knight is the king’s favourite", 17)
        )
        for rank, peer in enumerate(career.ranking):
            column, line = divmod(rank, _LINES)
            rival = None if peer.name in heroes else rivals[peer.name]
            regard = feeling(self.hero.regard.get(peer.name, 0)) if rival else None
            knight, risen = rival.knight if rival else heroes[peer.name], peer.was - rank - 1
            face = picture(_row, rank + 1, knight, peer.reputation, risen, regard)
            scouted = Laid(1146 + 341j, picture(leaflet, rival)) if rival else None
            yield Choice(
                complex(276 + 488 * column, 126 + 56 * line),
                _ROW,
                face,
                lambda: None,
                detail=scouted,
            )


def _row(
    pen: Pen, rank: int, knight: Knight, reputation: int, risen: int, regard: str | None
) -> None:
    """A hero has no `regard`."""
    if regard is not None:
        cards.leaf(pen, _ROW)
    else:
        gild(pen, cards.plaque(_ROW))
    write(pen, -200 + 7j, bold(str(rank), 19), align=1)
    if risen:
        pen.fill(_ARROW.moved(-186, 0 if risen > 0 else 180), GREEN_INK if risen > 0 else RUBRIC)
    with pen.at(-154):
        small_shield(pen, knight.look.arms, 0.34)
    write(pen, -128 + 6j, roman(knight.name), within=214)
    write(pen, 186 + 6j, italic(regard or "", 16, INK), align=1, within=96)
    write(pen, 224 + 7j, bold(numeral(reputation), 19, RUBRIC), align=1)

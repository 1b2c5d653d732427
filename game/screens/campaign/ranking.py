"""The ranking of the realm's knights, and what each rival thinks of a hero."""

from collections.abc import Iterator, Sequence

from game.art.drawing.canvas import picture
from game.art.drawing.palette import GREEN_INK, INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import symmetric
from game.art.pages.ornament import gild
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, measure, paragraph, roman, write
from game.campaign.career.field import feeling
from game.campaign.career.state import Peer
from game.campaign.knight import Knight
from game.campaign.words import numeral
from game.screens.campaign.session import HeroPage
from game.screens.tournament.scouting import leaflet, sitting
from game.ui import cards, panels
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Part

_ROW, _LINES = 470 + 48j, 10
_ARROW = symmetric("0,-7! 7,5! 0,5")


class Ranking(HeroPage):
    leaving = "back"

    def compose(self) -> Iterator[Part]:
        career, rivals = self.career, self.session.world.rivals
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
            about = (
                picture(leaflet, rival, f"Number {rank + 1}")
                if rival
                else picture(_place, knight, rank, tuple(career.ranking))
            )
            yield Choice(
                complex(276 + 488 * column, 126 + 56 * line),
                _ROW,
                face,
                lambda: None,
                preferred=peer.name == self.hero.knight.name,
                detail=Laid(1146 + 341j, about),
            )


def _place(pen: Pen, knight: Knight, rank: int, ranking: Sequence[Peer]) -> None:
    """A hero's own leaflet: how far there is to go."""
    sitting(pen, "The favourite" if rank == 0 else f"Number {rank + 1}", knight)
    own = ranking[rank].reputation
    write(pen, -62j, italic(f"{numeral(own)} reputation", 16), align=0.5)
    others = {"The favourite": 0, "Next above": rank - 1, "Next below": rank + 1}
    shown = {place: title for title, place in reversed(others.items()) if place != rank}
    for index, place in enumerate(sorted(shown.keys() & range(len(ranking)))):
        peer = ranking[place]
        lead = peer.reputation - own
        gap = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level with you"
        letter(pen, (116 * index - 10) * 1j, shown[place], 12)
        paragraph(pen, (116 * index + 13) * 1j, italic(f"{peer.name} is {gap}.", 16, INK), 212)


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
    felt = italic(regard or "", 16, INK)
    write(pen, -132 + 6j, roman(knight.name), within=312 - measure(felt))
    write(pen, 192 + 6j, felt, align=1)
    write(pen, 224 + 7j, bold(numeral(reputation), 19, RUBRIC), align=1)

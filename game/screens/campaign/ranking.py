"""The ranking of the realm's knights, and what each rival thinks of a hero."""

from collections.abc import Iterator, Sequence

from game.art.arms.heraldry import PIGMENTS
from game.art.drawing.canvas import picture
from game.art.drawing.palette import ARGENT, GREEN_INK, INK, PAPER, RUBRIC, mix
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, symmetric
from game.art.pages.ornament import gild
from game.art.people.expressions import Expression
from game.art.rooms import royal_stand
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, measure, paragraph, write
from game.art.things import symbols
from game.campaign.career.field import ENEMY, FRIEND, feeling
from game.campaign.career.state import Peer
from game.campaign.knight import Knight
from game.campaign.miniature import Figure, Pose, Role
from game.campaign.words import numeral
from game.screens.campaign.session import HeroPage
from game.screens.tournament.scouting import leaflet, sitting
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.hud import small_shield
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import row

_STAND_AT, _STAND = 520 + 341j, 1012 + 654j
_FLOORS = (282, 470, 658)  # of the tiers, down the page
_BY_THE_KING = 4
_HIGH_SEAT, _SEAT = 184 + 186j, 114 + 168j
_THRONE = 126 + _FLOORS[0] * 1j
_ARROW = symmetric("0,-7! 7,5! 0,5")


class Ranking(HeroPage):
    leaving = "back"

    def compose(self) -> Iterator[Part]:
        career, rivals = self.career, self.session.world.rivals
        heroes = {hero.knight.name: hero.knight for hero in career.heroes}
        yield Laid(_STAND_AT, picture(_stand))
        yield Laid(1146 + 341j, picture(panels.panel, 240 + 654j, PAPER))
        yield Laid(_THRONE, picture(royal_stand.cloth_of_estate))
        yield extra(_THRONE - 2j, Figure(Role.KING, Pose.SITTING), self.hero.knight, 0.8)
        yield Laid(
            520 + 46j, picture(panels.heading, "The first knight is the king’s favourite", 17)
        )
        seats = _seats(len(career.ranking))
        for rank, (peer, (at, size)) in enumerate(zip(career.ranking, seats, strict=False)):
            rival = None if peer.name in heroes else rivals[peer.name]
            regard = self.hero.regard.get(peer.name, 0) if rival else None
            knight, risen = rival.knight if rival else heroes[peer.name], peer.was - rank - 1
            about = (
                picture(leaflet, rival, f"Number {rank + 1}")
                if rival
                else picture(_place, knight, rank, tuple(career.ranking))
            )
            yield Choice(
                at,
                size,
                picture(_seat, size, rank + 1, knight, peer.reputation, risen, regard),
                lambda: None,
                f"{peer.name} has {numeral(peer.reputation)} reputation.",
                preferred=peer.name == self.hero.knight.name,
                detail=Laid(1146 + 341j, about),
            )


def _seats(count: int) -> Iterator[tuple[Point, complex]]:
    """The place and size of each, from the king's side down."""
    for at in row(622 + (_FLOORS[0] - _HIGH_SEAT.imag / 2) * 1j, _BY_THE_KING, 198):
        yield at, _HIGH_SEAT
    lower = (count - _BY_THE_KING) // 2
    for floor, seated in zip(_FLOORS[1:], (count - _BY_THE_KING - lower, lower), strict=True):
        for at in row(_STAND_AT.real + (floor - _SEAT.imag / 2) * 1j, seated, _SEAT.real + 10):
            yield at, _SEAT


def _stand(pen: Pen) -> None:
    top = (_STAND_AT - _STAND / 2).imag
    with pen.at(-_STAND / 2):
        royal_stand.royal_stand(pen, _STAND, [floor - top for floor in _FLOORS])
    panels.edged(pen, _STAND)


def _place(pen: Pen, knight: Knight, rank: int, ranking: Sequence[Peer]) -> None:
    """A hero's own leaflet: how far there is to go."""
    sitting(pen, "The favourite" if rank == 0 else f"Number {rank + 1}", knight)
    own = ranking[rank].reputation
    write(pen, -62j, italic(f"{numeral(own)} reputation", 18), align=0.5)
    others = {"The favourite": 0, "Next above": rank - 1, "Next below": rank + 1}
    shown = {place: title for title, place in reversed(others.items()) if place != rank}
    for index, place in enumerate(sorted(shown.keys() & range(len(ranking)))):
        peer = ranking[place]
        lead = peer.reputation - own
        gap = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level with you"
        letter(pen, (116 * index - 12) * 1j, shown[place], 13)
        paragraph(pen, (116 * index + 13) * 1j, italic(f"{peer.name} is {gap}.", 18, INK), 212)


def _seat(
    pen: Pen,
    size: complex,
    rank: int,
    knight: Knight,
    reputation: int,
    risen: int,
    regard: int | None,
) -> None:
    """A hero has no `regard`."""
    cards.leaf_or_gilt(pen, size, regard is None)
    half, pane = size / 2, size - 10 - 60j
    sill = (half.imag - 51) * 1j
    sitter = picture(likeness, knight, _look(regard), pane.imag / 222, -1)
    ground = mix(PIGMENTS[knight.look.arms.field], PAPER, 0.3)
    cards.window(pen, -25j, pane, ground, picture(cards.placed, sitter, 0.5j * pane.imag))
    medal = (half - 13 - 13j).conjugate()  # away from the pointing hand
    gild(pen, disc(medal, 16), 1)
    write(pen, medal + 6j, bold(str(rank), 18), align=0.5)
    if felt := feeling(regard or 0):
        run = italic(felt, 16, GREEN_INK if regard and regard > 0 else RUBRIC)
        with pen.at(sill - 16j):
            pen.part(cards.plaque(min(pane.real, measure(run) + 16) + 21j, notch=3), ARGENT, 0.7)
            write(pen, 5j, run, align=0.5, within=pane.real - 8)
    letter(pen, sill + 21j, knight.called, 13, within=pane.real)
    with pen.at(sill + 37j):
        cards.placed(pen, picture(small_shield, knight.look.arms, 0.2), 20 - half.real)
        cards.placed(pen, picture(symbols.laurel), -8, 0.2)
        write(pen, 6 + 7j, bold(numeral(reputation), 19, RUBRIC))
        if risen:
            arrow = _ARROW.moved(half.real - 14, 0 if risen > 0 else 180)
            pen.fill(arrow, GREEN_INK if risen > 0 else RUBRIC)


def _look(regard: int | None) -> Expression:
    if regard is None or ENEMY < regard < FRIEND:
        return Expression.CALM
    return Expression.GLAD if regard > 0 else Expression.ANGRY

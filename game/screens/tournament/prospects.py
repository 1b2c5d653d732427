"""One knight's part of the field, drawn narrow enough for a margin."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.drawing.palette import FAR_INK, GLOW, GOLD, GULES, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, polygon, segment
from game.art.pages.ornament import notched
from game.art.text.lettering import letter
from game.art.text.typeset import italic, write
from game.campaign.tournament.standings import bracket, standings
from game.campaign.tournament.state import Tournament
from game.campaign.words import ordinal
from game.rules.events import Draw
from game.screens.tournament import charts
from game.screens.tournament.words import told_apart
from game.ui import cards
from game.ui.menu import Laid

_PLACES = 16  # in the first column of a bracket
_ROWS = 14  # of the standings
_TOP, _DEPTH = -252, 526
_SHIELDS = (0.27, 0.34, 0.36, 0.36)  # the scale of each column's


def charted(t: Tournament) -> bool:
    """A wager has no field, and the ride-off is no part of the bracket."""
    return not t.event.friendly and t.round.draw is not Draw.RIDE_OFF


def chart(t: Tournament, who: int, centre: Point) -> Iterator[Laid]:
    yield Laid(centre - 286j, picture(_title, t.round.title))
    yield from (_neighbours if t.round.draw is Draw.QUALIFIER else _ladder)(t, who, centre)


def _title(pen: Pen, title: str) -> None:
    letter(pen, 0, title, 16, within=216)


def _neighbours(t: Tournament, who: int, centre: Point) -> Iterator[Laid]:
    table, names = standings(t), told_apart(t.entrants)
    own = next(rank for rank, record in enumerate(table) if record.who == who)
    first = max(0, min(len(table) - _ROWS, own - _ROWS // 2))
    yield Laid(centre - 260j, picture(_cut, t.event.cut))
    for rank in range(first, first + _ROWS):
        at, record = centre + (36 * (rank - first) - 226) * 1j, table[rank]
        yield Laid(at, charts.table_row(t, rank, record, names[record.who]))
        if rank == t.event.cut:
            yield Laid(at - 18j, picture(_cut_line))


def _cut(pen: Pen, cut: int) -> None:
    write(pen, 0, italic(f"The best {cut} go on.", 18), align=0.5, within=216)


def _cut_line(pen: Pen) -> None:
    pen.line(segment(-113, 113), 3, GULES)


def _ladder(t: Tournament, who: int, centre: Point) -> Iterator[Laid]:
    columns = bracket(t)
    now = next(depth for depth, column in enumerate(columns) if len(column) == 2 * len(t.bouts))
    rounds = (*(ordinal(number).capitalize() for number in range(1, len(columns) - 1)), "Final")
    if len(columns[now]) > _PLACES:  # the knight's own half of the draw
        half = columns[now].index(who) // _PLACES
        columns = [each[half * len(each) // 2 :][: len(each) // 2] for each in columns[:-1]]
    else:
        passed = len(columns) - _PLACES.bit_length()
        columns, rounds, now = columns[passed:], rounds[passed:], now - passed
    own = columns[now].index(who)
    yield Laid(centre, picture(_rungs, now, own))
    yield Laid(centre, picture(_headings, rounds[: len(_SHIELDS)], now))
    for depth, scale in enumerate(_SHIELDS):
        for index in range(len(columns[depth])):
            yield from charts.hung(t, columns, depth, index, centre + _place(depth, index), scale)
    yield Laid(centre + _place(now, own), picture(_flag, -1 if now == len(_SHIELDS) - 1 else 1))


def _headings(pen: Pen, rounds: tuple[str, ...], now: int) -> None:
    for depth, name in enumerate(rounds):
        ink = RUBRIC if depth == now else FAR_INK
        letter(pen, complex(_place(depth, 0).real, _TOP - 7), name, 9.4, ink, ink)


def _flag(pen: Pen, way: int) -> None:
    """It flies from the knight's shield."""
    with pen.at(stretch=way):
        pen.part(polygon((17 - 12j, 68 - 12j, 61, 68 + 12j, 17 + 12j)), GOLD, 1)
    letter(pen, 40 * way + 6j, "You", 11, INK, INK)


def _place(depth: int, index: int) -> Point:
    return complex(50 * depth - 92, _TOP + _DEPTH * (index + 0.5) / (_PLACES >> depth))


def _rung(depth: int, index: int) -> list[Point]:
    start, end = _place(depth, index), _place(depth + 1, index // 2)
    corner = start.real + 24
    return [start, complex(corner, start.imag), complex(corner, end.imag), end - 24 * (depth == 3)]


def _rungs(pen: Pen, now: int, own: int) -> None:
    """With the bout at hand framed, and the way from it to the cup in red."""
    upper, lower = _place(now, own & ~1), _place(now, own | 1)
    frame = notched(upper.real - 22, upper.imag - 22, 44, (lower - upper).imag + 44, 5)
    pen.flat(frame, GLOW, 1, RUBRIC)
    for depth in range(len(_SHIELDS)):
        rungs = [polygon(_rung(depth, index), closed=False) for index in range(_PLACES >> depth)]
        pen.line(rungs, 1.2, FAR_INK)
    way = [at for depth in range(now, len(_SHIELDS)) for at in _rung(depth, own >> depth - now)]
    pen.line(polygon(way, closed=False), 2.8, GULES)

    cards.placed(pen, picture(charts.prize), way[-1], 0.5)

"""The field at a glance: a bracket, or the standings. Any bout still to come may be chosen."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from game.art.arms.heraldry import SHIELD
from game.art.drawing.canvas import Gauge, Picture, bake, picture
from game.art.drawing.palette import (
    AZURE,
    FAINT_INK,
    FAR_INK,
    GLOW,
    GULES,
    INK,
    PAPER,
    PARCHMENT,
    RUBRIC,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, segment
from game.art.drawing.sprite import Sprite
from game.art.pages.ornament import gild
from game.art.rooms.shield_tree import shield_tree
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import symbols, treasures
from game.campaign.arms import Arms
from game.campaign.knight import Knight
from game.campaign.tournament.standings import Standing, bracket, standings
from game.campaign.tournament.state import Tournament
from game.rules.events import Draw
from game.screens.tournament.words import told_apart
from game.ui import cards
from game.ui.hud import small_shield
from game.ui.menu import Choice, Laid
from game.ui.page import Part

SIZE, CENTRE = 968 + 654j, 498 + 341j
_ROW = 226 + 35j
_SPOT = 34 + 34j

_Begin = Callable[[int], object]


def _hint(t: Tournament, number: int) -> str:
    left, right = (t.entrants[who] for who in t.bouts[number].riders)
    return f"{'Ride' if left.person else 'Watch'}: {left.knight.name} against {right.knight.name}."


def _shield(at: Point, knight: Knight, scale: float) -> Laid:
    return Laid(at, picture(small_shield, knight.look.arms, scale))


def tree(t: Tournament, begin: _Begin) -> Iterator[Part]:
    columns = bracket(t)
    field, names = len(columns[0]), told_apart(t.entrants)
    scale = 0.3 if field > 16 else 0.44
    yield Laid(CENTRE, picture(_branches, field))
    for depth, column in enumerate(columns):
        for index, who in enumerate(column):
            at = CENTRE + _node(field, depth, index)
            yield from hung(t, columns, depth, index, at, scale)
            if who is not None and not depth:
                entrant = t.entrants[who]
                out = any(
                    bout.loser == who
                    for r, bouts in zip(t.event.rounds, t.rounds, strict=False)
                    if r.draw is Draw.KNOCKOUT
                    for bout in bouts
                )
                yield Laid(
                    at,
                    picture(_name, names[who], index >= field / 2, entrant.person, out, scale),
                )
    for number, bout in enumerate(t.bouts):
        if t.round.draw is Draw.RIDE_OFF:
            at = CENTRE + 236j
            yield Laid(at - 40j, picture(_caption, "For third place"))
            for way, who in zip((-1, 1), bout.riders, strict=True):
                yield _shield(at + 48 * way, t.entrants[who].knight, scale)
        else:
            at = CENTRE + _node(field, (field // len(t.bouts)).bit_length() - 1, number)
        if not bout.done:
            yield Choice(at, _SPOT, picture(_spot), partial(begin, number), _hint(t, number))


def hung(
    t: Tournament,
    columns: Sequence[Sequence[int | None]],
    depth: int,
    index: int,
    at: Point,
    scale: float,
) -> Iterator[Laid]:
    """The shield at one place of a bracket: gilt if it is a player's, and struck out if beaten."""
    who = columns[depth][index]
    if who is None:
        yield Laid(at, picture(_vacant, scale))
        return
    if t.entrants[who].person:
        yield Laid(at, picture(_halo, scale))
    yield _shield(at, t.entrants[who].knight, scale)
    if depth + 1 < len(columns) and columns[depth + 1][index // 2] not in (None, who):
        yield Laid(at, picture(_struck_out, scale))


def _node(field: int, depth: int, index: int) -> Point:
    """The two halves of the draw grow toward each other."""
    count, rounds = field >> depth, field.bit_length() - 1
    if count == 1:
        return 0
    half = count // 2
    x = 352 - 284 * depth / (rounds - 1)
    return complex(x if index >= half else -x, 624 * ((index % half + 0.5) / half - 0.5))


def _branches(pen: Pen, field: int) -> None:
    rounds = field.bit_length() - 1
    boughs = [
        (
            _node(field, depth, index),
            _node(field, depth + 1, index // 2),
            7.5 * 0.68 ** (rounds - depth - 1),
        )
        for depth in range(rounds)
        for index in range(field >> depth)
    ]
    shield_tree(pen, SIZE, boughs)
    with pen.at(-96j):
        prize(pen)


def prize(pen: Pen) -> None:
    gild(pen, disc(0, 56))
    pen.part(disc(0, 51), AZURE, 0.8)
    cards.placed(pen, picture(treasures.cup, 1), 0, 0.78)


def _vacant(pen: Pen, scale: float) -> None:
    pen.flat(SHIELD.moved(scale=scale * 0.86), PARCHMENT, 1, FAR_INK)


def _halo(pen: Pen, scale: float) -> None:
    gild(pen, disc(0, 68 * scale), 0.8)


def _struck_out(pen: Pen, scale: float) -> None:
    pen.fill(SHIELD.moved(scale=scale * 1.1), PAPER, 0.6)
    pen.line(segment(scale * (-48 + 48j), scale * (48 - 48j)), 2.6, GULES)


def _name(pen: Pen, name: str, right: bool, person: bool, out: bool, scale: float) -> None:
    run = bold(name, 18, RUBRIC) if person else italic(name, 18) if out else roman(name, 18)
    write(pen, (68 * scale + 4) * (1 if right else -1) + 6j, run, align=not right, within=90)


def _caption(pen: Pen, text: str) -> None:
    with pen.at(-5j):
        cards.leaf(pen, 170 + 30j)
    letter(pen, 0, text, 12, within=156)


def _spot(pen: Pen) -> None:
    cards.leaf(pen, _SPOT)
    with pen.at(scale=0.28):
        symbols.eye(pen)


def table(t: Tournament, begin: _Begin) -> Iterator[Part]:
    yield Laid(CENTRE, picture(_cut_line, t.event.cut))
    waiting = {who: n for n, bout in enumerate(t.bouts) if not bout.done for who in bout.riders}
    names = told_apart(t.entrants)
    for rank, record in enumerate(standings(t)):
        column, line = divmod(rank, 16)
        at = CENTRE + complex(232 * (column - 1.5) + (7 if column > 1 else -7), 37 * line - 256)
        face = table_row(t, rank, record, names[record.who])
        if (number := waiting.get(record.who)) is None:
            yield Laid(at, face)
        else:
            yield Choice(at, _ROW, face, partial(begin, number), _hint(t, number))


def table_row(t: Tournament, rank: int, record: Standing, name: str) -> Picture:
    entrant = t.entrants[record.who]
    arms = entrant.knight.look.arms
    return picture(_standing, rank + 1, name, arms, record, entrant.person, entrant.jailed)


def _cut_line(pen: Pen, cut: int) -> None:
    pen.fill(box(-474, -316, 468, 632), GLOW, 0.5)
    pen.line(segment(-316j, 316j), 4, GULES)
    letter(pen, -240 - 298j, f"The best {cut} go on", 13)
    letter(pen, 240 - 298j, "Below the cut", 13)
    for column in range(4):
        x = 232 * (column - 1.5) + (7 if column > 1 else -7)
        write(pen, x + 112 - 279j, italic("won–lost, lances", 16), align=1)


def _standing(
    pen: Pen, rank: int, name: str, arms: Arms, record: Standing, person: bool, jailed: bool
) -> None:
    area = box(-_ROW.real / 2, -_ROW.imag / 2, _ROW.real, _ROW.imag)
    if person:
        gild(pen, area, 0.8)
    else:
        pen.flat(area, PAPER, 0.6, PARCHMENT)
    write(pen, -88 + 6j, italic(str(rank), 16, INK if person else FAINT_INK), align=1)
    for piece, x, y in _badge(arms, pen.scale).pieces:
        pen.stamp(piece, pen.pixel(-70) + complex(x, y))
    write(pen, -52 + 6j, bold(name, 16) if person else roman(name, 16), within=94)
    write(pen, 80 + 6j, bold("jail" if jailed else f"{record.wins}–{record.losses}", 16), align=1)
    write(pen, 108 + 6j, italic(str(record.lances), 16), align=1)


@lru_cache(maxsize=64)
def _badge(arms: Arms, scale: float) -> Sprite:
    """Every row changes with each round, but its shield does not."""
    return bake(Gauge(scale), small_shield, arms, 0.26)

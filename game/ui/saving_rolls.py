"""The Road's rolls, told in rows as a verdict tells a d20: dice, named modifiers, total, result.

A `Telling` hangs from the top of an `ornament.scroll` of the verdict's width, and plays itself out
as its age grows: each throw tumbles in, doubles roll on, and then the sum is written.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import (
    ARGENT,
    GREEN_INK,
    INK,
    PARCHMENT,
    ROSE,
    RUBRIC,
    Colour,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, segment
from game.art.drawing.tween import share
from game.art.text.lettering import letter
from game.art.text.typeset import Run, bold, italic, measure, roman, write
from game.campaign.words import numeral
from game.rules.road.combat import Round
from game.rules.road.fighters import Total
from game.rules.road.saves import Save
from game.rules.road.skirmish import worth
from game.rules.rolls import Modifiers
from game.rules.sides import SIDES, Pair
from game.ui.dice import LARGEST, TUMBLE, Die, draw_die, glory, throw_dice
from game.ui.modifiers import modifier_runs

HEAD = 44  # above the first row, for a headline

_WRITING = 200
_BADGE, _DEED, _DICE, _TOTAL, _END = -556, -534, -352, 150, 572
_DICE_ROOM, _GAP = 260, 14


class Roller(NamedTuple):
    name: str
    badge: Picture  # about 30 across, such as `hud.small_shield`
    colour: Colour = ARGENT  # of the dice


class Row(NamedTuple):
    badge: Picture
    deed: str
    throws: tuple[tuple[Die, ...], ...]  # each after the first was earned by doubles
    modifiers: Modifiers
    total: int
    against: tuple[Run, ...]
    result: Run
    opposed: bool = False  # its result waits for the other rows' dice


def save_row(roller: Roller, deed: str, save: Save, made: str = "", failed: str = "") -> Row:
    """`deed` follows the roller's name, so it begins with a space."""
    kept, *rolled_on = save.throws
    throws = [throw_dice(save.cast, kept, roller.colour)]
    throws += [(Die(a, roller.colour), Die(b, roller.colour)) for a, b in rolled_on]
    words = (made or "Saved") if save.made else "Fumble" if save.fumbled else failed or "Failed"
    return Row(
        roller.badge,
        roller.name + deed,
        tuple(throws),
        save.modifiers,
        save.total,
        (
            italic(" needing ", 16),
            bold(str(save.target), 18),
            italic(f" (difficulty {save.level})", 16),
        ),
        bold(words, 17, GREEN_INK if save.made else RUBRIC),
    )


def rival_row(roller: Roller, deed: str, save: Save, mark: int | None) -> Row:
    """A roll against another's, and not for a level. With no `mark` to beat, it sets one."""
    row = save_row(roller, deed, save)
    if mark is None:
        return row._replace(against=(), result=row.result if save.fumbled else bold("The mark", 17))
    result = bold("Higher", 17, GREEN_INK) if worth(save) > mark else bold("Lower", 17, RUBRIC)
    against = italic(" against ", 16), bold(str(mark), 18)
    return row._replace(against=against, result=row.result if save.fumbled else result)


def total_row(
    roller: Roller, deed: str, total: Total, result: Run, against: int | None = None
) -> Row:
    throw = tuple(Die(face, roller.colour) for face in total.faces)
    foe = () if against is None else (italic(" against ", 16), bold(str(against), 18))
    return Row(
        roller.badge, roller.name + deed, (throw,), total.modifiers, total.total, foe, result, True
    )


def round_rows(fought: Round, rollers: Pair[Roller]) -> Iterator[Row]:
    """The saving rolls, if it was all-out, and then both totals with what each side took."""
    for side in SIDES:
        if save := fought.saves[side]:
            words = ("Stays up", "Unhorsed") if fought.jousted else ("Guard holds", "Left open")
            yield save_row(rollers[side], " saves", save, *words)
    for side, other in (SIDES, SIDES[::-1]):
        hits, damage = fought.hits[other], fought.damage[other]
        stopped = f", after armour’s {hits - damage}" * (hits > damage)
        result = bold(f"Deals {damage}{stopped}", 16, RUBRIC)
        if not damage:
            result = italic(f"Armour stops all {hits}" if hits else "Deals nothing", 16)
        parried = None if fought.failed(other) else fought.totals[other].total
        yield total_row(rollers[side], " strikes", fought.totals[side], result, parried)


class Telling:
    """Rows, one after another. Draw it once on a rehearsal's canvas to bake all that it needs."""

    def __init__(self, rows: Sequence[Row], height: float, headline: str = "") -> None:
        """`height` is the scroll's. The headline is written last, so that it spoils nothing."""
        self._rows, self._headline = rows, headline
        room = height - HEAD - 6
        self._pitch = min(52, room / len(rows))
        self._top = HEAD + (room - self._pitch * len(rows)) / 2
        self._size = min(LARGEST, int(self._pitch * 0.38))
        *self._starts, end = accumulate((TUMBLE * len(row.throws) for row in rows), initial=0)
        self.lasts = end + _WRITING

    def thrown_between(self, start: float, end: float) -> bool:
        """Whether dice leave the hand between these ages, and so should be heard."""
        return any(start <= at < end for at in range(0, self.lasts - _WRITING, TUMBLE))

    def draw(self, canvas: Canvas, at: Point, age: float) -> None:
        if not canvas.surface:
            age = self.lasts
        at_last = share(age, self.lasts - _WRITING, self.lasts)
        for index, (row, start) in enumerate(zip(self._rows, self._starts, strict=True)):
            line = at + (self._top + self._pitch * (index + 0.5)) * 1j
            canvas.draw(line, _deed, row.badge, row.deed, self._pitch / 2 * bool(index))
            end = self._draw_throws(canvas, line, row, age - start)
            written = share(age - start - TUMBLE * len(row.throws), 0, _WRITING)
            _write_in(canvas, line, picture(_sum, row, end), written)
            _write_in(canvas, line, picture(_result, row, end), at_last if row.opposed else written)
        _write_in(canvas, at, picture(headline, self._headline), at_last)

    def _draw_throws(self, canvas: Canvas, line: Point, row: Row, age: float) -> float:
        """Gives the right-hand edge of the dice."""
        size, gap = self._size, 0.6
        places = sum(map(len, row.throws)) + gap * (len(row.throws) - 1)
        step = min(2 * size + 6, _DICE_ROOM / places)
        x: float = _DICE + size
        for number, throw in enumerate(row.throws):
            since = age - TUMBLE * number
            if since >= TUMBLE and number < len(row.throws) - 1:
                canvas.draw(line + x + step / 2, _rolls_on, step, size)
            for place, die in enumerate(throw):
                draw_die(canvas, line + x + step * place, die, size, since, place)
            x += step * (len(throw) + gap)
        return round(x - step * (1 + gap) + size)


def headline(pen: Pen, words: str) -> None:
    letter(pen, 33j, words, 17, within=900)


def _write_in(canvas: Canvas, at: Point, words: Picture, written: float) -> None:
    if written:
        canvas.show(at, words, written)


def _rolls_on(pen: Pen, step: float, size: float) -> None:
    glory(pen, step, size)
    write(pen, 1.36 * step + 6j, bold("+", 18, INK), align=0.5)


def _deed(pen: Pen, badge: Picture, deed: str, ruled_above: float) -> None:
    if ruled_above:
        pen.line(segment(complex(-_END, -ruled_above), complex(_END, -ruled_above)), 1, ROSE)
    with pen.at(_BADGE):
        badge(pen)
    write(pen, _DEED + 6j, roman(deed), within=_DICE - _DEED - 18)


def _total_at(row: Row, start: float) -> int:
    """Many modifiers push the total along, into whatever room the result leaves."""
    wanted = start + _GAP + measure(*modifier_runs(row.modifiers))
    latest = _END - _GAP - measure(*_equals(row), *row.against, row.result)
    return round(max(_TOTAL, min(wanted, latest)))


def _sum(pen: Pen, row: Row, start: float) -> None:
    left, total = start + _GAP, _total_at(row, start)
    end = write(pen, left + 6j, *modifier_runs(row.modifiers), within=total - left)
    leader(pen, 6j, end, total)
    with pen.enlarged(1):  # the result is another picture, which follows close upon it
        write(pen, total + 6j, *_equals(row))


def leader(pen: Pen, line: Point, start: float, end: int) -> None:
    """Dots that lead the eye along a line. Larger words need their room."""
    if not pen.larger:
        pen.fill([disc(line + x, 1) for x in range(end - 10, int(start), -9)], PARCHMENT)


def _result(pen: Pen, row: Row, start: float) -> None:
    end = write(pen, _total_at(row, start) + measure(*_equals(row)) + 6j, *row.against)
    write(pen, _END + 6j, row.result, align=1, within=_END - end - _GAP)


def _equals(row: Row) -> Pair[Run]:
    return roman("= "), bold(numeral(row.total), 21)

"""The scroll that tells a pass: a headline, then every roll with its named modifiers."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art import ornament, tokens
from game.art.cues import Sign
from game.art.lettering import letter, width
from game.art.palette import GREEN_INK, PARCHMENT, ROSE, RUBRIC
from game.art.pen import Pen
from game.art.shapes import Point, disc, segment
from game.art.typeset import Run, bold, italic, numeral, roman, write
from game.campaign.arms import Arms
from game.rules.blows import Blow, Zone
from game.rules.match import Pass
from game.rules.rolls import Check
from game.rules.sides import SIDES, Pair, Side, foe
from game.ui import herald
from game.ui.hud import small_shield
from game.ui.modifiers import modifier_runs

WIDTH, HEIGHT = 1196, 180
_HEAD, _TIGHTEST = 44, 22
_SHIELD, _DEED, _DIE, _MODIFIERS, _TOTAL, _RESULT, _SEAL = -560, -542, -352, -324, 88, 296, 544


class Teller(NamedTuple):
    """A rider, as the scroll shows them."""

    name: str
    arms: Arms
    sign: Sign


class _Row(NamedTuple):
    side: Side  # who rolled
    deed: str
    check: Check | None
    against: str
    result: Run
    note: tuple[Run, ...] = ()


def height_for(ridden: Pass) -> int:
    """The scroll unrolls further only for the most eventful of passes."""
    return max(HEIGHT, _HEAD + 4 + _TIGHTEST * sum(len([*_rows(ridden, side)]) for side in SIDES))


def verdict(pen: Pen, headline: str, ridden: Pass, tellers: Pair[Teller]) -> None:
    """Hangs from the origin, over `ornament.scroll`."""
    letter(pen, 33j, headline, 19, within=800)
    for way in (-1, 1):
        ornament.vine(pen, way * (min(800, width(headline, 19)) / 2 + 26) + 26j, way * 120)
    order = sorted(SIDES, key=lambda side: -ridden.lances[side])
    groups = [list(_rows(ridden, side)) for side in order]
    room, count = height_for(ridden) - _HEAD - 4, sum(map(len, groups))
    pitch = min(48, room / count)
    top = _HEAD + (room - pitch * count) / 2
    for side, rows in zip(order, groups, strict=True):
        if side != order[0]:
            pen.line(segment(complex(-572, top), complex(572, top)), 1, ROSE)
        for index, row in enumerate(rows):
            _row(pen, (top + pitch * (index + 0.5)) * 1j, row, tellers[row.side], pitch)
        height = pitch * len(rows)
        with pen.at(complex(_SEAL, top + height / 2 - 2)):
            if lances := ridden.lances[side]:
                tokens.seal(pen, lances, tellers[side].sign.colour, max(21, min(34, height * 0.42)))
            else:
                write(pen, 8j, italic("no lance", 16), align=0.5)
        top += height


def _rows(ridden: Pass, side: Side) -> Iterator[_Row]:
    blow, seat = ridden.blows[side], ridden.seats[foe(side)]
    result = bold(herald.result_of(blow), 16, RUBRIC) if blow.injured or blow.broke else None
    yield _Row(
        side, " strikes", blow.attack, _mark(blow), result or italic(herald.result_of(blow), 16)
    )
    if blow.touch_modifiers + blow.ac_modifiers + blow.damage_modifiers:
        yield _Row(side, "", None, "", italic(""), (*_counted(blow),))
    if seat:
        kept = bold("Unhorsed", 16, RUBRIC) if seat.unhorsed else bold("Stays up", 16, GREEN_INK)
        yield _Row(foe(side), "’s Ride", seat.ride, "DC", kept)
    if seat and seat.tumble:
        landing = f"Lands hard: {seat.fall_damage} damage" if seat.fall_damage else "Rolls clear"
        yield _Row(foe(side), "’s Tumble", seat.tumble, "DC", italic(landing, 16))


def _counted(blow: Blow) -> Iterator[Run]:
    """What favors and borrowed kit did to the figures in the row above."""
    for label, modifiers in (
        (f"Touch AC {blow.touch_ac} counts", blow.touch_modifiers),
        ("The AC counts", blow.ac_modifiers),
        ("The damage counts", blow.damage_modifiers),
    ):
        if modifiers:
            yield italic(f"{label} ", 16)
            yield from modifier_runs(modifiers)


def _mark(blow: Blow) -> str:
    if blow.attack is None:
        return (
            "The point is on the horse" if blow.target is Zone.HORSE else "The point is in the air"
        )
    return "shield" if blow.strike.covered else str(blow.target)


def _row(pen: Pen, at: Point, row: _Row, teller: Teller, pitch: float) -> None:
    line = at + 6j
    if row.note:
        write(pen, line + _MODIFIERS, *row.note, within=_SEAL - _MODIFIERS - 40)
        return
    with pen.at(at + _SHIELD):
        small_shield(pen, teller.arms, 0.2)
    write(pen, line + _DEED, roman(teller.name + row.deed), within=_DIE - _DEED - 26)
    write(pen, line + _RESULT, row.result, within=_SEAL - _RESULT - 40)
    if row.check is None:
        write(pen, line + _MODIFIERS, italic(row.against))
        return
    with pen.at(at + _DIE):
        tokens.d20(pen, min(21, pitch * 0.54), row.check.natural, teller.sign.colour)
    runs = modifier_runs(row.check.modifiers)
    end = write(pen, line + _MODIFIERS, *runs, within=_TOTAL - _MODIFIERS)
    pen.fill([disc(line + x, 1) for x in range(_TOTAL - 10, int(end), -9)], PARCHMENT)
    write(
        pen,
        line + _TOTAL,
        roman("= "),
        bold(numeral(row.check.total), 21),
        italic(f" against {row.against} ", 16),
        bold(str(row.check.target), 18),
    )

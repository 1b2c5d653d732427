"""The scroll that tells a pass: a headline, then every roll with its named modifiers."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.drawing.canvas import Canvas, picture
from game.art.drawing.palette import ARGENT, INK, ROSE
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, segment
from game.art.pages import ornament
from game.art.passes.aftermath import merit
from game.art.passes.cues import Sign
from game.art.passes.seat_cues import veiled_die
from game.art.text.lettering import letter, width
from game.art.text.typeset import bold, italic, measure, paragraph, roman, write
from game.art.things import tokens
from game.campaign.arms import Arms
from game.campaign.words import numeral
from game.rules.match import Match, Pass, Reason
from game.rules.road.combat import Round
from game.rules.sides import SIDES, Pair, Side, both, foe
from game.ui import herald, saving_rolls, vitals
from game.ui.hud import small_shield
from game.ui.modifiers import modifier_runs
from game.ui.rows import Row, rows_of

WIDTH, HEIGHT = 1196, 180
_HEAD, _TIGHTEST = 44, 22
_SHIELD, _DEED, _DIE, _MODIFIERS, _TOTAL, _RESULT, _SEAL = -560, -542, -352, -324, 88, 296, 544
_FORFEIT = (
    "An open field is ridden inside agreed bounds, and to leave them is to forfeit, whatever the "
    "score. A horse must be reined in before it reaches the red stripes."
)


class Teller(NamedTuple):
    """A rider, as the scroll shows them."""

    name: str
    arms: Arms
    sign: Sign


class _Account(NamedTuple):
    """One side's blow, all that came of it, and what it earned."""

    side: Side
    rows: tuple[Row, ...]
    lances: int | None  # None where nothing is scored
    harm: int
    lethal: bool


class Verdict:
    """On the last pass of a match, under any code. It hangs from the top of `ornament.scroll`."""

    def __init__(self, match: Match, tellers: Pair[Teller]) -> None:
        self._headline = herald.headline(match, both(lambda side: tellers[side].name))
        self._telling: saving_rolls.Telling | None = None
        self._body = picture(_forfeit)
        self.height = HEIGHT
        if match.outcome and match.outcome.reason is Reason.BOUNDS:
            return
        ridden = match.passes[-1]
        if fought := ridden.toll.fought:
            self._telling = saving_rolls.Telling([*_road_rows(ridden, fought, tellers)], HEIGHT)
            return
        order = sorted(SIDES, key=lambda side: -merit(match, side))
        accounts = tuple(_account(match, side) for side in order)
        # The scroll unrolls further only for the most eventful of passes.
        count = sum(len(account.rows) for account in accounts)
        self.height = max(HEIGHT, _HEAD + 4 + _TIGHTEST * count)
        self._body = picture(_accounts, accounts, tellers, self.height)

    @property
    def lasts(self) -> int:
        """Until all of it is written."""
        return self._telling.lasts if self._telling else 0

    def thrown_between(self, start: float, end: float) -> bool:
        return self._telling is not None and self._telling.thrown_between(start, end)

    def draw(self, canvas: Canvas, at: Point, age: float) -> None:
        canvas.draw(at, _headline, self._headline)
        if self._telling:
            self._telling.draw(canvas, at, age)
        else:
            canvas.show(at, self._body)


def _account(match: Match, side: Side) -> _Account:
    ridden, struck = match.passes[-1], foe(side)
    lances = ridden.lances[side] if match.format.scored else None
    lethal = bool(ridden.toll.lethal[struck])
    return _Account(side, tuple(rows_of(match, side)), lances, ridden.harm(struck), lethal)


def _road_rows(ridden: Pass, fought: Round, tellers: Pair[Teller]) -> Iterator[saving_rolls.Row]:
    def roller(side: Side) -> saving_rolls.Roller:
        name, arms, sign = tellers[side]
        return saving_rolls.Roller(name, picture(small_shield, arms, 0.24), sign.colour)

    *saves, left, right = saving_rolls.round_rows(fought, both(roller))
    yield from saves
    for row, blow, teller in zip((left, right), ridden.blows, tellers, strict=True):
        yield row if blow.contact else row._replace(deed=f"{teller.name} misses")


def _headline(pen: Pen, headline: str) -> None:
    letter(pen, 33j, headline, 19, within=800)
    for way in (-1, 1):
        ornament.vine(pen, way * (min(800, width(headline, 19)) / 2 + 26) + 26j, way * 120)


def _forfeit(pen: Pen) -> None:
    paragraph(pen, 94j, italic(_FORFEIT, 20, INK), 760)


def _accounts(pen: Pen, accounts: tuple[_Account, ...], tellers: Pair[Teller], high: int) -> None:
    room, count = high - _HEAD - 4, sum(len(account.rows) for account in accounts)
    pitch = min(48, room / count)
    top = _HEAD + (room - pitch * count) / 2
    for account in accounts:
        if account is not accounts[0]:
            pen.line(segment(complex(-572, top), complex(572, top)), 1, ROSE)
        for index, row in enumerate(account.rows):
            write_row(pen, (top + pitch * (index + 0.5)) * 1j, row, tellers[row.side], pitch)
        height = pitch * len(account.rows)
        with pen.at(complex(_SEAL, top + height / 2 - 2)):
            _earnings(pen, account, tellers[account.side], max(21, min(34, height * 0.42)))
        top += height


def _earnings(pen: Pen, account: _Account, teller: Teller, radius: float) -> None:
    if account.lances:
        tokens.seal(pen, account.lances, teller.sign.colour, radius)
    elif account.lances is None and account.harm:
        (vitals.blood if account.lethal else vitals.bruise)(pen, 0, radius / 7.6)
        write(
            pen, 0.56j * radius, bold(str(account.harm), max(16, radius * 0.7), ARGENT), align=0.5
        )
    else:
        nothing = italic("no harm" if account.lances is None else "no lance", 16)
        write(pen, 8j, nothing, align=0.5, within=64)


def write_row(pen: Pen, at: Point, row: Row, teller: Teller, pitch: float, spare: int = 0) -> None:
    """On a scroll with no seal, the modifiers can have its `spare` room."""
    line, roll, total = at + 6j, row.roll, _TOTAL + spare
    if not row.deed:
        write(pen, line + _MODIFIERS, *row.note, within=_SEAL - _MODIFIERS - 40)
        return
    with pen.at(at + _SHIELD):
        small_shield(pen, teller.arms, 0.2)
    write(pen, line + _DEED, roman(teller.name + row.deed), within=_DIE - _DEED - 26)
    write(pen, line + _RESULT + spare, row.result, within=_SEAL - _RESULT - 40)
    if roll is None:
        write(pen, line + _MODIFIERS, italic(row.against))
        return
    with pen.at(at + _DIE):
        if roll.natural is None:
            veiled_die(pen, min(21, pitch * 0.54))
        else:
            tokens.d20(pen, min(21, pitch * 0.54), roll.natural, teller.sign.colour)
    runs = [*modifier_runs(roll.modifiers)]
    if measure(*runs, *row.note) < total - _MODIFIERS:
        runs += row.note
    end = write(pen, line + _MODIFIERS, *runs, within=total - _MODIFIERS)
    if not roll.modifiers:
        return
    saving_rolls.leader(pen, line, end, total)
    write(
        pen,
        line + total,
        roman("= "),
        bold(_figure(roll.total), 21),
        italic(f" against {row.against} ", 16),
        bold(_figure(roll.target), 18),
        within=_RESULT - _TOTAL - 14,
    )


def _figure(number: int | None) -> str:
    return "?" if number is None else numeral(number)

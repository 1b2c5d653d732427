"""The herald's tally of a match: each pass, all that the judge adds, and the two scores."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.arena.course import heading
from game.art.arms.heraldry import PIGMENTS
from game.art.drawing.palette import ARGENT, FAINT_INK, GOLD, INK, ROSE, RUBRIC, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import curve, segment, star, turn
from game.art.pages import ornament
from game.art.riders import lances
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import badges, tokens
from game.campaign.knight import Look
from game.campaign.words import numeral
from game.rules.blows import Zone
from game.rules.formats import Code
from game.rules.match import LANCES_FOR_SURRENDER, Match, Pass, Reason
from game.rules.reputation import FOUL
from game.rules.sides import SIDES, Pair, Side, both, foe
from game.ui import herald, panels, vitals
from game.ui.hud import small_shield

_FIGURE, _HALF = 84, 280
_MOST_PASSES = 7  # where they may go on for ever
_SLIGHT = 0.45  # the height of a judge's line, beside a pass's


class _Deed(StrEnum):
    UNHORSED = "an unhorsing"
    HELM = "broke on helm"
    BODY = "broke on body"
    SHIELD = "broke on shield"
    WOUNDED = "a wound"
    SHATTERED = "shattered"
    STOPPED = "armour holds"
    UNBROKEN = "lance unbroken"
    FOUL = "a foul"
    MISSED = "a miss"


class _Line(NamedTuple):
    label: str
    figures: Pair[int] | None = None  # None for a heading
    ridden: Pass | None = None


def tally(pen: Pen, match: Match, looks: Pair[Look], height: float) -> None:
    """Hangs from the origin."""
    lines = [*(_ridden(match) if match.format.scored else _dealt(match)), *_added(match)]
    if match.cause and match.outcome and match.outcome.reason is not Reason.SWORDS:
        height -= 30
        write(pen, (height + 22) * 1j, italic(herald.revelation(match), 18, RUBRIC), align=0.5)
    shares = [1 if line.ridden or len(lines) > 6 else _SLIGHT for line in lines]
    pitch = min(112, (height - 100) / (sum(shares) or 1))
    top = (height - 100 - pitch * sum(shares)) * 0.5j
    for line, share in zip(lines, shares, strict=True):
        with pen.at(top + 0.5j * pitch * share):
            _line(pen, line, looks, pitch)
        top += 1j * pitch * share
        panels.rule(pen, top - _HALF, 2 * _HALF)
    pen.line(segment(top - _HALF, top + _HALF), 2, ROSE)
    letter(pen, top + 56j, "Score" if match.format.scored else "Health", 14)
    for side in SIDES:
        ornament.vine(pen, top + 48j - heading(side) * 146, -heading(side) * 120)
        with pen.at(top + 48j - heading(side) * (_FIGURE + 6)):
            if match.format.scored:
                tokens.seal(pen, match.score(side), PIGMENTS[looks[side].arms.field], 40)
            else:
                _health(pen, vitals.vitals_of(match, side))


def _health(pen: Pen, health: vitals.Vitals) -> None:
    if health.left < health.whole and not health.lethal:
        vitals.bruise(pen, 4j, 6)
    else:
        vitals.drop(pen, 4j, RUBRIC if health.lethal else VERT, 5.6)
    with pen.enlarged(1):
        write(pen, 16j, bold(numeral(health.left), 24, ARGENT), align=0.5)
        write(pen, 33j, italic(f"of {health.whole}", 16, ARGENT), align=0.5)


def _line(pen: Pen, line: _Line, looks: Pair[Look], pitch: float) -> None:
    if line.figures is None:
        write(pen, 6j, italic(line.label), align=0.5)
        return
    colour = INK if line.ridden else RUBRIC
    write(pen, 6j, roman(line.label, 17, colour), align=0.5)
    for side in SIDES:
        way, figure = -heading(side), line.figures[side]
        size = min(30, max(19, pitch * 0.4)) if line.ridden else 21
        shown = bold(numeral(figure), size, colour if figure else FAINT_INK)
        write(pen, 0.34j * size + way * _FIGURE, shown, align=0.5)
        if not line.ridden:
            continue
        deed, roomy = _deed(line.ridden, side), pitch > 84
        with pen.at(
            way * (196 if roomy else 134) - 11j * roomy,
            scale=min(0.72 if roomy else 0.5, pitch / 110),
        ):
            _pictogram(pen, deed, looks[side], looks[foe(side)])
        at = way * 196 + (pitch / 2 - 9) * 1j if roomy else way * (150 + pitch / 4) + 6j
        write(pen, at, italic(deed, 16), align=0.5 if roomy else foe(side))


def _pictogram(pen: Pen, deed: _Deed, own: Look, struck: Look) -> None:
    if deed is _Deed.UNHORSED:
        pen.line([curve(r * turn(angle) for angle in (170, 205, 240)) for r in (46, 58)], 2.4)
        with pen.at(-24 - 8j, 104, 0.86):
            badges.crested_helm(pen, struck)
    elif deed is _Deed.HELM:
        with pen.at(10 + 42j, scale=0.86, stretch=-1):
            badges.crested_helm(pen, struck)
    elif deed is _Deed.FOUL:
        with pen.at(16 - 6j, scale=0.8):  # its neck reaches back toward the words
            badges.horse_head(pen, struck.coat)
    elif deed is _Deed.SHATTERED:
        with pen.at(-14 + 8j, -14, 0.4):
            lances.stump(pen, own.arms)
        pen.part(star(34 - 4j, 20, 8, 8), GOLD, 1.2)
    elif deed is _Deed.MISSED:
        with pen.at(10 + 16j):
            small_shield(pen, struck.arms, 0.5)
        pen.line([segment(complex(-58, y), complex(-34, y - 5)) for y in (-26, 2)], 2.4, FAINT_INK)
        with pen.at(-24 - 18j, -12), pen.at(scale=0.9, stretch=0.36):
            lances.lance(pen, own.arms)
    else:
        small_shield(pen, struck.arms, 0.78)
    if deed in (_Deed.HELM, _Deed.BODY, _Deed.SHIELD):
        pen.part(star(-26 + 12j, 27, 10, 8), GOLD, 1.2)
    elif deed is _Deed.WOUNDED:
        vitals.blood(pen, -28 + 14j, 2.6)


def _ridden(match: Match) -> Iterator[_Line]:
    for index, ridden in enumerate(match.passes):
        sudden = index >= len(match.passes) - match.sudden_death
        yield _Line("Sudden death" if sudden else f"Pass {index + 1}", ridden.lances, ridden)
    if (outcome := match.outcome) and outcome.reason is Reason.SURRENDER:
        yield _Line("Surrender", both(lambda side: LANCES_FOR_SURRENDER * (side != outcome.winner)))


def _dealt(match: Match) -> Iterator[_Line]:
    """The damage that each did, where nothing is scored."""

    def dealt(ridden: Pass) -> Pair[int]:
        fought = ridden.toll.fought
        return both(lambda side: fought.damage[foe(side)] if fought else ridden.harm(foe(side)))

    yield _Line("damage dealt")
    earlier = len(match.passes) - _MOST_PASSES + 1 if len(match.passes) > _MOST_PASSES else 0
    if earlier:
        sums = both(lambda side: sum(dealt(ridden)[side] for ridden in match.passes[:earlier]))
        yield _Line(f"Passes 1–{earlier}", sums)
    for index, ridden in enumerate(match.passes[earlier:], earlier + 1):
        yield _Line(f"Pass {index}", dealt(ridden), ridden)


def _added(match: Match) -> Iterator[_Line]:
    added = both(lambda side: {each.name: each.value for each in match.additions[side]})
    for name in added[0] | added[1]:
        yield _Line(name.capitalize(), (added[0].get(name, 0), added[1].get(name, 0)))
    if match.format.code is not Code.LISTS and any(fouls := both(match.fouls)):
        yield _Line("Honor, for fouls", both(lambda side: FOUL * len(fouls[side])))


def _deed(ridden: Pass, side: Side) -> _Deed:
    blow = ridden.blows[side]
    if ridden.fell(foe(side)):
        return _Deed.UNHORSED
    if blow.shattered and not blow.contact:
        return _Deed.SHATTERED
    if blow.injured and not blow.broke and ridden.toll.lethal[foe(side)]:
        return _Deed.WOUNDED
    if blow.broke:
        lower = _Deed.SHIELD if blow.strike.covered else _Deed.BODY
        return _Deed.HELM if blow.target is Zone.HELM else lower
    if blow.contact and ridden.toll.fought:
        return _Deed.STOPPED
    return _Deed.FOUL if blow.foul else _Deed.UNBROKEN if blow.contact else _Deed.MISSED

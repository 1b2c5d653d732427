"""What frames a pass: names and scores above, and the length of the list below."""

import math

from game.arena.course import AIM_FROM, FOOT, heading
from game.art.arms import heraldry
from game.art.drawing.canvas import MIDDLE, WIDTH, Canvas
from game.art.drawing.palette import ARGENT, GOLD, INK, RUBRIC, VELLUM, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, box, disc, polygon, segment, star
from game.art.pages import ornament
from game.art.passes.cues import Sign
from game.art.passes.joust import Moment
from game.art.text.lettering import letter, width
from game.art.text.typeset import bold, italic, measure, roman, write
from game.art.things import tokens
from game.campaign.arms import Arms
from game.campaign.knight import Knight
from game.campaign.words import numeral, signed
from game.rules.judges import BRIBE
from game.rules.match import Match
from game.rules.rolls import Roll
from game.rules.sides import LEFT, SIDES, Pair, Side
from game.ui import cards, panels, prompts
from game.ui.modifiers import modifier_runs
from game.ui.vitals import Vitals, reading, vitals_of

PAUSE_AT = WIDTH - 30 + 128j
PAUSE_RADIUS = 17
STAGGERED = "Staggered"
_DROPS = 4
_HALF_LIST = 130
_MAGNIFIED = 3  # the meeting moves so little of the list that it is shown larger than life


def corner(side: Side) -> float:
    return 0 if side == LEFT else WIDTH


def draw_scores(
    canvas: Canvas, knights: Pair[Knight], signs: Pair[Sign], match: Match, lifted: float = 0
) -> None:
    for side in SIDES:
        at = corner(side) - 110j * lifted
        if match.format.scored:
            lances, start = match.lances[side], head_start(match, side)
            canvas.draw(at, _score, signs[side], lances, start, _hurt(match, side))
        else:
            canvas.draw(at, wound_plate, side, vitals_of(match, side))
        canvas.draw(at, nameplate, side, knights[side])
        if match.staggered(side):
            canvas.draw(at + heading(side) * 200 + 102j, warning, STAGGERED)


def draw_tally(
    canvas: Canvas, knights: Pair[Knight], signs: Pair[Sign], match: Match, lifted: float
) -> None:
    """Stands in for the scores at a verdict, when the riders' heads are where those hang."""
    for side in SIDES:
        at, arms = MIDDLE - 150j * lifted, knights[side].look.arms
        figure, start = match.lances[side], head_start(match, side)
        if not match.format.scored:
            figure, start = max(0, vitals_of(match, side).left), 0
        canvas.draw(at, _tally, side, arms, figure, start, _hurt(match, side))
        if rolls := match.passes[-1].meeting.rolls:
            canvas.draw(at + 86j, _initiative, signs[side], arms, rolls[side])


def draw_heading(canvas: Canvas, match: Match) -> None:
    """For the pass that `match` is about to ride."""
    count = f"Pass {len(match.passes) + 1}" + f" of {match.format.passes}" * match.format.scored
    canvas.draw(MIDDLE + 36j, panels.heading, "Sudden death" if match.sudden_death else count, 15)


def draw_pause_button(canvas: Canvas) -> None:
    canvas.draw(PAUSE_AT, _pause_button)


def draw_list(canvas: Canvas, moment: Moment, knights: Pair[Knight], signs: Pair[Sign]) -> None:
    course, centre = moment.record.course, MIDDLE + panels.FOOT_LINE
    meeting = moment.record.meeting if moment.time >= AIM_FROM else None
    point = course.meeting_point(meeting) / course.run * _HALF_LIST * _MAGNIFIED
    canvas.draw(centre, _barrier, signs[0].colour, signs[1].colour, _MAGNIFIED * FOOT / course.run)
    canvas.draw(centre + point, _meeting)
    come = min(1, course.covered(LEFT, moment.time, None) / course.length)
    for side in SIDES:
        start, end = -heading(side) * _HALF_LIST, point - heading(side) * 14
        canvas.draw(centre + start + (end - start) * come, small_shield, knights[side].look.arms)


def small_shield(pen: Pen, arms: Arms, scale: float = 0.26) -> None:
    with pen.at(scale=scale):
        heraldry.shield(pen, arms)


def head_start(match: Match, side: Side) -> int:
    """What the judge is known to add. A bribe stays a secret until the decision."""
    return sum(added.value for added in match.additions[side] if added.name != BRIBE)


def _hurt(match: Match, side: Side) -> int:
    return math.ceil(_DROPS * match.health(side).wounds.total / match.sheets[side].hit_points)


def _pennon(left: float, top: float, length: float, height: float) -> Shape:
    tail = (length, length - 14 + 0.5j * height, length + height * 1j)
    return polygon(complex(left, top) + p for p in (0, *tail, height * 1j))


def nameplate(pen: Pen, side: Side, knight: Knight) -> None:
    way, length = heading(side), max(210, min(330, width(knight.name, 15)))
    with pen.at(stretch=way):
        pen.part(_pennon(60, 17, length + 82, 39), ARGENT, 1.2)
    letter(pen, way * (106 + length / 2) + 44j, knight.name, 15, within=length)
    with pen.at(way * 54 + 55j, scale=0.8):
        heraldry.shield(pen, knight.look.arms)


def _score(pen: Pen, sign: Sign, lances: int, start: int, hurt: int) -> None:
    way = heading(sign.side)
    with pen.at(stretch=way):
        pen.part(_pennon(60, 56, 272, 29), VELLUM, 1.2)
        for drop in range(_DROPS):
            tokens.wound(pen, 250 + 17 * drop + 71j, drop < hurt)
    with pen.at(way * 112 + 71j):
        tokens.broken_lance(pen, sign.colour)
    given = bold(f" {signed(start)}" if start else "", 17, RUBRIC)
    unit = italic(" lance" if lances == 1 else " lances", 17, INK)
    write(pen, way * 130 + 78j, bold(numeral(lances), 22), unit, given, align=sign.side)


def wound_plate(pen: Pen, side: Side, vitals: Vitals) -> None:
    with pen.at(stretch=heading(side)):
        pen.part(_pennon(60, 56, 272, 29), VELLUM, 1.2)
    with pen.at(heading(side) * 102 + 71j):
        reading(pen, side, vitals)


def warning(pen: Pen, words: str) -> None:
    run = bold(words, 17, ARGENT)
    with pen.enlarged(prompts.GROWTH):
        cards.leaf(pen, measure(run) + 30 + 30j, RUBRIC)
        write(pen, 6j, run, align=0.5)


def _tally(pen: Pen, side: Side, arms: Arms, lances: int, start: int, hurt: int) -> None:
    way, given = -heading(side), bold(signed(start), 19, RUBRIC)
    wider = measure(given) + 4 if start else 0
    with pen.at(stretch=way):
        pen.part(box(112, 18, 100 + wider, 44), ARGENT, 1.2)
        for drop in range(_DROPS):
            with pen.at(172 + wider + 13 * (drop % 2) + (31 + 17 * (drop // 2)) * 1j, scale=0.85):
                tokens.wound(pen, 0, drop < hurt)
    middle = way * (140 + wider / 2) + 51j
    letter(pen, middle - wider / 2, str(lances), 18, RUBRIC)
    if start:
        write(pen, middle + 18 + wider / 2 - 2j, given, align=1)
    with pen.at(way * (222 + wider) + 41j):
        small_shield(pen, arms, 0.56)


def _initiative(pen: Pen, sign: Sign, arms: Arms, roll: Roll) -> None:
    runs = [*modifier_runs(roll.modifiers), roman("= "), bold(numeral(roll.total))]
    runs.append(italic(" initiative", 16))
    length = measure(*runs) + 44
    with pen.enlarged(), pen.at(30j * sign.side):
        pen.part(_pennon(-length / 2, -12, length, 24), VELLUM, 1)
        with pen.at(-length / 2 - 28 if sign.side == LEFT else length / 2 + 14):
            small_shield(pen, arms, 0.24)
        with pen.at(-length / 2):
            tokens.d20(pen, 15, roll.natural, sign.colour)
        write(pen, 22 - length / 2 + 6j, *runs)


def _pause_button(pen: Pen) -> None:
    ornament.gild(pen, disc(0, PAUSE_RADIUS - 3), 1)
    pen.fill([box(-5.5, -6, 4, 12), box(1.5, -6, 4, 12)], INK)


def _barrier(pen: Pen, left: Colour, right: Colour, foot: float) -> None:
    pen.flat(box(-_HALF_LIST, -2, _HALF_LIST, 4), left, 1)
    pen.flat(box(0, -2, _HALF_LIST, 4), right, 1)
    marks = (feet * foot * _HALF_LIST for feet in range(-20, 21, 10))
    pen.line([segment(x - 6j, x + 6j) for x in marks], 1.2)


def _meeting(pen: Pen) -> None:
    pen.flat(star(0, 11, 5, 8), GOLD, 1.2)

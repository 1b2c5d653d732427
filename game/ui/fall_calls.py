"""What is told of a fall from the sky: its feet, and its dice or the charm that spares them."""

from itertools import product

from game.arena.course import FOOT, heading
from game.art.dragons.plunges import CHARM_WAKES, PASSES_SADDLE
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.palette import ARGENT, INK, RUBRIC, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, segment
from game.art.drawing.tween import ease, ease_out, share
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import Moment
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic
from game.rules.seats import Landing, Seat
from game.rules.sides import Side
from game.rules.sky import FALL_DICE, FALL_FEET
from game.ui.calls import banner, call
from game.ui.dice import TUMBLE, Die, d6, draw_die

_DIE, _DICE_GAP, _DICE_LINE = 21, 54, 150
_FEATHER_FALL = picture(banner, "Feather-fall!", (italic("no dice, and no harm", 17, INK),))
_BRIEFLY = picture(banner, "Feather-fall!")
_HALF, _MARGIN = 300, 510  # from the middle of the page
_BESIDE, _OVERHEAD = 190, -40 - 104j


def warm(canvas: Canvas, seat: Seat, colour: Colour) -> None:
    if seat.landing is Landing.FLOATING:
        canvas.baked(_FEATHER_FALL)
        canvas.baked(_BRIEFLY)
    elif seat.fall_dice:
        for face, place in product(range(1, 7), (0, 1)):
            draw_die(canvas, 0, Die(face, colour), _DIE, TUMBLE, place)
        for feet in range(0, FALL_FEET + 1, 10):
            canvas.sprite(_feet, feet)
        canvas.sprite(_spared)
        canvas.baked(_harm(seat))


def draw(canvas: Canvas, moment: Moment, aftermath: Aftermath, side: Side, colour: Colour) -> None:
    """A lone fall is told in the empty half of the page. When both fall, each keeps to its own."""
    fall, result = aftermath.falls[side], moment.record.result
    if not (fall and result and (seat := result.seats[side])):
        return
    since, ends = moment.time - aftermath.settles_at, aftermath.verdict_at - aftermath.settles_at
    at, way, alone = MIDDLE + _DICE_LINE * 1j, heading(side), not all(aftermath.falls)
    if aftermath.floats(side):
        aside, told = (_HALF, _FEATHER_FALL) if alone else (-_MARGIN, _BRIEFLY)
        call(canvas, at + way * aside, told, since - CHARM_WAKES, ends - CHARM_WAKES - 300)
    elif 0 < since < ends - 250:
        _dice(canvas, at if alone else at - way * _HALF, seat, since, fall.lands, colour)
        rider = moment.riders[side]
        if since < fall.lands and (fallen := rider.pose.shift).imag > 5 * FOOT:
            label = fallen + (_BESIDE if alone else _OVERHEAD)
            beside = complex(way * label.real, label.imag)
            feet = 10 * round(FALL_DICE * fallen.imag / aftermath.drop)
            canvas.draw(rider.seat + moment.offset + beside, _feet, feet)


def _dice(
    canvas: Canvas, at: Point, seat: Seat, since: float, lands: float, colour: Colour
) -> None:
    """One joins the rest for each ten feet. All whirl until the knight strikes the ground."""
    jolt = 16j * (ease_out(since, lands, lands + 60) - ease(since, lands + 60, lands + 260))
    for place in range(FALL_DICE):
        joins = PASSES_SADDLE - 170 + (lands - PASSES_SADDLE) * ((place + 0.5) / FALL_DICE) ** 0.75
        spot = at + _DICE_GAP * (place - (FALL_DICE - 1) / 2)
        if since >= lands and place >= len(seat.fall_dice):
            canvas.draw(spot, _spared)
        elif since >= lands:
            draw_die(canvas, spot + jolt, Die(seat.fall_dice[place], colour), _DIE, TUMBLE, place)
        elif since >= joins:
            face = int(since / 70 + 2.3 * place) % 6 + 1
            # It hops off the last, and so never leaves its row to cross the height.
            to_go = 1 - share(since, joins, joins + 170)
            hop = to_go * complex(_DICE_GAP, 90 * (1 - to_go))
            canvas.draw(spot - hop, d6, Die(face, colour), _DIE, 25 * face)
    if since >= lands:
        call(canvas, at + 56j, _harm(seat), since - lands - 120, float("inf"))


def _harm(seat: Seat) -> Picture:
    dice = italic(f"{len(seat.fall_dice)}d6 = ", 18, INK)
    harm = bold(f"{seat.fall_damage} lethal  ", 20, RUBRIC)
    return picture(banner, f"{FALL_FEET} feet", (dice, harm))


def _feet(pen: Pen, feet: int) -> None:
    letter(pen, 0, f"{feet} ft", 22 + feet / 5, RUBRIC, edge=ARGENT)


def _spared(pen: Pen) -> None:
    """The die that a Tumble takes away."""
    d6(pen, Die(1), _DIE - 3)
    pen.line([segment(-17 - 17j, 17 + 17j), segment(-17 + 17j, 17 - 17j)], 4, RUBRIC)
    letter(pen, 10 + 42j, "Tumble", 12, INK, edge=ARGENT)

"""What is marked on the ground: the feet won at the meeting, and an open field's lines and run-ups.

All of it lies still in the scenery.
"""

from collections.abc import Iterator

from game.arena.course import FOOT, heading
from game.arena.open_field import CANTER, LAST_MOMENT, LINE_LOCKS, RUN_UPS, Line, ahead
from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.palette import ARGENT, GOLD, GULES, INK, PARCHMENT, VELLUM, legible_on, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, polygon, star
from game.art.drawing.tween import ease
from game.art.pages.ornament import gild
from game.art.passes import wheel
from game.art.passes.cues import BEAT_LINE, Sign
from game.art.passes.joust import Moment
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, write
from game.campaign.words import signed
from game.rules.sides import SIDES, Pair, Side

_WON_LINE = 650j
_DASH = 90
_BANDS = (GOLD, tint(GOLD, 0.5), VELLUM, PARCHMENT)


def draw_open_field(canvas: Canvas, moment: Moment, signs: Pair[Sign], lanes: Pair[float]) -> None:
    """Under the hooves."""
    if moment.record.course.conditions.open and moment.time < LINE_LOCKS + 400:
        for side in SIDES:
            with canvas.clipped(moment.view(side)):
                _open_field(canvas, moment, signs[side], _middle(moment, side), lanes[side])


def draw_won(canvas: Canvas, moment: Moment, signs: Pair[Sign]) -> None:
    """Before the riders, where no grass can hide it."""
    meeting = None if moment.record.course.air else moment.record.meeting
    if meeting and meeting.winner is not None:
        for side in SIDES[:1] if moment.aftermath else SIDES:
            with canvas.clipped(moment.view(side)):
                at = _middle(moment, side) + _WON_LINE
                canvas.draw(at, won_ground, signs[meeting.winner], meeting.feet)


def reining_place(moment: Moment, side: Side, time: float) -> Point:
    """Under a horse that is cantering out at this time."""
    place = moment.record.course.start(side) + heading(side) * (ahead(time) + wheel.SKID)
    return _middle(moment, side) + place + BEAT_LINE


def _middle(moment: Moment, side: Side) -> Point:
    """Of the list, as this rider's camera sees it."""
    return MIDDLE - moment.riders[side].camera + moment.offset


def warm(canvas: Canvas, signs: Pair[Sign], open_field: bool) -> None:
    for sign in signs:
        for feet in (10, 20):
            canvas.sprite(won_ground, sign, feet)
        for chosen in (False, True) if open_field else ():
            canvas.sprite(run_ups, -heading(sign.side))
            canvas.sprite(dash, sign, chosen)
            for line in Line:
                canvas.sprite(_label, sign, line, chosen)


def _open_field(canvas: Canvas, moment: Moment, sign: Sign, middle: Point, lane: float) -> None:
    record, time, side = moment.record, moment.time, sign.side
    run, facing = record.runs[side], heading(side)
    if moment.wheeling:
        gone = ease(time - wheel.halts_at(run), wheel.TURNED_AT, wheel.SQUARE_AT)
        canvas.fade(
            canvas.sprite(run_ups, -facing), reining_place(moment, side, LAST_MOMENT), 1 - gone
        )
    shown = ease(time, -450, -150) - ease(time, LINE_LOCKS, LINE_LOCKS + 400)
    for line in Line if shown and not record.forfeited else ():
        y, chosen = (lane + wheel.off_lane(side, line)) * 1j, line is run.line(time)
        for x in _dashes(middle.real, MIDDLE * side):
            canvas.fade(canvas.sprite(dash, sign, chosen), x + y, shown)
        canvas.fade(canvas.sprite(_label, sign, line, chosen), MIDDLE - facing * 56 + y, shown)


def _dashes(origin: float, left: float) -> Iterator[float]:
    first = left + (origin - left) % _DASH
    return (first + _DASH * index for index in range(-1, round(MIDDLE / _DASH) + 1))


def dash(pen: Pen, sign: Sign, chosen: bool) -> None:
    with pen.at(stretch=heading(sign.side)):
        if chosen:
            pen.flat(
                polygon((-34 - 4j, 24 - 4j, 36, 24 + 4j, -34 + 4j, -26)), sign.colour, 1.6, ARGENT
            )
        else:
            pen.fill(box(-26, -1.5, 52, 3), ARGENT, 0.8)


def _label(pen: Pen, sign: Sign, line: Line, chosen: bool) -> None:
    ground = sign.colour if chosen else VELLUM
    pen.flat(box(-30, -9.5, 60, 19), ground, 1)
    set_in = bold if chosen else italic
    write(pen, 5j, set_in(line.name.lower(), 16, legible_on(ground)), align=0.5)


def run_ups(pen: Pen, outward: int) -> None:
    """From the last place where a horse can be reined in. `outward` is the way to the bound."""
    inner = 0.0
    for (within, worth), colour in zip(RUN_UPS, _BANDS, strict=True):
        far = -outward * CANTER * within
        band = box(min(inner, far), -14, abs(far - inner), 28)
        pen.part(band, colour, 0.8)
        write(pen, (inner + far) / 2 + 7j, bold(signed(worth.value), 19, INK), align=0.5)
        inner = far
    forfeit = polygon((-14j, 190 - 14j, 176, 190 + 14j, 14j))
    with pen.at(stretch=outward), pen.inside(forfeit, GULES, 0.8):
        stripe = polygon((14j, 7 + 14j, 19 - 14j, 12 - 14j))
        pen.fill([stripe.moved(x) for x in (-10, 5, *range(107, 190, 15))], ARGENT)
    letter(pen, outward * 65 + 6j, "too late", 12, ARGENT)


def won_ground(pen: Pen, sign: Sign, feet: int) -> None:
    """From the middle of the list to the meeting."""
    way, length = heading(sign.side), feet * FOOT
    with pen.at(stretch=way):
        pen.part(polygon((-6j, length - 22 - 6j, length - 8, length - 22 + 6j, 6j)), sign.colour, 1)
        arrow = polygon((-4 - 4j, 2, -4 + 4j), closed=False)
        pen.line(
            [arrow.moved(x) for x in range(FOOT, length - 20, FOOT)], 2, legible_on(sign.colour)
        )
        pen.part(box(-3, -13, 6, 26), ARGENT, 1)
    gild(pen, star(way * length, 15, 7, 8), 1)
    with pen.at(way * (length - 96)):
        pen.part(box(-32, -12, 64, 24), ARGENT, 1)
        write(pen, 6j, bold(f"{feet} ft", 17, INK), align=0.5)

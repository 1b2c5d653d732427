"""The cue to keep one's seat: the number needed, a closing ring, and then the die."""

from game.arena.course import REEL_DEAF
from game.arena.hands import window
from game.arena.record import PassRecord
from game.art.drawing.canvas import Canvas, picture
from game.art.drawing.palette import ARGENT, GOLD, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, symmetric
from game.art.drawing.tween import share
from game.art.pages.ornament import banner
from game.art.passes.aftermath import THROW, Aftermath
from game.art.passes.cues import Sign, draw_ring, draw_word, flash, reticle
from game.art.passes.joust import Moment
from game.art.text.typeset import bold, italic, write
from game.art.things import tokens
from game.rules.blows import Zone
from game.rules.formats import Code
from game.rules.sides import Pair, Side, foe

_DIE, _TUMBLING = 30, (14, 3, 18, 7)


def draw_seats(canvas: Canvas, moment: Moment, signs: Pair[Sign], rolled: bool = True) -> None:
    """Where nothing is `rolled`, there is no number and no die."""
    if moment.aftermath:
        for sign in signs:
            _seat(canvas, moment, moment.aftermath, sign, rolled)


def warm(canvas: Canvas) -> None:
    canvas.sprite(veiled_die, _DIE)
    canvas.sprite(_ground)
    for bounce, face in enumerate(_TUMBLING, 1):
        canvas.sprite(tokens.d20, _DIE, face, ARGENT, bounce * 25)
    for face in range(1, 21):
        canvas.sprite(tokens.d20, _DIE, face, ARGENT, 0)


def foresee(canvas: Canvas, record: PassRecord) -> None:
    """Once the blows are struck, and before anyone is told to keep a seat."""
    for blow in record.blows or ():
        if blow.ride_dc is not None:
            canvas.sprite(difficulty, blow.ride_dc, record.before.format.code)


def saddle_of(moment: Moment, side: Side) -> Point:
    """Where the roll to stay seated is shown."""
    return moment.riders[side].ground - 196j + moment.offset


def _seat(canvas: Canvas, moment: Moment, aftermath: Aftermath, sign: Sign, rolled: bool) -> None:
    record, time, side = moment.record, moment.time, sign.side
    ride_dc, sat_at = aftermath.blows[foe(side)].ride_dc, record.runs[side].sat_at
    if ride_dc is None or not aftermath.impact_at + 150 < time <= aftermath.settles_at + 420:
        return
    saddle, format = saddle_of(moment, side), record.before.format
    if time < aftermath.settles_at:
        canvas.draw(saddle, _ground)
        canvas.draw(saddle + 112j, difficulty, ride_dc if rolled else None, format.code)
    if time >= aftermath.thrown_at and record.result and (seat := record.result.seats[side]):
        tumbling = 1 - share(time, aftermath.thrown_at, aftermath.thrown_at + THROW * 0.6)
        at, bounce = saddle - 120j * tumbling * (1 - tumbling), int(tumbling * len(_TUMBLING))
        if seat.ride and rolled:
            face = _TUMBLING[bounce - 1] if bounce else seat.ride.natural
            die = picture(tokens.d20, _DIE, face, ARGENT, bounce * 25)
            shown = picture(veiled_die, _DIE) if record.before.veiled(side) else die
            canvas.show(at, shown, 1 - share(time - aftermath.settles_at, 120, 320))
    elif sat_at is None or time < sat_at:
        due, opens_at = record.course.seat_at, record.course.impact_at + REEL_DEAF
        draw_ring(canvas, saddle, sign, (due - time) / (due - opens_at))
        canvas.draw(saddle, reticle, sign, Zone.BODY, True, format)
    else:
        if window(record.seat_error(side)).value > 0:
            canvas.flash(canvas.sprite(flash), saddle)
        canvas.draw(saddle, reticle, sign, Zone.BODY, True, format)
    if sat_at is not None:
        draw_word(canvas, saddle + 60j, record.seat_error(side), time - sat_at)


def _ground(pen: Pen) -> None:
    """Pales the caparison, on which a ring of the rider's own colour would be lost."""
    pen.fill([disc(0, radius) for radius in (92, 84, 74)], ARGENT, 0.24)


def difficulty(pen: Pen, needed: int | None, code: Code) -> None:
    banner(pen, 180 if needed is None else 250, 34)
    figure = "" if needed is None else f"  {'Save' if code is Code.ROAD else 'DC'} {needed}"
    write(pen, 6j, italic("Keep your seat!", 18, INK), bold(figure, 19, RUBRIC), align=0.5)


def veiled_die(pen: Pen, radius: float) -> None:
    """A d20 under an altar cloth."""
    with pen.at(scale=radius / 30):
        cloth = symmetric("0,-30! 24,-16! 27,8 32,26! 21,22 13,29! 6,24 0,30!")
        with pen.inside(cloth, ARGENT, 1.4, 4):
            pen.line(cloth.moved(-3j, scale=1.02), 5, GOLD)
        pen.fill([box(-3, -17, 6, 32), box(-12, -8, 24, 6)], RUBRIC)

"""The joust's own cues, for as many skills as a pass in the yard asks for."""

from collections.abc import Collection
from itertools import product

from msgspec.structs import replace

from game.arena.course import AIM_FROM
from game.arena.hands import zone_at
from game.arena.yard.marks import Skill
from game.arena.yard.practice import clouted, target_of
from game.arena.yard.targets import Quintain, Ring, Target
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import GLOW, GOLD, INK, mix
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, segment
from game.art.passes import cues, seat_cues
from game.art.passes.cues import Sign
from game.art.passes.joust import Moment
from game.art.yard.rig import SWING, ring_place
from game.rules.blows import Zone
from game.rules.formats import FRIENDLY, Ending
from game.rules.sides import LEFT, RIGHT, Pair, foe

_UNSCORED = replace(FRIENDLY, ending=Ending.LONE_FALL)  # a ring is worth no lances


def warm(canvas: Canvas, signs: Pair[Sign], target: Target) -> None:
    cues.warm(canvas, (signs[LEFT], signs[LEFT]))
    seat_cues.warm(canvas)
    canvas.sprite(seat_cues.difficulty, None, FRIENDLY.code)
    if isinstance(target, Ring):
        canvas.sprite(_ring_band, signs[LEFT], target.radius)
        for zone in (None, Zone.BODY):
            canvas.sprite(cues.reticle, signs[LEFT], zone, False, _UNSCORED)
    elif target.pole:
        canvas.sprite(cues.sight_dot, signs[RIGHT])
        canvas.sprite(cues.reticle, signs[RIGHT], None, False, FRIENDLY)
        for zone, covered in product((Zone.HELM, Zone.BODY), (False, True)):
            canvas.sprite(cues.reticle, signs[RIGHT], zone, covered, FRIENDLY)
            canvas.sprite(cues.zone_band, signs[RIGHT], zone, covered, FRIENDLY)


def draw_zones(
    canvas: Canvas, moment: Moment, signs: Pair[Sign], skills: Collection[Skill]
) -> None:
    if Skill.AIM not in skills or not AIM_FROM <= moment.time < moment.record.course.impact_at:
        return
    if not isinstance(ring := target_of(moment.record), Ring):
        cues.draw_zones(canvas, moment, signs, (True, False))
    elif ring.admits(moment.record.runs[LEFT].height(moment.time)):
        at = ring_place(moment.riders[RIGHT], ring.height) + moment.offset
        canvas.draw(at, _ring_band, signs[LEFT], ring.radius)


def draw_cues(canvas: Canvas, moment: Moment, signs: Pair[Sign], skills: Collection[Skill]) -> None:
    record, time, sign = moment.record, moment.time, signs[LEFT]
    target, struck_at = target_of(record), record.runs[LEFT].struck_at
    if time < AIM_FROM + 300:
        cues.draw_spur(canvas, moment, sign)
    if Skill.AIM in skills and not moment.aftermath and time >= AIM_FROM - 60:
        cues.draw_sight(canvas, moment, sign)
        if Skill.STRIKE in skills:
            cues.draw_strike(canvas, moment, sign)
        _reticle(canvas, moment, sign)
        if isinstance(target, Quintain) and target.pole:
            cues.draw_sight(canvas, moment, signs[RIGHT])
            _reticle(canvas, moment, signs[RIGHT])
    if Skill.STRIKE in skills and struck_at is not None:
        at = moment.hits[LEFT] + moment.offset + 74j
        cues.draw_word(canvas, at, record.strike_error(LEFT), time - struck_at)
    aftermath = moment.aftermath if Skill.SEAT in skills else None
    if aftermath and time >= aftermath.moves_at + SWING * clouted(record):
        seat_cues.draw_seats(canvas, moment, signs, rolled=False)


def _reticle(canvas: Canvas, moment: Moment, sign: Sign) -> None:
    record, time, side = moment.record, moment.time, sign.side
    at, height = moment.hits[side] + moment.offset, record.runs[side].height(time)
    if isinstance(ring := target_of(record), Ring):
        canvas.draw(
            at, cues.reticle, sign, Zone.BODY if ring.admits(height) else None, False, _UNSCORED
        )
    else:
        zone = zone_at(height, record.spans)
        covered = record.runs[foe(side)].guard(time).covers is zone
        canvas.draw(at, cues.reticle, sign, zone, covered, record.before.format)


def _ring_band(pen: Pen, sign: Sign, radius: int) -> None:
    """As the gilding behind a knight."""
    for layer in range(10):
        pen.fill(box(-130 + layer * 9, -radius, 300 - layer * 18, 2 * radius), GLOW, 0.13)
    for y in (-radius * 1j, radius * 1j):
        pen.quill(segment(y - 140, y + 180), 2.4, mix(sign.colour, INK, 0.3))
    pen.quill(segment(-130, 100), 1.6, GOLD)

"""What a player must see in a pass, drawn on the riders rather than on meters."""

from itertools import product
from typing import NamedTuple

from game.arena import hands
from game.arena.course import AIM_FROM, heading
from game.arena.hands import GOOD, WILD, spans_of, window, zone_at
from game.art.arms.heraldry import PIGMENTS, SHIELD
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import (
    ARGENT,
    GLOW,
    GOLD,
    GREEN_INK,
    INK,
    RUBRIC,
    VELLUM,
    Colour,
    legible_on,
    mix,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    box,
    disc,
    segment,
    star,
    unit,
)
from game.art.drawing.sprite import Sprite
from game.art.drawing.tween import ease, ease_out, share
from game.art.pages.ornament import notched
from game.art.passes.joust import Moment
from game.art.passes.staging import NECK_LINE, lance_point
from game.art.riders import lances
from game.art.text.lettering import letter, width
from game.art.text.room import GROWTH
from game.art.text.typeset import bold, italic, write
from game.art.things import tokens
from game.campaign.arms import Arms
from game.campaign.words import signed
from game.rules.blows import COVER_AC, Zone
from game.rules.formats import FRIENDLY, Code, Format
from game.rules.match import LANCES_FOR_BREAK
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, foe

RETICLE = 16
BEAT_LINE = 644j
_RING = 74  # its radius as the lance is couched
_RING_STEPS = 36
_DOT_GAP = 14
_BEAT_SPEED = 0.19
_WORD_TIME = 520
_STRAY = "off beat"
_SPUR_SHOWN = -450  # once any wheel is over


class Sign(NamedTuple):
    """Round on the left and a lozenge on the right, so colour never tells alone."""

    side: Side
    colour: Colour

    def shape(self, radius: float) -> Shape:
        return disc(0, radius) if self.side == LEFT else star(0, radius * 1.25, radius * 1.25, 2)


def signs_of(arms: Pair[Arms]) -> Pair[Sign]:
    left = PIGMENTS[arms[LEFT].field]
    right = next(PIGMENTS[t] for t in arms[RIGHT].livery if PIGMENTS[t] != left)
    return Sign(LEFT, left), Sign(RIGHT, right)


def draw_zones(canvas: Canvas, moment: Moment, signs: Pair[Sign], players: Pair[bool]) -> None:
    """Gilding behind a knight shows how tall the zone aimed at is."""
    record = moment.record
    if not AIM_FROM <= moment.time < record.course.impact_at or record.forfeited:
        return
    for side in SIDES:
        zone = zone_at(record.runs[side].height(moment.time), record.spans)
        if zone is not None and zone in record.spans and _aim_seen(moment, side, players[side]):
            at = moment.riders[foe(side)].seat + NECK_LINE + moment.offset
            covered = _covered(moment, side, zone)
            canvas.draw(at, zone_band, signs[side], zone, covered, record.before.format)


def draw_cues(canvas: Canvas, moment: Moment, signs: Pair[Sign], players: Pair[bool]) -> None:
    for sign in signs:
        if moment.wheeling and (moment.time < _SPUR_SHOWN or moment.record.forfeited):
            continue
        aiming = not moment.aftermath and moment.time >= AIM_FROM - 60
        if aiming and _aim_seen(moment, sign.side, players[sign.side]):
            _aim(canvas, moment, sign)
        if moment.time < AIM_FROM + 300:
            draw_spur(canvas, moment, sign)
        struck_at = moment.record.runs[sign.side].struck_at
        if struck_at is not None:
            error = moment.record.strike_error(sign.side)
            draw_word(
                canvas, moment.hits[sign.side] + moment.offset + 74j, error, moment.time - struck_at
            )


def warm(canvas: Canvas, signs: Pair[Sign], format: Format = FRIENDLY) -> None:
    """Bakes all that a charge may call for."""
    canvas.sprite(hoofprint, format.sky)
    canvas.sprite(flash)
    for sign in signs:
        canvas.sprite(sight_dot, sign)
        for on_the_beat in (None, True, False):
            canvas.sprite(spur_shoe, sign.colour, on_the_beat, format.sky)
        for zone, covered in product((None, *Zone), (False, True)):
            canvas.sprite(reticle, sign, zone, covered, format)
            if zone is not None and zone in spans_of(format):
                canvas.sprite(zone_band, sign, zone, covered, format)
    for word, praise in product(
        ("perfect", "good", "fair", "early", "late", _STRAY), (True, False)
    ):
        canvas.sprite(callout, word, praise)
    for sign, step in product(signs, range(_RING_STEPS + 1)):
        draw_ring(canvas, 0, sign, step / _RING_STEPS)


def _covered(moment: Moment, side: Side, zone: Zone | None) -> bool:
    return _sighted(moment, foe(side)) and (
        moment.record.runs[foe(side)].guard(moment.time).covers is zone
    )


def _sighted(moment: Moment, side: Side) -> bool:
    flight = moment.record.runs[side].flight
    hidden = flight is not None and flight.hidden(moment.time)
    return not hidden and moment.time >= moment.record.course.sighted_at


def _aim_seen(moment: Moment, side: Side, player: bool) -> bool:
    """Gloom or cloud hides a computer rider's mark, as it hides the player's from the computer."""
    return player or _sighted(moment, side)


def draw_spur(canvas: Canvas, moment: Moment, sign: Sign) -> None:
    """Hoofprints come up the list into the gilt shoe under the horse."""
    time, side, sky = moment.time, sign.side, moment.record.before.format.sky
    taps = [tap for tap in moment.record.runs[side].taps if tap.at <= time]
    shoe = (
        moment.riders[side].ground.real
        + BEAT_LINE
        + 70j * ease(time, AIM_FROM - 60, AIM_FROM + 300)
    )
    tap = taps[-1] if taps and time - taps[-1].at < 200 else None
    canvas.draw(shoe, spur_shoe, sign.colour, None if tap is None else tap.window is not WILD, sky)
    for beat in moment.record.course.beats:
        if time < beat + 130 and not any(tap.beat == beat for tap in taps):
            at = shoe + heading(side) * (beat - time) * _BEAT_SPEED
            canvas.fade(canvas.sprite(hoofprint, sky), at, 1 - share(beat - time, 1300, 1600))
    if taps and (age := time - taps[-1].at) < 420:
        last = taps[-1]
        word = _STRAY if last.beat is None else hands.praise(last.error)
        at = shoe + complex(-heading(side) * 96, 4 - 10 * ease_out(age, 0, 300))
        canvas.draw(at, callout, word, last.window.spur >= GOOD.spur)


def _aim(canvas: Canvas, moment: Moment, sign: Sign) -> None:
    record, side = moment.record, sign.side
    draw_sight(canvas, moment, sign)
    draw_strike(canvas, moment, sign)
    zone = zone_at(record.runs[side].height(moment.time), record.spans)
    at, covered = moment.hits[side] + moment.offset, _covered(moment, side, zone)
    canvas.draw(at, reticle, sign, zone, covered, record.before.format)


def draw_sight(canvas: Canvas, moment: Moment, sign: Sign) -> None:
    """Dots from the point of the lance to its mark."""
    if moment.time >= AIM_FROM + 60:
        tip = lance_point(moment.riders[sign.side], sign.side, lances.LENGTH)
        gap = moment.hits[sign.side] - tip
        dots, step = int((heading(sign.side) * gap.real - 26) / _DOT_GAP), unit(gap) * _DOT_GAP
        tip += moment.offset
        canvas.scatter(canvas.sprite(sight_dot, sign), [tip + step * i for i in range(1, dots + 1)])


def draw_strike(canvas: Canvas, moment: Moment, sign: Sign) -> None:
    """The ring as it closes, or the flash of a press in good time."""
    record, time, side = moment.record, moment.time, sign.side
    at, struck_at = moment.hits[side] + moment.offset, record.runs[side].struck_at
    if struck_at is not None and struck_at <= time:
        if window(record.strike_error(side)).value > 0:
            canvas.flash(canvas.sprite(flash), at)
    elif time >= record.course.couch_at:
        due = record.course.strike_at
        draw_ring(canvas, at, sign, (due - time) / (due - record.course.couch_at))


def draw_ring(canvas: Canvas, at: Point, sign: Sign, to_close: float) -> None:
    if 0 <= to_close <= 1:
        opening = round(to_close * _RING_STEPS) / _RING_STEPS
        put_ring(canvas, at, sign, RETICLE + 2 + opening * (_RING - RETICLE))


def put_ring(canvas: Canvas, at: Point, sign: Sign, radius: float) -> None:
    """Only a quarter of each is kept: a pass has dozens, and they are large."""
    quarter = canvas.sprite(_ring_quarter, sign, radius)
    half = Sprite.joined((quarter, quarter.flipped()))
    canvas.put(Sprite.joined((half, half.flipped(across=False, down=True))), at)


def draw_word(canvas: Canvas, at: Point, error: int | None, age: float) -> None:
    if 0 <= age < _WORD_TIME:
        sprite = canvas.sprite(callout, hands.praise(error), window(error).value > 0)
        canvas.fade(sprite, at - 12j * ease_out(age, 0, 300), 1 - share(age, 380, _WORD_TIME))


def zone_band(pen: Pen, sign: Sign, zone: Zone, covered: bool, format: Format) -> None:
    low, high = spans_of(format)[zone]
    middle = -(low + high) / 2 * 1j
    with pen.at(stretch=heading(sign.side)):
        for layer in range(10):
            pen.fill(box(-150 + layer * 9, -high, 396 - layer * 11, high - low), GLOW, 0.13)
        for y in (-high, -low):
            pen.quill(segment(complex(-160, y), complex(250, y)), 2.4, mix(sign.colour, INK, 0.3))
        pen.quill(segment(middle - 150, middle + 100), 1.6, GOLD)
    at = heading(sign.side) * 218 + middle + 6j
    write(pen, at, italic(_caption(zone, covered, format), 17, INK), align=sign.side == LEFT)


def _caption(zone: Zone, covered: bool, format: Format) -> str:
    upper = "helm" if format.code is Code.LISTS else "high"
    name = "shield" if covered else upper if zone is Zone.HELM else "body"
    if worth := _worth(Zone.BODY if covered else zone, format):
        return f"{name}, {worth} lance{'s' * (worth > 1)}"
    if covered:
        return f"shield, {signed(-COVER_AC)}"
    return "helm, critical" if name == "helm" else f"{name}, open"


def _worth(zone: Zone, format: Format) -> int:
    """In lances, if one is broken there."""
    return LANCES_FOR_BREAK[zone if format.code is Code.LISTS else Zone.BODY] * format.scored


def reticle(
    pen: Pen, sign: Sign, zone: Zone | None, covered: bool, format: Format = FRIENDLY
) -> None:
    """Solid, so that it reads over heraldry. In the air it is hollow."""
    if zone is None:
        pen.line(sign.shape(RETICLE - 4), 6.4)
        pen.line(sign.shape(RETICLE - 4), 4.4, ARGENT)
        pen.line(sign.shape(RETICLE - 4), 2, sign.colour)
        return
    pen.flat(sign.shape(RETICLE), ARGENT, 1.4)
    pen.flat(sign.shape(RETICLE - 2.6), INK if zone is Zone.HORSE else sign.colour, 0.5)
    if zone is Zone.HORSE:
        pen.line([segment(-5 - 5j, 5 + 5j), segment(-5 + 5j, 5 - 5j)], 3, ARGENT)
    elif covered:
        pen.fill(SHIELD.moved(0.5j, scale=0.145), legible_on(sign.colour))
    elif worth := _worth(zone, format):
        write(pen, 6j, bold(signed(worth), 17, legible_on(sign.colour)), align=0.5)
    else:
        pen.fill(star(0, 10, 3.4, 4), legible_on(sign.colour))


def ring(pen: Pen, sign: Sign, radius: float) -> None:
    shape = sign.shape(radius)
    pen.fill(shape, INK, 0.15)
    pen.line(shape, 8, INK, 0.75)
    pen.line(shape, 5.8, ARGENT)
    pen.line(shape, 2.8, sign.colour)


def _ring_quarter(pen: Pen, sign: Sign, radius: float) -> None:
    with pen.clip(box(0, 0, 2 * radius, 2 * radius)):
        ring(pen, sign, radius)


def flash(pen: Pen) -> None:
    pen.part(star(0, 42, 25, 12), GOLD, 1)


def sight_dot(pen: Pen, sign: Sign) -> None:
    pen.flat(sign.shape(3.6), ARGENT, 0.5, mix(sign.colour, INK, 0.5))
    pen.fill(sign.shape(2.2), sign.colour)


def hoofprint(pen: Pen, sky: bool = False) -> None:
    (tokens.wing if sky else tokens.horseshoe)(pen, ARGENT, 1.3)


def spur_shoe(pen: Pen, colour: Colour, on_the_beat: bool | None, sky: bool = False) -> None:
    if on_the_beat:
        pen.part(star(0, 34, 22, 12), GLOW, 0.8)
    pen.part(disc(0, 20), {True: colour, False: "#8d8580", None: VELLUM}[on_the_beat], 1)
    (tokens.wing if sky else tokens.horseshoe)(pen, GOLD)


def callout(pen: Pen, word: str, praise: bool) -> None:
    """On a tablet, or it would be lost on a caparison of its own colour."""
    text = f"{word}!" if praise else word
    across = width(text, 13) + 22
    with pen.at(scale=GROWTH if pen.larger else 1):
        pen.part(notched(-across / 2, -23, across, 34, 6), ARGENT, 1.3)
        if praise:
            pen.line(notched(2.6 - across / 2, -20.4, across - 5.2, 28.8, 5), 1.8, GOLD)
        letter(pen, 0, text, 13, GREEN_INK if praise else RUBRIC)

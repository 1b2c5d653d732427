"""What a blow in the sky leaves on the page, down to the hole that a knight makes in the ground."""

from itertools import product

from game.arena.conditions import CALM
from game.arena.course import heading
from game.art.dragons import charm, parting
from game.art.dragons.aloft import SEAT_LINE
from game.art.dragons.flyer import Flyer
from game.art.dragons.plunges import CHARM_WAKES, THROWN
from game.art.dragons.receding import Receding
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, INK, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, curve, disc, facing_point, outline, star, stroke, turn
from game.art.drawing.tween import ease, ease_out, share
from game.art.passes import effects, turf
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import Moment
from game.art.passes.wreckage import FALLEN_SHADOW, Wreckage
from game.art.riders.horse import shadow
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both, foe

_EARTH = "#7a5230"
_CLODS, _CLOD_KINDS = 22, 3
_GRAVITY = 0.0026  # pixels per millisecond squared
_CLOD = outline("-6,-1 -3,-5! 2,-4 6,-3! 6,2 1,5! -4,4")
_CRACK = stroke("0.8,0! 1.02,0.07! 1.14,-0.05! 1.36,0.06! 1.55,0!")
_RINGS, _RING = 5, 40
_DAZED = -60j  # from the neck: the stars that circle a head


def warm(canvas: Canvas) -> None:
    turf.warm(canvas, CALM)
    canvas.sprite(shadow, FALLEN_SHADOW)
    canvas.sprite(_crater)
    for kind in range(_CLOD_KINDS):
        canvas.sprite(_clod, kind)
    for stage in range(_RINGS):
        canvas.sprite(_ring, stage)


def draw(
    canvas: Canvas, moment: Moment, aftermath: Aftermath, close: Pair[Receding], wide: Pair[Flyer]
) -> None:
    time, floor, offset = moment.time, SEAT_LINE + aftermath.drop, moment.offset
    wrecks = both(lambda s: Wreckage(aftermath, s, close[s], moment.riders[s], time, floor, offset))
    for side in (RIGHT, LEFT):
        if (fall := aftermath.falls[side]) and (since := time - aftermath.settles_at) >= 0:
            figure = close[side].pose(fall, since) if since < THROWN else wide[side]
            _fallen(canvas, wrecks[side]._replace(figure=figure))
    for side in SIDES:
        wreck = wrecks[side]
        wreck.draw_blow(canvas, moment.struck[side], moment.hits[side], wrecks[foe(side)])
        if time >= parting.returns_at(aftermath, side):
            _shrunk(wreck, side, wide[side].shot.knight).draw_daze(canvas)


def _shrunk(wreck: Wreckage, side: Side, size: float) -> Wreckage:
    """Moved so that a knight of the full size would have his head where a smaller one has."""
    rider, pose = wreck.rider, wreck.rider.pose
    head = facing_point(pose.place(pose.neck + _DAZED) - pose.shift, heading(side))
    return wreck._replace(rider=rider._replace(seat=rider.seat - (1 - size) * head))


def _fallen(canvas: Canvas, wreck: Wreckage) -> None:
    aftermath, side, _, rider, time, floor, offset = wreck
    fall, since, facing = aftermath.falls[side], time - aftermath.settles_at, heading(side)
    assert fall
    seat, landed = rider.seat + offset, since - fall.lands
    if aftermath.floats(side):
        held = ease(since, CHARM_WAKES - 80, CHARM_WAKES + 120) - ease(landed, 0, 600)
        if held > 0:
            charm.draw(canvas, seat + facing_point(rider.pose.shift, facing) - 20j, time, held)
    if aftermath.floats(side) or landed < 0:
        wreck.draw_fallen(canvas)
        return
    at = complex(seat.real + facing * fall.track.at(fall.lands).shift.real, floor + offset.imag)
    canvas.draw(at, _crater)
    if (stage := int(landed / _RING)) < _RINGS:
        canvas.draw(at, _ring, stage)
    effects.burst(canvas, at - 40j, share(landed, 0, 340), 1.2)
    wreck.draw_fallen(canvas)
    for tier, way in product((1, 2, 3), (1, -1)):
        age = share(landed, 40 * tier, 620 + 130 * tier)
        billow = complex(way * (80 - 22 * tier), -46 * tier) * ease_out(age, 0, 0.7)
        turf.throw_up(canvas, CALM, at + billow * (0.6 + age), way, age, turf.BODY)
    clods = [(canvas.sprite(_clod, n % _CLOD_KINDS), _flung(n, landed)) for n in range(_CLODS)]
    canvas.stamp(clods, at)


def _flung(index: int, age: float) -> Point:
    """Where a clod is, which lies where it lands."""
    aside, lift = (index * 0.618 % 1 - 0.5) * 0.8, 0.5 + 0.75 * (index * 0.29 % 1)
    age = min(age, 2 * lift / _GRAVITY + index * 17 % 50 - 14)
    return complex(aside * (120 + age), age * (_GRAVITY * age / 2 - lift))


def _crater(pen: Pen) -> None:
    def flat(point: Point) -> Point:
        return complex(124 * point.real, 25 * point.imag - 4)

    for ray in range(11):
        crack = _CRACK.moved(angle=ray * 33 + 8, scale=0.85 + ray % 3 * 0.14)
        pen.quill(crack.warped(flat), 4, INK, 0.8)
    pen.part(star(0, 1.1, 0.9, 15).warped(flat), tint(_EARTH, 0.25), 1.1)
    pen.flat(disc(0.04j, 0.8).warped(flat), _EARTH, 1)
    pen.fill(disc(-0.12j, 0.7, 0.58).warped(flat), INK, 0.35)


def _clod(pen: Pen, kind: int) -> None:
    with pen.at(angle=100 * kind, scale=0.8 + 0.45 * kind):
        pen.part(_CLOD, _EARTH, 0.8)
        pen.fill(disc(1 - 1.5j, 2.2), tint(_EARTH, 0.3))


def _ring(pen: Pen, stage: int) -> None:
    """The shock, as it runs out over the ground."""
    reach = 140 + 46 * stage
    for arc in range(8):
        way = (turn(45 * arc + 9 * step + 7 * stage) for step in range(5))
        line = curve(reach * complex(point.real, point.imag / 6) for point in way)
        pen.quill(line, 9 - 1.3 * stage, ARGENT)

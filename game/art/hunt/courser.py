"""The knight in hunting dress, on a horse that has left its caparison at home."""

import math
from enum import Enum
from typing import NamedTuple

from game.arena.course import STRIDE
from game.art.arms import heraldry
from game.art.drawing.canvas import Canvas, Gauge, picture
from game.art.drawing.palette import GOLD, GULES, LEATHER, PLUM, VERT, shade
from game.art.drawing.parts import Joint, flipbook, part
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    curve,
    disc,
    outline,
    ribbon,
    spaced,
    star,
    stroke,
    turn,
)
from game.art.drawing.tween import ease, share
from game.art.hunt import dress
from game.art.hunt.dress import FAR_SHOULDER, NEAR_SHOULDER, Person
from game.art.pages.ornament import gild
from game.art.people import hands
from game.art.people.expressions import Expression
from game.art.riders import gait, horseflesh
from game.art.riders.gait import FORE, LEGS, PLANTED, SEAT, Body, Carriage
from game.art.riders.horse import Forehand, draw_rein
from game.art.riders.horseflesh import COATS, DOCK, Colouring
from game.campaign.arms import Arms
from game.campaign.knight import Knight

SIZE = 0.84
CLEARS_AT = 0.76 * STRIDE  # from where a leap begins to what is leapt
LEAP = (-0.3, 2.0)  # the strides, from its beat, that a leap alters

_RIDER = 1.1
_LEG_FRAMES, _TAIL_FRAMES, _CLOAK_FRAMES = 30, 10, 8
_BARREL = outline(
    "-104,-168 -92,-193 -62,-202 -24,-193 16,-192 48,-203 84,-196 112,-172 113,-142 94,-116 "
    "58,-108 14,-108 -26,-118 -56,-124 -90,-136"
)
_SADDLE = outline(
    "-42,-228! -34,-230! -28,-212 -12,-204 18,-204 27,-212 30,-224! 38,-221! 36,-200 22,-186 "
    "-20,-185 -37,-200"
)
_HIP, _REIN_HAND = 2 - 8j, 47 - 22j
_BETWEEN_LEGS = 138
_POINTING_LEAN, _ARM_HANGS = 9, 108


class Posture(Enum):
    """The rider's face, the nod of the head, and the least and most that the body leans."""

    EASY = Expression.CALM, -8, 0, 33
    POINTING = Expression.GLAD, -10, 3, 18
    CROUCHED = Expression.STERN, -42, 33, 69
    JOLTED = Expression.STARTLED, -14, -33, 33


class Seat(NamedTuple):
    lean: float = 10
    posture: Posture = Posture.EASY
    raised: float = 0  # how far the arm that points has come up


def pointing(seat: Seat, since: float, lasts: float = math.inf) -> Seat:
    """The rider gathers, flings out an arm a little too high, and at last lets it sink."""
    raised = 1.14 * ease(since, 0, 260) - 0.14 * ease(since, 260, 440)
    raised *= 1 - ease(since - lasts, -300, 0)
    if not raised:
        return seat
    lean = seat.lean + (_POINTING_LEAN - seat.lean) * raised
    return Seat(lean, Posture.POINTING if raised > 0.5 else seat.posture, raised)


class Leaping(NamedTuple):
    carriage: Carriage
    lifts: tuple[float, float] = (0, 0)  # of the hind legs and the fore


def leaping(covered: float, since: float) -> Leaping:
    """`since` is in strides from the leap's beat. Each leg skips one footfall, held in the air."""
    carriage = gait.galloping(covered)
    hind, fore = (78 * 4 * t * (1 - t) for t in (share(since, 0.34, 1.8), share(since, -0.2, 1.32)))

    def phase(leg: gait.Leg, own: float) -> float:
        leaves, held = leg.falls + PLANTED - (leg.limb is FORE), 0.63 if leg.limb is FORE else 0.42
        aloft = since - leaves
        if not 0 < aloft < 2 - PLANTED:
            return own
        return PLANTED + min(aloft, held - PLANTED) + max(0, aloft - 1 - held + PLANTED)

    calm = 1 - ease(since, -0.3, 0.1) * (1 - ease(since, 1.5, 2))
    tilt = math.degrees(math.atan((hind - fore) / _BETWEEN_LEGS))
    body = Body(carriage.body.bob * calm - (hind + fore) / 2, carriage.body.pitch * calm + tilt)
    legs = tuple(map(phase, LEGS, carriage.legs))
    return Leaping(
        carriage._replace(legs=legs, body=body, neck=carriage.neck - tilt / 2), (hind, fore)
    )


class Courser:
    def __init__(self, knight: Knight, scale: float) -> None:
        coat, person = COATS[knight.look.coat], dress.gentle(knight)
        size, arms = Gauge(scale * SIZE), knight.look.arms
        far = Colouring(shade(coat.hide), coat.hair, shade(coat.socks))
        self._rein = person.coat
        self._legs = [
            flipbook(size, _LEG_FRAMES, horseflesh.leg, (far if leg.far else coat, leg.limb))
            for leg in LEGS
        ]
        self._tails = flipbook(size, _TAIL_FRAMES, horseflesh.tail, (coat,))
        self._cloaks = flipbook(size, _CLOAK_FRAMES, _cloak, (arms, person.trim))
        pitching = Joint(2, -28, 28)
        self._outline = part(size, picture(_outline), pitching)
        self._barrel = part(size, picture(_barrel, coat, person), pitching)
        self._boot = part(size, picture(_boot, person), pitching)
        self._neck = part(size, picture(horseflesh.neck, coat), Joint(2, -14, 40))
        self._head = part(size, picture(horseflesh.head, coat, self._rein), Joint(3, 9, 87))
        self._tuft = part(size, picture(horseflesh.mane_tuft, coat), Joint(3, -66, 24))
        self._hanging_tail = part(size, picture(horseflesh.hanging_tail, coat), Joint(2, -6, 6))
        self._hanging_cloak = part(size, picture(_hanging_cloak, person), Joint(1))
        self._arm = part(size, picture(_pointing_arm, person), Joint(6, -12, _ARM_HANGS + 24))
        self._torsos = {
            each: part(size, picture(_torso, person, each), Joint(3, *each.value[2:]))
            for each in Posture
        }

    def warm_standing(self) -> None:
        for piece in (self._neck, self._head, self._hanging_tail):
            piece.warm()

    def warm_pointing(self) -> None:
        for piece in (self._arm, self._torsos[Posture.POINTING]):
            piece.warm()

    def warm(self) -> None:
        for book in (*self._legs, self._tails, self._cloaks):
            book.warm()
        mount = (self._outline, self._barrel, self._neck, self._head, self._tuft)
        for piece in (*mount, self._boot, self._arm, *self._torsos.values()):
            piece.warm()

    def draw(self, canvas: Canvas, ground: Point, going: Leaping, seat: Seat | None) -> None:
        """With no seat, the saddle is empty."""
        carriage = going.carriage
        phase, body, still = carriage.phase, carriage.body, carriage.halt > 0.5
        if still:
            tail = self._hanging_tail.at(5 * math.sin(math.tau * phase))
        else:
            tail = self._tails.at(2 * phase)
        placed, saddle, forehand = [(tail, body.place(DOCK))], body.place(SEAT), Forehand(carriage)
        for number, sole in enumerate(carriage.soles()):
            if number == 2:
                placed.append((self._outline.at(body.pitch), saddle))
            lift = going.lifts[LEGS[number].limb is FORE]
            placed.append((self._legs[number].at(carriage.legs[number]), sole - lift * 1j))
        if seat and seat.raised:  # it comes up from behind the horse
            shoulder = saddle + _HIP + FAR_SHOULDER * _RIDER * turn(seat.lean)
            placed.append((self._arm.at(seat.lean + _ARM_HANGS * (1 - seat.raised)), shoulder))
        placed.append((self._neck.at(forehand.lowered), forehand.withers))
        placed.append((self._barrel.at(body.pitch), saddle))
        placed += (*forehand.mane(self._tuft), (self._head.at(forehand.nose), forehand.poll))
        held = saddle + 40 - 6j
        if seat:
            hip, lean = saddle + _HIP, _RIDER * turn(seat.lean)
            held = hip + _REIN_HAND * lean
            cloak = self._hanging_cloak.at(0) if still else self._cloaks.at(2 * phase)
            placed += (
                (cloak, hip + (-10 - 60j) * lean),
                (self._boot.at(body.pitch), saddle),
                (self._torsos[seat.posture].at(seat.lean), hip),
            )
        canvas.stamp(placed, ground, spin=SIZE)
        draw_rein(canvas, ground, forehand.rein(held), self._rein, SIZE)


def _outline(pen: Pen) -> None:
    """Drawn under the near legs and the neck, and the hide over them, so that no seam shows."""
    with pen.at(-SEAT):
        pen.line(_BARREL, 4)


def _barrel(pen: Pen, coat: Colouring, person: Person) -> None:
    with pen.at(-SEAT):
        pen.line(_BARREL, 6, coat.hide, 0.02)  # or turning it would blend black into its edge
        with pen.inside(_BARREL, coat.hide, 0):
            if coat.marks and coat.patched:
                pen.fill(
                    outline("-96,-200 -44,-204 -40,-160 -58,-150 -70,-166 -92,-162"), coat.marks
                )
            elif coat.marks:
                spots = (-84 - 156j, -72 - 148j, -72 - 160j, -60 - 154j, -60 - 142j, -48 - 148j)
                pen.fill([disc(spot, 3.4) for spot in spots], coat.marks)
            pen.fill(outline("-42,-126! -10,-126 24,-120 52,-120! 54,-100! -42,-100!"), PLUM, 0.22)
            for line in (
                "-42,-166 -35,-144 -42,-122",
                "58,-160 50,-134 56,-110",
                "98,-150 96,-132 88,-118",
            ):
                pen.quill(stroke(line), 1.7, opacity=0.75)
        pen.part(ribbon((12 - 150j, 14 - 107j), (6, 6)), LEATHER, 1)
        for strap in ("-34,-180 -68,-173 -104,-176", "28,-190 66,-168 114,-166"):
            _harness(pen, stroke(strap), person)
        cloth = outline("-38,-198! 36,-201! 32,-162 20,-148 -20,-148 -34,-162")
        pen.part(cloth, GULES if person.coat == VERT else VERT, 1.4)
        pen.line(stroke("-33,-196 -29,-165 -18,-153 18,-153 27,-165 31,-198"), 2, GOLD)
        pen.part(_SADDLE, dress.TAN, 1.4, 4)


def _harness(pen: Pen, strap: Shape, person: Person) -> None:
    studs = list(spaced(strap.traced(), 13))
    bell = outline("0,3! 4.6,9 5,14! 0,17! -5,14! -4.6,9")
    pen.part([bell.moved(stud) for stud in studs[1:]], GOLD, 0.8)
    pen.part(ribbon(strap.traced(), (4.6, 4.6)), person.coat, 1.1)
    pen.fill([disc(stud, 1.6) for stud in studs[1:]], person.trim)


def _boot(pen: Pen, person: Person) -> None:
    with pen.at(_HIP, scale=_RIDER):
        dress.leg(pen, person, (6j, 32 + 38j, 24 + 80j, 45 + 84j), False)
        pen.line(stroke("37,76 36,84 34,91"), 2.6, GOLD)
        gild(pen, star(11 + 82j, 6, 2.4, 6), 0.7)
        with pen.inside(
            outline("-16,-2! 16,-2! 24,12 36,24! 14,38 -10,34 -32,22! -22,10"), person.coat, 1.4, 5
        ):
            pen.line(stroke("36,24 14,38 -10,34 -32,22"), 9, person.trim)
        with pen.at(14 + 14j, 8, 0.62, -1):
            dress.horn(pen)


def _pointing_arm(pen: Pen, person: Person) -> None:
    with pen.at(-FAR_SHOULDER * _RIDER, scale=_RIDER):
        dress.arm(pen, person, (FAR_SHOULDER, 40 - 66j, 64 - 82j), True, hands.POINTING)


def _torso(pen: Pen, person: Person, posture: Posture) -> None:
    with pen.at(scale=_RIDER):
        dress.bodice(pen, person, *posture.value[:2])
        dress.arm(pen, person, (NEAR_SHOULDER, 8 - 26j, _REIN_HAND - 10), False)


def _cloak(pen: Pen, arms: Arms, trim: str, phase: float) -> None:
    def blown(point: Point) -> Point:
        return point + point.real * 0.075j * math.sin(math.tau * phase + point.real / 19)

    edge = stroke("-116,-10! -104,12 -112,34! -86,36 -64,48!").warped(blown)
    cloak = outline(
        "6,-6! -26,-9 -56,-8 -86,-6 -116,-10! -104,12 -112,34! -86,36 -64,48! -36,38 2,26!"
    )
    with pen.inside(cloak.warped(blown), heraldry.PIGMENTS[arms.field], 1.5):
        with pen.at(blown(-66 + 16j), 6 * math.cos(math.tau * phase - 3.5), 0.42, -1):
            heraldry.cloth(pen, arms)
        pen.fill(outline("8,10! -20,20 -50,42! -20,50! 8,50!").warped(blown), PLUM, 0.24)
        pen.quill(curve(map(blown, (-6 + 2j, -22 + 12j, -36 + 28j))), 1.6, opacity=0.7)
        pen.line(edge, 8, trim)


def _hanging_cloak(pen: Pen, person: Person) -> None:
    with pen.inside(outline("4,-6! -16,2 -34,34 -66,72! -44,80 -14,76! 8,40"), person.coat, 1.5, 6):
        pen.quill(stroke("-12,14 -24,46 -40,74"), 1.6, opacity=0.7)
        pen.line(stroke("-66,72 -44,80 -14,76"), 9, person.trim)

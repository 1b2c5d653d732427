"""A whole figure in its costume, facing +x from the ground under it. It stands 230 tall."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.art.arms import heraldry
from game.art.drawing.palette import ARGENT, INK, PLUM, Colour, shade, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    Shape,
    beside,
    box,
    curve,
    disc,
    outline,
    ribbon,
    star,
    stroke,
    turn,
)
from game.art.miniatures import limbs
from game.art.miniatures.costume import Costume
from game.art.miniatures.postures import FAR_SHOULDER, NEAR_SHOULDER, Arm, Posture
from game.art.miniatures.stances import Drape, Stance
from game.art.pages.ornament import gild
from game.art.people import expressions, hands
from game.art.people.expressions import Expression
from game.art.people.hair import circlet, hair_before, hair_behind
from game.art.people.head import neck, visage
from game.art.riders import armour
from game.art.things.badges import crested_helm
from game.campaign.face import Mark

_HEAD, _HEAD_SCALE = 2 - 79j, 0.42
_CHEST = outline("-13,-52! -24,-45 -25,-30 -20,-13 -18,2! 18,2! 21,-13 24,-30 21,-45 11,-51!")
_BODICE = outline(
    "-14,-47! -22,-42 -22,-29 -17,-12 -16,2! 16,2! 17,-11 23,-23 21,-36 15,-46! 9,-38 1,-35 -8,-38"
)
_COIF = outline("-13,-59! -2,-54 11,-56! 16,-48 14,-42 2,-38 -14,-42 -19,-50")
_PLEAT = (0, 1.2, 2.6, 4.4)  # half the width of a fold's shadow, from waist to hem


class Held(NamedTuple):
    """A painter of something that stands upright on the origin."""

    paint: Callable[[Pen], None]
    grip: float | None = None  # how far up its haft it is gripped; with none, it lies on the palm


def body(pen: Pen, costume: Costume, posture: Posture, mood: Expression, held: Held | None) -> None:
    stance = posture.stance
    posture = posture._replace(lean=posture.lean + costume.stoop, nod=posture.nod - costume.stoop)
    feeling = _feeling(mood, posture.nod)
    near, far = (held, None) if posture.wields else (None, held)

    @contextmanager
    def upper() -> Iterator[None]:
        with pen.at(stance.waist, posture.lean):
            yield

    with pen.at(stance.waist, posture.spin), pen.at(-stance.waist):
        if costume.cloak:
            _cloak(pen, costume.cloak, costume.hem, stance, posture.lean)
        with upper():
            with _about_head(pen, costume, feeling):
                _behind_head(pen, costume)
            limbs.arm(pen, costume, FAR_SHOULDER * _breadth(costume), posture.far, far=True)
        for leg in stance.legs if costume.hose else stance.legs[: stance.peeping]:
            limbs.leg(pen, costume, leg, far=leg is not stance.legs[-1])
        with pen.at(stance.waist, stretch=_breadth(costume)), pen.at(-stance.waist):
            _skirt(pen, costume, stance.tunic if costume.hose else stance.gown)
        with upper():
            _trunk(pen, costume)
            limbs.arm(pen, costume, NEAR_SHOULDER * _breadth(costume), posture.near, far=False)
            if costume.collar:
                with pen.at(_HEAD, scale=_HEAD_SCALE):
                    costume.collar(pen)
            with _about_head(pen, costume, feeling):
                _head(pen, costume, feeling)
            _hand(pen, costume, posture, posture.far, far)
            _hand(pen, costume, posture, posture.near, near)


def _feeling(mood: Expression, nod: float) -> expressions.Mood:
    feeling = expressions.mood_of(mood, blink=False)
    return feeling._replace(nod=feeling.nod + nod, gaze=feeling.gaze + 1.2)


def _breadth(costume: Costume) -> float:
    return costume.girth * (0.94 if costume.face.dame else 1)


@contextmanager
def _about_head(pen: Pen, costume: Costume, feeling: expressions.Mood) -> Iterator[None]:
    """A child's head is not much smaller than its mother's."""
    scale = _HEAD_SCALE / costume.size**0.55
    chin = 56j * (scale - _HEAD_SCALE)
    with pen.at(_HEAD - chin, scale=scale), expressions.nodding(pen, feeling):
        yield


def _behind_head(pen: Pen, costume: Costume) -> None:
    if costume.veil:
        costume.veil(pen)
    elif not costume.helm:
        hair_behind(pen, costume.face.hairstyle, costume.face.hair)


def _head(pen: Pen, costume: Costume, feeling: expressions.Mood) -> None:
    face = costume.face
    if costume.helm:
        with pen.at(-4 + 58j, scale=2.15):
            crested_helm(pen, costume.helm)
        return
    visage(pen, face, feeling)
    if not costume.veil:
        hair_before(pen, face.hairstyle, face.hair)
    if costume.hat:
        costume.hat(pen)
    elif face.mark is Mark.CIRCLET:
        circlet(pen)


def _cloak(pen: Pen, colour: Colour, lining: Colour | None, stance: Stance, lean: float) -> None:
    fall = stroke(stance.cloak)
    yoke = [stance.waist + point * turn(lean) for point in (20 - 44j, -54j, -27 - 44j)]
    with pen.inside(Shape([*fall.points, *yoke], fall.corners), colour, 1.1):
        pen.line(curve(fall.points[2:7]), 7, lining or shade(colour))
        for hem in fall.points[3:5]:
            _pleat(pen, [yoke[2] + 6, (yoke[2] + hem) / 2 + 2, hem], colour)
        pen.fill(Shape([*fall.points[4:], *yoke[:2]]), PLUM, 0.4)


def _skirt(pen: Pen, costume: Costume, drape: Drape) -> None:
    shape, hem = outline(f"{drape.front} {drape.hem} {drape.back}"), stroke(drape.hem)
    with pen.inside(shape, costume.coat, 1.1, 6):
        _sprigs(pen, costume, shape)
        if costume.hem:
            pen.line(hem, 12.4)
            pen.line(hem, 11, costume.hem)
        for fold in drape.folds:
            _pleat(pen, stroke(fold).traced(2), costume.coat)
        if costume.apron:
            front, back = (stroke(fold).traced(3)[:-2] for fold in drape.folds[:3:2])
            front = [point + 9 for point in front]
            edge = [front[0] - 6j, *front[1:], *back[:0:-1], back[0] - 4 - 6j]
            corners = frozenset((0, len(front) - 1, len(front), len(edge) - 1))
            pen.part(Shape(edge, corners), costume.apron, 0.7, 4)
            _pleat(pen, stroke(drape.folds[1]).traced(3)[:-2], costume.apron)


def _pleat(pen: Pen, spine: list[Point], colour: Colour) -> None:
    pen.fill(ribbon(spine, _PLEAT), PLUM, 0.24)
    pen.quill(curve(beside(spine, _PLEAT)), 1.2, INK, 0.7)
    pen.quill(curve(beside(spine, [2 + 1.4 * w for w in _PLEAT])), 1.8, tint(colour, 0.5), 0.55)


def _sprigs(pen: Pen, costume: Costume, shape: Shape) -> None:
    if costume.sprigs:
        left, top, right, bottom = map(int, shape.bounds)
        rows = enumerate(range(top + 6, bottom, 11))
        spots = (complex(x + row % 2 * 7, y) for row, y in rows for x in range(left, right, 14))
        pen.fill([star(spot, 2.8, 1.1, 4) for spot in spots], costume.sprigs, 0.85)


def _trunk(pen: Pen, costume: Costume) -> None:
    with pen.clip(box(-19, -80, 37, 48)), pen.at(_HEAD, scale=_HEAD_SCALE):
        neck(pen, costume.face)
    gowned = costume.face.dame and not (costume.hose or costume.arms)
    shape = _BODICE if gowned else _CHEST
    with pen.at(stretch=costume.girth):
        with pen.inside(shape, costume.coat, 1.1, 0 if costume.arms else 6):
            if costume.arms:
                with pen.at(5 - 22j, scale=0.34, stretch=-1):
                    heraldry.cloth(pen, costume.arms)
                pen.fill(outline("-30,-56! -12,-54 -15,-30 -11,4! -30,4!"), PLUM, 0.22)
            else:
                _sprigs(pen, costume, shape)
                for fold in ("-8,-2 -9,-10 -12,-20", "2,-2 2,-8 2,-14", "11,-2 13,-9 16,-17"):
                    pen.quill(stroke(fold), 1.1, INK, 0.6)
            if gowned:
                pen.line(stroke("15,-46 9,-38 1,-35 -8,-38 -14,-47"), 7, costume.hem or ARGENT)
            elif costume.apron:
                pen.part(outline("-7,-38! 17,-38! 20,4! -11,4!"), costume.apron, 0.7)
        _belt(pen, costume.belt, 17 if gowned else 19)
    if costume.plate:
        armour.mail(pen, _COIF)


def _belt(pen: Pen, colour: Colour, half: float) -> None:
    pen.part(outline("7,1! 11,1! 13,14 12,27! 8,27! 9,14"), colour, 0.6)
    pen.part(ribbon((-half - 2j, 1j, half - 2j), (2.6, 2.6)), colour, 0.7)
    gild(pen, disc(9, 3), 0.6)


def _hand(pen: Pen, costume: Costume, posture: Posture, arm: Arm, held: Held | None) -> None:
    upright = -posture.lean
    if held and held.grip is not None:
        arm = arm._replace(gesture=hands.GRIPPING, hand=upright + posture.haft)
        fist = arm.wrist + 9 * turn(arm.hand)
        # A staff is slid through the hand, or it would be driven into the floor.
        height = -(posture.stance.waist + fist * turn(posture.lean)).imag
        with pen.at(fist, arm.hand), pen.at(1j * min(held.grip, height)):
            held.paint(pen)
    elif held:
        arm = arm._replace(gesture=hands.CUPPED, hand=upright - 6)
        with pen.at(arm.wrist, upright), pen.at(12 - 1j):
            held.paint(pen)
    limbs.hand(pen, costume, arm)

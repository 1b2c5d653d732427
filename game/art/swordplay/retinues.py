"""The press of a skirmish: two retinues in their lords' liveries, fighting behind the knights."""

import math
from enum import Enum, auto
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame

from game.arena.course import heading
from game.art.arms import heraldry
from game.art.drawing.canvas import MIDDLE, Canvas, Gauge, bake
from game.art.drawing.palette import ARGENT, PLUM, VELLUM, mix
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc
from game.art.drawing.sprite import Sprite
from game.art.drawing.tween import ease, share
from game.art.miniatures import headgear
from game.art.miniatures.body import body
from game.art.miniatures.postures import POSTURES, THRUSTING, Arm, between
from game.art.miniatures.props import thing
from game.art.miniatures.wardrobe import COMPANY
from game.art.people.hands import GRIPPING
from game.art.riders.armour import livery
from game.art.swordplay.picture import Scene
from game.campaign.knight import Look
from game.campaign.miniature import Pose, Prop, Role
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both, foe

_SIZE = 0.62
_HAZE = 0.2  # toward vellum, so that the knights stand out
_RANKS = (-104, -62)  # from the knights' lane: the far one first
_BREADTH = 1240
_APART, _SECONDED = 50, 46  # from the middle of a pair, and from one comrade to the next
_FRAMES = 5  # from the wind-up to the blow
_SWAY = 36  # how far a round that is won drives the whole press
_TOPPLES = 420
_BEAT_STEPS = 200  # more than it has frames


class Act(Enum):
    FALLING = auto()
    LYING = auto()
    CHEERING = auto()


_Doing = tuple[int | Act, Pair[Point]]  # and how far a man of each side is from his place


class Man(NamedTuple):
    side: Side
    weapon: Prop
    at: Point  # from the middle of the knights' lane
    beat: float  # how long an exchange of blows takes him
    phase: float
    falls: int  # with which of his lord's lost rounds


class Retinues:
    """A `Company`. Each round that a knight loses costs a follower, and drives the rest back."""

    def __init__(self, looks: Pair[Look], counts: Pair[int]) -> None:
        self._looks = looks
        self.men = _arrayed(counts)
        self._sprites: dict[tuple[Side, Prop, int | Act], Sprite] = {}
        self._scale = 0.0

    def warm(self, canvas: Canvas) -> None:
        self._fit(canvas.scale)
        acts: list[int | Act] = [*range(_FRAMES), *Act]
        for man, act in product(self.men, acts):
            self._sprite(canvas.scale, man.side, man.weapon, act)

    def draw_behind(self, canvas: Canvas, scene: Scene) -> None:
        self._fit(canvas.scale)
        record, time = scene.record, scene.time
        turns, losses = record.fight.turns, both(lambda _: list[int]())
        for each in record.exchanges:
            fought = each.turn is not None and turns[each.turn].round
            if fought and fought.winner is not None:
                losses[foe(fought.winner)].append(each.lands_at)
        driven = sum(-heading(s) * ease(time - at, 0, 900) for s in SIDES for at in losses[s])
        origin = complex(MIDDLE + _SWAY * driven, scene.ring.lane) + scene.offset
        ended = record.since_end(time)
        victor = record.outcome.winner if record.outcome and ended > 700 else None
        for side, weapon, at, beat, phase, falls in self.men:
            turn = (time / beat + phase) % 1
            if falls < len(losses[side]) and (fallen := time - losses[side][falls]) >= 0:
                act, shift = _toppling(fallen)
            elif victor is None:
                act, shift = _TRADING[int(turn * _BEAT_STEPS)]
            else:
                act, shift = _cheering(turn) if victor == side else _retreating(ended)
            canvas.put(self._sprite(canvas.scale, side, weapon, act), origin + at + shift[side])

    def _sprite(self, scale: float, side: Side, weapon: Prop, act: int | Act) -> Sprite:
        if (sprite := self._sprites.get((side, weapon, act))) is None:
            gauge, look = Gauge(scale * _SIZE, heading(side)), self._looks[side]
            sprite = hazed(bake(gauge, _follower, look, side, weapon, act))
            self._sprites[side, weapon, act] = sprite
        return sprite

    def _fit(self, scale: float) -> None:
        if self._scale != scale:
            self._sprites, self._scale = {}, scale


def _arrayed(counts: Pair[int]) -> list[Man]:
    """In pairs across the field, from back to front. Those left over second their comrades."""
    pairs, men = min(*counts, 8), []
    for side in SIDES:
        for number in range(counts[side]):
            depth, pair = divmod(number, pairs)
            place = (pair * 3 + 1) % pairs if pairs % 3 else pair
            x = _BREADTH * ((place + 0.5) / pairs - 0.5)
            x -= heading(side) * (_APART + _SECONDED * depth)
            y = _RANKS[place % 2] - 7 * depth + 3 * side
            weapon = Prop.SPEAR if depth or (pair + side) % 2 else Prop.SWORD
            phase = 0.37 * pair + 0.5 * (side == RIGHT) + 0.21 * depth
            falls = counts[side] - 1 - number if side == LEFT else number
            men.append(Man(side, weapon, complex(x, y), 1250 + 130 * (pair % 4), phase, falls))
    return sorted(men, key=lambda man: man.at.imag)


def _doing(act: int | Act, forward: float, up: float = 0) -> _Doing:
    return act, both(lambda side: complex(heading(side) * forward, -up))


def _trading(turn: float) -> _Doing:
    """A quick blow, a slow recovery, and a step back from the answer."""
    reach = ease(turn, 0, 0.14) - ease(turn, 0.26, 0.56)
    flinch = ease(turn, 0.58, 0.68) - ease(turn, 0.72, 1)
    return _doing(round(reach * (_FRAMES - 1)), 16 * reach - 11 * flinch, 3 * reach * (1 - reach))


_TRADING = [_trading((step + 0.5) / _BEAT_STEPS) for step in range(_BEAT_STEPS)]


def _toppling(fallen: float) -> _Doing:
    thrown = share(fallen, 0, _TOPPLES)
    return _doing(Act.LYING if thrown == 1 else Act.FALLING, -44 * thrown)


def _cheering(turn: float) -> _Doing:
    return _doing(Act.CHEERING, 0, 9 * abs(math.sin(2 * math.tau * turn)))


def _retreating(ended: float) -> _Doing:
    return _doing(0, -70 * ease(ended, 700, 2400))


def hazed(sprite: Sprite) -> Sprite:
    for piece, _, _ in sprite.pieces:
        piece.fill([round(255 * (1 - _HAZE))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        piece.fill(mix("#000000", VELLUM, _HAZE), special_flags=pygame.BLEND_RGB_ADD)
    return sprite


def _follower(pen: Pen, look: Look, side: Side, weapon: Prop, act: int | Act) -> None:
    field, contrast = livery(look.arms)
    face = COMPANY[_FACES[weapon][side]].face
    costume = COMPANY[Role.GUARD]._replace(face=face, coat=field, hose=contrast, hem=contrast)
    if side == RIGHT:  # so that like liveries are still told apart
        costume = costume._replace(hat=partial(headgear.cap, contrast, ARGENT), collar=None)
    held = thing(weapon, look).held
    if isinstance(act, Act):
        posture = POSTURES[_POSES[act]]
    elif weapon is Prop.SPEAR:
        posture, held = between(_DRAWN, _THRUST, act / (_FRAMES - 1)), held._replace(grip=80)
    else:
        posture = between(POSTURES[Pose.THREATENING], _HEWN, act / (_FRAMES - 1))
    pen.fill(disc(0, 56, 7), PLUM, 0.2)
    body(pen, costume, posture, posture.mood, None if act is Act.LYING else held)
    if weapon is Prop.SWORD and not isinstance(act, Act):
        with pen.at(posture.stance.waist, posture.lean), pen.at(posture.far.wrist, scale=0.56):
            heraldry.shield(pen, look.arms)


_FACES = {Prop.SWORD: (Role.SMITH, Role.PEASANT), Prop.SPEAR: (Role.GUARD, Role.HUNTSMAN)}
_POSES = {Act.FALLING: Pose.FALLING, Act.LYING: Pose.LYING, Act.CHEERING: Pose.REJOICING}
_HEWN = POSTURES[Pose.THREATENING]._replace(
    near=Arm(12 - 46j, 42 - 50j, GRIPPING, -10),
    far=Arm(24 - 14j, 40 - 6j, GRIPPING, 10),
    lean=20,
    haft=62,
)
_DRAWN = THRUSTING._replace(lean=0, haft=66)
_THRUST = THRUSTING._replace(
    near=Arm(-8 - 12j, 16 - 12j, GRIPPING, 0),
    far=Arm(40 - 30j, 66 - 34j, GRIPPING, 20),
    lean=17,
    haft=62,
)

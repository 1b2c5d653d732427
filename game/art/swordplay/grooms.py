"""The company of an ordinary fight: each horse waits with a groom, who feels every blow."""

import math
from functools import partial

from game.arena.course import heading
from game.art.drawing.canvas import MIDDLE, Canvas, Gauge, Painter, bake
from game.art.drawing.parts import Flipbook
from game.art.drawing.pen import Pen
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, ease_out
from game.art.miniatures.body import body
from game.art.miniatures.postures import POSTURES, between
from game.art.miniatures.steeds import steed
from game.art.miniatures.wardrobe import squire_of
from game.art.riders import gait
from game.art.riders.horse import shadow
from game.art.swordplay.picture import Scene
from game.art.swordplay.retinues import hazed
from game.campaign.knight import Look, Nature
from game.campaign.miniature import Pose
from game.rules.sides import LEFT, SIDES, Pair, Side

_HORSE_SIZE, _GROOM_SIZE = 0.46, 0.6
_HORSE_AT, _GROOM_AT = 560 - 56j, 462 - 40j  # from the middle of the lane
_TOSSES, _FEELINGS = 4, 7  # frames: the horse's from dozing to alarm, the groom's from woe to joy
_FELT_FOR = 1100
_NOD = 0.25  # seconds between looks at a dozing horse, whose head moves every two


class Grooms:
    def __init__(self, looks: Pair[Look]) -> None:
        self._looks = looks
        self._books: dict[Side, tuple[Flipbook, Flipbook]] = {}
        self._scale = 0.0
        self._rubbing = Rubbing()

    def warm(self, canvas: Canvas) -> None:
        for books in self._at(canvas.scale).values():
            for book in books:
                book.warm()

    def draw_behind(self, canvas: Canvas, scene: Scene) -> None:
        if scene.dismounting or any(scene.ring.mounted):
            return
        felt, seconds = feeling(scene, LEFT), scene.time / 1000
        settled = scene.record.since_end(scene.time) > _FELT_FOR
        origin = complex(MIDDLE, scene.ring.lane) + scene.offset
        waiting = origin, felt, settled, seconds if felt else seconds // _NOD * _NOD
        self._rubbing.lay(canvas, waiting, partial(self._draw, *waiting))

    def _draw(self, origin: Point, left: float, settled: bool, time: float, canvas: Canvas) -> None:
        """`left` is the feeling on that side."""
        for side, (horse, groom) in self._at(canvas.scale).items():
            felt, seconds = heading(side) * left, time + 1.7 * side
            dozing = 0.2 + 0.2 * math.sin(1.5 * seconds)
            alarm = dozing if settled else max(dozing, -felt)
            hop = -9j * max(0, felt) * abs(math.sin(9 * seconds))
            placed = (
                (horse.at(alarm * (_TOSSES - 1) / _TOSSES), _HORSE_AT),
                (groom.at((1 + felt) / 2 * (_FEELINGS - 1) / _FEELINGS), _GROOM_AT + hop),
            )
            canvas.stamp(placed, origin, -heading(side))

    def _at(self, scale: float) -> dict[Side, tuple[Flipbook, Flipbook]]:
        if self._scale != scale:
            self._books = {
                side: (
                    _book(Gauge(scale * _HORSE_SIZE, heading(side)), _TOSSES, _horse, look),
                    _book(Gauge(scale * _GROOM_SIZE, heading(side)), _FEELINGS, _groom, look),
                )
                for side, look in zip(SIDES, self._looks, strict=True)
                if look.nature is Nature.MORTAL
            }
            self._scale = scale
        return self._books


def feeling(scene: Scene, side: Side) -> float:
    """From -1, when this side's knight is hurt or beaten, to 1, when the foe is."""
    felt, record = 0.0, scene.record
    for each in scene.lately:
        if each.upshot and each.upshot.wounds:
            since = scene.time - each.lands_at
            fresh = ease_out(since, 60, 280) - ease(since, _FELT_FOR - 350, _FELT_FOR)
            felt += ((1 if each.side == side else -1) - felt) * fresh
    if record.outcome and record.outcome.winner is not None:
        final = 1 if record.outcome.winner == side else -1
        felt += (final - felt) * ease(record.since_end(scene.time), 200, 600)
    return felt


def _book(gauge: Gauge, count: int, painter: Painter[[Look, float]], look: Look) -> Flipbook:
    """Its last frame is painted at 1, since it does not go round."""
    return Flipbook(count, lambda at: hazed(bake(gauge, painter, look, at * count / (count - 1))))


def _horse(pen: Pen, look: Look, alarm: float) -> None:
    shadow(pen, 165)
    carriage = gait.standing(0)._replace(neck=10 - 24 * alarm, nose=40 * alarm**2)
    steed(pen, look, carriage)


def _groom(pen: Pen, look: Look, joy: float) -> None:
    felt, calm = 2 * joy - 1, POSTURES[Pose.SPEAKING]
    moved = POSTURES[Pose.REJOICING if felt > 0 else Pose.GRIEVING]
    posture = between(moved, calm, 1 - abs(felt)) if abs(felt) > 0.1 else calm
    shadow(pen, 48)
    body(pen, squire_of(look.arms), posture._replace(stance=calm.stance), posture.mood, None)

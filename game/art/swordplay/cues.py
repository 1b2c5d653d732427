"""What a player must see in a fight, drawn on the fighters rather than on meters."""

from functools import lru_cache
from itertools import product

from game.arena import hands
from game.arena.course import heading
from game.arena.swordplay import tempo
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Deed, Exchange, Upshot
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import ARGENT, PURPURE, RUBRIC, legible_on
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, ease_out, share
from game.art.passes import cues, effects
from game.art.passes.cues import RETICLE, Sign
from game.art.swordplay import footwork, motion
from game.art.swordplay.picture import Scene
from game.art.swordplay.staging import Ring, mark
from game.art.swordplay.sword import little_sword, trail
from game.art.text.lettering import letter
from game.art.things import symbols, tokens
from game.rules.blows import Zone
from game.rules.melee.fight import Ending
from game.rules.sides import SIDES, Pair, Side, foe

_RING, _RING_STEPS = 74, 36
_DOTS = 20
_ARC = [((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (dot / _DOTS for dot in range(_DOTS))]
_FIGURE_TIME = 900
_WORDS = ("perfect", "good", "fair", "early", "late")
_BURSTS = {Upshot.PARRIED: 0.5, Upshot.GLANCED: 0.34, Upshot.HIT: 0.84, Upshot.CRITICAL: 1.17}
_DIGITS, _DIGIT_WIDTH = "0123456789", 29


def draw_cues(canvas: Canvas, scene: Scene, signs: Pair[Sign]) -> None:
    exchange = scene.exchange
    if exchange.deed is Deed.CUT and scene.time < exchange.lands_at:
        _aim(canvas, scene, signs[exchange.side])
    for each in scene.lately[-2:]:
        if each.deed.swings and scene.time < each.lands_at + _FIGURE_TIME:
            _blow(canvas, scene, each)
            _words(canvas, scene, each)
    for side in SIDES:
        if scene.record.outcome or exchange.before[side].stunned:
            _senses(canvas, scene, side)


def warm(canvas: Canvas, size: float, signs: Pair[Sign]) -> None:
    """Bakes all that a fight may call for."""
    canvas.sprite(cues.flash)
    canvas.sprite(symbols.dove)
    for sign in signs:
        canvas.sprite(cues.sight_dot, sign)
        for covered in (False, True):
            canvas.sprite(reticle, sign, covered)
        for step in range(_RING_STEPS + 1):
            _ring(canvas, 0, sign, step / _RING_STEPS)
        for line in Line:
            canvas.sprite(trail, line, heading(sign.side), size)
        effects.sparks(canvas, 0, heading(sign.side), 0)
    for word, praise in product(_WORDS, (True, False)):
        canvas.sprite(cues.callout, word, praise)
    for digit, lethal in product(_DIGITS, (True, False)):
        canvas.sprite(_digit, digit, lethal)
    for step in range(50):
        effects.burst(canvas, 0, step / 50, _BURSTS[Upshot.CRITICAL])
    effects.daze(canvas, 0, 0, 0)


def _shift(scene: Scene, exchange: Exchange) -> Point:
    """Of the marks."""
    return exchange.ground * footwork.PACE * scene.ring.size + scene.offset


@lru_cache(maxsize=1)
def _sighted(ring: Ring, struck: Side, raised: float, cover: float) -> Point:
    low, high = (
        _between(mark(ring, struck, line, False), mark(ring, struck, line, True), cover)
        for line in (Line.LOW, Line.HIGH)
    )
    return _between(low, high, raised)


@lru_cache(maxsize=1)
def _arc(point: Point, at: Point, raised: float) -> list[Point]:
    bow = (point + at) / 2 + _between(130j, -210j, raised)
    return [a * point + b * bow + c * at for a, b, c in _ARC]


def _aim(canvas: Canvas, scene: Scene, sign: Sign) -> None:
    record, exchange, time, side = scene.record, scene.exchange, scene.time, sign.side
    shown = ease(time - exchange.opens_at, 160, 300)
    if not shown:
        return
    raised = motion.height(record, side, time, exchange.commits_at)
    guarded = motion.height(record, foe(side), time, exchange.strike_at)
    cover = 0 if exchange.before[foe(side)].stunned else 1 - abs(raised - guarded)
    at = _sighted(scene.ring, foe(side), raised, cover) + _shift(scene, exchange)
    if time < exchange.strike_at:
        point = scene.on_page(side, scene.fighters[side].stance.point)
        arc = _arc(point, at, raised)[1 : int(_DOTS * shown)]
        canvas.scatter(canvas.sprite(cues.sight_dot, sign), arc)
        _ring(canvas, at, sign, (exchange.strike_at - time) / tempo.RING)
    pressed = exchange.presses[side]
    if pressed is not None and pressed <= time and hands.window(exchange.error(side)).value > 0:
        canvas.draw(at, cues.flash)
    canvas.draw(at, reticle, sign, record.covered(exchange, time))


def _between(start: Point, end: Point, weight: float) -> Point:
    return start + (end - start) * weight


def _ring(canvas: Canvas, at: Point, sign: Sign, to_close: float) -> None:
    if to_close <= 1:
        opening = round(to_close * _RING_STEPS) / _RING_STEPS
        cues.put_ring(canvas, at, sign, RETICLE + 2 + opening * (_RING - RETICLE))


def _blow(canvas: Canvas, scene: Scene, exchange: Exchange) -> None:
    record, since, facing = scene.record, scene.time - exchange.lands_at, heading(exchange.side)
    if since < -40:
        return
    line, upshot = record.cut_line(exchange), exchange.upshot if since >= 0 else None
    covered = record.covered(exchange) and not (upshot and upshot.wounds)
    at = mark(scene.ring, foe(exchange.side), line, covered) + _shift(scene, exchange)
    strength = share(since, -50, 0) - share(since, 40, 170)
    canvas.fade(canvas.sprite(trail, line, facing, scene.ring.size), at, strength)
    if not upshot or upshot is Upshot.DODGED:
        return
    moving = max(0, since - footwork.hit_stop(exchange))
    if not upshot.wounds:
        effects.sparks(canvas, at, -facing, share(moving, -30, 380))
    effects.burst(canvas, at, share(moving, 0, 200), _BURSTS[upshot])
    if upshot.wounds:
        struck = foe(exchange.side)
        before, after = (exchange.states(t)[struck].health.wounds for t in (0, exchange.lands_at))
        at = behind(scene, struck) - 56j + complex(facing * 40, -50) * ease_out(since, 0, 600)
        figure = str(after.total - before.total)
        for place, digit in enumerate(figure):
            sprite = canvas.sprite(_digit, digit, after.lethal > before.lethal)
            across = _DIGIT_WIDTH * (place - (len(figure) - 1) / 2)
            canvas.fade(sprite, at + across, 1 - share(since, 650, _FIGURE_TIME))


def _words(canvas: Canvas, scene: Scene, exchange: Exchange) -> None:
    """Each fighter's timing is told behind that fighter's back."""
    for side, pressed in zip(SIDES, exchange.presses, strict=True):
        if pressed is not None and (
            side == exchange.side or scene.record.covered(exchange, scene.time)
        ):
            cues.draw_word(canvas, behind(scene, side), exchange.error(side), scene.time - pressed)


def behind(scene: Scene, side: Side) -> Point:
    """A place for a word, clear of the swords."""
    ring = scene.ring
    return ring.on_page(side, -116 - (70j if ring.mounted[side] else 160j)) + scene.offset.imag * 1j


def _senses(canvas: Canvas, scene: Scene, side: Side) -> None:
    """Stars go round the stunned and the senseless. A dove rises from the dead."""
    record, time, state = scene.record, scene.time, scene.exchange.states(scene.time)[side]
    face = scene.on_page(side, scene.fighters[side].stance.face)
    since = motion.since_the_end(record, time) - 1300
    if state.health.out and record.outcome and since > 0:
        if record.outcome.ending is Ending.DEATH:
            at = face - 70j - 170j * ease_out(since, 0, 2600)
            canvas.fade(canvas.sprite(symbols.dove), at, share(since, 0, 700))
        else:
            effects.daze(canvas, face, time, since)
    elif scene.exchange.before[side].stunned and not scene.dismounting:
        effects.daze(canvas, face + 24j, time, 1000)


def reticle(pen: Pen, sign: Sign, covered: bool) -> None:
    """The charge's own where a shield is in the way, and a sword where the line is open."""
    if covered:
        cues.reticle(pen, sign, Zone.BODY, True)
        return
    pen.flat(sign.shape(RETICLE), ARGENT, 1.4)
    pen.flat(sign.shape(RETICLE - 2.6), sign.colour, 0.5)
    little_sword(pen, legible_on(sign.colour))


def _digit(pen: Pen, digit: str, lethal: bool) -> None:
    """A wound drips, and a bruise does not."""
    letter(pen, 0, digit, 30, RUBRIC if lethal else PURPURE, edge=ARGENT)
    if lethal:
        with pen.at(16j, scale=1.3):
            tokens.wound(pen, 0, True)

"""What frames a fight: names and wounds above, and who is doing what below."""

from itertools import product

from game.arena.course import heading
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Deed, State
from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.palette import ARGENT, INK, legible_on, mix
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, polygon
from game.art.drawing.tween import share
from game.art.passes.cues import Sign
from game.art.swordplay.picture import Scene
from game.art.text.lettering import letter
from game.art.text.typeset import bold, write
from game.campaign.knight import Knight
from game.rules.sides import SIDES, Pair, Side, foe
from game.ui import cards, panels
from game.ui.hud import STAGGERED, corner, nameplate, warning, wound_plate
from game.ui.verdict import Teller
from game.ui.vitals import Vitals

TAG = 190 + 30j


def draw_wounds(canvas: Canvas, knights: Pair[Knight], states: Pair[State]) -> None:
    for side, state in zip(SIDES, states, strict=True):
        health = state.health
        vitals = Vitals(health.left, health.whole, health.wounds.lethal)
        canvas.draw(corner(side), wound_plate, side, vitals)
        canvas.draw(corner(side), nameplate, side, knights[side])


def draw_warnings(canvas: Canvas, states: Pair[State]) -> None:
    for side, state in zip(SIDES, states, strict=True):
        if words := _warning(state):
            canvas.draw(parley_at(side) + 38j, warning, words)


def parley_at(side: Side) -> Point:
    return corner(side) + heading(side) * 146 + 126j


def on_parley(side: Side, point: Point) -> bool:
    off = point - parley_at(side)
    return abs(off.real) <= TAG.real / 2 and abs(off.imag) <= TAG.imag / 2


def doing_of(scene: Scene, side: Side) -> str:
    record, exchange, time = scene.record, scene.exchange, scene.time
    if exchange.before[side].stunned:
        return "is stunned"
    if exchange.deed is Deed.SALUTE:
        return "dismounts" if time < 0 and record.dismounts[side] else "stands ready"
    if side != exchange.side:
        return "guards " + record.line(side, min(time, exchange.strike_at))
    return "calls" if exchange.deed is Deed.CALL else "swings " + record.cut_line(exchange, time)


def draw_doings(tellers: Pair[Teller], doings: Pair[str], canvas: Canvas) -> None:
    for teller, doing in zip(tellers, doings, strict=True):
        _draw_doing(canvas, teller, doing)


def draw_call(canvas: Canvas, scene: Scene) -> None:
    exchange = scene.exchange
    if exchange.deed is Deed.CALL and (since := scene.time - exchange.opens_at) < 1500:
        side = exchange.side
        at = scene.on_page(side, scene.fighters[side].stance.face) + heading(side) * 150 - 92j
        canvas.fade(canvas.sprite(_cry, heading(side)), at, share(since, 100, 220))


def warm(canvas: Canvas, tellers: Pair[Teller]) -> None:
    lines = [f"{deed} {line}" for deed, line in product(("swings", "guards"), Line)]
    for teller in tellers:
        for doing in (*lines, "is stunned", "dismounts", "stands ready", "calls"):
            _draw_doing(canvas, teller, doing)
        canvas.sprite(_cry, heading(teller.sign.side))


def _draw_doing(canvas: Canvas, teller: Teller, doing: str) -> None:
    at = MIDDLE - 7 * heading(teller.sign.side) + panels.FOOT_LINE
    canvas.draw(at, _doing, f"{teller.name} {doing}.", teller.sign)


def _doing(pen: Pen, words: str, sign: Sign) -> None:
    colour = mix(sign.colour, INK, 0.6 if legible_on(sign.colour) == INK else 0.15)
    write(pen, 7j, bold(words, 19, colour), align=foe(sign.side), within=236)


def _warning(state: State) -> str:
    if state.health.out:
        return ""
    if state.in_peril:
        return "One blow may kill"
    return STAGGERED if state.health.staggered else "Daunted" if state.daunted else ""


def _cry(pen: Pen, facing: int) -> None:
    tail = polygon(complex(facing * x, y) for x, y in ((-52, 20), (-96, 62), (-20, 22)))
    pen.part(tail, ARGENT, 1.2)
    cards.leaf(pen, 150 + 58j, ARGENT)
    pen.fill(tail, ARGENT)
    letter(pen, 11j, "Yield!", 22)

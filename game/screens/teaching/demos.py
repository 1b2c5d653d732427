"""Short scenes that go round and round, each showing one thing to do."""

from collections.abc import Sequence
from functools import partial
from math import sin

from game.arena.chase import Call
from game.arena.course import COUCH, STRIDE_TIME, heading
from game.arena.open_field import Line as Lane
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Upshot
from game.art.dragons import charm
from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import ARGENT, GLOW
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box
from game.art.drawing.tween import Key, Track, blend, ease, share
from game.art.hunt import props
from game.art.miniatures import drakes
from game.art.miniatures.cutting import cut_out
from game.art.miniatures.players import player
from game.art.passes import cues, ground
from game.art.swordplay import cues as sword_cues
from game.art.swordplay import stances
from game.art.swordplay.duellist import Stance
from game.campaign.miniature import Cast, Figure, Pose, Role
from game.rules.blows import Zone
from game.rules.formats import COMBATS
from game.rules.sides import LEFT, RIGHT, Pair, Side, foe
from game.screens.rulebook.diagrams import SIGN
from game.screens.teaching.show import (
    FLOOR,
    FRAMES,
    SAID,
    SIZE,
    Demo,
    Show,
    draw_beats,
    draw_flash,
    draw_rider,
    draw_ring,
    stepped,
    tag,
)
from game.ui import cards, sky_calls
from game.ui.dice import TUMBLE, Die, draw_die


def _wheel(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    canvas.draw(at - 92 + 90j, _run_ups)
    out, back = share(time, 0, 1800), share(time, 2200, 3500)
    x = 250 - 310 * out - 16 * ease(time, 1800, 2050) + 330 * back**1.5
    draw_rider(canvas, at + x + 72j, show.looks[LEFT], time, 0.27, -1 if time < 2050 else 1)
    draw_flash(canvas, at, at - 60 + 84j, time - 1800, "full run")


def _steer(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    line = ease(time, 500, 800) - ease(time, 1500, 1800) - ease(time, 2000, 2300)
    line += ease(time, 3100, 3400)
    for lane in Lane:
        y, chosen = (66 - 26 * lane) * 1j, round(line) == lane
        dashes = (at + y + x - time * 0.18 % 90 for x in range(-180, 280, 90))
        canvas.scatter(canvas.sprite(ground.dash, SIGN, chosen), dashes)
        canvas.draw(at + y + 146, tag, lane.name.lower(), chosen)
    draw_rider(canvas, at - 70 + (66 - 26 * line) * 1j, show.looks[LEFT], time, 0.27)


def _thrust(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    """At the foe, who rides in."""
    x = 90 * (1 - share(time, 0, 1500)) + 50
    draw_rider(canvas, at + x + 150j, show.looks[RIGHT], time, 0.5, -1)
    mark = at + x - 22 + 26j + 4j * sin(time / 160) * (time < 1500)
    draw_ring(canvas, at, mark, time - 1500, "perfect")
    canvas.draw(mark, cues.reticle, SIGN, Zone.BODY, False, COMBATS["war"])


def _dodge(word: str, praise: bool, show: Show, canvas: Canvas, at: Point, time: int) -> None:
    swayed = ease(time, 1200, 1320) - ease(time, 1600, 2000)
    draw_rider(canvas, at - 50 - 22 * swayed + (150 + 8 * swayed) * 1j, show.looks[LEFT], time, 0.5)
    sign = cues.Sign(RIGHT, ARGENT)
    if time < 1500:
        cues.draw_ring(canvas, at - 34 + 22j, sign, stepped((1500 - time) / COUCH))
        canvas.draw(at - 34 + 22j, cues.reticle, sign, Zone.BODY, False, COMBATS["war"])
    if time >= 1200:
        canvas.draw(at + SAID, tag, word, praise)


def _climb(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    risen = sum(ease(time, beat, beat + 400) for beat in _WINGBEATS) - 4 * ease(time, 3100, 3600)
    canvas.draw(at + 10 + (34 - 17 * risen) * 1j, _dragon, time // 100 % FRAMES, -8)
    draw_beats(canvas, at, time, [(beat, Call.SPUR) for beat in _WINGBEATS], sky=True)


def _dive(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    canvas.draw(at - 62j, _band)
    up, down = ease(time, 0, 1500), share(time, 1700, 2500) ** 1.6
    pitch, frame = (26, 1) if time > 1700 else (-8, time // 100 % FRAMES)
    place = complex(-240 + 190 * up + 250 * down, 60 - 110 * up + 150 * down)
    canvas.draw(at + place, _dragon, frame, pitch)
    if time > 1500:
        canvas.draw(at + SAID + 110, tag, "a full dive", True)


def _drop(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    canvas.draw(at + 0.14 * time - 60 - 50j, _dragon, time // 100 % FRAMES, 0)
    fallen = 90 * share(time, 0, 700) ** 2 + 46 * share(time, 700, 3000)
    place = at - 50 + 8 * sin(time / 300) * (time > 700) + (fallen - 50) * 1j
    if time > 700:
        canvas.draw(place - 30j, cards.placed, picture(charm.badge, True), 0, 1.5)
    canvas.draw(place, _falling, show.cast)


def _track(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    for number, due in enumerate(_SIGNS):
        place = at + complex(-40 + 88 * number, 22 - 14 * (number % 2))
        canvas.draw(place, props.sign, number)
        draw_ring(canvas, at, place, time - due, "perfect")
    show.runners[2].draw(canvas, at + FLOOR - 220 + 0.07 * time, time / 700 % 1)


def _chase(show: Show, canvas: Canvas, at: Point, time: int) -> None:
    for runner, x in zip(show.runners, (70, -90), strict=False):
        runner.draw(canvas, at + x + 54j, (time + x) / STRIDE_TIME % 1)
    draw_beats(canvas, at, time, _TRAIL)


def _swordplay(cutter: Side, show: Show, canvas: Canvas, at: Point, time: int) -> None:
    """The left's cut is a feint, which lands. The right's is parried."""
    lands, feints = 1900, cutter == LEFT
    raised = ease(time, 200, 450) - feints * ease(time, 1350, 1600)
    line = Line.LOW if feints else Line.HIGH
    guard = blend(stances.GUARDS[Line.LOW], stances.GUARDS[Line.HIGH], ease(time, 750, 950))
    cut = blend(stances.READY, stances.WIND_UP.at(raised), ease(time, 0, 250))
    if time > lands - 140:
        cut = _SWINGS[line].at(time - lands)
    if time > lands:
        guard = stances.answer(line, Upshot.HIT if feints else Upshot.PARRIED).at(time - lands)
    for side, stance in ((foe(cutter), guard), (cutter, cut)):
        origin, duellist = at - heading(side) * 88 + FLOOR, show.duellists[side]
        duellist.draw_far_leg(canvas, origin, stance)
        duellist.draw_body(canvas, origin, stance, False)
        duellist.draw_arms(canvas, origin, stance, False)
    mark = at + heading(cutter) * 56 + (24 - 62 * raised) * 1j
    if time < lands:
        dots = (mark - heading(cutter) * 14 * dot - (dot**2 / 5) * 1j for dot in range(2, 8))
        canvas.scatter(canvas.sprite(cues.sight_dot, SIGN), dots)
    draw_ring(canvas, at, mark, time - lands, "feint" if feints else "parried")
    if time < lands:
        canvas.draw(mark, sword_cues.reticle, SIGN, time > 850 and raised > 0.5)


def _roll(
    throws: Sequence[Pair[int]], told: str, show: Show, canvas: Canvas, at: Point, time: int
) -> None:
    first = at - 54 * (len(throws) - 1) + 10j
    for number, throw in enumerate(throws):
        for place, face in enumerate(throw):
            spot = first + 108 * number + 46 * place - 23
            draw_die(canvas, spot, Die(face), 19, time - 900 * number, place)
    if time > 900 * (len(throws) - 1) + TUMBLE:
        canvas.draw(at + 70j, tag, told, True)


def _slides(pictures: Sequence[Picture], show: Show, canvas: Canvas, at: Point, time: int) -> None:
    canvas.show(at, pictures[time // _SLIDE])


_SLIDE = 1200
_WINGBEATS = (900, 1500, 2100, 2700)
_SIGNS = (900, 2000, 3100)
_TRAIL = ((1000, Call.SPUR), (1500, Call.SPUR), (2000, Call.LOG), (3000, Call.BOUGH))
_LANDED = {
    Line.LOW: stances.LUNGES[Line.LOW]._replace(hip=26 - 80j, hand=72 - 26j, blade=0),
    Line.HIGH: stances.LUNGES[Line.HIGH]._replace(hip=26 - 86j, hand=70 - 84j, blade=344),
}
_SWINGS: dict[Line, Track[Stance]] = {
    line: Track(
        Key(-140, stances.WIND_UP.at(line is Line.HIGH)),
        Key(-55, stances.MID_SWING[line]),
        Key(0, _LANDED[line], jolt=True),
        Key(300, _LANDED[line], jolt=True),
        Key(800, stances.READY._replace(blade=stances.READY.blade + 360 * (line is Line.HIGH))),
    )
    for line in Line
}

WHEEL = Demo(_wheel, 3600, (1800,))
STEER = Demo(_steer, 4000, (500, 1500, 2000, 3100))
THRUST = Demo(_thrust, 2500, (1500,))
CLIMB = Demo(_climb, 3600, _WINGBEATS)
DIVE = Demo(_dive, 3000)
DROP = Demo(_drop, 3000)
TRACK = Demo(_track, 4000, _SIGNS)
CHASE = Demo(_chase, 3500, tuple(at for at, _ in _TRAIL))
CUT = Demo(partial(_swordplay, LEFT), 3000, (1900,))
PARRY = Demo(partial(_swordplay, RIGHT), 3000, (1900,))


def dodge(word: str, praise: bool) -> Demo:
    return Demo(partial(_dodge, word, praise), 2500, (1200,))


def roll(told: str, *throws: Pair[int]) -> Demo:
    return Demo(partial(_roll, throws, told), 2800 + 900 * len(throws))


def slides(*pictures: Picture) -> Demo:
    return Demo(partial(_slides, pictures), _SLIDE * len(pictures))


def _run_ups(pen: Pen) -> None:
    with pen.at(scale=0.86):
        ground.run_ups(pen, -1)


def _dragon(pen: Pen, frame: int, pitch: float) -> None:
    with pen.at(angle=pitch, scale=0.26):
        drakes.flying(pen, frame / FRAMES)


def _falling(pen: Pen, cast: Cast) -> None:
    cut_out(pen, partial(player, figure=Figure(Role.HERO, Pose.FALLING), cast=cast), 0, 0.36)


def _band(pen: Pen) -> None:
    pen.fill(box(-SIZE.real / 2, 0, SIZE.real, 26), GLOW, 0.7)
    with pen.at(-160):
        sky_calls.gilt_band(pen, 26)

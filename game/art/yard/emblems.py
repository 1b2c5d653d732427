"""The yard in small: medals, and a picture for each skill and exercise, about 100 across."""

from game.arena.hands import Guard
from game.arena.yard.exercises import Exercise, Medal
from game.arena.yard.marks import Skill
from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    INK,
    PARCHMENT,
    VELLUM,
    VERT,
    shade,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, outline, segment, star, stroke, turn
from game.art.passes import cues
from game.art.passes.cues import Sign
from game.art.things import badges, symbols, tokens
from game.art.things.jewels import burnish, glint
from game.art.yard import quintain, rings
from game.art.yard.quintain import ARM, ROPE, SHOULDERS, STRAW
from game.rules.blows import Zone
from game.rules.sides import LEFT

_METALS = {Medal.BRONZE: "#c07a42", Medal.SILVER: "#c9d1d8", Medal.GOLD: GOLD}
_RIBBONS = {Medal.BRONZE: VERT, Medal.SILVER: AZURE, Medal.GOLD: GULES}
_SIGN = Sign(LEFT, GULES)


def medal(pen: Pen, won: Medal, radius: float = 36) -> None:
    """It has a star for each degree, so that its metal never tells alone."""
    with pen.at(scale=radius / 36):
        if won is Medal.NONE:
            pen.flat(disc(0, 33), VELLUM, 2, shade(PARCHMENT))
            pen.line(disc(0, 26), 1.4, PARCHMENT)
            return
        metal, tail = _METALS[won], outline("2,0! 20,0! 33,52! 21,46! 13,58!")
        with pen.inside([tail, tail.flipped()], _RIBBONS[won], 1.3):
            pen.line([segment(way * 11, way * 24 + 58j) for way in (-1, 1)], 4, ARGENT)
        burnish(pen, star(0, 37, 33, 18), metal, 1.4)
        pen.flat(disc(0, 28), tint(metal, 0.35), 1.2, shade(metal, 0.5))
        spread, size = ((0, 20), (12.5, 13.5), (13, 12))[won - 1]
        first = 0 if won is Medal.SILVER else -90
        places = (spread * turn(first + 360 * index / won) for index in range(won))
        pen.flat([star(at + 1j, size, size * 0.44) for at in places], shade(metal, 0.3), 1.2)
        glint(pen, 23 - 24j, 9)


def whole_quintain(pen: Pen) -> None:
    """At rest and at full size, about the hip."""
    quintain.trestle(pen)
    _hung(pen, SHOULDERS + ARM, ROPE, 0)
    with pen.at(SHOULDERS):
        quintain.arm(pen, 0)
    guarded(pen, Guard.LOW)


def quintain_badge(pen: Pen) -> None:
    with pen.at(10 + 56j, scale=0.58):
        guarded(pen, Guard.LOW)


def skill_emblem(pen: Pen, skill: Skill) -> None:
    match skill:
        case Skill.SPUR:
            badges.spur_on(pen)
        case Skill.AIM:
            _threaded(pen)
        case Skill.STRIKE:
            with pen.at(scale=1.1):
                cues.ring(pen, _SIGN, 40)
            with pen.at(scale=1.4):
                cues.reticle(pen, _SIGN, Zone.BODY, False)
        case Skill.GUARD:
            with pen.at(-16 + 2j, -6, 0.72):
                heraldry.shield(pen, quintain.ARMS)
            with pen.at(32 - 4j, scale=0.9):
                pad(pen, 50)
        case Skill.SEAT:
            pen.part(star(-20 + 18j, 34, 15, 8), GOLD, 1.1)
            for sweep in ("52,-4 40,26 16,42", "60,14 50,36 32,50"):
                pen.quill(stroke(sweep), 4, ARGENT)
            with pen.at(scale=0.78):
                _hung(pen, 52 - 56j, 40, 44)


def exercise_emblem(pen: Pen, exercise: Exercise) -> None:
    if len(exercise.skills) == len(Skill):
        mastery(pen)
    else:
        skill_emblem(pen, exercise.skills[0])


def mastery(pen: Pen) -> None:
    """Of all five skills."""
    with pen.at(scale=1.25):
        symbols.laurel(pen)
    with pen.at(-2j, scale=1.9):
        tokens.broken_lance(pen)


def guarded(pen: Pen, guard: Guard) -> None:
    quintain.dummy(pen, False, 0)
    with pen.at(quintain.SHIELDS[guard]):
        quintain.shield(pen, 0)


def pad(pen: Pen, length: float) -> None:
    """So much of the pole's end, pointing to the left."""
    with (
        pen.at(quintain.POLE, stretch=-1),
        pen.clip(box(quintain.POLE - length, -30, length + 30, 60)),
    ):
        quintain.pole(pen)


def _hung(pen: Pen, hook: Point, rope: float, angle: float) -> None:
    with pen.at(hook, angle):
        pen.line(segment(0, rope * 1j), 5)
        pen.line(segment(0, rope * 1j), 2.6, STRAW)
        with pen.at(rope * 1j):
            quintain.sandbag(pen)


def _threaded(pen: Pen) -> None:
    with pen.at(6 + 4j):
        rings.ring_half(pen, 30, near=False)
        with pen.inside(outline("-62,12! 44,-10! 45,-5! -60,24!"), ARGENT, 1.2):
            pen.fill(
                [outline("0,-20! 9,-20! 3,30! -6,30!").moved(x) for x in range(-56, 44, 20)], GULES
            )
        pen.flat(
            outline("42,-12! 52,-17! 50,-11! 57,-10! 51,-7! 55,-2! 44,-3!"), "#c3cdd3", 1.2, INK
        )
        rings.ring_half(pen, 30, near=True)
        with pen.at(-36j, scale=0.7):
            rings.bow(pen, 0)

"""Those whom a lost hunter comes upon, each with a setting. They face left, from the ground."""

import math

from game.art.arms import heraldry
from game.art.beasts.deer import FALLOW
from game.art.beasts.runner import Stance, posed
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import (
    ARGENT,
    GLOW,
    GOLD,
    GULES,
    LEATHER,
    MAIL,
    PLUM,
    SABLE,
    VERT,
    WOOD,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    box,
    curve,
    disc,
    outline,
    polygon,
    ribbon,
    segment,
    star,
    stroke,
    symmetric,
    turn,
)
from game.art.hunt import folk
from game.art.hunt.dress import TAN, Person
from game.art.hunt.folk import Pose
from game.art.hunt.props import clump
from game.art.pages.ornament import gild
from game.campaign.arms import Arms, Charge, Tincture
from game.campaign.face import Age, Beard, Face, Hair, Hairstyle, Jaw, Nose, Skin
from game.campaign.hunt.encounters import Stranger

_STRAW, _STONE = "#d9b25c", "#a9a8b4"
_HERMIT = Person(
    Face(hair=Hair.WHITE, hairstyle=Hairstyle.BALD, beard=Beard.FORKED, age=Age.OLD),
    "#8a6a4c", "#6a4e3a", "#6a4e3a", None, "#d9bf8c", gowned=True,
)  # fmt: skip
_COLLIER = Person(
    Face(True, Skin.OLIVE, Hair.BLACK, Hairstyle.BRAID, jaw=Jaw.ROUND, nose=Nose.SNUB),
    "#5c6a8a", "#d9bf8c", SABLE, None, SABLE, gowned=True,
)  # fmt: skip
_POACHER = Person(
    Face(hair=Hair.RED, hairstyle=Hairstyle.CROPPED, beard=Beard.GOATEE, jaw=Jaw.POINTED),
    "#6a7a3a", "#8a5a34", "#7c3572", "#8a5a34",
)  # fmt: skip
_SMOKE_FROM, _PUFFS = 150 - 150j, 4


def draw_stranger(canvas: Canvas, at: Point, stranger: Stranger, time: float) -> None:
    canvas.draw(at, setting, stranger)
    if stranger is Stranger.COLLIER:
        for puff in range(_PUFFS):
            age = (time / 3600 + puff / _PUFFS) % 1
            rise = complex(40 * age + 10 * math.sin(7 * age), -150 * age)
            canvas.fade(canvas.sprite(_smoke), at + _SMOKE_FROM + rise, 3.4 * age * (1 - age))
    elif stranger is Stranger.WISPS:
        rounds = [turn(time / 14 + 360 * wisp / 7) for wisp in range(7)]
        lights = (complex(60 + 150 * p.real, 26 * p.imag - 90 + 16 * (p**3).imag) for p in rounds)
        canvas.scatter(canvas.sprite(_wisp), [at + light for light in lights])


def setting(pen: Pen, stranger: Stranger) -> None:
    match stranger:
        case Stranger.HERMIT:
            with pen.at(170 - 44j):
                _cell(pen)
            with pen.at(190 + 14j, scale=0.62, stretch=-1):
                posed(pen, FALLOW, Stance.COUCHED)
            _person(pen, _HERMIT, Pose.AT_EASE, _staff)
        case Stranger.COLLIER:
            with pen.at(150 - 36j):
                _clamp(pen)
            _person(pen, _COLLIER, Pose.AT_EASE, _rake)
        case Stranger.POACHER:
            with pen.at(130 - 40j):
                _thorn(pen)
                _hare(pen, -56 - 150j)
            _person(pen, _POACHER, Pose.POINTING, _bow)
        case Stranger.WISPS:
            with pen.at(60 - 24j):
                _ring(pen)
        case Stranger.KNIGHT:
            with pen.at(165 - 30j):
                _pavilion(pen)
            _thorn(pen)
            pen.line(segment(-50 - 152j, -50 - 120j), 2)
            with pen.at(-50 - 96j, 5, 0.7):
                heraldry.shield(pen, Arms(field=Tincture.SABLE, charge=Charge.WYVERN))


def _person(pen: Pen, person: Person, pose: Pose, tool: folk.Tool) -> None:
    with pen.at(stretch=-1):
        folk.standing(pen, person, pose, tool)


def _staff(pen: Pen) -> None:
    pen.part([box(-118, -2.4, 220, 4.8), box(80, -14, 4.8, 28)], WOOD, 1)


def _rake(pen: Pen) -> None:
    teeth = [box(92, y - 1.2, 15, 2.4) for y in range(-18, 19, 9)]
    pen.part([box(-118, -2.2, 210, 4.4), box(88, -21, 6, 42), *teeth], TAN, 1)


def _bow(pen: Pen) -> None:
    pen.line(segment(-92 - 22j, 92 - 22j), 1, ARGENT)
    pen.part(ribbon(stroke("-94,-23 -50,-5 0,0 50,-5 94,-23").traced(2), (1, 3.2, 1)), TAN, 1)


def _cell(pen: Pen) -> None:
    with pen.inside(box(-84, -112, 168, 112), "#e8d8b4", 1.5, 14):
        pen.flat([box(x, -116, 7, 120) for x in (-84, 14, 77)] + [box(14, -58, 70, 6)], WOOD, 0.9)
    pen.part(symmetric("0,-92 20,-80 24,-56 24,0! 0,0!").moved(-34), SABLE, 1.2)
    pen.part(symmetric("0,-98 9,-90 9,-72! 0,-72!").moved(50), GLOW, 1)
    gild(pen, [box(-2.5, -232, 5, 44), box(-13, -220, 26, 5)], 1)
    with pen.inside(symmetric("0,-196! 52,-164 106,-100! 56,-104 0,-102"), _STRAW, 1.6, 12):
        for x in range(-96, 97, 16):
            pen.quill(segment(0.2 * x - 186j, x - 100j), 1.4, shade(_STRAW, 0.5))


def _clamp(pen: Pen) -> None:
    with pen.inside(symmetric("0,-112 56,-94 98,-46 116,0! 0,6"), "#5c5048", 1.6, 16):
        for row, y in enumerate(range(-96, 0, 20)):
            sods = [
                stroke("-13,0 0,5 13,0").moved(complex(x + row % 2 * 15, y))
                for x in range(-120, 120, 30)
            ]
            pen.line(sods, 1.3, "#8a8a5c")
    for vent in (-52 - 26j, 6 - 52j, 54 - 20j):
        pen.part(disc(vent, 8, 6), "#e8842a", 0.9)
        pen.fill(disc(vent, 4, 3), GLOW)
    for at in (70 + 26j, 92 + 26j, 114 + 26j, 81 + 7j, 103 + 7j):
        pen.part(disc(at, 10.6), LEATHER, 1)
        pen.fill(disc(at, 7.6), "#e6c48a")


def _smoke(pen: Pen) -> None:
    pen.part([disc(-14, 14), disc(2 - 9j, 18), disc(17 + 2j, 13)], "#d8d4dc", 0.6, 5)


def _thorn(pen: Pen) -> None:
    limbs = ("0,0 -6,-60 6,-120 0,-190", "2,-110 -30,-146 -76,-156", "4,-130 36,-160 50,-196")
    girths = ((16, 9, 8, 5), (6, 4.6, 2), (6, 4, 2))
    pen.part(
        [ribbon(stroke(limb).traced(2), w) for limb, w in zip(limbs, girths, strict=True)],
        "#80583a",
        1.5,
        5,
    )
    for at in (-52 - 204j, 54 - 208j, 0 - 238j):
        clump(pen, at, 50)
        pen.flat([star(at + 27 * turn(60 * i + at.real), 5.4, 3.2) for i in range(6)], ARGENT, 0.5)


def _pavilion(pen: Pen) -> None:
    pen.line([segment(way * 84 - 128j, way * 128 + 6j) for way in (-1, 1)], 1.4, ARGENT)
    pen.part(box(-2, -276, 4, 50), WOOD, 0.8)
    pen.part(outline("2,-274! 24,-276 52,-266! 26,-260 2,-254!"), ARGENT, 1)
    for cloth in ("0,-134! 84,-134! 90,-60 102,0! 52,7 0,9", "0,-236! 30,-184 92,-134! 0,-130"):
        with pen.inside(symmetric(cloth), SABLE, 1.5):
            gores = [polygon((-330j, x + 20j, x + 27 + 20j)) for x in range(-175, 170, 54)]
            pen.fill(gores, "#6a6676")
            pen.fill(outline("0,-240! -30,-130 -50,20! -120,20! -100,-140!"), PLUM, 0.3)
    pen.part(symmetric("0,-108! 14,-50 40,7! 0,9"), "#1a1220", 1)
    flap = outline("0,-108! 14,-50 40,7! 50,-30! 28,-56")
    pen.part([flap, flap.flipped()], GULES, 1)
    gild(pen, [disc(x - 128j, 9) for x in range(-84, 85, 14)], 0.8)
    gild(pen, [box(-93, -138, 186, 9), disc(-238j, 7)], 1)


def _hare(pen: Pen, at: Point) -> None:
    """Peering from the sack in which it has been hung up."""
    pen.line(segment(at, at + 44j), 1.6)
    with pen.at(at + 44j):
        ears = [disc(-12j, 3.6, 12).moved(-6 - 8j, angle) for angle in (-6, 24)]
        pen.part([*ears, disc(-10 - 3j, 12, 9)], "#d9bf8c", 1, 3)
        pen.fill([disc(-13 - 6j, 1.6), disc(-21 - 3j, 1.4)], SABLE)
        pen.part(
            outline("-16,2! 12,-2! 10,8! 22,32 12,50 -14,50 -23,32 -12,10!"), "#b8946a", 1.2, 6
        )


def _ring(pen: Pen) -> None:
    pen.line(disc(0, 150, 34), 14, shade(VERT, 0.2), 0.5)
    with pen.inside(
        outline("-38,4! -42,-70 -30,-150 -4,-182 24,-160 36,-80 40,4!"), _STONE, 1.7, 14
    ):
        pen.line(
            curve(-110j + (24 - 1.3 * i) * turn(50 * i) for i in range(18)), 2.6, shade(MAIL, 0.5)
        )
        pen.fill([disc(-26, 28, 22), disc(14 + 4j, 24, 14)], "#7fae4c")
    for way in (turn(angle) for angle in range(10, 360, 24)):
        if way.imag > 0 or abs(way.real) > 0.3:
            with pen.at(complex(150 * way.real, 34 * way.imag)):
                pen.part(box(-2.6, -12, 5.2, 12), ARGENT, 0.6)
                pen.part(symmetric("0,-23 7,-20 11,-11! 0,-11"), GULES, 0.7)
                pen.fill([disc(spot, 1.5) for spot in (-5 - 14j, -19j, 5 - 15j)], ARGENT)


def _wisp(pen: Pen) -> None:
    for radius in (22, 15, 9):
        pen.fill(disc(0, radius), GLOW, 0.22)
    pen.flat(star(0, 11, 3.4, 4), ARGENT, 0.8, GOLD)

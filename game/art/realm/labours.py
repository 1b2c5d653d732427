"""The calendar: the labour of each month in a roundel. They are drawn in a figure's units."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.beasts.brutes import BOAR
from game.art.beasts.runner import Stance, posed
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GOLD,
    GULES,
    PURPURE,
    STEEL,
    VERT,
    WOOD,
    Colour,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, outline, ribbon, segment, stroke, symmetric
from game.art.miniatures import chattels, gear
from game.art.miniatures.body import Held, body
from game.art.miniatures.cutting import cut_out
from game.art.miniatures.postures import CARRYING, POSTURES, THRUSTING, Posture
from game.art.miniatures.wardrobe import COMPANY
from game.art.pages.ornament import diaper, gild
from game.art.things import treasures
from game.art.things.jewels import burnish, rosette
from game.campaign.face import Expression
from game.campaign.miniature import Pose, Role

_SIZE = 0.195
_GROUND = -8 + 23.6j  # under the labourer
_BIG_HEADED = 0.62  # as a child is, so that the face reads at this size
_SNOW, _GRASS, _EARTH, _CORN = "#f0f4fa", "#7fb85a", "#9a6c44", "#f0c850"
_WINTER, _SPRING, _SUMMER, _AUTUMN = "#2c3c84", "#8cc4e4", "#3468c0", "#a83830"

_Paint = Callable[[Pen], None]


class _Labour(NamedTuple):
    role: Role
    posture: Posture
    tool: Held | None
    work: _Paint
    sky: Colour
    land: Colour
    coat: Colour
    immersed: bool = False  # the work stands in front of the labourer


def labour(pen: Pen, month: int) -> None:
    """About its centre. January is 1."""
    role, posture, tool, work, sky, land, coat, immersed = _LABOURS[month - 1]
    costume = COMPANY[role]._replace(coat=coat, size=_BIG_HEADED)
    worker = partial(body, costume=costume, posture=posture, mood=Expression.GLAD, held=tool)
    gild(pen, disc(0, 31.4), 0.7)
    with pen.inside(disc(0, 28.4), sky, 0.4):
        diaper(pen, disc(0, 29), tint(sky, 0.6), 0.3, 7)
        pen.flat(outline("-30,17! 0,15 30,17! 30,30! -30,30!"), land, 0.6)
        for paint in (worker, work) if immersed else (work, worker):
            cut_out(pen, paint, _GROUND, _SIZE)


def _table(pen: Pen) -> None:
    pen.part(box(50, -84, 140, 70), ARGENT, 1.4, 8)
    pen.line(segment(50 - 30j, 190 - 30j), 6, AZURE)
    pen.part(symmetric("0,-36 26,-28 34,0! 0,0").moved(128 - 88j), "#d8903c", 1.4, 6)
    gild(pen, disc(128 - 86j, 44, 7))
    chattels.seat(pen, royal=False)


def _hearth(pen: Pen) -> None:
    chattels.seat(pen, royal=False)
    with pen.at(116 - 10j, scale=1.7):
        chattels.fire(pen)


def _tree(pen: Pen, leaves: Colour | None, fruit: Colour) -> None:
    limbs = ("130,-20 126,-90 134,-190", "127,-96 100,-130 92,-176", "128,-110 156,-136 166,-170")
    pen.part([ribbon(stroke(limb).traced(2), (10, 7, 3)) for limb in limbs], WOOD, 1.4)
    boughs = stroke("96,-176 126,-206 160,-172 130,-160").points
    if leaves:
        pen.part([disc(bough, 34) for bough in boughs], leaves, 1.4, 10)
    pen.part([disc(bough + 4 - 4j, 9) for bough in boughs], fruit, 1)


def _flowers(pen: Pen) -> None:
    for at, colour in ((104 - 52j, GULES), (146 - 84j, ARGENT), (-66 - 70j, GOLD)):
        pen.part(box(at.real - 2, at.imag, 4, -at.imag - 14), VERT, 1)
        rosette(pen, at, 22, colour)


def _standing_crop(pen: Pen, colour: Colour, height: float) -> None:
    for x in range(92, 190, 17):
        ear = outline("0,0! -7,-16 0,-38! 7,-16").moved(complex(x + 4, 16 - height - x % 3 * 6), 8)
        pen.part([box(x, -height, 4, height - 14), ear], colour, 1.2)


def _sheaf(pen: Pen) -> None:
    with pen.inside(symmetric("0,-120 34,-108! 12,-58! 32,0! 0,4").moved(124 - 14j), _CORN, 1.4, 8):
        pen.line([stroke("0,-130 0,-60 0,0").moved(124 - 10j + x) for x in (-10, 0, 10)], 2, WOOD)
    pen.part(box(110, -78, 28, 10), GULES, 1)


def _vat(pen: Pen) -> None:
    pen.part([disc(complex(x, -70 - x % 3 * 4), 13) for x in range(-52, 90, 19)], PURPURE, 1.2, 4)
    with pen.inside(outline("-70,-66! 100,-66! 88,10! -58,10!"), gear.PALE_WOOD, 1.6, 8):
        pen.line([segment(complex(-70, y), complex(100, y)) for y in (-50, -16)], 7, gear.IRON)
    bunch = stroke("112,-170 132,-172 152,-168 122,-152 142,-150 132,-132").points
    pen.part(outline("130,-180! 100,-200 112,-222! 136,-212 160,-214! 156,-192"), VERT, 1.2)
    pen.part([disc(grape, 11) for grape in bunch], "#b878c0", 1.2, 4)


def _seed(pen: Pen) -> None:
    grains = stroke("92,-150 116,-140 108,-116 136,-116 128,-88 154,-86 146,-56 118,-60").points
    pen.part([disc(grain, 5.4) for grain in grains], _CORN, 0.8)


def _swine(pen: Pen) -> None:
    _tree(pen, "#e8a030", WOOD)
    with pen.at(112 - 8j, scale=0.6, stretch=-1):
        posed(pen, BOAR, Stance.STANDING)


def _logs(pen: Pen) -> None:
    for at in (96 - 30j, 136 - 30j, 116 - 64j, 156 - 64j, 136 - 98j):
        pen.part(disc(at, 19), WOOD, 1.2)
        pen.fill(disc(at, 13), "#f0d498")
    pen.fill([disc(at, 6) for at in stroke("90,-200 140,-170 -70,-130 108,-144").points], _SNOW)


def _bladed(length: float, blade: str, grip: float) -> Held:
    def paint(pen: Pen) -> None:
        pen.part(box(-3.4, -length, 6.8, length), gear.PALE_WOOD, 1.2)
        burnish(pen, outline(blade).moved(-1j * length), tint(STEEL), 1.4)

    return Held(paint, grip)


def _flail(pen: Pen) -> None:
    pen.part([box(-3.4, -64, 6.8, 64), box(0, -7, 64, 14).moved(-68j, -6)], gear.PALE_WOOD, 1.2)


def _enlarged(paint: _Paint, size: float, lift: complex = 0) -> Held:
    def larger(pen: Pen) -> None:
        with pen.at(lift, scale=size):
            paint(pen)

    return Held(larger)


_SPADE = _bladed(120, "-17,4! 17,4! 15,-26 0,-42! -15,-26", 30)
_SCYTHE = _bladed(150, "4,-4! -30,-14 -76,6! -34,2 4,12!", 30)
_SICKLE = _bladed(30, "-4,2! -22,-20 -8,-52 30,-52! -2,-42 -9,-20 4,-2!", 12)
_AXE = _bladed(76, "-8,0! 14,0 32,-12! 36,10 30,30! 14,18 -8,18!", 12)
_STOOPING = THRUSTING._replace(lean=16, haft=116)
_SWINGING = POSTURES[Pose.WALKING]._replace(haft=22)

_LABOURS = (
    _Labour(Role.MERCHANT, POSTURES[Pose.SITTING], _enlarged(treasures.cup, 0.7, -34j), _table,
            _WINTER, _SNOW, GULES),
    _Labour(Role.HERMIT, POSTURES[Pose.SITTING], None, _hearth, _WINTER, _SNOW, VERT),
    _Labour(Role.PEASANT, _STOOPING, _SPADE, partial(_tree, leaves=None, fruit=_GRASS),
            _SPRING, _EARTH, GULES),
    _Labour(Role.GOODWIFE, POSTURES[Pose.WALKING], _enlarged(gear.rose, 1.5), _flowers,
            _SPRING, _GRASS, PURPURE),
    _Labour(Role.HUNTSMAN, CARRYING, _enlarged(chattels.falcon, 1.7, 10),
            partial(_tree, leaves=VERT, fruit=ARGENT), _SPRING, _GRASS, GOLD),
    _Labour(Role.PEASANT, _STOOPING._replace(haft=106), _SCYTHE,
            partial(_standing_crop, colour=_GRASS, height=90), _SUMMER, _GRASS, ARGENT),
    _Labour(Role.GOODWIFE, POSTURES[Pose.OFFERING], _SICKLE,
            partial(_standing_crop, colour=_CORN, height=130), _SUMMER, _CORN, GULES),
    _Labour(Role.SMITH, _SWINGING, Held(_flail, 12), _sheaf, _SUMMER, _CORN, ARGENT),
    _Labour(Role.MONK, POSTURES[Pose.REJOICING], None, _vat, _AUTUMN, _GRASS, ARGENT, True),
    _Labour(Role.PEASANT, POSTURES[Pose.POINTING], _enlarged(chattels.basket, 1.3, 20j), _seed,
            _AUTUMN, _EARTH, AZURE),
    _Labour(Role.SQUIRE, _SWINGING, Held(partial(gear.pole, length=110), 30), _swine,
            _AUTUMN, "#c9a050", VERT),
    _Labour(Role.OUTLAW, _SWINGING, _AXE, _logs, _WINTER, _SNOW, GULES),
)  # fmt: skip

"""The king's herald sounding a long trumpet, and the banner that hangs from it."""

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    BINDING,
    GOLD,
    GOLD_SHADE,
    GULES,
    INK,
    PLUM,
    tint,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import (
    Point,
    bearing,
    box,
    disc,
    outline,
    polygon,
    segment,
    stroke,
    symmetric,
)
from game.art.miniatures.headgear import cap
from game.art.miniatures.wardrobe import COMPANY
from game.art.pages.ornament import diaper, gild, vine
from game.art.people import hands
from game.art.people.colouring import COMPLEXIONS
from game.art.people.expressions import Mood
from game.art.people.features import MOUTH
from game.art.people.hair import hair_before, hair_behind
from game.art.people.head import neck, visage
from game.art.people.sleeves import Arm, cuffed, sleeve
from game.art.things.jewels import beads, brooch, cord
from game.art.things.stuffs import Stuff, folds
from game.campaign.miniature import Role

_HERALD = COMPANY[Role.HERALD]
_SKIN = COMPLEXIONS[_HERALD.face.skin]
_SCALE, _WAIST = 1.32, 322  # in the head's units
_BLOWING = Mood(0.05, 0.3, 3, brows=4, knit=-1, smile=0, flush=0.22)
_SLEEVE = Stuff(GULES, GOLD)
_AKIMBO = Arm(-62 + 98j, -122 + 176j, -74 + 232j)
_RAISED = Arm(50 + 98j, 116 + 146j, 122 + 62j)
_TABARD = outline("-32,58! -62,72! -68,130 -74,210 -88,330! 82,330! 70,210 64,130 56,72! 24,60!")
_FLAP = outline("-54,68! -84,82 -112,126! -92,146 -64,152! -62,110")
_COLLAR = outline("-35,50! -6,66 26,54! 36,68! 4,86! -20,80 -42,66!")
_TASSEL = symmetric("0,0 6,4 5,11! 8,14! 12,46! 0,48")


def trumpeter(pen: Pen, reach: float) -> None:
    """Half length, from his lips. The trumpet ends `reach` to the right of them."""
    with pen.at(scale=_SCALE), pen.at(-MOUTH), pen.clip(box(-150, -130, 320, 130 + _WAIST)):
        _body(pen)
    _trumpet(pen, reach)
    with pen.at(scale=_SCALE), pen.at(-MOUTH), cuffed(pen, _RAISED, ARGENT):
        hands.hand(pen, _SKIN, hands.GRIPPING, 3.5)


def eyelids(pen: Pen) -> None:
    """To lay over him as he blinks."""
    with pen.at(scale=_SCALE), pen.at(-MOUTH), pen.clip(box(-20, -9, 56, 16)):
        visage(pen, _HERALD.face, _BLOWING._replace(droop=1))


def _body(pen: Pen) -> None:
    face, arms = _HERALD.face, _HERALD.arms
    assert arms
    hair_behind(pen, face.hairstyle, face.hair)
    neck(pen, face)
    sleeve(pen, _RAISED, _SLEEVE, 20)
    sleeve(pen, _AKIMBO, _SLEEVE, 22)
    for flap, badge in ((_FLAP.flipped().moved(-12 - 2j, -6), 80 + 104j), (_FLAP, -84 + 116j)):
        with pen.inside(flap, GOLD, 1.3):
            with pen.at(badge, scale=0.42):
                heraldry.cloth(pen, arms)
            pen.line(flap, 10)
            pen.line(flap, 8, GOLD)
    with pen.inside(_TABARD, GOLD, 1.3):
        with pen.at(6 + 168j, scale=1.02):
            heraldry.cloth(pen, arms)
        pen.fill(outline("-90,50! -40,60 -46,130 -50,210 -58,332! -90,332!"), PLUM, 0.2)
        folds(pen, "-36,224 -41,270 -46,330", "8,230 8,280 6,330", "42,224 47,270 54,330")
        pen.line(_TABARD, 12)
        pen.line(_TABARD, 10, GOLD)
    with cuffed(pen, _AKIMBO, ARGENT), pen.at(angle=10 - bearing(_AKIMBO.wrist - _AKIMBO.elbow)):
        hands.hand(pen, _SKIN, hands.RESTING, 3.5)
    pen.part(_COLLAR, ARGENT, 1.1, 4)
    brooch(pen, 4 + 88j, 11, GULES)
    visage(pen, face, _BLOWING)
    pen.quill(stroke("-2,20 -14,26 -15,38 -4,46"), 1.4, _SKIN.crease)  # his cheek is full of wind
    hair_before(pen, face.hairstyle, face.hair)
    cap(GULES, ARGENT, pen)
    beads(pen, "-50,-33 -4,-47 42,-43", 3.2, GOLD, 2.6)
    brooch(pen, -24 - 62j, 11, AZURE)


def _trumpet(pen: Pen, reach: float) -> None:
    bell = outline("-190,-6! -90,-10 -30,-24 0,-52! 0,52! -30,24 -90,10 -190,6!").moved(reach)
    gild(pen, [box(8, -5, reach - 170, 10), bell, outline("-2,-9! 14,-4! 14,4! -2,9!")], 1.4)
    pen.line(segment(22 - 2j, reach - 120 - 2j), 1.6, ARGENT, 0.7)
    pen.quill(stroke("-120,-3 -50,-10 -14,-28").moved(reach), 5, ARGENT, 0.7)
    gild(pen, disc(reach, 13, 55), 1.4)
    pen.flat(disc(reach + 1, 8, 47), GOLD_SHADE, 0.8)
    pen.fill(disc(reach - 1, 4, 26), PLUM, 0.6)
    gild(pen, [disc(64, 13, 11), box(45, -8, 38, 16)], 1.1)


def banner(pen: Pen, size: complex) -> None:
    """It hangs by its loops from a trumpet through the origin."""
    half, top, foot = size.real / 2, 16, size.imag
    dags = round(size.real / 46)
    pitch = size.real / dags
    cloth = box(-half, top, size.real, foot - top)
    pen.fill(cloth.moved(-5 + 9j), PLUM, 0.35)
    for dag in range(dags):
        with pen.at(complex(pitch * (dag + 0.5) - half, foot - 2)):
            tongue = polygon((-pitch / 2, pitch / 2, pitch / 2 + 8j, 26j, 8j - pitch / 2))
            pen.part(tongue, (GULES, ARGENT)[dag % 2], 1, 3)
            gild(pen, disc(27j, 3.6), 0.7)
    pen.part(cloth, BINDING, 1.4)
    diaper(pen, cloth, tint(BINDING, 0.5), 0.22, 26)
    hem = box(7 - half, top + 7, size.real - 14, foot - top - 14)
    pen.line(hem, 13, INK)
    pen.line(hem, 10.6, GOLD)
    pen.line(hem, 3.4, GULES)
    for loop in range(8):
        x = (size.real - 44) * (loop / 7 - 0.5)
        pen.part(box(x - 12, -9, 24, top + 12), GULES, 1, 5)
        gild(pen, disc(complex(x, top + 6), 6), 0.9)
    for way in (-1, 1):
        vine(pen, complex(way * (half - 150), foot - 56), way * 105, GOLD)
        _tassel(pen, way * (half + 2) + top * 1j, way)


def _tassel(pen: Pen, at: Point, way: int) -> None:
    with pen.at(at, stretch=way):
        cord(pen, "-6,-16 10,10 16,70 16,130", 3.4, GULES)
        gild(pen, _TASSEL.moved(16 + 128j), 1)
        pen.line([segment(16 + x + 144j, 16 + 1.6 * x + 174j) for x in (-4, 0, 4)], 0.8, INK, 0.7)

"""The harness of a knight with little gold: mail, and a coat of plates."""

from game.art.arms import crests
from game.art.drawing.palette import (
    ARGENT,
    GOLD,
    INK,
    LEATHER,
    MAIL,
    STEEL,
    WOOD,
    Colour,
    mix,
    shade,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, box, disc, outline, ribbon, segment, streamer, stroke
from game.art.outfits.suit import Suit
from game.art.riders import armour
from game.art.riders.armour import BELT, COLLAR, HAUNCH, SLEEVE, TORSO, livery, mail
from game.campaign.arms import Arms, Crest

IRON = "#7f8a96"
HIDE = "#8a4f2c"

_CALF = outline("-9,0 -2,-10 20,-7.6 42,-5.4 52,-6! 52,6! 40,5.8 20,11 2,10")
_CUFF = outline("-7,0 0,-8 12,-8 31,-5.4! 31,5.4! 12,8 0,8")
_COIF = outline("-18,-32! 21,-32! 24,-14 22,-4 27,8! 4,10 -24,5! -19,-10")


def _shoe(pen: Pen, steel: Colour, in_stirrup: bool) -> None:
    pen.part(outline("-7,0! -20,3! -7,6!"), MAIL, 0.8)
    pen.part(outline("-7,-7! 7,-7! 12,1 22,5 29,11! 12,11 -8,11! -9,3"), LEATHER, 1.4, 3)
    pen.line(stroke("-8,3 2,3 8,-3"), 1.2)
    if in_stirrup:
        armour.stirrup(pen, MAIL)


def _glove(pen: Pen, steel: Colour) -> None:
    with pen.inside(outline("-9,-5 -2,-8 8,-6 10,3 7,10 -7,10"), WOOD, 1.3, 3):
        pen.line([segment(x + 1j, x + 10j) for x in (-4, 0.4, 4.6)], 0.9)
    pen.part(outline("-3,-7 5,-10 13,-6 12,-3 4,-4"), WOOD, 1)


def _open_glove(pen: Pen, steel: Colour) -> None:
    armour.open_hand(pen, WOOD)


def _coif(pen: Pen) -> None:
    """Laced up to the eyes, which are all that shows of anyone."""
    mail(pen, _COIF)
    pen.flat(outline("0,-30! 24,-30! 24,-18! 12,-17 2,-20"), INK, 0.8)
    pen.fill([outline("5,-24! 9,-26 13,-23.4! 9,-21.8"), disc(21.4 - 23.6j, 1.8)], ARGENT)
    pen.fill(disc(10.4 - 23.8j, 1.6), INK)
    pen.line(stroke("-1,-28 1,-19 12,-16 24,-17"), 2, WOOD)


def _nasal_helm(pen: Pen, arms: Arms) -> None:
    _coif(pen)
    cone = outline("-21,-28! -17,-43 1,-59! 19,-44 25,-28! 2,-27")
    with pen.inside(cone, IRON, 1.7, 5):
        pen.quill(stroke("5,-52 14,-43 18,-34"), 3, STEEL)
        pen.line([stroke("1,-59 -4,-44 -4,-30"), segment(-22 - 30j, 26 - 30j)], 6.4)
        pen.line(
            [stroke("1,-59 -4,-44 -4,-30"), segment(-22 - 30j, 26 - 30j)], 4.6, livery(arms)[0]
        )
    pen.part(outline("15,-31! 20,-31! 22,-13! 18.6,-11! 15.6,-13!"), IRON, 1)


def _small_crest(pen: Pen, crest: Crest, arms: Arms) -> None:
    with pen.at(1 - 8j, scale=0.62):
        crests.crest(pen, crest, arms)


def _ribands(pen: Pen, arms: Arms, phase: float) -> None:
    for angle, length, colour in zip((164, 184), (40, 52), livery(arms)[::-1], strict=True):
        spine = streamer(0, angle, length, phase + angle / 90, 8)
        pen.part(ribbon(spine, (2.4, 3, 3.6, 3.6, 0.6)), colour, 1.1)


def _hauberk(pen: Pen, arms: Arms) -> None:
    mail(pen, TORSO, IRON)
    with pen.clip(TORSO):
        pen.part(ribbon((-12 - 66j, 8 - 36j, 22 - 2j), (6, 6)), livery(arms)[0], 1.1, 3)
    pen.part(BELT, LEATHER, 1.1)
    pen.flat(box(8, -4.6, 7, 9), MAIL, 1)
    mail(pen, COLLAR)


def _mail_skirt(pen: Pen, arms: Arms, front: float, back: float, phase: float) -> None:
    armour.skirt(pen, arms, front, back, phase)
    hem = [point * 0.68 for point in armour.hem_of(front, back, phase)]
    mail(pen, Shape([*hem, -20 - 2j, 20 - 2j], frozenset((0, 8, 9, 10))), IRON)


def _chausse(pen: Pen, steel: Colour) -> None:
    mail(pen, HAUNCH, steel)


def _gartered(pen: Pen, steel: Colour) -> None:
    mail(pen, _CALF, steel)
    pen.part(box(10, -9.4, 4, 21), WOOD, 0.9)


def _mail_sleeve(pen: Pen, steel: Colour) -> None:
    mail(pen, SLEEVE, steel)


def _mail_cuff(pen: Pen, steel: Colour) -> None:
    mail(pen, _CUFF, steel)
    pen.part(box(26, -6.4, 5, 12.8), WOOD, 0.9)


def _kettle_hat(pen: Pen, arms: Arms) -> None:
    _coif(pen)
    pen.part(outline("-4,-14! 12,-15 26,-17! 25,-3 28,8! 8,9 -8,4!"), STEEL, 1.3, 4)
    pen.fill([disc(rivet, 1.2) for rivet in (0j, 9 + 4j, 21 + 4j)], INK)
    with pen.inside(outline("-19,-32! -16,-45 1,-52 19,-45 23,-32!"), STEEL, 1.7, 5):
        pen.quill(stroke("6,-48 15,-43 18,-35"), 3, ARGENT)
    pen.part(outline("-20,-37! 2,-38 24,-37! 39,-26! 2,-29 -36,-23!"), STEEL, 1.6, 3)
    pen.part(outline("-19,-41! 2,-42 22,-41! 24,-36! 2,-37 -20,-36!"), livery(arms)[0], 0.9)


def _middling_crest(pen: Pen, crest: Crest, arms: Arms) -> None:
    with pen.at(1 - 4j, scale=0.8):
        crests.crest(pen, crest, arms)


def _riveted_coat(pen: Pen, arms: Arms) -> None:
    with pen.inside(TORSO, HIDE, 1.7, 6):
        for y in range(-56, -4, 11):
            pen.line(stroke(f"-24,{y} 4,{y + 3} 32,{y}"), 1)
            pen.flat([disc(complex(x, y + 7), 1.7) for x in range(-17, 30, 8)], GOLD, 0.5)
    pen.part(BELT, livery(arms)[1], 1.1)
    mail(pen, COLLAR)


def _tabbed_skirt(pen: Pen, arms: Arms, front: float, back: float, phase: float) -> None:
    armour.skirt(pen, arms, front, back, phase)
    for index, point in enumerate(armour.hem_of(front, back, phase)[::2]):
        waist, end = 14 - 7 * index, point * 0.7
        pen.part(ribbon((waist, (waist + end) / 2, end), (5, 7.4)), HIDE, 1.1)
        pen.flat([disc(waist + (end - waist) * far, 1.7) for far in (0.5, 0.82)], GOLD, 0.5)


def _splinted(pen: Pen, limb: Shape, steel: Colour, length: float) -> None:
    with pen.inside(limb, mix(HIDE, steel, 0.08), 1.5, 4):
        for y in (-4.4, 3.4):
            pen.flat(box(8, y - 1.5, length, 3), steel, 0.7)


def _studded_thigh(pen: Pen, steel: Colour) -> None:
    with pen.inside(HAUNCH, HIDE, 1.5, 4):
        pen.fill([disc(complex(x, y), 1.6) for x in range(8, 50, 9) for y in (-7, 0, 7)], GOLD)


def _splinted_shin(pen: Pen, steel: Colour) -> None:
    _splinted(pen, _CALF, steel, 38)
    pen.part(disc(-2j, 9.6), steel, 1.3, 3)


def _ailette(pen: Pen, steel: Colour) -> None:
    mail(pen, SLEEVE)
    pen.part(disc(0, 12), steel, 1.3, 3)
    pen.flat(disc(0, 3.4), shade(steel), 0.8)


def _splinted_arm(pen: Pen, steel: Colour) -> None:
    _splinted(pen, _CUFF, steel, 20)
    pen.part(disc(0, 6.4), steel, 1.2, 2)


MAIL_SUIT = Suit(
    steel=IRON,
    helm=_nasal_helm,
    crest=_small_crest,
    mantling=_ribands,
    torso=_hauberk,
    skirt=_mail_skirt,
    thigh=_chausse,
    shin=_gartered,
    foot=_shoe,
    upper_arm=_mail_sleeve,
    forearm=_mail_cuff,
    fist=_glove,
    open_hand=_open_glove,
)
COAT_OF_PLATES = MAIL_SUIT._replace(
    steel=STEEL,
    helm=_kettle_hat,
    crest=_middling_crest,
    torso=_riveted_coat,
    skirt=_tabbed_skirt,
    thigh=_studded_thigh,
    shin=_splinted_shin,
    upper_arm=_ailette,
    forearm=_splinted_arm,
)

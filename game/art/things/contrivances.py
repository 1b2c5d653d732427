"""Pictures for the settings. Each is about 100 across, and is drawn to bear enlarging."""

from game.art.arms import heraldry
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GLOW,
    GOLD,
    GULES,
    INK,
    LEATHER,
    MAIL,
    ROSE,
    SABLE,
    STEEL,
    VERT,
    WOOD,
    shade,
    tint,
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
from game.art.pages.ornament import gild, manicule
from game.art.passes import cues
from game.art.people.expressions import Expression
from game.art.people.ladies import lady_bust
from game.art.riders import lances
from game.art.text.lettering import letter
from game.art.things import tokens
from game.art.things.jewels import burnish, gem
from game.campaign.arms import Arms
from game.campaign.face import Face, Hair, Skin
from game.rules.blows import Zone
from game.rules.favors import Rank
from game.rules.sides import LEFT

_SKY, _SPRUCE, _SLUG = "#9cc3c9", "#ecc684", "#b9c48a"
_SIGN = cues.Sign(LEFT, GULES)


def cogs(pen: Pen) -> None:
    _cog(pen, 27 + 24j, 23, 8, STEEL, 4)
    _cog(pen, -13 - 11j, 35, 12, GOLD, 6)


def _cog(pen: Pen, at: Point, radius: float, teeth: int, metal: str, angle: float) -> None:
    pitch = 360 / teeth
    tooth = ((-0.3, radius - 7), (-0.17, radius + 1), (0.17, radius + 1), (0.3, radius - 7))
    rim = [r * turn(angle + pitch * (n + off)) for n in range(teeth) for off, r in tooth]
    with pen.at(at):
        burnish(pen, polygon(rim), metal)
        with pen.inside(disc(0, radius * 0.56), shade(WOOD, 0.5), 0.7):
            spokes = [box(-radius, -3, 2 * radius, 6).moved(0, angle + a) for a in (20, 110)]
            pen.flat(spokes, metal, 0.9)
        pen.part(disc(0, radius * 0.22), GULES, 0.8, 2)


def ripples(pen: Pen, at: Point, angle: float, count: int, first: float = 10) -> None:
    for index in range(count):
        arc = (at + (first + 8 * index) * turn(angle + a) for a in (-32, -12, 12, 32))
        pen.quill(curve(arc), 3, ARGENT)


def lute(pen: Pen, loudness: int) -> None:
    with pen.at(-8 + 8j, 36):
        pen.part([box(-12, y, 24, 2.4) for y in (-61, -56, -51)], ARGENT, 0.6)
        pen.part(outline("-5,-46! -4,-65! 4,-65! 5,-46!"), shade(WOOD, 0.4), 1)
        belly = symmetric("0,-22! 8,-17 21,4 27,24 18,42 0,47")
        pen.part(belly.moved(5 + 2j), WOOD, 1.2, 5)
        with pen.inside(belly, _SPRUCE, 1.1, 4):
            pen.line(belly.moved(1.4j, scale=0.9), 0.6, WOOD)
        pen.part(outline("-4.4,-47! 4.4,-47! 5.4,-12! 0,-8! -5.4,-12!"), SABLE, 0.8)
        pen.line([segment(y * 1j - 4.6, y * 1j + 4.6) for y in range(-41, -14, 6)], 0.7, GOLD)
        pen.flat(disc(9j, 9.5), INK, 0.9, WOOD)
        pen.line([disc(9j + 4.2 * turn(60 * petal), 4.2) for petal in range(6)], 0.7, GOLD)
        pen.part(box(-11, 31, 22, 3.6), SABLE, 0.5)
        pen.line([segment(x - 47j, 2 * x + 32j) for x in (-3, -1, 1, 3)], 0.45, ARGENT)
    for at in (-40 - 16j, -24 - 34j, 42 + 20j)[:loudness]:
        pen.line(segment(at, at - 17j), 1.6, ARGENT)
        gild(pen, star(at, 5.5, 5.5, 2), 0.7)


def bell(pen: Pen, loudness: int) -> None:
    pen.part(box(-26, -48, 52, 10), WOOD, 1.1, 3)
    with pen.at(-42j, 12 * bool(loudness)):
        pen.part([box(-2, 50, 4, 26), disc(78j, 6.5)], MAIL, 1, 2)
        gild(pen, box(-5, -2, 10, 14))
        body = symmetric("0,9 13,12 19,28 23,54 34,68! 33,73! 0,74")
        burnish(pen, body, GOLD)
        for text in ("-18,24 0,26 18,24", "-24,56 0,58 24,56", "-28,63 0,65 28,63"):
            pen.quill(stroke(text), 1.3)
        pen.fill([star(x + 42j, 3.6, 1.5, 4) for x in (-12, 0, 12)], GULES)
    for angle, at in ((-15, 20 - 6j), (200, -28 - 10j)):
        ripples(pen, at, angle, loudness)


def crowd(pen: Pen, loudness: int) -> None:
    mood = Expression.GLAD if loudness else Expression.CALM
    for at, rank, skin, hair in (
        (-29 + 34j, Rank.PEASANT, Skin.RUDDY, Hair.RED),
        (29 + 34j, Rank.ARISTOCRAT, Skin.BROWN, Hair.BLACK),
        (38j, Rank.MERCHANT, Skin.FAIR, Hair.GOLDEN),
    ):
        with pen.at(at, scale=0.5):
            lady_bust(pen, rank, Face(dame=True, skin=skin, hair=hair), mood)
    with pen.inside(box(-54, 32, 108, 17), GULES, 1):
        pen.fill([polygon((x + 32j, x + 18 + 32j, x + 9 + 49j)) for x in range(-54, 54, 18)], GOLD)
    ripples(pen, -16j, -90, loudness, 16)


def casement(pen: Pen, size: float) -> None:
    """`size` runs from 0 to 1."""
    with pen.at(scale=0.68 + 0.32 * size):
        arch = symmetric("0,-50! 24,-34 35,-8 35,42! 0,42")
        with pen.inside(arch.moved(scale=1.16), ROSE, 1.2, 4):
            pen.line([segment(0, 70 * turn(a)) for a in range(0, 360, 24)], 0.7, shade(ROSE, 0.5))
        with pen.inside(arch, _SKY, 1):
            pen.flat(disc(17 - 12j, 8), GLOW, 0.6)
            pen.flat(outline("-40,44! -40,16! -16,8 12,20 40,12! 40,44!"), VERT, 0.8)
            pen.flat(outline("-25,12! -25,-8! -18,-20! -11,-8! -11,11!"), ARGENT, 0.8)
            pen.flat(polygon((-27 - 8j, -18 - 22j, -9 - 8j)), GULES, 0.8)
            pen.part([box(-1.6, -52, 3.2, 96), box(-36, 24, 72, 2.6)], STEEL, 0.6)
        pen.part(box(-46, 42, 92, 8), STEEL, 1.1, 2)


def torn(pen: Pen, arms: Arms, whole: bool) -> None:
    """A picture that has changed halfway down the screen, or one that has not."""
    for way, half in ((-1, box(-70, -70, 140, 66)), (1, box(-70, -4 - whole, 140, 74))):
        with pen.clip(half), pen.at(0 if whole else 8 * way, scale=0.78):
            heraldry.shield(pen, arms)


def shaken(pen: Pen, arms: Arms, shaking: bool) -> None:
    if not shaking:
        pen.part([box(-30, 44, 60, 9), box(-20, 37, 40, 8)], STEEL, 1.1, 2)
    with pen.at(-4j, 13 * shaking, 0.7):
        heraldry.shield(pen, arms)
    for at, angle in ((26 + 0j, 8), (-26 - 8j, 188)):
        ripples(pen, at, angle, 2 * shaking, 18)


def sun(pen: Pen, flashing: bool) -> None:
    if flashing:
        pen.part(star(0, 54, 27, 12, 15), GLOW, 0.7)
    gild(pen, star(0, 42, 27, 12))
    pen.part(disc(0, 24), tint(GOLD), 0.9, 3)
    pen.quill(stroke("-15,-11 -9,-14 -3,-10 -3,3! 0,5 4,3"), 1.3)
    pen.quill(stroke("3,-10 9,-14 15,-11"), 1.3)
    for x in (-9, 9):
        pen.fill(disc(1.5 * x + 5j, 4.4), GULES, 0.3)
        if flashing:
            pen.flat(outline("-5,-5! 0,-8 5,-5! 0,-2.6").moved(x), ARGENT, 0.8)
            pen.fill(disc(x - 5.3j, 2.1), INK)
        else:
            pen.quill(stroke("-5,-6 0,-3 5,-6").moved(x), 2)
    pen.quill(stroke("-7,10 0,13 7,10"), 2, GULES)
    if not flashing:
        puffs = [disc(at, r) for at, r in ((-30 + 32j, 13), (-10 + 31j, 15), (14 + 33j, 14))]
        pen.part([*puffs, disc(34 + 35j, 11), disc(2 + 40j, 44, 9)], ARGENT, 1, 3)


def letters(pen: Pen, large: bool) -> None:
    pen.part(outline("-42,-40! 0,-44 42,-40! 40,0 43,42! 0,39 -43,42! -40,0"), ARGENT, 1.2, 4)
    letter(pen, 12j if large else 0, "Aa", 27 if large else 15)
    rules = (27,) if large else (12, 20, 28)
    for y in rules:
        pen.quill(segment(y * 1j - 30, y * 1j + 30), 4 if large else 2, WOOD)


def snail(pen: Pen, haste: int) -> None:
    """The knight's old foe in the margins. `haste` is how many streaks it leaves."""
    for y, length in ((6, 20), (20, 26), (-8, 14))[:haste]:
        pen.quill(segment(complex(-38 - length, y), complex(-38, y)), 4, ARGENT)
    for tip in (30 - 42j, 50 - 36j):
        pen.part(
            [ribbon((38 - 12j, (38 - 12j + tip) / 2 - 2, tip), (2.2, 1.3)), disc(tip, 3.4)],
            _SLUG,
            0.9,
        )
        pen.fill(disc(tip + 0.8, 1.5), INK)
    body = outline("-52,38! -30,28 10,22 26,6 30,-14 42,-18 49,-6 44,18 30,36 0,39")
    with pen.inside(body, _SLUG, 1.2, 4):
        pen.quill(stroke("-44,36 -10,34 24,32 38,20"), 1.2, shade(_SLUG, 0.5))
    pen.quill(stroke("39,-3 44,0 48,-3"), 1.5)
    coil = [-7 + 2j + (3 + 0.034 * a) * turn(a + 20) for a in range(0, 811, 30)]
    with pen.inside(disc(-7 + 1j, 31), GOLD, 1.3, 5):
        stripes = [segment(p, p + 0.42 * (-7 + 2j - p)) for p in coil[12:]]
        pen.line(stripes, 3, GULES, 0.85)
        pen.line(curve(coil), 1.6)


def window_of_time(pen: Pen, leeway: float) -> None:
    """The gilt band is where the closing ring is good enough."""
    pen.line(disc(0, 31), 12 * leeway + 2.4)
    pen.line(disc(0, 31), 12 * leeway, GOLD)
    pen.line(disc(0, 31), 4.5 * leeway, GLOW)
    pen.line(disc(0, 50), 5)
    pen.line(disc(0, 50), 3, ARGENT)
    for angle in range(45, 360, 90):
        pen.part(polygon((41, 53 - 7j, 53 + 7j)).moved(0, angle), GULES, 0.7)
    with pen.at(scale=0.9):
        cues.reticle(pen, _SIGN, Zone.BODY, True)


def spur(pen: Pen, spinning: bool) -> None:
    with pen.at(-2, -18):
        pen.part(ribbon([-40 - 19j, -46 - 2j, -40 + 19j], (4, 4)), LEATHER, 1)
        heel = [-42 - 22j, -18 - 20j, -4 - 8j, -4 + 8j, -18 + 20j, -42 + 22j]
        gild(pen, [ribbon(heel, (2.6, 4.4, 4.4, 2.6)), box(-4, -3.4, 32, 6.8)])
        burnish(pen, star(28, 23, 8, 8, 10), STEEL)
        for at in (-42 - 22j, -42 + 22j, 28):
            gem(pen, at, 4.6, GULES)
        for angle in (-70, 70):
            ripples(pen, 28, angle, 2 * spinning, 29)


def steadied(pen: Pen, own: Arms, foe: Arms, steady: bool) -> None:
    with pen.inside(disc(0, 54), _SKY, 1.2):
        pen.flat(outline("-60,60! -60,34! -20,28 20,36 60,30! 60,60!"), VERT, 0.8)
        with pen.at(20 - 6j, scale=0.5):
            heraldry.shield(pen, foe)
        if steady:
            fork = ribbon([-34 - 8j, -32 + 12j, -20 + 12j, -18 - 10j], (2, 2.6))
            pen.part([box(-28.5, 12, 5, 44), fork], WOOD, 1, 2)
        for angle in (-3,) if steady else (-12, 7, -3):
            with pen.at(-176 + 10j, angle, 0.9):
                lances.lance(pen, own)
    pen.line(disc(0, 53), 2.6, GOLD)


def one_button(pen: Pen, pressed: bool) -> None:
    pen.part([disc(38j, 42, 13), box(-42, 29, 84, 9)], WOOD, 1.1, 3)
    gild(pen, disc(29j, 42, 13))
    rise = 5 if pressed else 13
    pen.part([disc(27j, 29, 9), box(-29, 27 - rise, 58, rise)], shade(GULES), 1)
    pen.part(disc((27 - rise) * 1j, 29, 9), GULES, 0.7)
    with pen.at((22 - 3 * rise + 10) * 1j, 90, 0.82):
        manicule(pen)


def deed(pen: Pen, name: str) -> None:
    """A sign for up, down, shield or strike, about 30 across."""
    if name == "shield":
        with pen.inside(heraldry.SHIELD.moved(scale=0.25), ARGENT, 0.8):
            pen.fill([box(-3, -20, 6, 40), box(-20, -6, 40, 6)], GULES)
    elif name == "strike":
        pen.part(star(0, 15, 8, 8), GOLD, 0.8)
        pen.fill(disc(0, 4), GULES)
    else:
        head = symmetric("0,-14! 12,2! 4.5,1! 4.5,13! 0,13!")
        pen.part(head.moved(0, 180 * (name == "down")), ARGENT, 0.8, 2)


def by_eye(pen: Pen) -> None:
    for x in (46, 18):
        with pen.at(x, scale=0.85):
            tokens.horseshoe(pen, ARGENT)
    with pen.at(-28, scale=0.95):
        cues.spur_shoe(pen, AZURE, True)

"""The one face that knights, ladies and judges share. The origin lies between eye and ear."""

from game.art.drawing.palette import ARGENT, INK, LEATHER, SABLE, Colour, mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, disc, outline, segment, stroke
from game.art.people import beards, features
from game.art.people.colouring import COMPLEXIONS, HAIR
from game.art.people.expressions import Mood
from game.campaign.face import Age, Beard, Face, Jaw, Mark

_SKULL = "-43,0 -45,-28 -30,-51 -4,-58 24,-50 37,-29 39.4,-11 38.4,0"
_JAWS = {
    Jaw.OVAL: "40,13 36,33 27,49 14,55 -3,51 -22,38 -32,20",
    Jaw.ROUND: "42,14 41,32 31,48 13,55 -8,52 -27,40 -35,20",
    Jaw.SQUARE: "40.6,12 38.6,32 35,49 27,57 8,58 -12,52 -29,42 -34,20",
    Jaw.LONG: "40,11 35,31 31,52 19,64 3,60 -20,43 -32,20",
    Jaw.POINTED: "40.6,11 35.6,31 26,49 16,56 3,52 -20,37 -32,18",
}
_SHADOW = outline("-60,-70! 6,-70! -14,-44 -23,-16 -24,8 -17,28 -4,44 12,53 34,52! 20,80! -60,80!")
_HOLLOW = outline("-24,14! -12,21 -3,25! -8,34 -6,44! -22,36")
_EAR = outline("-30,2 -34,-5 -41,-4 -43,5 -39,15 -33,20 -29,16")
_STUBBLE = outline("-34,6! -24,14 -12,27 2,30 14,27 28,29 42,20! 44,70! -40,70!")
_FRECKLES = stroke("-15,11 -10,14 -5,10.6 -1,14 -14,17 -6,18 4,10 -19,14 31,11 35,14 32,17 36,9.6")


def neck(pen: Pen, face: Face) -> None:
    """Runs on into the breast, for a collar to cover."""
    tone = COMPLEXIONS[face.skin]
    slender = "-21,24! -20,56 -27,73 -52,86! -34,150! 34,150! 42,89! 21,77 15,64 17,40!"
    stout = "-31,20! -31,50 -36,76! 0,92! 26,76! 22,60 24,40!"
    with pen.inside(outline(slender if face.dame else stout), tone.skin, 1.2):
        pen.fill(outline("-40,20! 30,40! 20,62 2,64 -12,60! -16,74 -60,96!"), tone.shadow)
        for collarbone in ("-26,84 -12,85 -1,90", "10,90 18,86 28,86"):
            pen.quill(stroke(collarbone), 1.2, tone.shadow)


def visage(pen: Pen, face: Face, mood: Mood) -> None:
    """All but the hair of the head."""
    tone = COMPLEXIONS[face.skin]
    with pen.inside(_contour(face), tone.skin, 1.25):
        pen.fill(_SHADOW, tone.shadow, 0.6 if face.dame else 0.85)
        if not face.dame and face.age != Age.YOUNG and face.jaw != Jaw.ROUND:
            pen.fill(_HOLLOW, tone.shadow, 0.45)
        _glow(pen, 16 - 27j, 22, tint(tone.skin, 0.6), 0.55)
        bloom = 0.34 + 0.2 * face.dame + 0.16 * (face.age == Age.YOUNG) + mood.flush
        _glow(pen, -9 + 19j, 15, tone.blush, bloom)
        _glow(pen, 36 + 18j, 11, tone.blush, bloom)
        if mood.flush:
            _glow(pen, 12 + 4j, 52, tone.blush, mood.flush)
        if face.beard == Beard.STUBBLE:
            pen.fill(_STUBBLE, mix(HAIR[face.hair], SABLE, 0.5), 0.3)
        _lines(pen, face, mood)
        _markings(pen, face)
        features.eyes(pen, face, mood)
    _ear(pen, face)
    beards.beard(pen, face, mood)
    features.mouth(pen, face, mood)
    beards.moustache(pen, face, mood)
    features.nose(pen, face)
    if face.mark == Mark.PATCH:
        _patch(pen)
    features.brows(pen, face, mood)


def _contour(face: Face) -> Shape:
    contour = outline(f"{_SKULL} {_JAWS[face.jaw]}")
    if not face.dame:
        return contour
    return contour.warped(lambda p: p - max(0, p.imag - 15) * ((p.real - 14) * 0.0012 + 0.05j))


def _glow(pen: Pen, centre: Point, radius: float, colour: Colour, opacity: float) -> None:
    """A wash that fades to nothing at its rim."""
    x, y = centre.real, centre.imag
    name, circle = f"glow{radius}", f'cx="{x}" cy="{y}" r="{radius}"'
    pen.inlay(
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" {circle}>'
        f'<stop offset="0.2" stop-color="{colour}" stop-opacity="{min(1, opacity):.2f}"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<circle {circle} fill="url(#{name})"/>',
        (x - radius, y - radius, x + radius, y + radius),
    )


def _lines(pen: Pen, face: Face, mood: Mood) -> None:
    lines = []
    if face.age == Age.OLD or (not face.dame and (face.age == Age.PRIME or mood.smile > 3)):
        lines += ["6,21 0,27 -2.6,34", "29,23 31,27 31,32"]
    if face.age == Age.OLD:
        lines += ["-12,-25 2,-27 14,-25 30,-26", "-6,-31 6,-32.6 26,-31", "-12,26 -12,35 -7,43"]
    if not face.dame and face.jaw == Jaw.SQUARE:
        lines.append("18,49 18.6,53 18,58")
    for line in lines:
        pen.quill(stroke(line), 1, COMPLEXIONS[face.skin].crease, 0.6)


def _markings(pen: Pen, face: Face) -> None:
    tone = COMPLEXIONS[face.skin]
    match face.mark:
        case Mark.FRECKLES:
            pen.fill([disc(p, 0.95) for p in _FRECKLES.points], mix(tone.crease, "#b0521e", 0.6))
        case Mark.MOLE:
            pen.fill(disc(-5 + 26j, 1.7), mix(tone.crease, INK, 0.6))
        case Mark.SCAR:
            scar = stroke("0,-28 -5,-10 -11,12 -12,31")
            pen.quill(scar, 4.4, tint(tone.blush, 0.35))
            pen.quill(scar, 1.5, tone.lips)
            stitches = (-2 - 21j, -10.6 + 11j, -11.6 + 17j, -12 + 23j)
            pen.line([segment(p - 3 - 0.8j, p + 3 + 0.8j) for p in stitches], 0.8, tone.crease)
        case Mark.WOAD:
            for stripe in ("-26,8 -12,11 3,9", "-25,16 -13,19 0,16", "27,10 34,11 42,8"):
                pen.quill(stroke(stripe), 4.6, "#2f62b4")
            pen.quill(stroke("15,40 16,50 15,64"), 5, "#2f62b4")


def _ear(pen: Pen, face: Face) -> None:
    tone = COMPLEXIONS[face.skin]
    pen.fill(_EAR, mix(tone.skin, tone.shadow, 0.5))
    pen.line(Shape(_EAR.points, closed=False), 1.3)
    pen.quill(stroke("-33,2 -38,-1 -39,6 -34,13"), 1.5, tone.crease)


def _patch(pen: Pen) -> None:
    pen.line([stroke("-33,5 -22,1 -14,-2"), stroke("0,-6 16,-20 33,-33")], 2.6, INK)
    with pen.at(features.NEAR_EYE):
        pen.part(outline("-12,-5! 0,-8 11,-7! 10,4 0,11 -10,6"), mix(LEATHER, INK, 0.75), 0.8)
        pen.quill(stroke("-4,-4.6 6,-4 6,3"), 1.4, ARGENT, 0.35)

"""Eyes, brows, nose and mouth, in the head's units: the eyes lie on y = 0, the chin near 55."""

from game.art.drawing.palette import ARGENT, INK, PLUM, mix, tint
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Shape, box, curve, disc, outline, ribbon, stroke
from game.art.people.colouring import COMPLEXIONS, HAIR, IRISES, brow_colour
from game.art.people.expressions import Mood
from game.campaign.face import Age, Brows, Eyes, Face, Mark, Nose

NEAR_EYE, FAR_EYE, MOUTH = -7 + 0j, 28 + 0j, 15 + 36j

_FORESHORTENED = 0.72
# The height of the upper lid, the depth of the lower, and the rise of the outer corner.
_EYES = {
    Eyes.ALMOND: (5.6, 3.8, 1.2),
    Eyes.WIDE: (6.5, 4.6, 0),
    Eyes.NARROW: (4.2, 2.6, 2.2),
    Eyes.HOODED: (4.2, 4.2, -1.4),
}
# From the inner end outward, with half widths.
_BROWS = {
    Brows.ARCHED: ("11,-10.5 4,-14.4 -5,-15 -13,-10", (1.3, 1.7, 1.3, 0.2)),
    Brows.LEVEL: ("12,-10.6 4,-11.8 -6,-12.4 -14,-10.6", (1.9, 2.3, 2, 0.5)),
    Brows.BUSHY: ("12,-10.6 4,-13 -6,-13.6 -16,-10", (2.6, 3.9, 3.9, 0.8)),
    Brows.PEAKED: ("12,-9 3,-13 -6,-17.4 -14,-12.6", (1, 1.9, 2.2, 0.2)),
}
# The ridge and tip, then the wing of the nostril.
_NOSES = {
    Nose.STRAIGHT: ("18,-7 19,3 23,13 26,20 23,24 17,25", "12,18 9,22 12,24.6"),
    Nose.SNUB: ("18,-4 18,5 21,12 25.6,17 23,21.6 17,22.6", "12.6,16 10,19.6 13,22"),
    Nose.HOOKED: ("18,-7 21,1 28,9 31,20 27,27 19,25", "13,17 10,21.6 14,24.4"),
    Nose.BROAD: ("18,-5 19,4 23,12 28,19 25,24.6 17,26", "10,16 5.4,21.6 10,25.4"),
    Nose.LONG: ("18,-8 20,3 26,15 32,24 27,27 18,27", "13,20 10,24 13,26.4"),
    Nose.BROKEN: ("18,-6 19,1 25,6 23.6,13 27.6,21 24,25 17,26", "11,17 7.6,22 11,25.4"),
}


def eyes(pen: Pen, face: Face, mood: Mood) -> None:
    """Each is drawn with its inner corner toward +x."""
    if face.mark != Mark.PATCH:
        with pen.at(NEAR_EYE):
            _eye(pen, face, mood, mood.gaze)
    with pen.at(FAR_EYE, stretch=-_FORESHORTENED):
        _eye(pen, face, mood, -mood.gaze.conjugate())


def brows(pen: Pen, face: Face, mood: Mood) -> None:
    with pen.at(NEAR_EYE):
        _brow(pen, face, mood.brows + mood.cocked, mood.knit - mood.cocked / 3)
    with pen.at(FAR_EYE + 1, stretch=-_FORESHORTENED):
        _brow(pen, face, mood.brows - mood.cocked / 4, mood.knit)
    if mood.knit > 4:
        furrows = [stroke("10,-19 11.6,-14 11,-8"), stroke("17,-19 15.6,-14 16,-10")]
        pen.line(furrows, 0.8, COMPLEXIONS[face.skin].crease)


def _eye(pen: Pen, face: Face, mood: Mood, gaze: complex) -> None:
    tone = COMPLEXIONS[face.skin]
    height, depth, rise = _EYES[face.eyes]
    height += 0.2 * face.dame
    depth *= 1 - mood.squint
    top = depth * mood.droop - height * (1 - mood.droop)
    slant = 0.25 * mood.knit * (1 - mood.droop)
    outer, inner = complex(-10.5, -rise), 10 + 1.4j
    upper = [outer, complex(-4.5, top - rise / 3 - slant / 2), complex(4, top + slant), inner]
    lower = [inner, complex(3, depth), complex(-5, depth - rise / 3), outer]
    fold = [-11.5 - (rise + 2.6) * 1j, -5 - (height + 2.8) * 1j, 4 - (height + 2.4 - slant) * 1j]
    pen.fill(Shape([outer, *fold, 11 - 2j, inner, 0]), tone.shadow, 0.75)
    pen.quill(curve([*fold, 10 - 3j]), 0.9, tone.crease, 0.8)
    if mood.droop < 1:
        with pen.inside(Shape(upper + lower[1:3], frozenset((0, 3))), "#fffaf0", 0):
            centre = gaze - 0.7j
            pen.flat(disc(centre, 5.1, 5), IRISES[face.iris], 0.7)
            pen.fill(disc(centre, 2.4), INK)
            pen.line(curve(upper), 3.6, PLUM, 0.22)
            pen.fill(disc(centre + 1.7 - 1.1j, 1.15), "#ffffff")
        pen.line(curve(lower), 0.7, tone.crease)
    flick = outer - (3.4 + 2j if face.dame else 1.6 - 0.6j)
    pen.fill(ribbon([flick, *curve(upper).traced(2)], (0.1, 1.25, 1.3, 1, 0.4)), INK)
    if face.age == Age.OLD or (mood.squint > 0.35 and not face.dame):
        pen.quill(stroke("7,6.4 0,8.6 -8,6.4").moved(-2j * mood.squint), 0.9, tone.crease, 0.7)
    if face.age == Age.OLD:
        pen.line([stroke("-13,1.6 -17,3"), stroke("-12,4 -15,7.4")], 0.6, tone.crease, 0.8)


def _brow(pen: Pen, face: Face, lift: float, knit: float) -> None:
    path, widths = _BROWS[face.brows]
    if face.dame:
        lift, knit = lift + 1.4, knit - 1.2
    line = stroke(path).warped(lambda p: p + 1j * (knit * (p.real + 4) / 15 - lift))
    weight = 0.62 if face.dame else 1
    brow = ribbon(line.traced(2), [width * weight for width in widths])
    if face.brows == Brows.BUSHY:
        tufts = [outline("2,1! -6,-4.6! -4,2!").moved(p - 1.6j) for p in line.traced(2)[1:6]]
        pen.part([brow, *tufts], HAIR[face.hair], 0.55)
    else:
        pen.fill(brow, brow_colour(face))


def nose(pen: Pen, face: Face) -> None:
    tone = COMPLEXIONS[face.skin]
    ridge, wing = (stroke(path) for path in _NOSES[face.nose])
    if face.dame:
        ridge, wing = (s.warped(lambda p: 17 + (p - 17) * 0.86 + 1j) for s in (ridge, wing))
    tip, under = ridge.points[-3], ridge.points[-1]
    pen.fill(Shape([*ridge.points, 14 + 10j]), tone.skin)
    flank = [9 - 7j, 13.6 - 2j, 15 + 9j, tip - 8 + 1j, tip + 3j, under + 2.6j, *wing.points[:0:-1]]
    pen.fill(Shape([*flank, 10.6 + 11j]), tone.shadow, 0.7)
    pen.fill(disc(tip - 3.6 - 1j, 4), tone.blush, 0.22)
    pen.quill(curve([17 + 1j, (17 + tip) / 2 - 1.4, tip - 3]), 1.6, tint(tone.skin, 0.55))
    pen.fill(ribbon(ridge.traced(2), (0.1, 0.5, 0.7, 0.85, 0.4)), mix(tone.crease, INK, 0.6))
    pen.quill(wing, 1.3, mix(tone.crease, INK, 0.5))
    pen.fill(disc(under - 1.6 - 1j, 2.2, 1), tone.crease)


def mouth(pen: Pen, face: Face, mood: Mood) -> None:
    tone = COMPLEXIONS[face.skin]
    lips = tone.lips if face.dame else mix(tone.lips, tone.skin, 0.48)
    wide = (10.2 if face.dame else 12) + 0.55 * max(0, mood.smile)
    near = complex(-wide - mood.smirk / 2, -mood.smile - mood.smirk)
    far = complex(wide * 0.8, -0.85 * mood.smile)
    bow = 0.2 * mood.smile * (not mood.gape) - 0.15 * mood.gape
    upper = [
        near,
        complex(-4.6, bow - mood.smirk / 5),
        complex(1, bow + 0.5 * (not mood.gape)),
        complex(5, bow),
        far,
    ]
    drop = bow + mood.gape
    lower = [far, complex(5.4, drop - 0.4), complex(0.6, drop + 0.5), complex(-6, drop - 0.5), near]
    full = 1 if face.dame else 0.66
    top = [p - 1j * full * h for p, h in zip(upper, (0, 3.4, 2.9, 3.6, 0), strict=True)]
    bottom = [p + 1j * full * h for p, h in zip(lower, (0, 4.4, 5.2, 4, 0), strict=True)]
    with pen.at(MOUTH - 1j * face.dame):
        pen.quill(curve(p + 2.6j for p in bottom[1:4]), 2.6, tone.shadow)
        pen.fill(Shape(top + bottom[1:4], frozenset((0, 2, 4))), lips)
        pen.fill(Shape(top + upper[3:0:-1], frozenset((0, 2, 4))), PLUM, 0.16)
        pen.quill(curve(p + 2.2j * full for p in lower[1:4]), 1.3, tint(lips, 0.45))
        if mood.gape:
            opening = Shape(upper + lower[1:4], frozenset((0, 4)))
            with pen.inside(opening, "#571a22", 0.45):
                pen.fill(disc(complex(0, drop + 1), 6, mood.gape / 2.6), "#d2605a")
                pen.fill(box(-16, -12, 32, 14.6 + bow), ARGENT)
        else:
            pen.fill(ribbon(upper, (0.45, 0.75, 0.7, 0.4)), mix(tone.lips, INK, 0.7))
        if abs(mood.smile) + mood.smirk > 2:
            pen.quill(stroke("1,-2.6 -1.2,-0.4 -1,2.6").moved(near), 1.1, tone.crease)

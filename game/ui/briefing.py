"""The four steps of a pass, in pictures, shown while the riders wait."""

from game.arena.course import Course
from game.arena.effects import effects_of
from game.art import cues, heraldry, ornament, tokens
from game.art.badges import crested_helm
from game.art.cues import Sign
from game.art.lettering import letter
from game.art.palette import INK, ROSE, RUBRIC
from game.art.pen import Pen
from game.art.shapes import segment
from game.art.typeset import bold, italic, measure, paragraph, write
from game.campaign.knight import Look
from game.rules.blows import Zone
from game.ui import cards
from game.ui.ways import row

_STEPS = (
    ("Spur", "Tap strike as each hoofprint meets the gold shoe, for a steady lance."),
    ("Aim and guard", "Aim where the foe’s shield is not. Shield moves your own, high or low."),
    ("Strike", "Guards lock, and a ring closes on your mark. Press strike as it closes."),
    ("Keep your seat", "If you are hit and reel, a second ring closes. Press shield on it."),
)


def briefing(pen: Pen, sign: Sign, foe: Look) -> None:
    """Hangs from the origin, over `ornament.scroll`."""
    for step, at in enumerate(row(0, len(_STEPS), 284)):
        title, words = _STEPS[step]
        if step:
            pen.line(segment(at - 142 + 18j, at - 142 + 164j), 1, ROSE)
            with pen.at(at - 120 + 50j, scale=0.7):
                ornament.manicule(pen)
        letter(pen, at + 114j, title, 15)
        paragraph(pen, at + 140j, italic(words, 16), 266)
        with pen.at(at + 52j):
            _picture(pen, step, sign, foe)


def _picture(pen: Pen, step: int, sign: Sign, foe: Look) -> None:
    if step == 0:
        with pen.at(-56):
            cues.spur_shoe(pen, sign.colour, True)
        for x in (8, 50, 92):
            with pen.at(x):
                tokens.horseshoe(pen, "#fbf4e2", 1.3)
    elif step == 1:
        with pen.at(36 + 26j, scale=0.72, stretch=-1):
            crested_helm(pen, foe)
        with pen.at(-40 + 6j, scale=0.56):
            heraldry.shield(pen, foe.arms)
        with pen.at(20 + 10j):
            cues.reticle(pen, sign, Zone.HELM, False)
    else:
        with pen.at(scale=0.9):
            cues.ring(pen, sign, 40)
            cues.reticle(pen, sign, Zone.BODY, step == 3)


def warnings(pen: Pen, course: Course) -> None:
    """How this list rides, stacked upward from the origin."""
    for index, (title, words) in enumerate(effects_of(course)):
        runs = bold(f"{title}.  ", 17, RUBRIC), italic(words, 17, INK)
        with pen.at(-38j * index):
            cards.leaf(pen, measure(*runs) + 36 + 32j)
            write(pen, 6j, *runs, align=0.5)

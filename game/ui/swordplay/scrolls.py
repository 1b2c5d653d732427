"""The scroll that opens a fight with its briefing, and the one that closes it."""

from game.arena.swordplay.hands import Line
from game.art.arms import heraldry
from game.art.drawing.palette import GREEN_INK, ROSE
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import segment
from game.art.outfits.suit import Suit
from game.art.pages import ornament
from game.art.passes import cues
from game.art.passes.cues import Sign
from game.art.swordplay.cues import reticle
from game.art.swordplay.sword import sword
from game.art.text.lettering import letter, width
from game.art.text.typeset import bold, italic, paragraph, roman, write
from game.art.things import symbols
from game.art.things.badges import crested_helm
from game.campaign.knight import Look
from game.campaign.words import signed
from game.rules.rolls import Modifiers
from game.rules.sides import SIDES, Pair, Side, foe
from game.ui.hud import small_shield
from game.ui.verdict import Teller
from game.ui.ways import row

Deeds = tuple[tuple[str, str], ...]

_STEPS = (
    ("High or low", "Aim sets your sword in your turn, and your shield in the foe’s."),
    ("Cut", "Press strike as your ring closes. Change line late, to feint."),
    ("Parry", "Put your shield where the dots end. Press shield as the ring closes."),
    ("Parley", "Press both at once to pull blows, guard, call for a yield, or yield."),
)
_BY_ONE_BUTTON = (
    ("High or low", "Your squire chooses the line of your sword, and of your shield."),
    ("Cut", "In your turn, press as your ring closes."),
    ("Parry", "In the foe’s turn, press as the ring closes on your shield."),
    ("Parley", "Hold long to pause. There you may pull blows, guard, call, or yield."),
)


def briefing(
    pen: Pen, side: Side, signs: Pair[Sign], looks: Pair[Look], one_button: bool = False
) -> None:
    """Hangs from the origin, over `ornament.scroll`."""
    rise = 20 * pen.larger  # the pictures give way to the words
    for step, at in enumerate(row(0, len(_STEPS), 284)):
        title, words = (_BY_ONE_BUTTON if one_button else _STEPS)[step]
        if step:
            pen.line(segment(at - 142 + 18j, at - 142 + 164j), 1, ROSE)
        letter(pen, at + (114 - rise) * 1j, title, 15)
        paragraph(pen, at + (140 - rise) * 1j, italic(words, 16), 266, depth=28 + rise)
        with pen.at(at + (52 - 0.6 * rise) * 1j, scale=1 - rise / 100):
            if step == 0:
                _lines(pen, signs[side])
            elif step == 1:
                _cut(pen, signs[side], looks[foe(side)])
            elif step == 2:
                _parry(pen, signs[foe(side)], looks[side])
            else:
                with pen.at(scale=0.76):
                    symbols.white_flag(pen)


def _lines(pen: Pen, sign: Sign) -> None:
    for line, way in ((Line.HIGH, -1), (Line.LOW, 1)):
        with pen.at(-40 + 17j * way, 180 - 14 * way, 0.52):
            sword(pen, Suit(), False)
        for dot in range(5):
            with pen.at(-16 + 14 * dot + way * (30 - (dot - 1.6) ** 2) * 1j, scale=0.9):
                cues.sight_dot(pen, sign)
        write(pen, 56 + 6j + 18j * way, italic(line, 20 if pen.larger else 17))


def _cut(pen: Pen, sign: Sign, struck: Look) -> None:
    with pen.at(60 + 34j, scale=0.66, stretch=-1):
        crested_helm(pen, struck)
    with pen.at(-84 + 22j, -22, 0.62):
        sword(pen, Suit(), False)
    with pen.at(14 + 4j, scale=0.86):
        cues.ring(pen, sign, 34)
        reticle(pen, sign, False)


def _parry(pen: Pen, sign: Sign, own: Look) -> None:
    with pen.at(-10 - 4j, scale=0.66):
        heraldry.shield(pen, own.arms)
    for dot in range(5):
        with pen.at(38 + 14 * dot + (-12 - 9 * dot + dot**2) * 1j, scale=0.9):
            cues.sight_dot(pen, sign)
    with pen.at(-4, scale=0.76):
        cues.ring(pen, sign, 34)
        reticle(pen, sign, True)


def closing(
    pen: Pen, headline: str, tellers: Pair[Teller], deeds: Pair[Deeds], secrets: Pair[Modifiers]
) -> None:
    """Hangs from the origin, over `ornament.scroll`."""
    letter(pen, 39j, headline, 21, within=800)
    for way in (-1, 1):
        ornament.vine(pen, way * (min(800, width(headline, 21)) / 2 + 26) + 31j, way * 120)
    pen.line(segment(62j, 166j), 1, ROSE)
    lowered = 0 if any(secrets) else 12j
    for side, middle in zip(SIDES, row(lowered, 2, 570), strict=True):
        with pen.at(middle - 206 + 90j):
            small_shield(pen, tellers[side].arms, 0.46)
        write(pen, middle - 206 + 134j, roman(tellers[side].name), align=0.5, within=110)
        for (figure, caption), at in zip(deeds[side], row(middle + 56, 3, 132), strict=True):
            write(pen, at + 100j, bold(figure, 26), align=0.5)
            write(pen, at + 124j, italic(caption, 17), align=0.5)
        if secrets[side]:
            unseen = ", ".join(f"{signed(each.value)} {each.name}" for each in secrets[side])
            runs = italic("Unseen until now:  ", 18), bold(unseen, 18, GREEN_INK)
            write(pen, middle + 163j, *runs, align=0.5, within=520)

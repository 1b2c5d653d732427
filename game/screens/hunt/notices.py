"""What is read in a hunt: how to play it, what a stranger did, and the tally of the day."""

from game.arena.chase import Call
from game.art.beasts.dogs import HOUNDS
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import GREEN_INK, GULES, INK, PARCHMENT, ROSE, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import segment
from game.art.hunt import daylight, emblems, props
from game.art.passes import cues
from game.art.passes.cues import Sign
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, roman, write
from game.art.things import treasures
from game.campaign.hunt.state import HOUND_PRICE, WORTH
from game.campaign.words import numeral
from game.rules.road.hunt import Beast
from game.rules.sides import LEFT
from game.ui import cards
from game.ui.dice import BONUS, Die, throw_picture
from game.ui.saving_rolls import headline
from game.ui.ways import row

_PITCH = 286

_Step = tuple[Picture, str, str]


def _ringed_sign(pen: Pen) -> None:
    props.sign(pen, 0)
    cues.ring(pen, Sign(LEFT, GULES), 32)


def _hoofprints(pen: Pen) -> None:
    with pen.at(-16):
        cues.spur_shoe(pen, GULES, True)
    with pen.at(36):
        cues.hoofprint(pen)


def _at_bay(pen: Pen) -> None:
    cards.placed(pen, picture(emblems.hound), -44 - 2j, 0.7)
    cards.placed(pen, picture(emblems.quarry, Beast.BOAR), 40, 0.9, -1)


def _gap(pen: Pen) -> None:
    cards.placed(pen, picture(emblems.hound), -60 + 4j, 0.5)
    cards.placed(pen, picture(emblems.quarry, Beast.STAG), 40, 0.62)


THE_DAY: tuple[_Step, ...] = (
    (
        picture(_ringed_sign),
        "Search",
        "Press strike as a ring closes on each sign. Then the dice are cast.",
    ),
    (
        picture(throw_picture, (Die(4), Die(4, BONUS))),
        "Swap a die",
        "A helper’s die may replace one of yours. Doubles add, and roll on.",
    ),
    (
        picture(_at_bay),
        "Chase and kill",
        "Ride it down. Then loose the hounds, or step in and spare them.",
    ),
    (
        picture(cards.placed, picture(daylight.dial, 270), 26j, 1.1),
        "Daylight",
        "Every roll spends some. Take what you can before night.",
    ),
)
THE_CHASE: tuple[_Step, ...] = (
    (picture(_hoofprints), "Spur", "Tap strike as each hoofprint meets the gold shoe."),
    (
        picture(props.mark, Call.LOG),
        "Leap",
        "Strike where the arrow goes over, and let a beat go by in the air.",
    ),
    (
        picture(props.mark, Call.BOUGH),
        "Duck",
        "Where the arrow goes under, press shield instead, to duck the bough.",
    ),
    (picture(_gap), "Close the gap", "Good riding gains ground, and adds up to 6 to your roll."),
)


def briefing(pen: Pen, steps: tuple[_Step, ...]) -> None:
    rise = 22j * pen.larger  # the pictures give way to the words
    for at, (art, title, words) in zip(row(0, len(steps), _PITCH), steps, strict=True):
        if art is not steps[0][0]:
            pen.line(segment(at - _PITCH / 2 + 16j, at - _PITCH / 2 + 136j), 1, ROSE)
        cards.placed(pen, art, at + 40j - 0.55 * rise, 0.64 if rise else 0.92)
        letter(pen, at + 94j - rise, title, 14)
        paragraph(pen, at + 116j - rise, italic(words, 16), _PITCH - 18, depth=22 + rise.imag)


def upshot(pen: Pen, title: str, words: str, figures: str) -> None:
    with pen.at(10j):
        headline(pen, title)
    write(pen, 84j, italic(words, 20, INK), align=0.5, within=1100)
    write(pen, 120j, bold(figures, 18, RUBRIC), align=0.5)


def tally(pen: Pen, title: str, bag: tuple[Beast, ...], gold: int, lost: tuple[str, ...]) -> None:
    headline(pen, title)
    entries = [(picture(emblems.quarry, beast), beast.value, WORTH[beast]) for beast in bag]
    if gold:
        entries.append((picture(treasures.purse), "by the way", gold))
    if lost:
        mourned = picture(emblems.head, HOUNDS[0], 40, PARCHMENT, True)
        named = lost[0] if len(lost) == 1 else f"{len(lost)} hounds"
        entries.append((mourned, f"{named} lost", -HOUND_PRICE * len(lost)))
    if not entries:
        write(
            pen,
            92j,
            italic("You bring home a good appetite, and nothing else.", 20, INK),
            align=0.5,
        )
        return
    pitch = min(170, 1120 / (len(entries) + 1))
    *places, last = row(0, len(entries) + 1, pitch)
    for at, (art, name, worth) in zip(places, entries, strict=True):
        cards.placed(pen, art, at + 78j, 0.66)
        figure = bold(f"  {numeral(worth)}", 17, GREEN_INK if worth > 0 else RUBRIC)
        write(pen, at + 134j, italic(name, 16), figure, align=0.5, within=pitch - 8)
    profit = numeral(sum(worth for _, _, worth in entries))
    write(
        pen,
        last + 96j,
        roman("= ", 22),
        bold(profit, 30),
        italic(" gp", 20, INK),
        align=0.5,
        within=pitch,
    )

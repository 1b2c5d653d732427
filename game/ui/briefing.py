"""The steps of a pass, in pictures, shown while the riders wait."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.arena.course import Course
from game.arena.effects import effects_of
from game.art.arms import heraldry
from game.art.drawing.palette import GOLD, INK, ROSE, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, segment, star, stroke
from game.art.pages import ornament
from game.art.passes import cues, ground
from game.art.passes.cues import Sign
from game.art.text.lettering import letter
from game.art.text.room import GROWTH
from game.art.text.typeset import bold, italic, measure, paragraph, write
from game.art.things.badges import crested_helm
from game.campaign.knight import Look
from game.rules.blows import Zone
from game.rules.formats import Dodging, Format
from game.rules.match import Match
from game.ui import cards, sky_calls
from game.ui.particulars import particulars_of
from game.ui.ways import row

_WIDTH = 1136
_FOOT = 168  # the lowest baseline on the scroll
_BY_ONE_BUTTON = {
    "Wheel": "Press late for a heavier blow. Ride onto the red stripes, and you forfeit.",
    "Spur and steer": "Tap as each hoofprint meets the gold shoe. Your squire steers.",
    "Climb": "Tap as each wing meets the gold one. Your squire flies the climb.",
    "Dive": "Your squire makes for the gilt band, which gives a full dive.",
    "Spur": "Tap as each hoofprint meets the gold shoe, for a steady lance.",
    "Aim and guard": "A press moves your mark between body and helm. Your squire guards.",
    "Strike and dodge": "Press as the ring closes on your mark. Your squire dodges.",
    "Strike": "Guards lock, and a ring closes on your mark. Press as it closes.",
    "Keep your seat": "If you are hit and reel, a second ring closes. Press on it.",
}

Notes = tuple[tuple[str, str], ...]


class Briefed(NamedTuple):
    sign: Sign
    foe: Look
    format: Format
    open_field: bool
    one_button: bool = False


class _Step(NamedTuple):
    title: str
    words: str
    picture: Callable[[Pen, Briefed], None]


def briefing(pen: Pen, briefed: Briefed) -> None:
    """Hangs from the origin, over `ornament.scroll`."""
    steps = [*_steps(briefed)]
    pitch = _WIDTH / len(steps)
    tight = pen.larger or len(steps) > 4 or briefed.format.dodging is Dodging.FREE
    for step, at in zip(steps, row(0, len(steps), pitch), strict=True):
        middle = at + (40j if tight else 52j)
        if step is not steps[0]:
            pen.line(segment(at - pitch / 2 + 18j, at - pitch / 2 + 164j), 1, ROSE)
            with pen.at(middle - pitch / 2 + 22 - 2j, scale=0.7):
                ornament.manicule(pen)
        letter(pen, at + (95j if tight else 114j), step.title, 15)
        line = 119 if tight else 140
        paragraph(pen, at + line * 1j, italic(step.words, 16), pitch - 18, depth=_FOOT - line)
        with pen.at(middle, scale=0.8 if tight else 1):
            step.picture(pen, briefed)


def notes_for(match: Match, course: Course) -> Notes:
    return particulars_of(match) + effects_of(course)


def warnings(pen: Pen, notes: Notes) -> None:
    """Stacked above the origin."""
    lines = [(bold(f"{title}.  ", 17, RUBRIC), italic(words, 17, INK)) for title, words in notes]
    longest = max((measure(*runs) for runs in lines), default=_WIDTH)
    for index, runs in enumerate(reversed(lines)):
        with pen.enlarged(min(GROWTH, _WIDTH / longest)), pen.at(-38j * index):
            cards.leaf(pen, measure(*runs) + 36 + 32j)
            write(pen, 6j, *runs, align=0.5)


def _steps(briefed: Briefed) -> Iterator[_Step]:
    for step in _steps_by_hand(briefed):
        yield step._replace(words=_BY_ONE_BUTTON[step.title]) if briefed.one_button else step


def _steps_by_hand(briefed: Briefed) -> Iterator[_Step]:
    if briefed.open_field:
        words = "Press shield late for a heavier blow. Ride onto the red stripes, and you forfeit."
        yield _Step("Wheel", words, _wheel)
        words = "Tap strike on each hoofprint. Up or down picks a line: close, true or wide."
        yield _Step("Spur and steer", words, _spur)
    elif briefed.format.sky:
        words = "Tap strike as each wing meets the gold one. Hold up to climb, or down to sink."
        yield _Step("Climb", words, _spur)
        words = "The gilt band gives a full dive, and your best attack. Go no higher."
        yield _Step("Dive", words, _dive)
    else:
        words = "Tap strike as each hoofprint meets the gold shoe, for a steady lance."
        yield _Step("Spur", words, _spur)
    words = "Aim where the foe’s shield is not. Shield moves your own, high or low."
    yield _Step("Aim and guard", words, _aim)
    if briefed.format.dodging is Dodging.FREE:
        words = (
            "Press strike as the ring closes on your mark. Shield, just before, dodges for +1 AC."
        )
        yield _Step("Strike and dodge", words, _strike)
    else:
        words = "Guards lock, and a ring closes on your mark. Press strike as it closes."
        yield _Step("Strike", words, _strike)
    words = "If you are hit and reel, a second ring closes. Press shield on it."
    yield _Step("Keep your seat", words, _seat)


def _wheel(pen: Pen, briefed: Briefed) -> None:
    with pen.at(14 + 20j), pen.clip(box(-132, -20, 232, 40)):
        ground.run_ups(pen, -1)
    with pen.at(58 - 18j):
        cues.spur_shoe(pen, briefed.sign.colour, None)


def _spur(pen: Pen, briefed: Briefed) -> None:
    with pen.at(-56):
        cues.spur_shoe(pen, briefed.sign.colour, True, briefed.format.sky)
    for x in (8, 50, 92):
        with pen.at(x):
            cues.hoofprint(pen, briefed.format.sky)


def _dive(pen: Pen, briefed: Briefed) -> None:
    pen.quill(stroke("-104,30 -70,8 -34,-22 0,-24 36,4 84,30"), 6, briefed.sign.colour)
    with pen.at(-16 - 38j):
        sky_calls.gilt_band(pen, 26)
    pen.flat(star(92 + 30j, 14, 6, 8), GOLD, 1.2)


def _aim(pen: Pen, briefed: Briefed) -> None:
    with pen.at(36 + 26j, scale=0.72, stretch=-1):
        crested_helm(pen, briefed.foe)
    with pen.at(-40 + 6j, scale=0.56):
        heraldry.shield(pen, briefed.foe.arms)
    with pen.at(20 + 10j):
        cues.reticle(pen, briefed.sign, Zone.HELM, False, briefed.format)


def _strike(pen: Pen, briefed: Briefed, covered: bool = False) -> None:
    with pen.at(scale=0.9):
        cues.ring(pen, briefed.sign, 40)
        cues.reticle(pen, briefed.sign, Zone.BODY, covered, briefed.format)


def _seat(pen: Pen, briefed: Briefed) -> None:
    _strike(pen, briefed, covered=True)

"""The coach's leaves: where the blows land, how the presses are timed, the dice, and advice."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.arena.hands import GOOD, PERFECT, SPANS
from game.arena.yard.exercises import exercise_for
from game.arena.yard.marks import Skill
from game.art.drawing.canvas import picture
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    FAR_INK,
    GLOW,
    GOLD,
    GULES,
    INK,
    MAIL,
    PARCHMENT,
    RUBRIC,
    VELLUM,
    VERT,
    Colour,
)
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, segment, star
from game.art.miniatures.steeds import jouster
from game.art.pages import ornament
from game.art.passes.staging import NECK_LINE
from game.art.riders import gait
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import tokens
from game.art.yard.emblems import quintain_badge
from game.campaign.chronicle.coaching import (
    D20_MEAN,
    ENOUGH,
    Assessment,
    Luck,
    Rivalry,
    Timing,
    advice,
)
from game.campaign.knight import Look
from game.campaign.replays.summary import Hit
from game.campaign.words import counted
from game.rules.blows import Zone
from game.screens.chronicle import ruling
from game.screens.chronicle.ruling import DEPTH, MEASURE
from game.ui import cards, leaves
from game.ui.leaves import Row
from game.ui.ways import Way

_TARGET = complex(MEASURE, 420)
_ENLARGED, _NECK = 1.6, 150 + 158j
_HIGHEST, _LOWEST = 88, -150  # heights that the picture has room for
_MOST_MARKS, _GOLDEN = 300, 0.618034
_WIDEST, _BIN = 165, 10  # milliseconds
_ZONES = (("over", None), ("helm", Zone.HELM), ("body", Zone.BODY), ("horse", Zone.HORSE))
_MARKS = ("unhorsed", "broke", "touched", "missed")


def hands(seen: Assessment, foe: Look) -> tuple[list[Row], list[Row]]:
    blows = [ruling.rubric("Where the blows land")]
    blows.append(leaves.drawn(_TARGET.imag + 6, picture(_target, foe, seen.blows)))
    if seen.blows:
        covered = sum(hit.covered for hit in seen.blows) / len(seen.blows)
        dealt = counted(len(seen.blows), "blow")
        words = f"Of {dealt} by your own hand, {covered:.0%} met the shield."
        blows.append(leaves.drawn(32, picture(_key)))
    else:
        words = "None yet. Ride a match yourself, and each blow will be marked here."
    blows.append(ruling.prose(italic(words, 17, INK), 2))
    timings = {"Spur": seen.spurs, "Strike": seen.strikes, "Seat": seen.seats, "Sword": seen.swords}
    height = (DEPTH - 38) / len(timings)
    rows = (leaves.drawn(height, picture(_timing, *each)) for each in timings.items())
    return blows, [ruling.rubric("Early or late"), *rows]


def counsel(
    seen: Assessment, met: Sequence[Rivalry], practise: Callable[[Skill], object]
) -> tuple[list[Row], list[Row]]:
    luck = [ruling.rubric("The luck of the dice")]
    for whose, each, colour in (("Your", seen.luck, GULES), ("Your foes’", seen.foes_luck, AZURE)):
        words = f"{whose} {each.throws:,} throws average {each.mean:.2f}: {each.verdict}."
        luck.append(leaves.drawn(176, picture(_luck, each, colour)))
        luck.append(ruling.prose(roman(words if each.throws else f"{whose} dice lie idle."), 2))
    note = f"The gold line is a fair die, which averages {D20_MEAN}."
    lessons = [ruling.rubric("What to practise"), *_lessons(seen, practise), *_bogeys(met)]
    return [*luck, ruling.prose(italic(note, 16))], lessons


def _lessons(seen: Assessment, practise: Callable[[Skill], object]) -> Iterator[Row]:
    lessons = [(each.skill, each.words) for each in advice(seen)]
    praise = "I can find no fault worth the ink. Keep your hand in."
    unseen = "I have not seen you ride enough to judge. Begin with the lance."
    otherwise = praise if len(seen.blows) >= ENOUGH else unseen
    for skill, words in lessons or [(Skill.STRIKE, otherwise)]:
        exercise = exercise_for(skill)
        way = Way(exercise.title, picture(quintain_badge), exercise.words, partial(practise, skill))
        yield from (ruling.prose(roman(words), 2), ruling.button(way), leaves.gap(4))


def _bogeys(met: Sequence[Rivalry]) -> Iterator[Row]:
    def margin(rivalry: Rivalry) -> int:
        return rivalry.results.count(True) - rivalry.results.count(False)

    ends = (min(met, key=margin), max(met, key=margin)) if met else ()
    told = [
        f"{words} {each.foe.name}, {each.results.count(True)} to {each.results.count(False)}."
        for each, way, words in zip(ends, (-1, 1), ("You trail", "You lead"), strict=False)
        if way * margin(each) > 0
    ]
    if told:
        yield ruling.rubric("Whom to watch")
        yield ruling.prose(roman(" ".join(told)), 3)


def _level(height: float) -> float:
    return _NECK.imag - _ENLARGED * min(_HIGHEST, max(_LOWEST, height))


def _target(pen: Pen, look: Look, blows: tuple[Hit, ...]) -> None:
    frame = box(3, 3, _TARGET.real - 6, _TARGET.imag - 6)
    (_, crown), (waist, neck) = SPANS[Zone.HELM], SPANS[Zone.BODY]
    edges = [3, *map(_level, (crown, neck, waist)), _TARGET.imag - 3]
    ornament.gild(pen, box(0, 0, _TARGET.real, _TARGET.imag), 0.8)
    with pen.inside(frame, VELLUM, 0.6):
        ornament.diaper(pen, frame, FAR_INK, 0.2, 18)
        pen.fill(box(0, edges[1], MEASURE, edges[2] - edges[1]), GOLD, 0.55)
        pen.fill(box(0, edges[2], MEASURE, edges[3] - edges[2]), GLOW, 0.8)
        with pen.at(_NECK + 50, scale=_ENLARGED, stretch=-1), pen.at(-gait.SEAT - NECK_LINE):
            jouster(pen, look, 0.1, lance=-62)
        pen.flood(VELLUM, 0.52)
        pen.line([segment(y * 1j, MEASURE + y * 1j) for y in edges[1:-1]], 1, INK, 0.7)
        # Aim has only a height. The marks are spread sideways, so that each can be seen.
        latest = list(enumerate(blows[-_MOST_MARKS:]))
        size = 1.2 - 0.6 * len(latest) / _MOST_MARKS
        for number, hit in sorted(latest, key=lambda each: -_effect(each[1])):
            across = _NECK.real - 66 + 140 * (number * _GOLDEN % 1)
            with pen.at(complex(across, _level(hit.height or 0)), scale=size):
                _mark(pen, 0, _effect(hit))
    counts = Counter(hit.zone for hit in blows)
    for (name, zone), top, bottom in zip(_ZONES, edges, edges[1:], strict=False):
        with pen.at(complex(MEASURE - 62, (top + bottom) / 2)):
            cards.leaf(pen, 104 + 28j, ARGENT)
            share = f" {counts[zone] / len(blows):.0%}" if blows else ""
            write(pen, 6j, italic(name, 17, INK), bold(share, 17, RUBRIC), align=0.5)


def _effect(hit: Hit) -> int:
    """A place in `_MARKS`."""
    return (hit.unhorsed, hit.broke, hit.contact, True).index(True)


def _mark(pen: Pen, at: Point, effect: int) -> None:
    if effect == 0:
        pen.flat(star(at, 10, 4.4), GOLD, 1.1)
    elif effect == len(_MARKS) - 1:
        cross = [segment(at - arm, at + arm) for arm in (3.4 + 3.4j, 3.4 - 3.4j)]
        pen.line(cross, 4, ARGENT)
        pen.line(cross, 1.7)
    else:
        pen.fill(disc(at, 6), ARGENT)
        pen.flat(disc(at, 4.4), GULES if effect == 1 else ARGENT, 1.1)


def _key(pen: Pen) -> None:
    for effect, name in enumerate(_MARKS):
        at = 12 + (0, 122, 218, 334)[effect] + 15j
        _mark(pen, at, effect)
        write(pen, at + 14 + 5j, italic(name, 16))


def _timing(pen: Pen, name: str, timing: Timing) -> None:
    told = f"  {timing.habit}, and {timing.good:.0%} good" if timing.errors else "  not yet seen"
    write(pen, 20j, bold(name, 18), italic(told, 17, INK))
    scale, floor = MEASURE / (2 * _WIDEST), 98
    bins = Counter(
        round(min(_WIDEST - _BIN / 2, max(_BIN / 2 - _WIDEST, error)) / _BIN)
        for error in timing.errors
    )
    with pen.at(MEASURE / 2):
        pen.flat(box(-MEASURE / 2, 28, MEASURE, floor - 28), ARGENT, 0.8, PARCHMENT)
        for window, colour in ((GOOD, GLOW), (PERFECT, GOLD)):
            reach = window.within * scale
            pen.fill(box(-reach, 28, 2 * reach, floor - 28), colour, 0.7)
        for place, count in bins.items():
            tall = 64 * count / max(bins.values())
            colour = VERT if abs(place * _BIN) <= GOOD.within else GULES
            left = (place - 0.42) * _BIN * scale
            pen.flat(box(left, floor - tall, 0.84 * _BIN * scale, tall), colour, 0.7)
        pen.line(segment(floor * 1j - MEASURE / 2, floor * 1j + MEASURE / 2), 1.3)
        for share, words in ((0, "early"), (0.5, "perfect"), (1, "late")):
            write(pen, complex(MEASURE * (share - 0.5), floor + 17), italic(words, 16), align=share)


def _luck(pen: Pen, luck: Luck, colour: Colour) -> None:
    floor, pitch = 138, (MEASURE - 16) / len(luck.faces)
    unit = (floor - 10) / max(1, *luck.faces)
    pen.flat(box(0, 2, MEASURE, floor - 2), ARGENT, 0.8, PARCHMENT)
    for face, count in enumerate(luck.faces):
        bar = box(8 + pitch * (face + 0.12), floor - unit * count, 0.76 * pitch, unit * count)
        pen.flat(bar, colour, 0.7)
    fair = (floor - unit * luck.throws / len(luck.faces)) * 1j
    pen.line(segment(fair, fair + MEASURE), 5)
    pen.line(segment(fair, fair + MEASURE), 3, GOLD)
    for face in (1, 5, 10, 15, 20):
        with pen.at(complex(8 + pitch * (face - 0.5), floor + 19)):
            tokens.d20(pen, 16, face, colour if face in (1, 20) else MAIL)

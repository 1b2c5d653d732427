"""The matches of an entry, each of which may be watched, and the bracket that they were in."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.art.arms.heraldry import SHIELD
from game.art.drawing.canvas import picture
from game.art.drawing.palette import AZURE, FAINT_INK, FAR_INK, GREEN_INK, GULES, INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, polygon
from game.art.pages.ornament import gild
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import badges, symbols, treasures
from game.campaign.chronicle.notes import Draw, Encounter, Rider
from game.screens.chronicle import ruling
from game.screens.chronicle.ruling import DEPTH, MEASURE
from game.ui import cards, leaves
from game.ui.hud import small_shield
from game.ui.leaves import Row
from game.ui.ways import Way

VERDICTS = {True: ("won", GREEN_INK), False: ("lost", RUBRIC), None: ("drawn", FAINT_INK)}
_TALL, _HEADED = 56, DEPTH - 38
_TREE = _HEADED - 34


def listed(encounters: Sequence[Encounter], watch: Callable[[Encounter], object]) -> Iterator[Row]:
    height = min(_TALL, _HEADED // max(1, len(encounters)))
    for each in encounters:
        ridden = each.performance is not None
        how = "Watch it again" if ridden else "Left to the dice: see it told from its rolls"
        face = picture(_match, height - 4, each.title, each.foe, *_upshot(each), ridden)
        yield ruling.chosen(height, face, partial(watch, each), f"{each.foe.name}. {how}.")


def overleaf(encounters: Sequence[Encounter], turn: Callable[[], object]) -> Row:
    won = sum(each.won is True for each in encounters)
    count = f"{len(encounters)} ridden, {won} won"
    art, hint = picture(symbols.eye), "They are overleaf, and each may be watched."
    return ruling.button(Way("The matches", art, hint, turn, count))


def bracket(draw: Draw, hero: str) -> list[Row]:
    return [ruling.rubric("The draw"), leaves.drawn(_HEADED, picture(_tree, draw, hero))]


def _upshot(encounter: Encounter) -> tuple[bool | None, str]:
    felled, fell = encounter.unhorsings
    if encounter.swords:
        return encounter.won, "with swords"
    if encounter.score:
        return encounter.won, "{}–{}".format(*encounter.score)
    return encounter.won, "by a fall" * bool(felled if encounter.won else fell)


def _match(
    pen: Pen, height: float, title: str, foe: Rider, won: bool | None, how: str, ridden: bool
) -> None:
    ruling.slip(pen, complex(MEASURE, height))
    left, right, tall = -MEASURE / 2, MEASURE / 2, height > 44
    with pen.at(left + 6 + 0.4 * height):
        small_shield(pen, foe.arms, height / 140)
    with pen.at(right - 3 - 0.4 * height):
        art = picture(symbols.eye) if ridden else picture(badges.steady_die, False)
        cards.roundel(pen, art, 0.37 * height)
    left, right = left + 14 + 0.8 * height, right - 12 - 0.8 * height
    word, colour = VERDICTS[won]
    if tall:
        write(pen, left - 4j, roman(foe.name, 18), within=230)
        write(pen, left + 17j, italic(title, 16), within=220)
        write(pen, right - 4j, bold(word, 18, colour), align=1)
        write(pen, right + 17j, italic(how, 16), align=1)
    else:
        write(pen, left + 6j, roman(foe.briefly, 16), within=126)
        write(pen, left + 130 + 6j, italic(title.partition(" for ")[0], 16), within=104)
        write(pen, right + 6j, bold(f"{word} ", 16, colour), italic(how, 16), align=1)


def _node(field: int, depth: int, index: int) -> Point:
    """The two halves grow toward the middle, with the champion above them."""
    count, rounds = field >> depth, field.bit_length() - 1
    if count == 1:
        return complex(MEASURE / 2, _TREE / 2 - 96)
    half, reach = count // 2, MEASURE / 2 - 20
    x = reach - (reach - 30) * depth / (rounds - 1)
    y = _TREE * (index % half + 0.5) / half
    return complex(MEASURE / 2 + (x if index >= half else -x), y + 2)


def _tree(pen: Pen, draw: Draw, hero: str) -> None:
    field = len(draw.riders)
    nodes = [
        (depth, index, who)
        for depth, column in enumerate(draw.columns)
        for index, who in enumerate(column)
    ]
    own = next((n for n, rider in enumerate(draw.riders) if rider.name == hero), -1)
    for depth, index, who in sorted(nodes[:-1], key=lambda node: node[2] == own):
        start, end = _node(field, depth, index), _node(field, depth + 1, index // 2)
        branch = polygon((start, complex(end.real, start.imag), end), closed=False)
        pen.line(branch, *((3.2, GULES) if who == own else (1.1, FAR_INK)))
    crown = _node(field, len(draw.columns) - 1, 0)
    gild(pen, disc(crown, 38))
    pen.part(disc(crown, 34), AZURE, 0.7)
    cards.placed(pen, picture(treasures.cup, 1), crown - 70j, 0.6)
    for depth, index, who in nodes:
        if who is None:
            continue
        last = depth == len(draw.columns) - 1
        scale = 0.5 if last else (0.25 if field > 16 else 0.36) + 0.025 * depth
        with pen.at(_node(field, depth, index)):
            if who == own and not last:
                gild(pen, disc(0, 66 * scale), 0.7)
            small_shield(pen, draw.riders[who].arms, scale)
            if who != own and not last and draw.columns[depth + 1][index // 2] != who:
                pen.fill(SHIELD.moved(scale=scale * 1.1), PAPER, 0.5)
    if (champion := draw.columns[-1][0]) is not None:
        name = bold(draw.riders[champion].name, 17, RUBRIC if champion == own else INK)
        at = complex(MEASURE / 2, _HEADED - 8)
        write(pen, at, italic("The prize went to "), name, align=0.5, within=MEASURE)

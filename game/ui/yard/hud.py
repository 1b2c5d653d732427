"""What frames a pass in the yard: the score or the steps of the lesson, and the prompts."""

from game.arena.yard.exercises import Exercise, Medal
from game.art.drawing.canvas import Picture, picture
from game.art.drawing.palette import ARGENT, GLOW, GREEN_INK, INK, PAPER, RUBRIC, VELLUM
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc, polygon, segment, unit
from game.art.pages.ornament import gild
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, measure, write
from game.art.things import badges
from game.art.yard.emblems import medal
from game.ui import cards, prompts
from game.ui.hud import PAUSE_AT, PAUSE_RADIUS
from game.ui.prompts import Prompts
from game.ui.ways import row

AGAIN_AT = PAUSE_AT + 44j
_LARGE = 1.6  # a hint, beside a prompt in the footer


def scoreboard(pen: Pen, exercise: Exercise, score: int, best: int | None) -> None:
    """From the page's top left corner."""
    with pen.at(190 + 56j):
        cards.leaf(pen, 340 + 76j, ARGENT)
    letter(pen, 100 + 47j, exercise.title, 14, align=0, within=240)
    won = exercise.medal(score)
    with pen.at(60 + (52j if won else 56j)):
        medal(pen, won, 26)
    x = write(pen, 100 + 80j, bold(str(score), 26, RUBRIC))
    if won is not Medal.GOLD:
        write(pen, x + 80j, italic(f"  {Medal(won + 1).name.lower()} at {exercise.bars[won]}", 17))
    if best is not None:
        write(pen, 346 + 80j, italic("best ", 17), bold(str(best), 18), align=1)


def steps(pen: Pen, arts: tuple[Picture, ...], learnt: tuple[bool, ...]) -> None:
    """A roundel for each pass of the lesson. Of those behind, only the `learnt` are ticked."""
    places, reached = row(0, len(arts), 62), len(learnt)
    cards.leaf(pen, 62 * len(arts) + 24 + 66j, ARGENT)
    pen.line(segment(places[0], places[-1]), 2)
    for index, (art, at) in enumerate(zip(arts, places, strict=True)):
        radius = 26 if index == reached else 21
        if index == reached:
            gild(pen, disc(at, radius + 4), 1)
        with pen.at(at), pen.clip(disc(0, radius + 1)):
            cards.roundel(pen, art, radius)
        if index < reached and learnt[index]:
            cards.tick(pen, at + 15 + 15j)
        elif index > reached:
            pen.fill(disc(at, radius + 1), ARGENT, 0.62)


def hint(pen: Pen, asked: Prompts, words: str, now: bool, toward: Point = 0) -> None:
    """Large keys and a word, with a tail toward what they are for."""
    run = bold(words, 26, RUBRIC if now else INK if asked else GREEN_INK)
    keys = _LARGE * (prompts.width(asked) + 2) if asked else 0
    size, colour = complex(keys + measure(run) + 40, 58), GLOW if now else PAPER
    across = 13j * unit(toward)
    tail = polygon((0.4 * toward + across, toward, 0.4 * toward - across))
    if now:
        cards.focus_ring(pen, size)
    if toward:
        pen.part(tail, colour, 1.2)
    cards.leaf(pen, size, colour)
    if toward:
        pen.fill(tail, colour)
    with pen.at(20 - size.real / 2, scale=_LARGE):
        prompts.prompt_row(pen, asked)
    write(pen, 20 - size.real / 2 + keys + 9j, run)


def tag(pen: Pen, words: str) -> None:
    run = bold(words, 18)
    with pen.enlarged():
        cards.leaf(pen, measure(run) + 24 + 28j, VELLUM)
        write(pen, 6j, run, align=0.5)


def again_button(pen: Pen) -> None:
    with pen.at(scale=PAUSE_RADIUS / 60):
        cards.roundel(pen, picture(badges.again), 58)

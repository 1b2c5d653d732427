"""What the lessons' moving pictures are made with.

Each is drawn over a miniature of `SIZE`, about its centre. Times are milliseconds.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.arena.chase import Call
from game.arena.course import COUCH, STRIDE_TIME, heading
from game.art.beasts.deer import STAG
from game.art.beasts.dogs import HOUNDS
from game.art.beasts.gaits import QUESTING, Gait, gallop
from game.art.beasts.runner import Runner
from game.art.drawing.canvas import Canvas, Gauge, picture
from game.art.drawing.palette import ARGENT, GLOW
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.hunt import props
from game.art.passes import cues
from game.art.swordplay.duellist import Duellist
from game.art.text.typeset import bold, measure, write
from game.campaign.knight import Look
from game.campaign.miniature import Cast
from game.rules.sides import Pair, both
from game.screens.rulebook.diagrams import SIGN, rider
from game.ui import cards

SIZE = 380 + 224j

FLOOR, SAID = 94j, -84j
FRAMES = 6
_TRACK, _MARK_SPEED = -118 + 82j, 0.16
_RING_STEPS = 15
_FLASH = 260
_FENCER = 0.68


class Show:
    """The actors, baked at one scale, and where they are playing."""

    def __init__(self, cast: Cast, scale: float) -> None:
        assert cast.rival
        self.looks: Pair[Look] = cast.hero.look, cast.rival.look
        self.cast, self.scale = cast, scale

    @cached_property
    def duellists(self) -> Pair[Duellist]:
        return both(lambda side: Duellist(self.looks[side], heading(side), _FENCER, self.scale))

    @cached_property
    def runners(self) -> tuple[Runner, ...]:
        """A stag and a hound at the gallop, and a hound on the scent."""
        gaits: tuple[Gait, ...] = (gallop(0.2), gallop(0.2), QUESTING)
        runners = tuple(
            Runner(replace(build, size=size * build.size), gait, Gauge(self.scale))
            for build, gait, size in zip((STAG, *HOUNDS), gaits, (0.56, 0.7, 1), strict=False)
        )
        for runner in runners:
            runner.warm()
        return runners


class Demo(NamedTuple):
    draw: Callable[[Show, Canvas, Point, int], None]
    lasts: int
    presses: tuple[int, ...] = ()  # when a player would


def draw_rider(
    canvas: Canvas, at: Point, look: Look, time: int, size: float, facing: int = 1
) -> None:
    frame = time * FRAMES // STRIDE_TIME % FRAMES
    canvas.draw(at, rider, look, size, facing, frame / FRAMES)


def stepped(to_close: float) -> float:
    return round(to_close * _RING_STEPS) / _RING_STEPS


def draw_ring(canvas: Canvas, at: Point, mark: Point, age: int, word: str) -> None:
    cues.draw_ring(canvas, mark, SIGN, stepped(-age / COUCH))
    draw_flash(canvas, at, mark, age, word)


def draw_flash(canvas: Canvas, at: Point, mark: Point, age: int, word: str) -> None:
    if 0 <= age < _FLASH:
        canvas.draw(mark, cards.placed, picture(cues.flash), 0, 0.6)
    if 0 <= age < 3 * _FLASH:
        canvas.draw(at + SAID, tag, word, True)


def draw_beats(
    canvas: Canvas, at: Point, time: int, trail: Sequence[tuple[int, Call]], sky: bool = False
) -> None:
    lit = any(0 <= time - due < 200 for due, _ in trail) or None
    canvas.draw(at + _TRACK, cues.spur_shoe, SIGN.colour, lit, sky)
    for due, call in trail:
        place = at + _TRACK + (due - time) * _MARK_SPEED
        if due > time and call is Call.SPUR:
            canvas.draw(place, cues.hoofprint, sky)
        elif due > time:
            canvas.draw(place, props.mark, call)


def tag(pen: Pen, words: str, lit: bool) -> None:
    run = bold(words, 17)
    with pen.enlarged(1.12):
        cards.leaf(pen, measure(run) + 22 + 24j, GLOW if lit else ARGENT)
        write(pen, 6j, run, align=0.5)

"""A replay's controls, on a strip above the footer: keys or buttons, or for a mouse, studs."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.art.drawing.canvas import WIDTH, Canvas, Picture, picture
from game.art.drawing.palette import ARGENT, GLOW, INK, PAPER, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, Shape, box, disc, polygon, star, turn
from game.art.pages.ornament import gild
from game.art.text.typeset import bold, italic, write
from game.shell.inputs import Device, Kind
from game.shell.labels import Labels
from game.ui import panels
from game.ui.prompts import Control, prompt_row, prompts

_TOP = 632
_LINE, _STATE = 653j, 34 + 695j
_ABOVE = pygame.FRect(0, 0, WIDTH, panels.FOOT - 4)  # of the footer's gilt edge
_STUD, _PITCH = 12, 30
_PACES = {0.25: "¼", 0.5: "½", 1: "1", 2: "2", 4: "4"}


class Button(Enum):
    PLAY = auto()
    BACKWARD = auto()
    FORWARD = auto()
    PREVIOUS = auto()
    NEXT = auto()
    SLOWER = auto()
    FASTER = auto()
    DICE = auto()
    MORE = auto()
    LEAVE = auto()


class Dials(NamedTuple):
    playing: bool
    ended: bool
    speed: float
    dice: bool


class _Group(NamedTuple):
    x: float
    control: Control
    buttons: tuple[Button, ...]
    room: float  # for its studs and its words


_GROUPS = (
    _Group(30, Control.CHOOSE, (Button.PLAY,), 100),
    _Group(182, Control.ACROSS, (Button.BACKWARD, Button.FORWARD), 120),
    _Group(352, Control.SKIP, (Button.PREVIOUS, Button.NEXT), 110),
    _Group(540, Control.UPDOWN, (Button.SLOWER, Button.FASTER), 140),
    _Group(714, Control.ERASE, (Button.DICE,), 110),
    _Group(912, Control.REMATCH, (Button.MORE,), 200),
    _Group(1150, Control.BACK, (Button.LEAVE,), 100),
)


def on_the_strip(point: Point) -> bool:
    return _TOP <= point.imag < panels.FOOT


def button_at(point: Point) -> Button | None:
    """On the strip. A lone stud's words can be clicked too."""
    for x, _, buttons, room in _GROUPS:
        place = int((point.real - x + 3) // _PITCH)
        if 0 <= place < len(buttons):
            return buttons[place]
        if len(buttons) == 1 and 0 <= point.real - x <= room:
            return buttons[0]
    return None


def place_of(button: Button) -> Point:
    group = next(group for group in _GROUPS if button in group.buttons)
    return group.x + _STUD + _PITCH * group.buttons.index(button) + _LINE


def draw_state(canvas: Canvas, dials: Dials) -> None:
    """Beside the scrub bar."""
    canvas.draw(_STATE, _state, _play(dials), _PACES[dials.speed])


def draw_strip(
    canvas: Canvas,
    device: Device,
    labels: Labels,
    dials: Dials,
    pointer: Point | None,
    risen: float = 1,
) -> None:
    """It rises from behind the footer."""
    sunk = (1 - risen) * (panels.FOOT - _TOP) * 1j
    with canvas.clipped(_ABOVE):
        canvas.draw(sunk, _strip)
        if device.kind is Kind.MOUSE:
            if pointer and on_the_strip(pointer) and (lit := button_at(pointer)):
                canvas.draw(place_of(lit) + sunk, _glow)
            for group, words in zip(_GROUPS, _words(dials, mouse=True), strict=True):
                canvas.draw(group.x + _LINE + sunk, _studs, group.buttons, words)
        elif labels.one_button:
            wanted = (Control.MOVE, "more"), (Control.CHOOSE, _play(dials)), (Control.BACK, "leave")
            row = prompts(device, labels, *wanted)
            canvas.draw(_GROUPS[0].x + _LINE + sunk, prompt_row, row, room=900)
        else:
            for group, words in zip(_GROUPS, _words(dials, mouse=False), strict=True):
                row = prompts(device, labels, (group.control, words))
                canvas.draw(group.x + _LINE + sunk, prompt_row, row)


def warm(canvas: Canvas, labels: Labels, devices: Sequence[Device]) -> None:
    canvas.sprite(_glow)
    for place, speed in enumerate(_PACES):
        for playing, ended in ((True, False), (False, False), (False, True)):
            draw_state(canvas, dials := Dials(playing, ended, speed, place < 2))
            for device in devices:
                draw_strip(canvas, device, labels, dials, None)


def levers(dials: Dials) -> Iterator[tuple[Button, str, Picture, str]]:
    """The studs as choices on a page, each with a title, a picture and a hint."""
    leap = "Two seconds." if dials.playing else "One frame, while it is paused."
    speed, dice = f"The speed is now ×{_PACES[dials.speed]}.", "off" if dials.dice else "on"
    for button, title, hint in (
        (Button.SLOWER, "Slower", speed),
        (Button.FASTER, "Faster", speed),
        (Button.BACKWARD, "Skip back", leap),
        (Button.FORWARD, "Skip on", leap),
        (Button.PREVIOUS, "Pass before", "To the start of this pass, or from there to the last."),
        (Button.NEXT, "Next pass", "To its start."),
        (Button.DICE, f"Dice {dice}", "The marks, the rolls and the verdicts."),
    ):
        yield button, title, picture(_boss, button, title), hint


def _boss(pen: Pen, button: Button, words: str) -> None:
    with pen.at(scale=4.4):
        _stud(pen, button, words)


def _play(dials: Dials) -> str:
    return "again" if dials.ended else "pause" if dials.playing else "play"


def _words(dials: Dials, mouse: bool) -> Iterator[str]:
    yield _play(dials)
    yield "scrub" if dials.playing and not mouse else "frame"
    yield "pass"
    yield f"speed ×{_PACES[dials.speed]}"
    yield "dice on" if dials.dice else "dice off"
    yield "take over, or share"
    yield "leave"


def _strip(pen: Pen) -> None:
    pen.fill(box(8, _TOP, WIDTH - 16, panels.FOOT - _TOP), PAPER)
    gild(pen, box(8, _TOP - 2, WIDTH - 16, 4), 0.8)


def _state(pen: Pen, words: str, pace: str) -> None:
    with pen.at(4, scale=1.15):
        _stud(pen, Button.PLAY, words)
    write(pen, 28 + 7j, bold(f"×{pace}", 20, INK if pace == "1" else RUBRIC), within=56)


def _glow(pen: Pen) -> None:
    pen.part(star(0, 18, 14, 14), GLOW, 0.6)


def _studs(pen: Pen, buttons: tuple[Button, ...], words: str) -> None:
    for place, button in enumerate(buttons):
        with pen.at(_STUD + _PITCH * place):
            _stud(pen, button, words)
    write(pen, _PITCH * len(buttons) + 2 + 6j, italic(words, 17, INK))


def _stud(pen: Pen, button: Button, words: str) -> None:
    gild(pen, disc(0, _STUD), 1)
    pen.flat(disc(0, _STUD - 2.4), ARGENT, 0.4)
    if button is Button.DICE:
        ground, edges = (ARGENT, INK) if words.endswith("off") else (RUBRIC, ARGENT)
        pen.flat(star(0, 8, 8, 3), ground, 0.9)
        pen.line(polygon(4.6 * turn(120 * corner - 90) for corner in range(3)), 0.9, edges)
    else:
        pen.fill(_glyph(button, words), RUBRIC if button is Button.PLAY else INK)


def _glyph(button: Button, words: str) -> list[Shape]:
    def arrow(tail: float, tip: float) -> Shape:
        return polygon((tail - 5j, tip, tail + 5j))

    def stop(x: float) -> Shape:
        return box(x - 1.1, -5, 2.2, 10)

    way = -1 if button in (Button.BACKWARD, Button.PREVIOUS) else 1
    match button:
        case Button.PLAY:
            return (
                [box(-4.5, -5, 3.4, 10), box(1.1, -5, 3.4, 10)]
                if words == "pause"
                else [arrow(-3.5, 6)]
            )
        case Button.BACKWARD | Button.FORWARD:
            return [stop(-3.6 * way), arrow(-0.8 * way, 6 * way)]
        case Button.PREVIOUS | Button.NEXT:
            return [arrow(-6 * way, -0.5 * way), arrow(-1.5 * way, 4 * way), stop(5 * way)]
        case Button.SLOWER:
            return [box(-5.5, -1.3, 11, 2.6)]
        case Button.FASTER:
            return [box(-5.5, -1.3, 11, 2.6), box(-1.3, -5.5, 2.6, 11)]
        case Button.MORE:
            return [disc(x, 1.9) for x in (-5.2, 0, 5.2)]
    return [box(-6, -1.3, 12, 2.6).moved(0, angle) for angle in (45, -45)]

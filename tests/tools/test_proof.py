from contextlib import closing

import pygame
import pytest

from game.art.drawing.canvas import picture
from game.art.drawing.palette import GOLD, INK, PAPER
from game.art.drawing.shapes import box
from game.art.text.lettering import letter
from game.art.text.typeset import roman, write
from game.shell.screen import Screen
from tools.driver import Driver
from tools.proof.faults import Kind, faults, shown
from tools.proof.press import Press
from tools.proof.reading import prepare, proofs
from tools.tour import front, hotseat

WORDS = "Wilhelmina breaks a lance"
LINE = picture(write, 0, roman(WORDS))


class Planted(Screen):
    def __init__(self, draw):
        self.draw = draw


def clipped(pen):
    with pen.clip(box(0, -30, 150, 60)):
        LINE(pen)


def slab(pen, width, colour):
    pen.fill(box(0, -30, width, 60), colour)


def found(*laid):
    def draw(canvas):
        canvas.fill(PAPER)
        for at, each in laid:
            canvas.show(at, each)

    page, printed = Press(pygame.Surface((600, 200)), 1).pull(Planted(draw))
    return [(fault.kind, fault.line.words) for fault in faults(page, shown(page, printed))]


@pytest.mark.parametrize(
    ("kind", "laid"),
    [
        (Kind.SMALL, [(20 + 50j, picture(write, 0, roman(WORDS, 15)))]),
        (Kind.SMALL, [(20 + 50j, picture(write, 0, roman(WORDS), within=120))]),
        (Kind.SMALL, [(300 + 50j, picture(letter, 0, WORDS, 14, within=100))]),
        (Kind.CUT, [(420 + 50j, LINE)]),
        (Kind.CUT, [(20 + 50j, picture(clipped))]),
        (Kind.CUT, [(20 + 50j, LINE), (190 + 50j, picture(slab, 100, GOLD))]),
        (Kind.MUDDLED, [(200 + 50j, picture(slab, 4, INK)), (20 + 50j, LINE)]),
        (Kind.OVERLAP, [(20 + 50j, LINE), (200 + 52j, picture(write, 0, roman("Perkin")))]),
    ],
)
def test_a_planted_fault_is_caught(display, kind, laid):
    assert (kind, WORDS) in found(*laid)


def test_close_lines_and_words_wholly_under_a_panel_are_no_fault(display):
    other = picture(write, 0, roman("Perkin keeps his seat"))
    assert not found((20 + 50j, LINE), (20 + 69j, other))
    assert not found((20 + 50j, LINE), (50j, picture(slab, 300, PAPER)), (20 + 50j, other))


@pytest.mark.parametrize(("tour", "larger"), [(front, False), (hotseat, True)])
def test_the_tours_have_no_fault_with_the_longest_names(tour, larger):
    """As many as there is time for. `python -m tools.proof` reads them all."""
    with closing(Driver(step=100)) as driver:
        prepare(driver, larger)
        for stop, proof in proofs(driver, tour):
            assert proof.lines, stop
            assert not [*map(str, proof.faults)], stop


def test_larger_text_takes_effect_as_it_is_switched(play):
    game = play()
    game.pick("Settings", "Picture")

    def page_after_switching():
        game.point(game.choice("Larger text").at)
        game.press("SPACE")
        game.wait(600)
        return pygame.image.tobytes(game.photograph().subsurface(0, 169, 100, 11), "RGB")

    larger, usual = page_after_switching(), page_after_switching()
    assert larger != usual
    assert page_after_switching() == larger


def test_words_beyond_a_riders_half_of_the_page_are_not_read(display):
    def draw(canvas):
        with canvas.clipped(pygame.FRect(0, 0, 300, 200)):
            canvas.show(320 + 50j, LINE)

    assert not Press(pygame.Surface((600, 200)), 1).pull(Planted(draw))[1]

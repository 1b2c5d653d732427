import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import AZURE, GOLD, GULES, VERT
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import disc
from game.art.drawing.tracing import Tracing

pytestmark = pytest.mark.usefixtures("display")

SIZE = (160, 90)
HALF = pygame.FRect(70, 0, 90, 90)

places = st.sampled_from([-3 + 4j, 20 + 20j, 26 + 24j, 70 + 40j, 78 + 44j, 150 + 80j])
colours = st.sampled_from([GOLD, GULES, VERT])
marks = st.tuples(
    st.sampled_from(["put", "put", "fade", "cord", "fill", "crowd"]), places, colours, st.booleans()
)


def bead(pen, colour):
    pen.fill(disc(0, 11), colour, 0.6)


def draw(canvas, ground, frame):
    canvas.flatten(ground, lambda page: page.fill(ground))
    for kind, at, colour, clipped in frame:
        with canvas.clipped(HALF if clipped else pygame.FRect((0, 0), SIZE)):
            if kind == "cord":
                canvas.cord([at, at + 13.3 + 30.6j, at + 50], 2, colour)
            elif kind == "crowd":
                canvas.scatter(canvas.sprite(bead, colour), (10 + 10j, at, 140 + 70j))
            elif kind == "fill":
                canvas.fill(colour, pygame.FRect(at.real, at.imag, 9, 9))
            else:
                canvas.fade(canvas.sprite(bead, colour), at, 1 if kind == "put" else 0.5)


@given(st.lists(st.tuples(st.sampled_from([AZURE] * 5 + [VERT]), st.lists(marks)), min_size=2))
def test_a_traced_page_is_always_what_a_full_repaint_gives(frames):
    tracing, whole = Tracing(pygame.Surface(SIZE)), Canvas(pygame.Surface(SIZE), 1)
    traced = Canvas(tracing, 1)
    for frame in frames:
        draw(whole, *frame)
        draw(traced, *frame)
        tracing.transfer()
        assert tracing.page.get_buffer().raw == whole.surface.get_buffer().raw


def repainted(*frames):
    """By the last of them, each a row of beads."""
    canvas = Canvas(Tracing(pygame.Surface(SIZE)), 1)
    for frame in frames:
        canvas.flatten(AZURE, lambda page: page.fill(AZURE))
        for at, colour in frame:
            canvas.draw(at, bead, colour)
        patches = canvas.surface.transfer()
    return patches


def test_only_what_has_moved_is_repainted():
    resting = (20 + 20j, GOLD)
    assert repainted([resting], [resting]) == []
    moved = repainted([(100 + 40j, VERT), resting], [(104 + 40j, VERT), resting])
    assert moved == [pygame.Rect(89, 29, 26, 22)]


def test_sprites_that_only_change_their_order_are_repainted():
    beads = [(20 + 20j, GOLD), (26 + 20j, VERT)]
    (patch,) = repainted(beads, beads[::-1])
    assert patch.contains(9, 9, 28, 22)


def test_a_rubbed_rein_is_repainted_only_with_what_touches_it_and_then_whole():
    canvas, rubbing, patches = Canvas(Tracing(pygame.Surface(SIZE)), 1), Rubbing(), []
    for at in (140 + 70j, 141 + 70j, 141 + 70j, 50 + 30j):
        canvas.flatten(AZURE, lambda page: page.fill(AZURE))
        rubbing.lay(canvas, 0, lambda page: page.cord([10 + 10j, 60 + 30j], 2, GULES))
        canvas.draw(at, bead, GOLD)
        patches.append(canvas.surface.transfer())
    assert patches[1:3] == [[pygame.Rect(129, 59, 23, 22)], []]
    assert any(patch.contains(10, 10, 50, 20) for patch in patches[3])


def test_a_mark_that_comes_or_goes_does_not_disturb_those_after_it():
    border, tag = (120 + 60j, GOLD), (20 + 70j, VERT)
    few, more = [border, tag], [(20 + 20j, GULES), border, (21 + 70j, VERT)]
    for frames in ((few, more), (more, few)):
        assert all(patch.right < 40 for patch in repainted(*frames))

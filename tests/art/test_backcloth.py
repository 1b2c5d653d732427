import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.art.backcloth import Backcloth
from game.art.canvas import Canvas, Comfort
from game.art.palette import AZURE, GOLD, GULES
from game.art.rubbing import Rubbing
from game.art.shapes import box, disc
from game.art.tracing import Tracing

pytestmark = pytest.mark.usefixtures("display")

SIZE = (160, 90)

places = st.sampled_from([20 + 20j, 26 + 24j, 110 + 60j])
# The camera, a flag in the scenery, a figure before it, and the edge of a page that is turning.
moments = st.tuples(st.sampled_from([0] * 4 + [3]), places, places, st.sampled_from([0] * 5 + [70]))


def sky(pen):
    pen.fill(box(-20, -20, 200, 130), AZURE)


def bead(pen, colour):
    pen.fill(disc(0, 11), colour, 0.6)


def draw(canvas, backcloth, camera, flag, figure, edge):
    def scenery(page):
        page.draw(-camera, sky)
        page.draw(flag - camera, bead, GOLD)

    with canvas.clipped(pygame.FRect((edge, 0), SIZE)):
        backcloth.hang(canvas, camera, scenery)
        canvas.draw(figure, bead, GULES)


@settings(max_examples=40)
@given(st.lists(moments, min_size=6))
def test_a_page_over_a_backcloth_is_always_what_a_full_repaint_gives(frames):
    whole, backcloth = Canvas(pygame.Surface(SIZE), 1), Backcloth()
    traced = whole.onto(Tracing(pygame.Surface(SIZE)))
    for frame in frames:
        draw(whole, backcloth, *frame)
        draw(traced, backcloth, *frame)
        traced.surface.transfer()
        assert traced.surface.page.get_buffer().raw == whole.surface.get_buffer().raw


def test_scenery_at_rest_is_mended_only_where_it_stirs():
    canvas, backcloth = Canvas(Tracing(pygame.Surface(SIZE)), 1), Backcloth()
    for flag in (20 + 20j, 20 + 20j, 24 + 20j):
        draw(canvas, backcloth, 0, flag, 110 + 60j, 0)
        patches = canvas.surface.transfer()
    assert patches == [pygame.Rect(9, 9, 26, 22)]


def test_a_rubbing_is_drawn_again_only_for_a_new_edition_or_new_comforts():
    canvas, rubbing, drawn = Canvas(pygame.Surface(SIZE), 1), Rubbing(), []
    larger = Canvas(canvas.surface, 1, comfort=Comfort(larger=True))

    def beaded(page):
        drawn.append(page)
        page.draw(20 + 20j, bead, GOLD)

    for page, edition, times in ((canvas, 1, 1), (canvas, 1, 1), (canvas, 2, 2), (larger, 2, 3)):
        page.fill(AZURE)
        rubbing.lay(page, edition, beaded)
        assert len(drawn) == times and page.surface.get_at((20, 20)) != pygame.Color(AZURE)

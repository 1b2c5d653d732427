import pygame
import pytest

from game.art.drawing.canvas import Canvas, Comfort
from game.art.drawing.palette import AZURE, GOLD
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import disc
from game.art.drawing.tracing import Tracing
from game.art.levels.backcloth import Backcloth, View
from game.art.levels.scenery import Mood, Plane, Scenery
from game.storage.levels import DEFAULT_LEVEL, load_level

pytestmark = pytest.mark.usefixtures("display")

SIZE, SCALE = (320, 180), 0.25


def bead(pen, colour):
    pen.fill(disc(0, 40), colour, 0.6)


def test_a_page_over_a_backcloth_is_always_what_a_full_repaint_gives():
    whole = Canvas(pygame.Surface(SIZE), SCALE)
    traced = whole.onto(Tracing(pygame.Surface(SIZE)))
    backcloth = Backcloth(Scenery(load_level(DEFAULT_LEVEL), SCALE))
    backcloth.warm(SCALE)
    sun = whole.sprite(bead, GOLD), 300 + 300j
    views = View(30j, Mood.EAGER), View(-70 + 30j, Mood.CHEER, (Plane.BACK, sun, Plane.BETWEEN))
    repainted = []
    for view, start, turning_page in ((0, 0, 0), (1, 2000, 1), (1, 500, 0), (0, 9000, 0)):
        for frame in range(40):
            for canvas in (whole, traced):
                with canvas.clipped(
                    pygame.FRect(turning_page * max(0, 800 - 200 * frame), 0, 1280, 720)
                ):
                    backcloth.hang(canvas, views[view], (start + 50 * frame) / 1000)
                    canvas.draw(30 * frame + 400j, bead, AZURE)
            repainted.append(sum(patch.w * patch.h for patch in traced.surface.transfer()))
            assert traced.surface.page.get_buffer().raw == whole.surface.get_buffer().raw
    assert sorted(repainted)[len(repainted) // 2] < SIZE[0] * SIZE[1] / 3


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


def test_a_rubbing_keeps_its_clips_to_itself():
    def beaded(page):
        page.draw(40 + 40j, bead, GOLD)
        with page.clipped(pygame.FRect(0, 0, 100, 100)):
            page.draw(100 + 100j, bead, AZURE)

    plain, rubbed = (Canvas(pygame.Surface(SIZE), 1) for _ in range(2))
    beaded(plain)
    Rubbing().lay(rubbed, 0, beaded)
    assert rubbed.surface.get_buffer().raw == plain.surface.get_buffer().raw
    assert rubbed.surface.get_clip() == plain.surface.get_rect()

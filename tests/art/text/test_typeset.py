import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.art.drawing.palette import INK, PAPER
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc
from game.art.text.lettering import letter
from game.art.text.typeset import bold, caption, italic, measure, paragraph, roman, write

WORDS = "A steady lance of many seasons"
HINT = "Tap strike as each hoofprint meets the gold shoe, for a steady lance and a better start."


@pytest.fixture(autouse=True, scope="module")
def _display():
    pygame.display.init()
    pygame.display.set_mode((16, 16))


def set_by(painter, larger=True, scale=1):
    """The size and the inked area of each line."""
    pen = Pen(scale, larger=larger)
    painter(pen)
    pen.rasterise()
    inked = (line.ink.rasterise() for line in pen.lines)
    areas = [ink.get_bounding_rect(32).move(at.real, at.imag) for ink, at in inked]
    return [line.size for line in pen.lines], areas


def on_ground(width, height, painter):
    def paint(pen):
        pen.fill(box(0, 0, width, height), PAPER)
        painter(pen)

    return paint


def test_words_with_room_grow_by_a_quarter_only_when_asked():
    label = on_ground(600, 100, lambda pen: write(pen, 10 + 50j, italic(WORDS, 16)))
    (usual,), (narrow,) = set_by(label, larger=False)
    (larger,), (wide,) = set_by(label)
    assert (usual, larger) == (16, 20)
    assert wide.width == pytest.approx(1.25 * narrow.width, rel=0.03)


def test_small_lettering_grows_and_a_great_heading_does_not():
    def headings(pen):
        letter(pen, 300 + 40j, "Habit", 10)
        letter(pen, 300 + 140j, "Habit", 20)

    usual, larger = (set_by(on_ground(600, 200, headings), each)[0] for each in (False, True))
    assert [b / a for a, b in zip(usual, larger, strict=True)] == pytest.approx([1.25, 1])


@given(st.integers(250, 330), st.sampled_from([0.8, 1, 3]))
def test_words_never_leave_their_ground_at_any_size_of_window(width, scale):
    label = on_ground(
        width, 60, lambda pen: write(pen, 8 + 30j, roman("Sir Perkin of the Green Leaf"))
    )
    (size,), (area,) = set_by(label, scale=scale)
    assert area.right <= width * scale
    assert [size] == pytest.approx(set_by(label)[0])


def test_words_stop_short_of_a_mark_and_their_fellows_stop_with_them():
    def rows(pen):
        write(pen, 10 + 30j, roman(WORDS))
        write(pen, 10 + 70j, roman("Short"))
        pen.fill(disc(36 + measure(roman(WORDS)) + 24j, 10), INK)

    (long, short), (area, _) = set_by(on_ground(600, 100, rows))
    assert 17 < long == short < 21
    assert area.right < 26 + measure(roman(WORDS))


def test_two_lines_share_the_room_between_them():
    def facing(pen):
        write(pen, 10 + 30j, roman(WORDS))
        write(pen, 550 + 30j, bold(WORDS), align=1)

    sizes, (left, right) = set_by(on_ground(560, 60, facing))
    assert min(sizes) > 17 and left.right < right.left


def test_a_paragraph_wraps_anew_and_keeps_to_its_depth():
    def told(depth):
        return on_ground(
            320, 400, lambda pen: paragraph(pen, 160 + 30j, italic(HINT, 16), 300, depth=depth)
        )

    sizes, areas = set_by(told(0))
    assert set(sizes) == {20} and max(area.width for area in areas) <= 302
    sizes, areas = set_by(told(42))
    assert 16 < max(sizes) < 20 and areas[-1].bottom <= 30 + 42 + 6


def test_the_figure_on_a_token_keeps_its_size():
    def token(pen):
        pen.fill(disc(0, 24), PAPER)
        write(pen, 6j, bold("7"), align=0.5)

    assert set_by(token)[0] == [17]


def test_a_tag_grows_whole_and_its_words_no_further():
    def tag(pen):
        with pen.enlarged():
            on_ground(600, 100, lambda pen: write(pen, 10 + 50j, roman(WORDS, 16)))(pen)

    assert set_by(tag)[0] == pytest.approx([20])
    assert set_by(tag, larger=False)[0] == [16]


@pytest.mark.parametrize(("share", "size"), [(0.9, 18), (0.7, 16), (0.3, 8)])
def test_a_tight_line_is_narrowed_before_it_is_made_too_small(share, size):
    run = roman(WORDS, 20)
    room = share * measure(run)
    (set_at,), (area,) = set_by(lambda pen: write(pen, 0, run, within=room), larger=False)
    assert set_at == pytest.approx(size)
    assert area.width == pytest.approx(room, abs=6)


@pytest.mark.parametrize(
    ("larger", "room", "sizes"),
    [(False, 900, [17]), (False, 500, [16, 16]), (True, 1100, [23.8]), (True, 500, [18, 18])],
)
def test_a_caption_takes_a_second_line_rather_than_shrink(larger, room, sizes):
    found, areas = set_by(lambda pen: caption(pen, 6j, italic(HINT), room), larger)
    assert found == pytest.approx(sizes)
    assert areas[0].unionall(areas).height <= 38

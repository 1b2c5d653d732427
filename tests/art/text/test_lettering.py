import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.art.drawing.pen import Pen
from game.art.text.lettering import letter, width


def inked(text):
    pen = Pen(1)
    letter(pen, 0, text, 40)
    surface, corner = pen.rasterise()
    return surface.get_bounding_rect(64).move(corner.real, corner.imag)


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize(("accented", "plain"), ["äa", "ée", "ñn", "ÉE", "ÅA", "ŠS"])
def test_an_accent_stands_over_our_own_letter(accented, plain):
    assert width(accented, 40) == pytest.approx(width(plain, 40))
    assert inked(accented).top < inked(plain).top - 4
    assert inked(accented).bottom == pytest.approx(inked(plain).bottom, abs=1)


@pytest.mark.usefixtures("display")
def test_a_cedilla_hangs_below():
    assert inked("ç").top == inked("c").top
    assert inked("ç").bottom > inked("c").bottom + 8


@given(
    st.text(st.characters(min_codepoint=0xC0, max_codepoint=0x45F, categories=["L"]), max_size=3)
)
def test_any_name_is_inked_in_our_hand_or_in_type(name):
    pygame.display.init()
    pygame.display.set_mode((16, 16))
    assert inked(f"Sir {name}").width >= inked("Sir").width * 0.8

import pygame
import pytest

from game.art.drawing.canvas import Canvas
from game.ui.hand import Hand, Perch, perch_on

pytestmark = pytest.mark.usefixtures("display")


def covered(area, cards):
    """The most pixels of any other card that the hand hides, through a whole tap."""
    page, hand = pygame.Surface((1280, 720), pygame.SRCALPHA), Hand(perch_on(area, cards))
    for time in range(0, 1300, 100):
        hand.draw(Canvas(page, 1), time)
    assert page.get_bounding_rect().colliderect(area)
    others = (page.subsurface(card) for card in cards if card is not area)
    return max(pygame.mask.from_surface(card).count() for card in others)


@pytest.mark.parametrize("top", [4, 300])
def test_the_hand_keeps_off_the_next_card_of_a_row(top):
    cards = [pygame.FRect(100 + 216 * n, top, 200, 160) for n in range(3)]
    assert covered(cards[1], cards) < 40


def test_the_hand_comes_from_below_to_the_last_row_of_buttons():
    cards = [pygame.FRect(200 + 300 * n, 582, 282, 60) for n in range(3)]
    assert perch_on(cards[1], cards).angle < 0
    assert covered(cards[1], cards) < 40


def test_the_hand_stands_beside_a_column_of_buttons():
    cards = [pygame.FRect(400, 100 + 70 * n, 280, 62) for n in range(3)]
    assert perch_on(cards[1], cards).angle == 0
    assert covered(cards[1], cards) == 0


def test_a_hand_that_is_sent_elsewhere_in_the_air_does_not_jump():
    hand = Hand(Perch(100 + 100j, 0))
    hand.fly(Perch(700 + 100j, 60), 0)
    before = hand.at(40)
    hand.fly(Perch(100 + 400j, 0), 40)
    assert hand.at(40) == before
    assert hand.at(400) == Perch(100 + 400j, 0)


def test_a_refusal_is_wagged_and_then_forgotten():
    hand = Hand(Perch(100 + 100j, 0))
    hand.wag(0)
    assert abs(hand.at(40).tip - hand.at(125).tip) > 10
    assert hand.at(450).tip == 100 + 100j

"""What is written over a pass."""

from types import SimpleNamespace

import pygame
import pytest

from game.art.passes.cues import signs_of
from game.rules.judges import BRIBE, REPUTATION
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT
from game.storage.content import roll_of_arms
from game.ui import hud
from tests.rules.loaded import KNIGHT, ride_out, start
from tools.proof.press import Press

pytestmark = pytest.mark.usefixtures("display")


def written(draw, match):
    """On each half of the page."""
    knights = tuple(entry.knight for entry in roll_of_arms()[:2])
    signs = signs_of(tuple(knight.look.arms for knight in knights))
    screen = SimpleNamespace(beneath=None, draw=lambda c: draw(c, knights, signs, match, 0))
    _, lines = Press(pygame.Surface((640, 100)), 0.5).pull(screen)
    return [
        [line.words.strip() for line in lines if (line.area.centerx > 320) == side]
        for side in (LEFT, RIGHT)
    ]


@pytest.mark.parametrize("kind", ["friendly", "war"])
def test_only_a_rider_whose_wounds_equal_their_hit_points_is_labelled_staggered(kind):
    match = start(kind, wounds=(KNIGHT.hit_points - 1, KNIGHT.hit_points))
    assert ["Staggered" in half for half in written(hud.draw_scores, match)] == [False, True]


def test_the_score_at_a_verdict_keeps_the_head_start_and_hides_a_bribe():
    additions = ((Modifier(BRIBE, 5),), (Modifier(REPUTATION, 2),))
    match = ride_out(start("friendly", additions=additions))
    left, right = written(hud.draw_tally, match)
    assert "+2" in right
    assert "+5" not in left

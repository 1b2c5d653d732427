from itertools import pairwise

import pytest

from game.art.swordplay.dismount import DISMOUNT, LANDS, getting_down
from game.rules.sides import SIDES


@pytest.mark.parametrize("side", SIDES)
def test_a_knight_who_is_down_strides_clear_of_the_horse_and_no_foot_slides(side):
    times = range(LANDS - DISMOUNT, 1, 10)
    stances = [getting_down(side, 600, time, True, False).stance for time in times]
    assert stances[-1].hip.real > 150
    for then, now in pairwise(stances):
        assert min(abs(now.front - then.front), abs(now.rear - then.rear)) < 1.5
        assert abs(now.hip - then.hip) < 6

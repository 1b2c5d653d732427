import random
from collections import Counter

import pytest

from game.ui.page import Page
from tools import monkey
from tools.monkey import Monkey


@pytest.mark.parametrize("arguments", [(), ("quick",), ("quick", "--format", "duel")])
def test_random_events_neither_crash_the_game_nor_trap_the_player(play, arguments):
    random.seed(1)
    seen = Counter()
    Monkey(play(*arguments), random.Random(1), seen).play(250)
    assert len(seen) > 1


def test_the_monkey_notices_a_dead_end(play, monkeypatch):
    monkeypatch.setattr(monkey, "_PATIENCE", 50)
    game = play()
    game.pick("Credits")
    monkeypatch.setattr(Page, "handle", lambda *_: None)
    with pytest.raises(AssertionError, match="no way on from Credits"):
        Monkey(game, random.Random(1), Counter()).play(10)

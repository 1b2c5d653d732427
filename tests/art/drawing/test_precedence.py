from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from game.art.drawing import pen
from game.art.drawing.canvas import Gauge, bake
from game.art.drawing.palette import GOLD
from game.art.drawing.precedence import Precedence
from game.art.drawing.shapes import disc

FOR_EVER = 600


@pytest.fixture
def oven():
    with ThreadPoolExecutor(1) as workers:
        yield workers


def paint():
    return bake(Gauge(1), lambda pen: pen.fill(disc(0, 9), GOLD))


def test_a_painter_waits_for_the_frame_but_the_frame_may_paint(oven, monkeypatch):
    monkeypatch.setattr(pen, "PRECEDENCE", precedence := Precedence(FOR_EVER))
    with precedence.taken():
        baking = oven.submit(paint)
        own = paint()
        assert wait([baking], timeout=0.05).not_done
    assert baking.result(20).weight == own.weight


def test_a_frame_that_waits_for_a_painter_is_not_left_waiting(oven, monkeypatch):
    monkeypatch.setattr(pen, "PRECEDENCE", precedence := Precedence(0.001))
    with precedence.taken():
        assert oven.submit(paint).result(20).pieces


def test_a_frame_that_fails_holds_nobody_up(oven):
    precedence = Precedence(FOR_EVER)
    with pytest.raises(KeyError), precedence.taken():
        raise KeyError
    assert wait([oven.submit(precedence.give_way)], timeout=20).done

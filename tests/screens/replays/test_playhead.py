import pytest

from game.screens.replays.playhead import FRAME, Playhead


@pytest.fixture
def head():
    return Playhead([0, 10_000, 20_000], 30_000, 12_000)


def test_speed_runs_from_a_quarter_to_fourfold(head):
    moved = []
    for steps in (-9, 1, 1, 1, 9):
        head.quicken(steps)
        before = head.place
        head.advance(100)
        moved.append(head.place - before)
    assert moved == [25, 50, 100, 200, 400]


def test_a_press_skips_while_it_plays_and_steps_a_frame_in_a_pause(head):
    head.nudge(-1)
    assert (head.place, head.playing) == (10_000, True)
    head.toggle()
    head.advance(500)
    head.nudge(-1)
    assert head.place == 10_000 - FRAME


def test_a_held_direction_scrubs_ever_faster_until_it_is_let_go(head):
    head.toggle()
    places = []
    for _ in range(12):
        head.nudge(-1)
        for _ in range(11):
            head.advance(10)
        places.append(head.place)
    assert places[1] - places[2] < places[-2] - places[-1] > 300
    for _ in range(5):
        head.advance(10)
    rested = head.place
    head.advance(500)
    assert (head.place, head.playing) == (rested, False)


def test_going_back_begins_the_pass_again_and_then_the_one_before(head):
    places = []
    for way in (-1, -1, -1, 1, 1, 1, 1):
        head.turn(way)
        places.append(head.place)
    assert places == [10_000, 0, 0, 10_000, 20_000, 30_000, 30_000]


def test_it_stops_at_the_end_and_then_plays_again(head):
    head.advance(99_000)
    assert (head.ended, head.playing) == (True, False)
    head.toggle()
    assert (head.place, head.playing) == (0, True)

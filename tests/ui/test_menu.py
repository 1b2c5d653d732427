import pytest

from game.ui.menu import Choice, Menu


@pytest.mark.parametrize(("width", "below"), [(290, 185), (600, 600)])
def test_right_keeps_to_the_row_though_a_choice_below_is_nearer(width, below):
    here = Choice(0, width + 60j, None, None)
    beside, under = (
        here._replace(at=width + 14),
        Choice(width / 2 + 7 + 66j, below + 50j, None, None),
    )
    menu = Menu([here, beside, under])
    assert menu.neighbour(here, 1) is beside
    assert menu.neighbour(beside, -1) is here
    assert menu.neighbour(here, 1j) is under

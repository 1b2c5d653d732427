from itertools import pairwise

import pytest

from game.rules.events import EVENTS
from game.rules.formats import FORMATS


@pytest.mark.parametrize(
    ("name", "field", "fees", "prizes"),
    [
        ("friendly", 2, (200, 500), [2, 0, 0, 0, 0]),
        ("elimination-16", 16, (1_000, 5_000), [8, 3, 2, 0, 0]),
        ("elimination-32", 32, (1_000, 5_000), [8, 3, 2, 0, 0]),
        ("grand", 64, (8_000, 15_000), [10, 6, 4, 3, 0]),
    ],
)
def test_fields_fees_and_prizes(name, field, fees, prizes):
    event = EVENTS[name]
    assert (event.field, event.fees) == (field, fees)
    for fee in fees:
        assert [event.prize(place, fee) for place in range(1, 6)] == [n * fee for n in prizes]


@pytest.mark.parametrize(
    ("name", "formats"),
    [
        ("friendly", ["friendly"]),
        ("elimination-16", ["elimination"] * 2 + ["elimination-final"] * 3),
        ("elimination-32", ["elimination"] * 3 + ["elimination-final"] * 3),
        (
            "grand",
            ["grand-qualifier"] * 10
            + ["grand-knockout"] * 3
            + ["grand-semifinal"] * 2
            + ["grand-final"],
        ),
    ],
)
def test_each_round_has_its_format(name, formats):
    assert [round.format for round in EVENTS[name].rounds] == [FORMATS[f] for f in formats]


def test_a_grand_lasts_a_week_and_its_qualifiers_four_days():
    rounds = EVENTS["grand"].rounds
    assert (rounds[0].day, rounds[9].day, rounds[10].day, rounds[-1].day) == (1, 4, 5, 7)


@pytest.mark.parametrize("name", EVENTS)
def test_four_hours_or_a_night_pass_between_matches(name):
    for earlier, later in pairwise(EVENTS[name].rounds):
        hours = later.hours_since(earlier)
        assert hours == 4 if later.day == earlier.day else 16 <= hours <= 24

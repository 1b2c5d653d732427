"""Routes, on a realm small enough to work out by eye."""

import pytest

from game.campaign.realm import Place, Realm, Route, Season, Site

GATES = {"a": 0j, "b": 30 + 0j, "c": 30 + 40j, "d": 0 + 40j}


def road(start, end, *bends):
    return Route((start, end), (GATES[start], *bends, GATES[end]))


REALM = Realm(
    "Square",
    tuple(Place(key, key, Site.LISTS, "", (), at, at) for key, at in GATES.items()),
    (road("a", "b"), road("c", "b"), road("c", "d"), road("a", "d", -200 + 20j)),
)


def test_a_route_is_the_shortest_in_length_and_not_in_stops():
    route = REALM.routes_from("a")["d"]
    assert route.stops == ("a", "b", "c", "d")
    assert route.length == 30 + 40 + 30


def test_a_road_runs_both_ways():
    assert REALM.routes_from("d")["a"].points == REALM.routes_from("a")["d"].points[::-1]


@pytest.mark.parametrize(
    ("share", "point"), [(-1, 0), (0, 0), (0.15, 15), (0.5, 30 + 20j), (1, 40j), (2, 40j)]
)
def test_a_rider_keeps_an_even_pace_and_stops_at_the_ends(share, point):
    assert REALM.routes_from("a")["d"].at(share) == pytest.approx(point)


def test_staying_put_is_a_route_of_no_length():
    route = REALM.routes_from("b")["b"]
    assert (route.stops, route.length, route.at(0.5)) == (("b",), 0, 30)


def test_winter_runs_from_december_to_february():
    year = "".join(Season.of(month)[:2] for month in range(1, 13))
    assert year == "wi" * 2 + "sp" * 3 + "su" * 3 + "au" * 3 + "wi"

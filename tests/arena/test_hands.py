import pytest

from game.arena.hands import Guard, aim_bonus, strike_from, zone_at
from game.rules.blows import Zone
from tests.arena.riding import BODY, HELM, named


@pytest.mark.parametrize(
    ("error", "name", "value", "couched"),
    [
        (0, "perfect strike", 6, True),
        (-25, "perfect strike", 6, True),
        (26, "good strike", 3, True),
        (55, "good strike", 3, True),
        (-56, "fair strike", 0, True),
        (85, "fair strike", 0, True),
        (86, "late strike", -4, True),
        (-110, "early strike", -4, True),
        (111, "late strike", -8, False),
        (-500, "early strike", -8, False),
        (None, "no strike", -8, False),
    ],
)
def test_timing_becomes_a_named_modifier(error, name, value, couched):
    strike = strike_from(BODY, error, Guard.HIGH.covers)
    assert named(strike.modifiers) == {"aim": 5, name: value}
    assert strike.couched == couched


@pytest.mark.parametrize(
    ("height", "zone"),
    [(27, None), (26, "helm"), (1, "helm"), (0, "body"), (-90, "body"), (-91, "horse")],
)
def test_the_zones_touch(height, zone):
    assert zone_at(height) == zone


def test_aim_falls_from_a_zones_centre_to_its_edges():
    assert [aim_bonus(h, Zone.BODY) for h in (0, -22.5, -45, -67.5, -90)] == [-5, 0, 5, 0, -5]
    assert [aim_bonus(h, Zone.HELM) for h in (0, 13, 26)] == [-5, 5, -5]


@pytest.mark.parametrize(
    ("height", "guard", "covered"),
    [(HELM, "high", True), (HELM, "low", False), (BODY, "high", False), (BODY, "low", True)],
)
def test_a_shield_covers_one_zone(height, guard, covered):
    assert strike_from(height, 0, Guard(guard).covers).covered == covered

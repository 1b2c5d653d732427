from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.blows import Strike, Zone
from game.rules.dice import Dice
from game.rules.edges import NO_EDGE, Edge
from game.rules.kit import Item, Kind, borrowed, forfeit, kit_for
from game.rules.rolls import Modifier
from tests.rules.loaded import Loaded, struck

KIT = kit_for(4)


def without(kind):
    return tuple(item for item in KIT if item.kind is not kind)


def test_the_forfeit_is_most_often_armour_or_horse():
    kinds = Counter(forfeit(KIT, Dice(str(seed))).kind for seed in range(500))
    assert set(kinds) == {item.kind for item in KIT}
    assert kinds[Kind.ARMOUR] + kinds[Kind.HORSE] > 350


def test_only_what_is_owned_can_be_forfeit():
    helm = Item(Kind.HELM, 401)
    assert {forfeit((helm,), Dice(str(seed))) for seed in range(30)} == {helm}
    assert forfeit((), Dice("test")) is None


def test_the_ransom_is_half_the_worth():
    assert [replace(KIT[0], worth=worth).ransom for worth in (1600, 401)] == [800, 200]


@pytest.mark.parametrize(
    ("kind", "figure", "value"),
    [
        (Kind.ARMOUR, "ac", -2),
        (Kind.HELM, "ac", -1),
        (Kind.HORSE, "ride", -2),
        (Kind.SADDLE, "ride", -1),
        (Kind.LANCE, "attack", -1),
    ],
)
def test_a_lost_piece_is_felt(kind, figure, value):
    assert borrowed(without(kind)) == Edge(**{figure: (Modifier(f"borrowed {kind}", value),)})
    assert borrowed(KIT) == NO_EDGE


def test_borrowed_armour_is_named_in_the_full_ac():
    edge = borrowed(without(Kind.ARMOUR))
    blow = struck(Strike(Zone.BODY), Loaded(10), foe_edge=edge)
    assert (blow.touch_ac, blow.attack.target, blow.injured) == (9, 18, True)
    assert blow.ac_modifiers == (Modifier("borrowed armour", -2),)

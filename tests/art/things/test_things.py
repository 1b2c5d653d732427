"""Tokens, treasures, items and emblems. `painted` holds each to its bounds."""

from functools import partial
from itertools import product

import pytest

from game.art.things import symbols
from game.art.things.favors import TOKEN_LOOP, token
from game.art.things.items import ITEMS, item
from game.art.things.treasures import coins, cup, grand_cup, purse
from game.rules.favors import Favor, Rank, Token
from tests.pictures import THING, assert_all_differ, painted

pytestmark = pytest.mark.usefixtures("display")

FAVORS = [Favor(*each) for each in product(Rank, Token)]
thing = partial(painted, THING, 1)


def area(pixels):
    return (pixels[..., 3] > 127).sum()


def test_each_favor_is_its_own_and_hangs_from_the_loop():
    tokens = {favor: thing(token, favor) for favor in FAVORS}
    assert_all_differ(tokens, 1500)
    x, y = int(TOKEN_LOOP.real - THING[0]) + 1, int(TOKEN_LOOP.imag - THING[1]) + 1
    assert all(pixels[x, y, 3] > 200 for pixels in tokens.values())


def test_each_bribe_is_its_own_heap_and_the_heaps_grow():
    heaps = {step: thing(coins, step) for step in range(13)}
    assert_all_differ(heaps, 800)
    sizes = [area(heaps[step]) for step in (0, 1, 2, 3, 4, 8, 12)]
    assert sizes == sorted(sizes)


def test_a_better_place_wins_a_greater_cup():
    sizes = [area(thing(cup, place)) for place in (4, 3, 2, 1)] + [area(thing(grand_cup))]
    assert sizes == sorted(set(sizes))


def test_each_item_and_symbol_is_its_own():
    painters = [
        purse, symbols.laurel, symbols.dove, symbols.open_hand, symbols.padlock, symbols.scales,
        symbols.eye, symbols.white_flag, symbols.hourglass,
    ]  # fmt: skip
    pictures = {kind: thing(item, kind) for kind in ITEMS}
    assert_all_differ(pictures | {painter: thing(painter) for painter in painters}, 2000)

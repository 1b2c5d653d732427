from itertools import pairwise

from game.art.pages import petals

FLIGHTS = [
    [petals.flight(index, time) for time in range(0, 9000, 16)] for index in range(petals.COUNT)
]


def test_no_petal_falls_across_the_victors_face():
    level_with_it = [at for flight in FLIGHTS for at, _, _ in flight if -290 < at.imag < -130]
    assert min(abs(at.real) for at in level_with_it) >= petals.FACE


def test_a_petal_jumps_only_while_it_cannot_be_seen():
    for flight in FLIGHTS:
        for (before, _, was), (after, _, now) in pairwise(flight):
            assert abs(after - before) < 5 or max(was, now) < 0.1

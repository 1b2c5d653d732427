"""No hoof slides: not in the launch, the gallop, or slow motion."""

from itertools import groupby, pairwise

import numpy as np
import pygame
import pytest

from game.arena.course import STRIDE
from game.art.drawing.canvas import Canvas
from game.art.riders import gait
from game.art.riders.gait import LEGS
from game.art.riders.horse import Horse
from game.storage.content import roll_of_arms


def footfalls(leg, start, end):
    """For each time that a hoof is down, where on the ground it is at each pixel of the way."""
    soles = (covered + gait.galloping(covered).soles()[leg] for covered in range(start, end))
    runs = groupby(soles, key=lambda sole: sole.imag > -0.01)
    return [[sole.real for sole in run] for down, run in runs if down]


@pytest.mark.parametrize("leg", range(len(LEGS)))
def test_a_hoof_that_is_down_stays_where_it_fell_from_the_first_step(leg):
    prints = footfalls(leg, 0, 4 * STRIDE)
    assert len(prints) >= 4
    assert all(max(places) - min(places) < 0.5 for places in prints)


@pytest.mark.parametrize("leg", range(len(LEGS)))
def test_hoofprints_are_one_stride_apart(leg):
    places = [run[0] for run in footfalls(leg, STRIDE, 5 * STRIDE)]
    assert [b - a for a, b in pairwise(places)] == pytest.approx([STRIDE] * (len(places) - 1))


def test_the_gallop_has_four_beats_and_a_moment_in_the_air():
    down = [
        {leg for leg, sole in enumerate(gait.galloping(covered).soles()) if sole.imag == 0}
        for covered in range(2 * STRIDE - 1, 3 * STRIDE - 1)
    ]
    assert [len(now - before) for before, now in pairwise(down) if now - before] == [1] * 4
    assert set() in down


def test_the_launch_begins_from_the_standing_horse():
    standing, leaving = gait.standing(0), gait.galloping(0)
    assert leaving.soles() == pytest.approx(standing.soles())
    assert (*leaving.body, leaving.neck, leaving.halt) == pytest.approx(
        (*standing.body, standing.neck, standing.halt)
    )


@pytest.mark.parametrize("facing", [1, -1])
def test_the_painted_hoof_keeps_its_place_on_the_ground(display, facing):
    horse, places = Horse(roll_of_arms()[0].look, facing, 1), []
    for step in range(0, 60, 12):  # while the leading foreleg alone is down
        page = pygame.Surface((800, 400), pygame.SRCALPHA)
        carriage = gait.galloping(2.56 * STRIDE + step)
        horse.draw(Canvas(page, 1), complex(400 + facing * step, 380), carriage)
        (hoof,) = np.nonzero(pygame.surfarray.array_alpha(page)[:, 378] == 255)
        places.append(hoof.mean())
    assert max(places) - min(places) <= 2

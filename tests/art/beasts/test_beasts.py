from itertools import pairwise

import pygame
import pytest

from game.arena.course import STRIDE
from game.art.beasts.dogs import HOUNDS
from game.art.beasts.gaits import FLIGHT, QUESTING
from game.art.beasts.kinds import BUILDS
from game.art.beasts.runner import SINKING_FRAMES, Runner, Stance, idling, sinking
from game.art.drawing.canvas import Canvas, Gauge
from game.art.hunt.courser import LEAP, leaping
from game.art.hunt.dress import yeoman
from game.art.hunt.folk import footman
from game.art.hunt.pursuit import vault
from game.art.riders import gait
from game.campaign.face import Face
from game.rules.road.hunt import Beast

GROUND = 300


def footprint(figure, phase, facing=1, depth=1):
    """The columns in which it touches the ground, once it has come so far."""
    page = pygame.Surface((1200, 320), pygame.SRCALPHA)
    figure.draw(Canvas(page, 1), 600 + facing * phase * figure.stride + GROUND * 1j, phase)
    return {x for x in range(1200) if page.get_at((x, GROUND - depth)).a > 200}


def slide(figure, start, end, facing=1, depth=1):
    """How far the leading edge of the foremost footprint wanders, in pixels."""
    phases = (start + (end - start) * i / 6 for i in range(7))
    edges = [max(facing * x for x in footprint(figure, p, facing, depth)) for p in phases]
    return max(edges) - min(edges)


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize("beast", Beast)
def test_a_planted_foot_stays_within_two_pixels_as_the_beast_goes_by(display, beast, facing):
    build = BUILDS[beast]
    runner = Runner(build, build.gallop, Gauge(1, facing))
    assert slide(runner, 0.525, 0.515 + build.gallop.fore.planted, facing) <= 2


def test_nor_do_the_feet_of_hounds_and_huntsman_slide(display):
    assert slide(Runner(HOUNDS[0], HOUNDS[0].gallop, Gauge(1)), 0.525, 0.675) <= 2
    assert slide(Runner(HOUNDS[0], QUESTING, Gauge(1)), 0.05, 0.45) <= 2
    assert slide(footman(yeoman(Face()), 1)[0], 0, 0.14, depth=2) <= 2


def test_a_gallop_has_a_moment_with_every_foot_off_the_ground(display):
    for build in BUILDS.values():
        assert not footprint(Runner(build, build.gallop, Gauge(1)), 0.86)


def test_a_stag_that_is_taken_sinks_to_the_ground_by_degrees(display):
    stag, gauge = BUILDS[Beast.STAG], Gauge(0.25)
    book = sinking(stag, Stance.ASLEEP, gauge)
    first, last = (idling(stag, stance, gauge).at(0) for stance in (Stance.DEFIANT, Stance.ASLEEP))
    frames = first, *(book.at(n / SINKING_FRAMES) for n in range(SINKING_FRAMES)), last
    tops = [min(y for _, _, y in frame.pieces) for frame in frames]
    assert all(-1 <= now - then < (tops[-1] - tops[0]) / 2 for then, now in pairwise(tops))


def test_a_beast_is_in_the_air_over_a_hazard_and_never_jumps_a_frame():
    path = [vault(covered, 300, 1010, FLIGHT) for covered in range(600, 1400, 2)]
    assert vault(1010, 300, 1010, FLIGHT) == pytest.approx((FLIGHT, 1))
    assert path[0] == (0, 0)
    assert all((after[0] - before[0] + 1e-9) % 1 < 0.03 for before, after in pairwise(path))


def test_the_horse_leaves_its_gallop_for_a_leap_and_comes_back_in_step():
    for since in LEAP:
        covered = (10 + since) * STRIDE
        going, usual = leaping(covered, since), gait.galloping(covered)
        assert going.lifts == (0, 0)
        assert going.carriage.soles() == pytest.approx(usual.soles())
    assert min(leaping(10.76 * STRIDE, 0.76).lifts) > 60

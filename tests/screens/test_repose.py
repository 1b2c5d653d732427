from itertools import count

import pygame
import pytest

from game.arena.charge import Charge
from game.arena.computer import Computer
from game.art.drawing.canvas import Canvas
from game.art.passes.aftermath import Aftermath
from game.cli.arguments import parse
from game.cli.terms import terms_of
from game.rules.match import numbered
from game.rules.sides import SIDES
from game.screens.bout import Fixture
from game.screens.repose import Repose
from game.storage.grounds import list_named
from game.storage.settings import SettingsFile


def first_pass(level, seed):
    match = numbered(terms_of(parse(["simulate", "--seed", str(seed)])), 0)
    riders = Computer.standard("average"), Computer.standard("expert")
    charge = Charge(match, list_named(level).course, riders)
    charge.finish()
    return Fixture(list_named(level), SettingsFile().settings.knights, riders, match), charge.record


def drawn(repose, times):
    canvas, seen = Canvas(pygame.Surface((1, 1)), 1), []
    for time in times:
        repose.draw(canvas, time, lambda _, time: seen.append(time))
    return seen


@pytest.mark.parametrize("seed", range(12))
def test_frames_are_spared_only_once_the_horses_the_camera_and_the_fallen_are_still(seed):
    fixture, record = first_pass("kingsmead", seed)
    repose, aftermath = Repose(fixture, record), Aftermath(record)
    times = count(record.course.impact_at + 1, 50)
    time = next(time for time in times if drawn(repose, [time]) != [time] or time > 30_000)
    assert all(aftermath.halt(side, time).progress == 1 for side in SIDES)
    assert aftermath.pan(time) == aftermath.pan(time + 9000)
    assert all(time > aftermath.settles_at + fall.track.end for fall in aftermath.falls if fall)


@pytest.mark.parametrize(("level", "frames"), [("kingsmead", 20), ("eelmere", 60)])
def test_a_second_in_repose_is_drawn_twenty_times_unless_it_rains(level, frames):
    repose = Repose(*first_pass(level, 1))
    assert len(drawn(repose, (20_000 + frame * 1000 // 60 for frame in range(60)))) == frames

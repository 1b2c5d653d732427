"""Shake and flashes, turned off on the settings screen."""

import numpy as np
import pygame
import pytest

from game.art.passes.aftermath import Aftermath
from game.screens.joust import Joust


@pytest.fixture
def breaking(play):
    """A match between computers, stopped as a lance breaks."""
    game = play("quick", "--left", "expert", "--right", "expert", "--seed", "1", step=140)
    bout = game.on(Joust).bout
    game.until(lambda: bout.record.blows and any(blow.broke for blow in bout.record.blows))
    game.wait(Aftermath(bout.record).moves_at + 30 - bout.time)
    return game


def spared(game, assist):
    """The picture of this same instant, after a visit to the settings."""
    joust = game.on(Joust)
    game.press("ESCAPE")
    game.pick("Settings", "Picture")
    game.press(*game.route(assist), "SPACE")
    page = game.photograph()
    joust.draw(game.app.canvas.onto(page))
    return pygame.surfarray.array3d(page).astype(int)


def test_without_shake_the_scenery_holds_still_through_an_impact(breaking):
    bout = breaking.on(Joust).bout
    shaken = pygame.surfarray.array3d(breaking.photograph())
    assert abs(bout.stage(0).offset) > 1
    still = spared(breaking, "Shake")
    assert bout.stage(0).offset == 0
    assert (still != shaken)[:, 150:167].any(axis=2).mean() > 0.3


def test_without_flashes_an_impact_does_not_light_the_sky(breaking):
    lit = pygame.surfarray.array3d(breaking.photograph()).astype(int)
    calm = spared(breaking, "Flashes")
    assert (lit - calm)[80:240, 25:70].mean() > 3
    assert np.array_equal(lit[:, 163:168], calm[:, 163:168])

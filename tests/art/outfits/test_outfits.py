"""Gear and natures, judged by their pixels."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.art.drawing.canvas import Canvas, Gauge
from game.art.outfits.aura import Aura
from game.art.outfits.cards import gear_card
from game.art.outfits.outfit import BREEDS, outfit_of
from game.art.passes import staging
from game.art.people.expressions import Expression
from game.art.people.portrait import portrait
from game.art.riders import falls, gait
from game.art.riders.figure import Figure
from game.art.riders.horse import Horse
from game.art.riders.puppet import Grip, Pose, Puppet
from game.campaign.arms import Arms, Crest, Tincture
from game.campaign.knight import Coat, Harness, Knight, Look, Nature, Saddle, Shaft, Steed
from game.rules.sides import LEFT
from tests.pictures import CARD, PORTRAIT, assert_all_differ, changed, painted

pytestmark = pytest.mark.usefixtures("display")

PLAIN = Look(Arms(Tincture.AZURE), Crest.FAN, Coat.BAY)
GEAR = [Harness, Shaft, Saddle, Steed]
UNCANNY = [nature for nature in Nature if nature is not Nature.MORTAL]
SCALE = 0.25
GROUND = 260 + 480j


def with_(value, look=PLAIN):
    return replace(look, **{type(value).__name__.lower(): value})


def drawn(draw):
    page = pygame.Surface((160, 128))
    page.fill("#a9c6bd")
    draw(Canvas(page, SCALE))
    return pygame.surfarray.array3d(page).astype(np.int16)


def charging(look, grip=Grip.LANCE):
    carriage = gait.galloping(900)
    rider = staging.waiting(LEFT, GROUND, 0)._replace(
        carriage=carriage, seat=GROUND + carriage.body.place(gait.SEAT), pose=Pose(), grip=grip
    )
    figure = Figure(Horse(look, 1, SCALE), Puppet(look, 1, SCALE))
    return drawn(lambda canvas: figure.draw(canvas, rider))


def falling(look):
    puppet = Puppet(look, -1, SCALE)
    return drawn(lambda canvas: puppet.draw(canvas, 300 + 280j, falls.SPREAD, Grip.EMPTY, 0))


def likeness(look, *args):
    return painted(PORTRAIT, 0.5, portrait, Knight("Sir Test", look), *args)


@pytest.mark.parametrize("kind", [*GEAR, Nature])
def test_every_value_shows_in_the_charge_at_a_quarter_of_the_size(kind):
    assert_all_differ({value: charging(with_(value)) for value in kind}, 80)


def test_a_stump_shows_which_lance_it_was():
    assert_all_differ({shaft: charging(with_(shaft), Grip.STUMP) for shaft in Shaft}, 40)


@pytest.mark.parametrize("kind", [Harness, Nature])
def test_harness_and_nature_show_in_a_fall_and_in_a_portrait(kind):
    assert_all_differ({value: falling(with_(value)) for value in kind}, 400)
    assert_all_differ({value: likeness(with_(value)) for value in kind}, 1000)


@pytest.mark.parametrize("kind", GEAR)
def test_every_piece_has_a_card_of_its_own(kind):
    assert_all_differ({piece: painted(CARD, 1, gear_card, piece) for piece in kind}, 600)


@pytest.mark.parametrize("limb", [gait.FORE, gait.HIND], ids=["fore", "hind"])
def test_every_breed_has_its_hoof_on_the_same_spot(limb):
    coat, room = outfit_of(PLAIN).tack.coat, (-90, -190, 90, 12)
    legs = [painted(room, 1, breed.leg, coat, limb, 0.1) for breed in BREEDS.values()]
    ground = 191
    for leg in legs:
        assert leg[91, ground - 2, 3] == 255
        assert leg[91, ground + 6, 3] == 0


@pytest.mark.parametrize("nature", UNCANNY)
def test_the_otherworldly_wear_no_mortal_gear(nature):
    look = with_(nature)
    bought = replace(look, harness=Harness.GILDED, steed=Steed.ROUNCY, shaft=Shaft.ASH)
    assert not changed(charging(look), charging(bought)).any()


@pytest.mark.parametrize("nature", UNCANNY)
def test_an_aura_moves_and_comes_round_without_a_jump(nature):
    aura = Aura(Gauge(SCALE), outfit_of(with_(nature)).aura)

    def at(phase):
        return drawn(lambda canvas: aura.draw(canvas, GROUND, phase, 0))

    assert changed(at(0), at(0.4)).sum() > 4 * changed(at(0), at(0.999)).sum() + 30


@pytest.mark.parametrize("nature", UNCANNY)
def test_the_otherworldly_have_moods_and_blink(nature):
    look = with_(nature)
    faces = {mood: likeness(look, mood) for mood in (Expression.CALM, Expression.FURIOUS)}
    assert_all_differ({**faces, "blink": likeness(look, Expression.CALM, True)}, 20)

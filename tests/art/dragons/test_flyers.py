from functools import cache
from itertools import pairwise, product

import pygame
import pytest

from game.art.dragons import motion, portraits
from game.art.dragons.breeds import BUILDS
from game.art.dragons.flyer import Flyer
from game.art.dragons.motion import BEAT, DOWNSTROKE, Poise, flying
from game.art.dragons.plumage import Plumage
from game.art.dragons.shots import CLOSE, STOOPING, WIDE
from game.art.drawing.canvas import Canvas, Cutout, Gauge
from game.rules.dragons import Breed
from game.rules.favors import Favor, Rank, Token
from game.rules.sides import LEFT, RIGHT
from game.storage.content import roll_of_arms
from tests.maps import differing
from tests.pictures import assert_all_differ, painted

pytestmark = pytest.mark.usefixtures("display")

SCALE = 0.25
SEAT = 800 + 560j
LOOK = roll_of_arms()[0].look
ZONES = pygame.FRect(-4, -150, 84, 88)  # from the seat: helm and chest, above the saddle's horns
WHOLE = WIDE._replace(knight=1, dragon=1)  # as large as the figures below are reckoned
MOVES = (
    *(flying(0, (), pitch, pitch) for pitch in (-35, -20, 0, 30)),
    *(Poise(phase / 8, 1, pitch) for phase, pitch in product(range(8), (-35, 0, 30))),
    *(Poise(pitch=pitch, roar=1) for pitch in (0, 20)),
)


@cache
def flyer(breed, side=LEFT, favor=None, shot=WHOLE):
    return Flyer(side, breed, LOOK, favor, shot, SCALE)


def picture(draw):
    surface = pygame.Surface((400, 280)).convert()
    surface.fill("magenta")
    draw(Canvas(surface, SCALE))
    return surface


def dragon(figure, poise, ridden=True):
    figure.rig.plumage.warm([poise])
    return picture(lambda canvas: figure.draw_dragon(canvas, SEAT, poise, ridden))


def silhouette(surface):
    mask = pygame.mask.from_threshold(surface, "magenta", (1, 1, 1, 255))
    mask.invert()
    return mask


@pytest.mark.parametrize("breed", Breed)
def test_helm_and_body_stand_clear_and_the_dragon_is_in_one_piece(breed):
    zones = Canvas(None, SCALE).pixels(ZONES.move(SEAT.real, SEAT.imag))
    close = CLOSE[LEFT]
    for shot, poises in ((WHOLE, MOVES), (close, close.poises[::4] + close.poises[-6:])):
        for poise in poises:
            shape = silhouette(dragon(flyer(breed, shot=shot), poise))
            assert not shape.overlap_area(pygame.Mask(zones.size, fill=True), zones.topleft), poise
            assert len(shape.connected_components(12)) == 1, poise


def test_every_breed_has_its_own_silhouette():
    shapes = [silhouette(dragon(flyer(breed), Poise())) for breed in Breed]
    for one, other in product(shapes, shapes):
        shared = one.overlap_area(other, (0, 0))
        assert one is other or shared < 0.75 * (one.count() + other.count() - shared)


def test_a_wing_sweeps_down_spread_and_comes_up_folded():
    plumage = flyer(Breed.FIREDRAKE).rig.plumage
    plumage.warm(stroke := [Poise(DOWNSTROKE * step / 4, 1) for step in range(5)])
    tips = [plumage.at(poise).tips[1].imag for poise in stroke]
    assert tips == sorted(tips)
    assert tips[0] < -300 < 300 < tips[-1]
    assert (
        motion.spreads(Poise(0.2, 1))[1].fold < 0.05 < 0.4 < motion.spreads(Poise(0.7, 1))[1].fold
    )


def test_wings_never_jump_however_the_beats_fall():
    beats = (100, 350, 350 + BEAT, 2000, 2900)
    held = [motion.spreads(flying(time, beats))[1] for time in range(0, 4400, 4)]
    assert max(abs(b.arm - a.arm) for a, b in pairwise(held)) < 8
    assert held[0] == held[-1]


def test_the_tail_follows_a_change_of_pitch_late():
    steady, turning = (motion.bends(flying(0, (), 20, was), 1) for was in (20, 0))
    assert turning[:5] == steady[:5]
    assert turning[-1] > steady[-1] + 10


def test_each_move_and_an_empty_saddle_can_be_seen():
    figure = flyer(Breed.IRONBACK)
    glide = dragon(figure, Poise())
    for poise in (motion.roaring(Poise(), 500), motion.flinching(Poise(), 150), Poise(bank=1)):
        assert differing(glide, dragon(figure, poise), 40) > 1000
    empty = dragon(figure, Poise(), ridden=False)
    assert 0 < differing(glide, empty) < 200


def test_a_left_facing_dragon_has_the_same_shape_but_is_lit_anew():
    right = dragon(flyer(Breed.FIREDRAKE), Poise())
    left = dragon(flyer(Breed.FIREDRAKE, RIGHT), Poise())
    mirrored = pygame.transform.flip(left, True, False)
    one, other = silhouette(right), silhouette(mirrored)
    assert one.overlap_area(other, (0, 0)) > 0.93 * one.count()
    assert differing(right, mirrored, 20) > 0.1 * one.count()


@pytest.mark.parametrize("rank", [Rank.PEASANT, Rank.TRADESWOMAN, Rank.MERCHANT])
def test_a_dragon_wears_a_ladys_colours(rank):
    plain = flyer(Breed.STORMWYRM)
    favored = flyer(Breed.STORMWYRM, LEFT, Favor(rank, Token.COLOURS))
    assert differing(dragon(plain, Poise()), dragon(favored, Poise()), 20) > 100


@pytest.mark.parametrize("breed", Breed)
def test_drawing_a_dragon_bakes_nothing_though_its_wings_are_not_ready(breed, monkeypatch):
    figure = flyer(breed)
    monkeypatch.delattr(Cutout, "turned")
    monkeypatch.delattr("game.art.drawing.pen.Pen.__init__")
    beat = (Poise(phase / 24, 1) for phase in range(24))
    for poise in (*beat, *MOVES, Poise(0.3, 0.5, 90, 1, -1, -90, 1, 1)):
        drawn = picture(lambda canvas, poise=poise: figure.draw_dragon(canvas, SEAT, poise, False))
        assert silhouette(drawn).count() > 2500


def test_wings_glide_until_they_are_baked_and_then_beat_from_the_top():
    plumage = Plumage(Gauge(0.05), BUILDS[Breed.STORMWYRM], ())
    glide, top, down = plumage.at(Poise()), Poise(0, 1), Poise(DOWNSTROKE, 1)
    assert plumage.at(Poise(DOWNSTROKE / 2, 1)) is glide
    plumage.warm([top, down])
    assert [plumage.at(poise) is glide for poise in (down, top, down)] == [True, False, False]


@pytest.mark.parametrize("shot", [WIDE, CLOSE[LEFT]])
def test_a_shot_has_wings_for_every_dive_that_it_shows(shot):
    plumage = Plumage(Gauge(0.02), BUILDS[Breed.STORMWYRM], shot.poises)
    plumage.warm(poise for poise in shot.poises if poise.tuck)
    dives = (plumage.at(flying(0, (), pitch)) for pitch in range(-11, STOOPING - 1, -1))
    assert plumage.at(Poise()) not in [*dives]


def test_the_wingtips_draw_vapour_in_a_dive():
    figure, dive = flyer(Breed.FIREDRAKE), flying(0, (), -35, -35)
    figure.rig.plumage.warm([dive])
    assert figure.rig.plumage.at(dive) is figure.rig.plumage.at(dive._replace(tuck=0.97))
    longer, shorter = (
        silhouette(dragon(figure, dive._replace(tuck=tuck))).get_bounding_rects()[0].top
        for tuck in (1, 0.97)
    )
    assert longer < shorter


@pytest.mark.parametrize(
    ("bounds", "painter"),
    [((-120, -100, 120, 100), portraits.card), ((-52, -52, 52, 52), portraits.emblem)],
)
def test_portraits_fit_their_frames_and_differ(bounds, painter):
    assert_all_differ({breed: painted(bounds, 0.5, painter, breed) for breed in Breed}, 700)

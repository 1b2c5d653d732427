"""Portraits, ladies and judges, judged by their pixels. `painted` holds each to its bounds."""

from itertools import product

import numpy as np
import pytest
from msgspec.structs import fields

from game.art.people.expressions import Expression
from game.art.people.judges import JUDGE, Manner, judge
from game.art.people.judges_cat import deputy
from game.art.people.ladies import LADY, LADY_HAND, lady, lady_bust
from game.art.people.portrait import portrait
from game.art.things.symbols import jail_bars
from game.campaign.arms import Arms, Crest, Tincture
from game.campaign.face import Beard, Face, Hair, Hairstyle, Skin, random_face
from game.campaign.knight import Coat, Knight, Look
from game.rules.dice import Dice
from game.rules.favors import Rank
from game.rules.judges import Temperament
from tests.pictures import LADY_BUST, PORTRAIT, assert_all_differ, changed, painted

pytestmark = pytest.mark.usefixtures("display")

DAME = Face(dame=True)


def likeness(face, *args, field=Tincture.AZURE, scale=1):
    knight = Knight("Sir Test", Look(Arms(field), Crest.FAN, Coat.BAY), face)
    return painted(PORTRAIT, scale, portrait, knight, *args)


@pytest.mark.parametrize("trait", fields(Face), ids=lambda trait: trait.name)
def test_every_value_of_a_trait_shows(trait):
    values = (False, True) if trait.type is bool else trait.type
    assert_all_differ({value: likeness(Face(**{trait.name: value})) for value in values}, 8)


@pytest.mark.parametrize("face", [DAME, Face(beard=Beard.FULL)], ids=["dame", "bearded"])
def test_every_expression_shows_at_a_third_of_the_size(face):
    assert_all_differ({mood: likeness(face, mood, scale=1 / 3) for mood in Expression}, 30)


def test_a_blink_moves_nothing_but_the_eyes():
    shut = changed(*(likeness(DAME, Expression.PROUD, blink) for blink in (False, True)))
    xs, ys = np.nonzero(shut)
    assert shut.sum() > 80
    assert np.ptp(xs) < 70
    assert np.ptp(ys) < 25


def test_the_surcoat_is_in_the_livery():
    blue, red = (likeness(DAME, field=field) for field in (Tincture.AZURE, Tincture.GULES))
    assert changed(blue, red).sum() > 4000


@pytest.mark.parametrize("style", Hairstyle)
def test_hair_stays_in_the_frame_as_the_head_lifts_and_bows(style):
    face = Face(hairstyle=style, beard=Beard.FORKED)
    moods = (Expression.PROUD, Expression.DOWNCAST)
    assert_all_differ({mood: likeness(face, mood) for mood in moods}, 1000)


def test_sixteen_knights_in_one_livery_are_told_apart_when_small():
    faces = [random_face(Dice(f"face {n}"), dame=n % 3 == 0) for n in range(16)]
    assert_all_differ({face: likeness(face, scale=1 / 3) for face in faces}, 200)


def test_a_prisoner_is_seen_through_the_bars():
    covered = (painted(PORTRAIT, 1, jail_bars)[..., 3] > 200).mean()
    assert 0.2 < covered < 0.5


@pytest.mark.parametrize(
    ("painter", "bounds", "scale"), [(lady, LADY, 0.3), (lady_bust, LADY_BUST, 1)]
)
def test_rank_face_and_feeling_all_show_in_a_lady(painter, bounds, scale):
    def seen(rank, face=DAME, mood=Expression.CALM):
        return painted(bounds, scale, painter, rank, face, mood)

    assert_all_differ({rank: seen(rank) for rank in Rank}, 2000)
    other = Face(dame=True, skin=Skin.DARK, hair=Hair.BLACK)
    for rank in Rank:
        assert (
            changed(seen(rank, mood=Expression.PROUD), seen(rank, other, Expression.DOWNCAST)).sum()
            > 500
        )


def test_a_token_hangs_from_the_ladys_fingertips():
    alpha = painted(LADY, 1, lady, Rank.NOBILITY, DAME)[..., 3]
    x, y = int(LADY_HAND.real - LADY[0]), int(LADY_HAND.imag - LADY[1])
    assert alpha[x, y] == 255
    assert not alpha[x - 20 :, y + 25 :].any()


def test_every_judge_and_manner_is_told_apart_at_a_quarter_of_the_size():
    sittings = product(Temperament, Manner)
    assert_all_differ({each: painted(JUDGE, 0.25, judge, *each) for each in sittings}, 300)


def test_the_cat_wears_each_judges_hat_and_keeps_within_the_niche():
    niche = (-226, -500, 226, 24)
    assert_all_differ({each: painted(niche, 0.25, deputy, each) for each in Temperament}, 200)

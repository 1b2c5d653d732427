"""Shields, cloth, charges and crests, judged by their pixels."""

from itertools import combinations, product

import numpy as np
import pygame
import pytest

from game.art.arms.crests import crest
from game.art.arms.heraldry import PIGMENTS, charge, cloth, shield
from game.art.drawing.pen import Pen
from game.campaign.arms import Arms, Charge, Crest, Division, Ordinary, Tincture, amend

pytestmark = pytest.mark.usefixtures("display")

OR, ARGENT, GULES, AZURE, VERT, SABLE, PURPURE = Tincture
MIDDLE = 140
CHARGES = list(Charge)[1:]
DIVIDED = [Arms(ARGENT, division, AZURE) for division in list(Division)[1:]]
BANDED = [Arms(ARGENT, ordinary=o, ordinary_tincture=AZURE) for o in list(Ordinary)[1:]]
LION = Arms(AZURE, charge=Charge.LION)


def picture(painter, *args, **placing):
    """Red, green, blue and alpha by x and y, with the origin at MIDDLE."""
    pen = Pen()
    with pen.at(complex(MIDDLE, MIDDLE), **placing):
        painter(pen, *args)
    surface, corner = pen.rasterise()
    page = pygame.Surface((2 * MIDDLE, 2 * MIDDLE), pygame.SRCALPHA)
    page.blit(surface, (corner.real, corner.imag))
    planes = pygame.surfarray.array3d(page), pygame.surfarray.array_alpha(page)
    return np.dstack(planes).astype(int)


def painted(pixels, tincture):
    return abs(pixels - tuple(pygame.Color(PIGMENTS[tincture]))).max(axis=2) < 24


def reach(pixels):
    xs, ys = np.nonzero(pixels[..., 3] > 127)
    return xs.min() - MIDDLE, ys.min() - MIDDLE, xs.max() + 1 - MIDDLE, ys.max() + 1 - MIDDLE


def assert_distinct(masks):
    for one, other in combinations(masks, 2):
        assert (one ^ other).sum() > 0.2 * (one | other).sum()


def test_every_division_and_ordinary_makes_its_own_shield():
    shields = [picture(shield, arms) for arms in DIVIDED + BANDED]
    for pixels, tincture in product(shields, (ARGENT, AZURE)):
        assert painted(pixels, tincture).sum() > 600
    assert_distinct(painted(pixels, AZURE) for pixels in shields)


@pytest.mark.parametrize("arms", DIVIDED, ids=lambda arms: arms.division)
def test_the_first_tincture_holds_the_dexter_chief(arms):
    assert painted(picture(cloth, arms), ARGENT)[MIDDLE - 33, MIDDLE - 46]


def test_divisions_and_ordinaries_run_to_the_edge_of_the_cloth():
    for arms in DIVIDED + [arms for arms in BANDED if arms.ordinary != Ordinary.BORDURE]:
        pixels = picture(cloth, arms)
        assert pixels[..., 3].min() == 255
        rim = painted(pixels, AZURE)
        rim[3:-3, 3:-3] = False
        assert rim.any()


def test_every_charge_has_its_own_outline_and_keeps_to_its_square():
    charges = [picture(charge, each, PURPURE) for each in CHARGES]
    for pixels in charges:
        assert 40 < max(map(abs, reach(pixels))) <= 49
        assert painted(pixels, PURPURE).sum() > 0.4 * (pixels[..., 3] > 127).sum()
    assert_distinct(painted(pixels, PURPURE) for pixels in charges)


@pytest.mark.parametrize("tincture", Tincture)
def test_a_charge_wears_its_tincture(tincture):
    pixels = picture(charge, Charge.ESCALLOP, tincture)
    assert max(Tincture, key=lambda each: painted(pixels, each).sum()) == tincture


@pytest.mark.parametrize(("ordinary", "count"), list(product(Ordinary, (1, 3))))
def test_charges_are_drawn_on_the_ground_that_the_rule_judged(ordinary, count):
    arms = amend(Arms(AZURE, charge=Charge.ROSE, count=count), ordinary=ordinary)
    ground = arms.ordinary_tincture if arms.charge_on_ordinary else arms.field
    bare = picture(cloth, amend(arms, charge=Charge.NONE))
    roses = abs(picture(cloth, arms) - bare).max(axis=2) > 60
    assert roses.sum() > 100
    assert painted(bare, ground)[roses].mean() > 0.98


@pytest.mark.parametrize(("angle", "stretch"), [(0, 1), (20, 1), (20, -1), (-9, 0.7)])
def test_a_charge_on_cloth_follows_the_pen(angle, stretch):
    sewn = picture(cloth, LION, angle=angle, stretch=stretch)[90:190, 90:190]
    drawn = picture(charge, Charge.LION, ARGENT, angle=angle, stretch=stretch)[90:190, 90:190]
    lion, expected = ~painted(sewn, AZURE), drawn[..., 3] > 40
    assert (lion & expected).sum() > 0.8 * (lion | expected).sum()


@pytest.mark.parametrize("stretch", [1, -1])
def test_a_shield_is_lit_from_the_right_whichever_way_it_faces(stretch):
    row = picture(shield, Arms(ARGENT), stretch=stretch)[:, MIDDLE - 20].sum(axis=1)
    assert row[MIDDLE - 40] < row[MIDDLE + 40] - 60


def test_every_crest_has_its_own_outline_in_the_livery_and_fits_the_helm():
    crests = [picture(crest, each, Arms(PURPURE, charge=Charge.KEY)) for each in Crest]
    for pixels in crests:
        left, top, right, bottom = reach(pixels)
        assert -52 <= top < -40
        assert right - left <= 74
        assert 0 < bottom <= 5
        assert min(painted(pixels, PURPURE).sum(), painted(pixels, ARGENT).sum()) > 40
    assert_distinct(pixels[..., 3] > 127 for pixels in crests)

"""Every word of the vocabulary paints something of its own, inside the frame."""

from itertools import cycle, pairwise

import pytest

from game.art.miniatures.blocking import block
from game.art.miniatures.lights import lit
from game.art.miniatures.players import player
from game.art.miniatures.props import thing
from game.art.miniatures.theatre import miniature
from game.campaign.face import Expression
from game.campaign.miniature import (
    Attire,
    Cast,
    Facing,
    Figure,
    Light,
    Miniature,
    Placed,
    Pose,
    Prop,
    Role,
    Setting,
    Spot,
)
from game.rules.favors import Rank
from game.storage.content import roll_of_arms
from tests.pictures import MINIATURE, assert_all_differ, changed, painted

pytestmark = pytest.mark.usefixtures("display")

HERO, OTHER = (entry.knight for entry in roll_of_arms()[:2])
CAST = Cast(HERO)
WINGS = (-200, -300, 200, 24)


def staged(scene, cast=CAST):
    return painted(MINIATURE, 0.25, miniature, scene, cast)


def alone(figure, cast=CAST, repeat=0, scale=0.25):
    return painted(WINGS, scale, player, figure, cast, repeat)


def test_each_setting_is_its_own_and_fills_the_frame():
    pictures = {setting: staged(Miniature(setting)) for setting in Setting}
    assert_all_differ(pictures, 4000)
    assert all(pixels[4:-4, 4:-4, 3].min() > 240 for pixels in pictures.values())


def test_each_light_is_its_own_and_night_is_darkest():
    pictures = {light: staged(Miniature(Setting.ROAD, light)) for light in Light}
    assert_all_differ(pictures, 2000)
    assert min(Light, key=lambda light: pictures[light][..., :2].mean()) is Light.NIGHT


def test_after_dark_flames_keep_their_colour_and_windows_are_lit():
    flame, window, wall = lit("#f8a83a #4a3a58 #d9c8b0", Light.NIGHT, indoors=False).split()
    assert (flame, window) == ("#f8a83a", "#ffd870") and wall < "#a"


def test_each_role_is_its_own():
    assert_all_differ({role: alone(Figure(role)) for role in Role}, 250)


@pytest.mark.parametrize("role", [Role.HERO, Role.QUEEN])
def test_each_pose_is_its_own_in_plate_and_in_a_gown(role):
    poses = [pose for pose in Pose if role is Role.HERO or pose is not Pose.CHARGING]
    assert_all_differ({pose: alone(Figure(role, pose)) for pose in poses}, 100)


def test_each_attire_and_mood_shows():
    assert_all_differ({each: alone(Figure(Role.HERO, attire=each)) for each in Attire}, 100)
    assert_all_differ(
        {each: alone(Figure(Role.SQUIRE, mood=each), scale=1) for each in Expression}, 30
    )


def test_each_prop_is_its_own_on_the_floor():
    assert_all_differ({p: painted(WINGS, 0.3, thing(p, HERO.look).set_down) for p in Prop}, 20)


def test_whatever_is_portable_shows_in_the_hand():
    poses = (Pose.OFFERING, Pose.THREATENING, Pose.KNEELING)
    empty = {pose: alone(Figure(Role.MONK, pose)) for pose in poses}
    for prop, pose in zip([prop for prop in Prop if prop.portable], cycle(poses)):
        assert changed(alone(Figure(Role.MONK, pose, holding=prop)), empty[pose]).sum() > 15, prop


def test_the_cast_changes_its_own_roles_and_no_others():
    other = Cast(OTHER, HERO, HERO, OTHER.face, Rank.TRADESWOMAN)
    roles = (Role.HERO, Role.RIVAL, Role.ALLY, Role.LADY, Role.SQUIRE, Role.KING, Role.STRANGER)
    recast = [r for r in roles if changed(alone(Figure(r)), alone(Figure(r), other)).any()]
    assert recast == list(roles[:5])


def test_a_crowd_of_one_role_are_not_twins():
    assert_all_differ({n: alone(Figure(Role.PEASANT), repeat=n) for n in range(4)}, 100)


def test_a_full_stage_stays_in_its_frame():
    figures = (Figure(Role.GHOST), Figure(Role.HERO, Pose.LYING, at=Spot.FAR_LEFT))
    props = (Placed(Prop.DRAGON, Spot.FAR_RIGHT), Prop.CROWN)
    full, bare = staged(Miniature(Setting.HALL, Light.DAY, figures, props)), Miniature(Setting.HALL)
    assert changed(full, staged(bare)).sum() > 2000


@pytest.mark.parametrize(
    ("count", "facings"), [(1, [1]), (2, [1, -1]), (3, [1, -1, -1]), (4, [1, 1, -1, -1])]
)
def test_figures_stand_apart_in_order_and_face_inward(count, facings):
    marks, _ = block([Figure(Role.MONK)] * count, [])
    assert [mark.facing for mark in marks] == facings
    assert all(b.x - a.x >= a.breadth + b.breadth for a, b in pairwise(marks))


def test_a_writer_may_place_and_turn_a_figure():
    (first, second), _ = block(
        [Figure(Role.MONK, at=Spot.RIGHT, facing=Facing.RIGHT), Figure(Role.NUN)], []
    )
    assert second.x < 280 < first.x and first.facing == second.facing == 1


def test_a_small_prop_goes_between_two_figures_and_a_beast_beside_them():
    pair = [Figure(Role.MONK)] * 2
    (left, right), (anvil,) = block(pair, [(Prop.ANVIL, 40)])
    assert left.x < anvil.x < right.x
    (left, right), (horse,) = block(pair, [(Prop.HORSE, 100)])
    assert right.x < horse.x and horse.facing == -1

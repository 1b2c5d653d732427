"""Faces as data: how they are drawn by lot, and how they are stored."""

import msgspec
import pytest

from game.campaign.face import Age, Beard, Face, Hair, Hairstyle, Mark, random_face
from game.rules.dice import Dice

MEN, WOMEN = ([random_face(Dice(str(n)), dame) for n in range(300)] for dame in (False, True))


def test_the_same_dice_give_the_same_face():
    assert random_face(Dice("7"), dame=True) == WOMEN[7]


def test_no_two_in_a_grand_tournament_are_twins():
    assert len(set(MEN[:64])) == len(set(WOMEN[:64])) == 64


def test_dames_are_neither_bearded_nor_bald():
    assert {(face.dame, face.beard) for face in WOMEN} == {(True, Beard.NONE)}
    assert Hairstyle.BALD not in {face.hairstyle for face in WOMEN}


def test_the_old_alone_are_grey():
    for face in MEN + WOMEN:
        assert (face.age == Age.OLD) == (face.hair in (Hair.GREY, Hair.WHITE))


def test_the_boldest_marks_are_kept_for_named_knights():
    assert not {face.mark for face in MEN + WOMEN} & {Mark.PATCH, Mark.WOAD, Mark.CIRCLET}


def test_a_face_is_stored_as_what_differs_from_the_default():
    stored = b'{"beard":"forked"}'
    assert msgspec.json.encode(Face(beard=Beard.FORKED)) == stored
    assert msgspec.json.decode(stored, type=Face) == Face(beard=Beard.FORKED)


def test_a_misspelt_trait_is_named():
    with pytest.raises(msgspec.ValidationError, match="beerd"):
        msgspec.convert({"beerd": "full"}, Face)

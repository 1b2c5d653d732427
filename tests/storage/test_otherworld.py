import msgspec

from game.arena.skill import HANDS
from game.campaign.knight import Harness, Look, Nature, Saddle, Shaft, Steed
from game.storage.otherworld import otherworldly_knights


def test_every_nature_but_the_mortal_has_a_knight_who_can_ride():
    host = otherworldly_knights()
    assert {entry.look.nature for entry in host} == set(Nature) - {Nature.MORTAL}
    assert all(entry.skill in HANDS and entry.repute for entry in host)


def test_a_look_that_names_no_gear_is_a_mortal_in_plate_on_a_charger():
    look = msgspec.convert({"arms": {"field": "or"}, "crest": "fan", "coat": "bay"}, Look)
    gear = (look.harness, look.shaft, look.saddle, look.steed, look.nature)
    assert gear == (Harness.PLATE, Shaft.PAINTED, Saddle.MILITARY, Steed.CHARGER, Nature.MORTAL)

import pytest
from msgspec.structs import replace

from game.rules.blows import Strike, Zone
from game.rules.edges import NO_EDGE, handicap
from game.rules.favors import Favor, Rank, Token
from game.rules.rolls import Modifier
from tests.rules.loaded import Loaded, start

# Touch AC, Ride checks, lance damage.
TABLE = {
    "peasant": ("+1 cloth handkerchief", "+1 brass charm", "+1 crest saddle cloth"),
    "tradeswoman": ("+3 fine wool handkerchief", "+2 bronze charm", "+2 crest dressings"),
    "merchant": ("+5 silk handkerchief", "+4 silver charm", "+4 crest flag"),
    "aristocrat": ("+7 fine silk handkerchief", "+6 gold charm", "+6 crest flag and dressings"),
    "nobility": ("+10 fine silk handkerchief", "+8 gold charm", "+8 crest flag and dressings"),
    "royalty": ("+12 fine silk handkerchief", "+10 platinum charm", "+10 royal flag and dressings"),
}
every_rank = pytest.mark.parametrize("rank", Rank)


def cell(rank, column):
    bonus, name = TABLE[rank][column].split(" ", 1)
    return Modifier(name, int(bonus))


def clash(*faces, zone=Zone.BODY, **worn):
    """Both riders' blows and seats, when their dice fall alike."""
    match = start("friendly", **worn)
    meeting = match.meeting(((), ()))
    meeting = replace(meeting, winner=None, feet=0)
    blows = replace(match, dice=Loaded(*faces, *faces)).blows(meeting, (Strike(zone),) * 2)
    return blows, replace(match, dice=Loaded(20, 20)).seats(blows, ((), ()))


@every_rank
def test_a_handkerchief_raises_touch_ac_alone(rank):
    named = cell(rank, 0)
    (mine, theirs), _ = clash(20, 1, 1, favors=(Favor(rank, Token.HANDKERCHIEF), None))
    assert (theirs.touch_ac, theirs.touch_modifiers) == (9 + named.value, (named,))
    assert (theirs.attack.target, mine.touch_ac, mine.touch_modifiers) == (20, 9, ())


@every_rank
def test_a_charm_helps_the_ride_check(rank):
    named = cell(rank, 1)
    _, (mine, theirs) = clash(20, 1, 1, favors=(Favor(rank, Token.CHARM), None))
    assert named in mine.ride.modifiers
    assert (mine.ride.total, theirs.ride.total) == (31 + named.value, 31)


@every_rank
def test_colours_add_to_lance_damage_once(rank):
    named, favors = cell(rank, 2), (Favor(rank, Token.COLOURS), None)
    (mine, theirs), _ = clash(20, 1, 1, 1, 1, zone=Zone.HELM, favors=favors)
    assert (mine.lance_damage, mine.damage) == (8 + named.value, 16 + named.value)
    assert (mine.damage_modifiers, mine.broke) == ((named,), named.value >= 2)
    assert (theirs.lance_damage, theirs.damage, theirs.damage_modifiers) == (8, 16, ())


def test_under_touch_ac_is_a_miss_though_it_beats_full_ac():
    (_, theirs), _ = clash(12, 1, 1, favors=(Favor(Rank.ROYALTY, Token.HANDKERCHIEF), None))
    assert (theirs.attack.total, theirs.attack.target, theirs.touch_ac) == (20, 20, 21)
    assert not theirs.contact


def test_a_natural_20_beats_both():
    favors = (Favor(Rank.ROYALTY, Token.HANDKERCHIEF), None)
    (_, theirs), _ = clash(20, 1, 1, favors=favors, edges=(NO_EDGE, handicap(-10)))
    assert theirs.attack.total == 18
    assert theirs.injured


def test_a_handicap_is_named_on_attack_and_ride_beside_a_favor():
    favors = (Favor(Rank.PEASANT, Token.CHARM), None)
    blows, seats = clash(20, 1, 1, favors=favors, edges=(handicap(3), handicap(-2)))
    assert [blow.attack.total for blow in blows] == [31, 26]
    assert [seat.ride.total for seat in seats] == [35, 29]
    assert Modifier("handicap", 3) in set(blows[0].attack.modifiers) & set(seats[0].ride.modifiers)
    assert handicap(0) == NO_EDGE

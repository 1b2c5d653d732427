"""The Road's all-out joust, ridden as a pass."""

import pytest
from msgspec.structs import replace

from game.rules.blows import Strike, Zone
from game.rules.match import Outcome, Reason
from game.rules.road.fighters import Mount
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT
from tests.rules.loaded import KNIGHT, start

PLAIN = Strike(Zone.BODY)
ARMOUR, CONSTITUTION = 16, 14
SURE, DOOMED = (Modifier("seat", 6),), (Modifier("seat", -40),)


class Named:
    """Saving rolls of 2 and 4. Combat dice show one face for the left and one for the right."""

    def __init__(self, faces, side=None):
        self.faces, self.side = faces, side

    def within(self, name):
        return Named(self.faces, name if name in (LEFT, RIGHT) else self.side)

    def roll(self, sides, name):
        assert sides == 6
        return self.faces[self.side] if "combat" in name else 2 if "first" in name else 4


def joust(strikes=(PLAIN, PLAIN), seats=(SURE, SURE), faces=(3, 3), **fields):
    match = start("road", dice=Named(faces), **fields)
    meeting = match.meeting(((), ()))
    blows = match.blows(meeting, strikes)
    return match.after(meeting, blows, match.seats(blows, seats))


def named(roll):
    return {modifier.name: modifier.value for modifier in roll.modifiers}


def test_no_d20_is_thrown_and_nothing_is_scored():
    match = joust(seats=(SURE, DOOMED))
    (ridden,) = match.passes
    assert (ridden.meeting.rolls, ridden.meeting.feet, match.lances) == (None, 0, (0, 0))
    assert not any(blow.attack for blow in ridden.blows)
    assert not any(seat.ride or seat.tumble or seat.vault for seat in ridden.seats)


def test_aim_strike_and_seat_are_named_on_the_saving_roll_and_the_total():
    hands = (Modifier("aim", 5), Modifier("late strike", -4))
    strikes = Strike(Zone.HELM, covered=True, modifiers=hands), PLAIN
    fought = joust(strikes, mounts=(Mount.DESTRIER, Mount.ROUNCY)).passes[0].toll.fought
    assert named(fought.saves[RIGHT]) == {
        "Jousting": 17,
        "seat": 6,
        "shield": 4,
        "foe’s aim": -5,
        "foe’s strike": 4,
    }
    assert named(fought.totals[LEFT]) == {"destrier": 16, "aim": 2, "late strike": -2}
    assert named(fought.totals[RIGHT]) == {"rouncy": 4}


def test_the_saving_roll_is_on_strength_for_a_knight_without_the_trait():
    match = joust(sheets=(replace(KNIGHT, jousting=0), KNIGHT))
    assert named(match.passes[0].seats[LEFT].save)["Strength"] == 16


@pytest.mark.parametrize(("seat", "falls"), [(-3, False), (-4, True)])
def test_a_failed_roll_unhorses_and_the_fight_goes_on(seat, falls):
    match = joust(seats=(SURE, (Modifier("seat", seat),)))
    assert match.outcome == (Outcome(LEFT, Reason.SWORDS) if falls else None)


@pytest.mark.parametrize(
    ("seats", "faces", "damage"),
    [
        ((SURE, SURE), (6, 1), (0, 20 - ARMOUR)),
        ((SURE, DOOMED), (4, 4), (0, 24 - ARMOUR)),
        ((DOOMED, DOOMED), (3, 4), (24 - ARMOUR, 20 - ARMOUR)),
    ],
)
def test_who_fails_takes_the_whole_total_and_who_passes_a_difference(seats, faces, damage):
    match = joust(seats=seats, faces=faces)
    assert match.passes[0].toll.fought.damage == damage
    shares = [lethal / KNIGHT.hit_points for lethal in match.lethal]
    assert shares == pytest.approx([lost / CONSTITUTION for lost in damage], abs=0.012)


@pytest.mark.parametrize("wounds", [(0, 0), (0, 30)])
def test_a_knight_with_no_constitution_left_is_out_but_not_dead(wounds):
    match = joust(seats=(SURE, DOOMED), faces=(6, 1), wounds=wounds)
    assert match.outcome == Outcome(LEFT, Reason.WOUNDS)


def test_a_pass_that_does_no_damage_leaves_old_wounds_as_they_were():
    assert joust(lethal=(17, 40)).lethal == (17, 40)


@pytest.mark.parametrize("zone", [None, Zone.HORSE])
def test_a_point_off_the_rider_forces_no_roll_and_has_no_adds(zone):
    (ridden,) = joust((Strike(zone), PLAIN), (SURE, DOOMED)).passes
    assert ridden.seats[RIGHT] is None
    assert ridden.toll.fought.totals[LEFT].total == 4 * 3


def test_a_pure_knights_blessing_is_one_more_die():
    totals = joust(blessed=(True, False)).passes[0].toll.fought.totals
    assert [len(total.faces) for total in totals] == [5, 4]

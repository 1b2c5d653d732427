"""The sky's rules, against figures worked out by hand. The knight has touch AC 9 and AC 20."""

import pytest
from msgspec.structs import replace

from game.rules.blows import Strike, Zone
from game.rules.bribes import Terms
from game.rules.dice import Dice
from game.rules.dragons import Breed, Dragon
from game.rules.events import EVENTS, SKY_EVENTS
from game.rules.favors import Favor, Rank, Token
from game.rules.formats import FORMATS, SKY_COMBATS, SKY_FORMATS
from game.rules.judges import Temperament
from game.rules.kit import Kind, borrowed, forfeit, kit_for
from game.rules.match import Match, Reason
from game.rules.meeting import MIDWAY
from game.rules.rolls import Modifier
from game.rules.seats import Landing
from tests.rules.loaded import KNIGHT, Loaded

DRAGON = Dragon("Pyrrha", Breed.FIREDRAKE, "", 160, 1, 1, 1, seat=-6)
BODY, AIR = Strike(Zone.BODY), Strike(None)
FELLING = (20, 4, 5, 1)  # a natural 20 for 15 damage, and a 1 on the Ride check


def flown(*faces, strike=BODY, format="sky-friendly", foe=DRAGON, **fields):
    """One pass, in which only the left rider strikes."""
    format = (SKY_FORMATS | SKY_COMBATS)[format]
    match = Match(format, (KNIGHT, KNIGHT), Loaded(*faces), dragons=(DRAGON, foe), **fields)
    blows = match.blows(MIDWAY, (strike, AIR))
    return match.after(MIDWAY, blows, match.seats(blows, ((), ())))


@pytest.mark.parametrize(("feet", "bonus"), [(150, 15), (160, 16), (200, 20)])
def test_each_ten_feet_of_the_foes_fly_speed_is_one_ac_and_one_touch_ac(feet, bonus):
    blow = flown(10, foe=replace(DRAGON, fly_speed=feet)).passes[0].blows[0]
    assert (blow.touch_ac, blow.attack.target) == (9 + bonus, 20 + bonus)
    assert blow.ac_modifiers == blow.touch_modifiers == (Modifier("fly speed", bonus),)


def test_a_favor_counts_on_top_of_fly_speed():
    favors = (None, Favor(Rank.MERCHANT, Token.HANDKERCHIEF))
    assert flown(10, favors=favors).passes[0].blows[0].touch_ac == 9 + 16 + 5


@pytest.mark.parametrize(
    ("feet", "dive", "bonus"),
    [(160, 0, 8), (160, 0.5, 12), (160, 0.99, 15), (160, 1, 16), (160, 2, 16), (150, 0, 7)],
)
def test_airspeed_runs_from_half_of_that_figure_to_all_of_it(feet, dive, bonus):
    assert replace(DRAGON, fly_speed=feet).airspeed(dive) == Modifier("airspeed", bonus)


@pytest.mark.parametrize(("dice", "damage", "dc"), [((1, 1), 8, 12), ((4, 5), 15, 15)])
def test_the_ride_dc_is_ten_and_a_third_of_the_damage(dice, damage, dc):
    blow = flown(20, *dice, 20).passes[0].blows[0]
    assert (blow.damage, blow.ride_dc) == (damage, dc)


@pytest.mark.parametrize(("natural", "falls"), [(10, False), (9, True)])
def test_a_dragon_is_a_hard_seat(natural, falls):
    seat = flown(20, 4, 5, natural).passes[0].seats[1]
    assert seat.ride.modifiers == (Modifier("Ride", 11), Modifier("hard seat", -6))
    assert seat.unhorsed == falls


def test_a_fall_is_ten_lethal_dice_and_the_blow_is_still_nonlethal():
    match = flown(*FELLING, 1, *[6] * 12)
    seat = match.passes[0].seats[1]
    assert (seat.landing, seat.fall_dice, seat.fall_damage) == (Landing.HARD, (6,) * 10, 60)
    assert (match.lethal, match.wounds, match.lances) == ((0, 60), (0, 15), (3, 0))
    assert match.dice.thrown[-10:] == [6] * 10


def test_a_tumble_takes_away_one_die():
    match = flown(20, 4, 5, 9, 20, *[2] * 12)
    assert match.passes[0].seats[1].landing is Landing.ROLLING
    assert match.lethal == (0, 18)


def test_a_charm_takes_away_the_harm_but_not_the_foes_lances():
    match = flown(*FELLING, charms=(False, True))
    seat = match.passes[0].seats[1]
    assert (seat.landing, seat.tumble, seat.fall_dice) == (Landing.FLOATING, None, ())
    assert (match.lethal, match.lances) == ((0, 0), (3, 0))


def test_a_second_fall_can_kill():
    match = flown(*FELLING, 1, *[6] * 12, lethal=(0, 35))
    assert (match.outcome.winner, match.outcome.reason) == (0, Reason.DEATH)


def test_every_format_of_the_lists_is_flown_and_no_other():
    assert set(SKY_FORMATS) == {f"sky-{name}" for name in FORMATS if name != "exhibition"}
    assert set(SKY_COMBATS) == {"sky-duel", "sky-defence"}
    match = flown(*FELLING, format="sky-duel")
    assert (match.outcome.reason, match.lances) == (Reason.SWORDS, (0, 0))
    assert match.plight(1).health.hit_points == 85 - 10


@pytest.mark.parametrize(
    ("name", "fees", "first"),
    [
        ("friendly", (2_000, 5_000), 4_000),
        ("elimination-16", (10_000, 50_000), 80_000),
        ("grand", (80_000, 150_000), 800_000),
    ],
)
def test_stakes_and_prizes_are_ten_times_once_and_entry_needs_30_reputation(name, fees, first):
    event = SKY_EVENTS[name]
    assert (event.fees, event.prize(1, fees[0])) == (fees, first)
    assert (event.reputation, EVENTS[name].reputation) == (30, 0)
    assert all(each.format.sky for each in event.rounds)


def test_a_bribe_costs_no_more_in_the_sky():
    assert Terms(KNIGHT, Temperament.GREEDY, SKY_FORMATS["sky-elimination"]).price(5) == 100
    assert Terms(KNIGHT, Temperament.GREEDY, SKY_FORMATS["sky-grand-final"]).price(5) == 1_000


def test_no_mount_is_the_courtesy_gift_and_no_horse_is_borrowed():
    kit = kit_for(4)
    given = {forfeit(kit, Dice(str(seed)), flying=True).kind for seed in range(200)}
    assert given == {item.kind for item in kit} - {Kind.HORSE}
    horseless = tuple(item for item in kit if item.kind is not Kind.HORSE)
    assert borrowed(horseless).ride and not borrowed(horseless, flying=True).ride

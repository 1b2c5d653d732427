import pytest
from msgspec.structs import replace

from game.arena.charge import Charge, ride_match
from game.arena.computer import Computer
from game.arena.course import AIM_FROM, REACH, Course
from game.arena.flight.airspace import Airspace, Patch
from game.arena.flight.flight import TOO_STEEP
from game.arena.flight.route import Route
from game.arena.hands import STICK_REST
from game.arena.intents import Act, Intent
from game.arena.record import flights_of
from game.arena.tactics import Climb
from game.arena.unwatched import throw_match
from game.rules.dice import Dice
from game.rules.formats import SKY_COMBATS, SKY_FORMATS
from game.rules.match import Match, Reason, numbered
from game.rules.rolls import Modifier, summed
from tests.rules.loaded import KNIGHT
from tests.rules.test_sky import DRAGON

STILL = Airspace(750, -750, -3200)
COURSE = Course(6000, air=STILL)
EVERYWHERE = Patch(-7000, 7000, -900, 900, 1)
NOVICE, AVERAGE, EXPERT = map(Computer.standard, ("novice", "average", "expert"))


def terms(format=SKY_FORMATS["sky-elimination"], dragon=DRAGON):
    return Match(format, (KNIGHT, KNIGHT), Dice("flight"), dragons=(dragon, DRAGON))


def beating(nose=1, beats=COURSE.beats, late=0, act=Act.TILT):
    return [Intent(COURSE.launch_at, act, nose), *(Intent(at + late, Act.STRIKE) for at in beats)]


def fly(left, right=(), dragon=DRAGON, riders=(None, None), step=None, **air):
    charge = Charge(terms(dragon=dragon), Course(6000, air=STILL._replace(**air)), riders)
    given = [(side, each) for side, intents in enumerate((left, right)) for each in intents]
    for side, intent in sorted(given, key=lambda pair: pair[1].at):
        for time in range(charge.now, intent.at, step) if step else ():
            charge.advance(time)
        charge.act(side, intent)
    charge.finish()
    return charge.record


def crest(*arguments, **keywords):
    return fly(*arguments, **keywords).runs[0].flight.crest(AIM_FROM)


def test_true_beats_with_the_nose_up_climb_best_and_mashing_is_worse_than_nothing():
    mashing = beating(beats=range(COURSE.launch_at, AIM_FROM, 125))
    ways = (beating(), beating(late=95), beating(0), [], beating(-1))
    crests = [crest(way) for way in ways]
    assert crests == sorted(set(crests), reverse=True)
    assert crests[-2] < 0 < crests[2]
    assert crest(mashing) < crest([])


def test_a_stick_or_a_mouse_climbs_as_a_key_does():
    assert crest(beating(STICK_REST + 60, act=Act.POINT)) == crest(beating(1))
    assert crest(beating(STICK_REST, act=Act.POINT)) == crest(beating(0))


def test_the_flight_is_the_same_at_any_frame_rate():
    air = {"thermals": (Patch(-4700, -4200, -900, 300, 0.6),)}
    assert crest(beating(0), step=7, **air) == crest(beating(0), **air)


def test_nobody_passes_the_ceiling_or_the_floor():
    record = fly(beating(), beating(-1), thermals=(EVERYWHERE._replace(right=0),), floor=-400)
    assert [flight.height(AIM_FROM) for flight in flights_of(record.runs)] == [750, -400]


def test_height_becomes_airspeed_and_the_two_meet_lance_to_lance():
    aims = [Intent(AIM_FROM, Act.POINT, -45)]
    record = fly(beating(beats=COURSE.beats[:5]) + aims, aims)
    airspeeds = [blow.attack.modifiers[-3] for blow in record.blows]
    assert airspeeds == [Modifier("airspeed", 16), Modifier("airspeed", 8)]
    left, right = flights_of(record.runs)
    at = COURSE.impact_at
    assert left.height(at) == pytest.approx(right.height(at))
    assert right.place(at) - left.place(at) == pytest.approx(REACH)


def test_a_foe_who_climbs_too_takes_speed_away_and_one_who_sinks_makes_the_dive_too_steep():
    mine = beating(beats=COURSE.beats[:5])
    rushes = [fly(mine, theirs).runs[0].flight.rush for theirs in (mine, [], beating(-1))]
    assert rushes[0] < 1 < rushes[1] < rushes[2]
    assert rushes[2] > TOO_STEEP


def test_the_steeper_the_dive_the_more_the_lance_sways():
    def sway(nose):
        heights = fly([*beating(nose), Intent(AIM_FROM, Act.POINT, -45)]).runs[0].heights[-150:]
        return max(heights) - min(heights)

    assert sway(-1) < sway(0.3) < sway(1) / 2


def test_thermals_lift_and_gusts_carry_both_dragon_and_lance():
    down = EVERYWHERE._replace(strength=-0.5)
    assert crest([], gusts=(down,)) < crest([]) < crest([], thermals=(EVERYWHERE,))
    assert fly([], gusts=(down,)).runs[0].heights[-1] < fly([]).runs[0].heights[-1] - 10


def test_each_figure_of_handling_tells():
    def flight(**handling):
        return fly(beating(0), dragon=replace(DRAGON, **handling)).runs[0].flight

    assert flight(climb=1.2).crest(AIM_FROM) > flight().crest(AIM_FROM)
    assert flight(dive=1.2).rush > flight().rush
    assert flight(steadiness=1.2).shaken(20) < flight().shaken(20)


def test_a_computer_climbs_for_a_full_dive_unless_cloud_hides_the_foe():
    def rush(**air):
        return fly([], beating(), riders=(EXPERT, None), **air).runs[0].flight.rush

    assert 0.9 < rush() < TOO_STEEP
    assert rush(clouds=(EVERYWHERE._replace(left=0),)) < rush() - 0.15


def test_diving_beats_flying_level():
    level = replace(AVERAGE, tactics=replace(AVERAGE.tactics, climbs=Climb.LEVEL))
    matches = [throw_match(numbered(terms(), n), COURSE, (AVERAGE, level)) for n in range(100)]
    assert sum(match.outcome.winner == 0 for match in matches) > 58


def test_a_match_thrown_without_ticks_makes_the_same_dives():
    thermal, gust = Patch(-5000, -4000, -900, 300, 1), Patch(3000, 4500, 100, 900, -0.5)
    course, gaps = Course(7500, air=STILL._replace(thermals=(thermal,), gusts=(gust,))), []
    for seed in range(12):
        match = numbered(terms(replace(SKY_FORMATS["sky-friendly"], passes=1)), seed)
        ticked, thrown = (
            way(match, course, (NOVICE, AVERAGE)).passes[0] for way in (ride_match, throw_match)
        )
        assert ticked.meeting == thrown.meeting
        for one, other in zip(ticked.blows, thrown.blows, strict=True):
            gaps.append(summed(one.strike.edge.attack) - summed(other.strike.edge.attack))
    assert max(map(abs, gaps)) <= 2 and gaps.count(0) >= 16 and abs(sum(gaps)) <= 4


def test_a_duel_is_flown_until_someone_falls():
    match = ride_match(terms(SKY_COMBATS["sky-duel"]), COURSE, (EXPERT, EXPERT))
    assert match.outcome.reason in (Reason.SWORDS, Reason.KNOCKOUT)
    assert match.lances == (0, 0)
    assert any(match.lethal)


@pytest.mark.parametrize("side", (0, 1))
def test_a_route_knows_the_patches_over_each_place(side):
    patches = (Patch(-5000, -3000, 0, 300, 1), Patch(-4000, 2500, -300, 0, 0.5))
    route = Route(Course(6000, air=STILL._replace(thermals=patches, clouds=patches[1:])), side)
    for time in range(COURSE.launch_at, COURSE.impact_at, 70):
        over = tuple(p for p in patches if p.left <= route.place(time, None) <= p.right)
        assert route.column(time, None) == (over, (), tuple(p for p in over if p is patches[1]))

"""The wheel, the bounds, the line and the dodge; and every kind, with ticks or none."""

import pytest
from msgspec.structs import replace

from game.arena.charge import ride_match
from game.arena.computer import Computer
from game.arena.conditions import Conditions
from game.arena.course import AIM_FROM, Course
from game.arena.hands import centre, spans_of
from game.arena.intents import Act, Intent
from game.arena.nerve import heeded
from game.arena.open_field import LAST_MOMENT, LINE_LOCKS, RIDES_OUT, SOONEST, Line
from game.arena.unwatched import throw_match
from game.rules.blows import Zone
from game.rules.match import Outcome, Reason
from game.rules.sides import LEFT, RIGHT
from game.rules.state import Foul
from tests.arena.riding import COURSE, named, point, ride, shield, strike, true_blow
from tools.tours.field import KINDS, terms

OPEN = Course(5200, Conditions(open=True))
WHEEL = shield(LAST_MOMENT - 300)
NOVICE, AVERAGE, EXPERT = map(Computer.standard, ("novice", "average", "expert"))


def steady(kind):
    match = terms(kind)
    return replace(match, dice=replace(match.dice, steady=True))


def tilt(at, way):
    return [Intent(at, Act.TILT, way), Intent(at + 10, Act.TILT, 0)]


def in_the_open(left, right=(WHEEL,)):
    return ride([*left, point(-59, AIM_FROM), strike(OPEN.strike_at)], right, OPEN, steady("war"))


@pytest.mark.parametrize("press", [shield, strike])
@pytest.mark.parametrize(
    ("early", "run_up"),
    [
        (0, {"full run": 4}),
        (130, {"full run": 4}),
        (131, {"long run": 2}),
        (390, {"fair run": 0}),
        (391, {"short run": -2}),
        (1400, {"short run": -2}),
    ],
)
def test_the_later_the_wheel_the_heavier_the_blow(press, early, run_up):
    record = in_the_open([press(LAST_MOMENT - early)])
    assert named(record.blows[LEFT].strike.edge.damage) == run_up
    assert record.runs[LEFT].reined_at >= SOONEST
    assert not (record.runs[LEFT].guard_moves or record.runs[LEFT].taps)


@pytest.mark.parametrize("presses", [[], [shield(LAST_MOMENT + 1)], [strike(RIDES_OUT + 100)]])
def test_a_horse_not_reined_in_leaves_the_bounds_and_forfeits(presses):
    record = in_the_open(presses)
    assert record.after.outcome == Outcome(RIGHT, Reason.BOUNDS)
    assert (record.forfeited, record.result, record.after.passes) == (True, None, ())


def test_a_computer_rider_stops_when_the_foe_forfeits():
    assert ride([], EXPERT, OPEN, terms("war")).after.outcome == Outcome(RIGHT, Reason.BOUNDS)


@pytest.mark.parametrize(
    ("steering", "line"),
    [
        (tilt(100, 1), Line.CLOSE),
        (tilt(100, -1), Line.WIDE),
        ([*tilt(100, 1), *tilt(300, 1), *tilt(500, -1)], Line.TRUE),
        (tilt(LINE_LOCKS, -1), Line.TRUE),
        (tilt(-900, 1), Line.TRUE),
        ([point(50, -900)], Line.CLOSE),
        ([point(50, 100), point(-20, 900)], Line.TRUE),
        ([point(-90, 100)], Line.WIDE),
    ],
)
def test_up_and_down_choose_a_line_that_tells_on_both_blows(steering, line):
    record = in_the_open([WHEEL, *steering], [WHEEL, point(-59, AIM_FROM)])
    mine, theirs = record.blows
    name = f"{line.name.lower()} line"
    assert named(mine.attack.modifiers).get(name, 0) == 3 * line
    assert named(theirs.ac_modifiers).get(name, 0) == -3 * line


def test_up_takes_the_far_rider_wide():
    assert in_the_open([WHEEL], [WHEEL, *tilt(100, 1)]).runs[RIGHT].line(AIM_FROM) is Line.WIDE


def test_at_a_barrier_there_is_no_line_and_no_run_up():
    record = ride([*tilt(100, 1), *true_blow()], match=steady("war"))
    assert record.blows[LEFT].strike.edge == Line.TRUE.edge


@pytest.mark.parametrize(("lances", "line"), [((0, 1), 1), ((1, 1), 0), ((3, 0), -1)])
def test_a_computer_rides_close_when_behind_and_wide_when_ahead(lances, line):
    record = ride(EXPERT, EXPERT, OPEN, replace(terms("exhibition"), lances=lances))
    assert [run.line(AIM_FROM) for run in record.runs] == [line, -line]


@pytest.mark.parametrize(
    ("kind", "after_couch", "dodged"),
    [
        ("trial", 120, True),
        ("trial", 739, True),
        ("exhibition", 400, True),
        ("exhibition", 119, False),
        ("war", 400, False),
        ("duel", 400, False),
        ("road", 400, False),
    ],
)
def test_shield_during_the_couch_dodges_where_dodging_exists(kind, after_couch, dodged):
    record = ride(true_blow(), [shield(COURSE.couch_at + after_couch)], match=steady(kind))
    assert named(record.blows[LEFT].ac_modifiers) == ({"dodge": 1} if dodged else {})
    assert record.after.fouls(RIGHT) == (Foul.DODGE,) * (dodged and kind == "exhibition")
    assert not record.runs[RIGHT].guard_moves


def test_an_early_dodge_shakes_the_aim_and_a_last_instant_one_does_not():
    def heights(*dodge):
        return ride([*true_blow(), *dodge], match=steady("trial")).runs[LEFT].heights

    assert heights(shield(COURSE.strike_at)) == heights() != heights(shield(COURSE.couch_at + 150))


@pytest.mark.parametrize(
    ("kind", "cheats", "dodges"),
    [("trial", 0, True), ("exhibition", 0, False), ("exhibition", 1, True)],
)
def test_a_computer_dodges_where_it_is_free_and_fouls_only_by_habit(kind, cheats, dodges):
    rider = replace(EXPERT, tactics=replace(EXPERT.tactics, cheats=cheats))
    assert ride(rider, match=terms(kind)).result.dodged(LEFT) == dodges
    assert throw_match(terms(kind), COURSE, (rider, EXPERT)).passes[0].dodged(LEFT) == dodges


@pytest.mark.parametrize("kind", ["exhibition", "road"])
def test_where_the_helm_is_worth_no_more_the_chest_is_open_to_a_low_guard(kind):
    height = centre(Zone.HELM, spans_of(KINDS[kind]))
    blow = ride(true_blow(height), match=steady(kind)).blows[LEFT]
    assert height < 0
    assert (blow.target, blow.strike.covered) == (Zone.BODY, False)
    assert named(blow.strike.modifiers)["aim"] >= 3


@pytest.mark.parametrize(
    ("kind", "lethal", "computers", "winner"),
    [
        ("war", (90, 0), (True, True), RIGHT),
        ("war", (89, 0), (True, True), None),
        ("war", (93, 103), (True, True), LEFT),
        ("war", (93, 103), (True, False), RIGHT),
        ("trial", (103, 0), (True, True), None),
    ],
)
def test_a_computer_yields_a_joust_of_war_once_the_next_pass_could_kill(
    kind, lethal, computers, winner
):
    outcome = heeded(replace(terms(kind), lethal=lethal), computers).outcome
    assert outcome == (None if winner is None else Outcome(winner, Reason.SURRENDER))


@pytest.mark.parametrize("course", [COURSE, OPEN], ids=["barrier", "open"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_decided_much_the_same_with_ticks_and_without(kind, course):
    winners = [
        [decide(terms(kind, seed), course, (EXPERT, NOVICE)).outcome.winner for seed in range(16)]
        for decide in (ride_match, throw_match)
    ]
    assert sum(ticked == thrown for ticked, thrown in zip(*winners, strict=True)) >= 12
    assert all(each.count(LEFT) > 2 * each.count(RIGHT) for each in winners)


def test_a_rash_computer_forfeits_the_same_passes_with_ticks_and_without():
    rash = replace(AVERAGE, tactics=replace(AVERAGE.tactics, caution=0))
    forfeits = [
        [not decide(terms("war", seed), OPEN, (rash, AVERAGE)).passes for seed in range(12)]
        for decide in (ride_match, throw_match)
    ]
    assert forfeits[0] == forfeits[1]
    assert 0 < sum(forfeits[0]) < 12

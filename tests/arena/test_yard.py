"""Passes in the yard, through the joust's own Charge."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arena.assists import Aids
from game.arena.charge import Charge
from game.arena.conditions import CALM
from game.arena.course import AIM_FROM, BEATS, Course
from game.arena.hands import Guard, centre
from game.arena.intents import Act, Intent
from game.arena.yard.exercises import EXERCISES, Medal, exercise_for
from game.arena.yard.lesson import STEPS
from game.arena.yard.marks import Skill, landing, mark, skills_tried
from game.arena.yard.practice import clouted, poled, practice, spun, took_ring
from game.arena.yard.targets import Bag, Quintain, Ring
from game.rules.blows import Zone
from game.rules.sides import LEFT, RIGHT

COURSE = Course(5200, CALM)
BODY, HELM = centre(Zone.BODY), centre(Zone.HELM)


def ride(target, taps=BEATS, aim=BODY, shield=(), strike=0, seat=0, seed="yard"):
    """`strike` and `seat` are milliseconds late, or None for no press."""
    intents = [Intent(at, Act.STRIKE) for at in taps] + [Intent(at, Act.SHIELD) for at in shield]
    if strike is not None:
        intents.append(Intent(COURSE.strike_at + strike, Act.STRIKE))
    if seat is not None:
        intents.append(Intent(COURSE.seat_at + seat, Act.SHIELD))
    charge = Charge(practice(target, seed), COURSE, (None, target))
    intents.append(charge.record.pointing(LEFT, 0, aim))
    for intent in sorted(intents, key=lambda intent: intent.at):
        charge.act(LEFT, intent)
    charge.finish()
    return charge.record


def test_a_true_pass_breaks_a_lance_and_outruns_the_bag():
    record = ride(Quintain())
    assert record.blows[LEFT].broke and spun(record) and not clouted(record)
    assert skills_tried(record) == (Skill.SPUR, Skill.AIM, Skill.STRIKE)
    assert mark(record, Skill.SPUR) == mark(record, Skill.STRIKE) == 10
    assert mark(record, Skill.AIM) >= 9


@pytest.mark.parametrize(("beats", "slow"), [(4, False), (3, False), (2, True), (1, True)])
def test_the_bag_clouts_the_slow(beats, slow):
    assert clouted(ride(Quintain(), taps=BEATS[:beats])) is slow


def test_the_bag_swings_only_if_he_is_struck_unless_it_is_for_everyone():
    assert not spun(ride(Quintain(), taps=BEATS[:2], aim=70))
    assert clouted(ride(Quintain(bag=Bag.EVERYONE), aim=70))
    assert not clouted(ride(Quintain(bag=Bag.NOBODY), taps=BEATS[:2]))


@pytest.mark.parametrize(
    ("late", "marks", "falls"),
    [(-25, 10, False), (55, 8, False), (-85, 5, False), (86, 2, True), (111, 0, True)],
)
def test_presses_are_judged_by_the_jousts_windows(late, marks, falls):
    record = ride(Quintain(bag=Bag.EVERYONE), strike=late, seat=late)
    assert mark(record, Skill.STRIKE) == mark(record, Skill.SEAT) == marks
    assert record.result.fell(LEFT) is falls
    assert record.blows[LEFT].broke is (marks > 0)


def test_mashing_earns_nothing_for_the_spur():
    assert mark(ride(Quintain(), taps=range(250, AIM_FROM, 125)), Skill.SPUR) == 0


@pytest.mark.parametrize(
    ("target", "open", "shut"),
    [
        (Quintain(Guard.HIGH), BODY, HELM),
        (Quintain(Guard.LOW), HELM, BODY),
        (Quintain(Guard.LOW, shifts=True), BODY, HELM),
    ],
)
def test_only_where_the_shield_is_not_earns_marks(target, open, shut):
    assert mark(ride(target, aim=open), Skill.AIM) >= 5
    covered = ride(target, aim=shut)
    assert mark(covered, Skill.AIM) == 0 and spun(covered) and not covered.blows[LEFT].broke


@given(st.integers().map(str), st.lists(st.sampled_from([Zone.HELM, Zone.BODY]), max_size=2))
def test_the_pole_lands_where_it_last_pointed_whatever_the_sway(seed, pole):
    target = Quintain(pole=tuple(pole), bag=Bag.NOBODY)
    record = ride(target, seed=seed)
    assert record.blows[RIGHT].strike.zone is (pole[-1] if pole else None)
    assert poled(record) is record.reels(LEFT) is (pole[-1:] == [Zone.HELM])


def test_a_raised_shield_turns_a_high_pole():
    target = Quintain(pole=(Zone.BODY, Zone.HELM), bag=Bag.NOBODY)
    assert mark(ride(target), Skill.GUARD) == 0
    assert mark(ride(target, shield=[3500]), Skill.GUARD) == 10


@given(st.integers(-110, 60))
def test_a_ring_is_taken_by_a_point_within_it(aim):
    record = ride(Ring(-30, 20), aim=aim, strike=None)
    height = record.runs[LEFT].heights[-1]
    assert took_ring(record) is (-50 <= height <= -10) is (mark(record, Skill.AIM) >= 5)
    assert landing(record).off == round(height + 30)


def test_one_button_can_reach_every_ring():
    rings = exercise_for(Skill.AIM).targets
    assert all(ring.admits(BODY) or ring.admits(HELM) for ring in rings)


def test_each_skill_has_an_exercise_and_each_medal_its_bar():
    assert len({exercise_for(skill).name for skill in Skill}) == len(Skill)
    for exercise in EXERCISES:
        assert [exercise.medal(bar - 1) for bar in exercise.bars] == [*Medal][:3]
        assert [exercise.medal(bar) for bar in exercise.bars] == [*Medal][1:]
        assert exercise.bars[-1] < exercise.most


def test_the_lesson_adds_one_skill_a_pass_and_omits_what_a_squire_does():
    assert [len(step.skills) for step in STEPS] == [1, 2, 3, 4, 5, 5]
    aids = Aids(spur=True, one_button=True)
    assert [step.skill for step in STEPS if step.aided(aids).needless] == ["spur", "guard"]


def test_the_master_does_not_praise_a_rider_whom_the_bag_has_caught():
    last = STEPS[-1]
    assert last.remark(ride(Quintain())) == last.praise
    assert "sandbag" in last.remark(ride(Quintain(), taps=()))

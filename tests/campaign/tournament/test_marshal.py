"""Whole tournaments, under any commands."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.arena.charge import ride_match
from game.campaign.tournament.annals import Cause, Gift, Office
from game.campaign.tournament.marshal import choices, obey, open_tournament
from game.campaign.tournament.reports import fortune
from game.campaign.tournament.standings import bouts_of, bracket, is_out, places
from game.campaign.tournament.state import Tournament
from game.campaign.tournament.steps import (
    Begin,
    Bribe,
    Decision,
    Interval,
    Joust,
    Over,
    Prize,
    Proceed,
    Record,
    Skip,
    Take,
    Throw,
)
from game.rules.dice import Dice
from game.rules.events import EVENTS
from game.rules.kit import Item, Kind, kit_for
from game.rules.sides import LEFT, RIGHT
from tests.campaign.tournament.fields import (
    COURSE,
    PURSE,
    begun,
    opened,
    person,
    ridden,
    rival,
    told,
    until,
)
from tests.rules.loaded import BODY, HURT, MISS, ride

ROGUES = [rival(number, bribes=1, mercy=number % 2) for number in range(8)]


def whim(t, random):
    if t.step == Joust() and random.random() < 0.2:
        return Record(t.match.surrender(random.choice((LEFT, RIGHT))))
    if t.step == Interval() and t.next_bout is not None and random.random() < 0.5:
        return Begin(t.next_bout)
    legal = choices(t)
    return random.choice(legal[:3] if t.step == Interval() else legal)


def reloaded(t):
    return msgspec.json.decode(msgspec.json.encode(t), type=Tournament)


def assert_accounted_for(t, people):
    purses = Counter({who: entry.purse for who, entry in enumerate(people)})
    for who, entrant in enumerate(t.entrants[len(people) :], len(people)):
        purses[who] = t.fee + 1_000 * entrant.sheet.level
    gold = purses.total()
    for paid in t.ledger:
        purses[paid.payer] -= paid.gold
        purses[paid.payee] += paid.gold
        assert paid.gold > 0
        assert purses[paid.payer] >= 0
    assert [e.purse for e in t.entrants] == [purses[who] for who in range(t.event.field)]
    assert sum(e.purse for e in t.entrants) + purses[Office.HOST] + purses[Office.JUDGE] == gold

    prizes = [a.item for a in t.annals if isinstance(a, Gift) and a.cause is Cause.PRIZE]
    goods = [item for entrant in t.entrants for item in kit_for(entrant.sheet.level)]
    assert Counter(item for e in t.entrants for item in e.goods) == Counter(goods + prizes)
    awarded = sum(t.event.prizes[n] for n, who in enumerate(places(t)[:4]) if paying(t, n, who))
    if not t.event.friendly:
        kept = purses[Office.HOST] - sum(item.worth for item in prizes)
        assert kept == (t.event.field - awarded) * t.fee

    for who, entry in enumerate(people):
        now, told_of = t.entrants[who], fortune(t, who)
        assert now.purse - entry.purse == sum(m.value for m in told_of.gold)
        assert now.reputation - entry.reputation == sum(m.value for m in told_of.reputation)
        assert now.virtue - entry.virtue == sum(m.value for m in told_of.virtue)


def paying(t, place, who):
    return who is not None and place < len(t.event.prizes)


def play_out(event, purses, random):
    fee = EVENTS[event].fees[0]
    people = [person(number, purse=fee + spare) for number, spare in enumerate(purses)]
    t = opened(event, people, ROGUES, random.random(), apart=random.random() < 0.5)
    left_after = {}
    while choices(t):
        before = t
        t, news = obey(t, whim(t, random))
        assert before.annals + news == t.annals
        for who in range(len(people)):
            if who not in left_after and is_out(t, who):
                left_after[who] = sum(bool(bout.result) for _, bout in bouts_of(t, who))
    assert t.step == Over()
    assert all(bout.done for bouts in t.rounds for bout in bouts)
    assert left_after == {
        who: sum(bool(bout.result) for _, bout in bouts_of(t, who)) for who in range(len(people))
    }
    assert_accounted_for(t, people)
    assert reloaded(t) == t
    return t


def assert_one_champion(t):
    (champion,) = bracket(t)[-1]
    assert champion == places(t)[0] is not None
    knockout = [
        bout for turn, bout in bouts_of(t, champion) if t.event.rounds[turn].draw == "knockout"
    ]
    assert [bout.winner for bout in knockout] == [champion] * (len(bracket(t)) - 1)
    placed = [who for who in places(t) if who is not None]
    assert len(set(placed)) == len(placed)


def spare_gold(most):
    return st.lists(st.sampled_from([0, 30, 900, 200_000]), min_size=1, max_size=most)


whims = st.randoms(use_true_random=True)


@settings(max_examples=30)
@given(st.sampled_from(["elimination-16", "elimination-32"]), spare_gold(16), whims)
def test_an_elimination_ends_with_one_champion_and_all_gold_accounted_for(event, purses, random):
    assert_one_champion(play_out(event, purses, random))


@settings(max_examples=5)
@given(spare_gold(16), whims)
def test_so_does_a_grand_tournament(purses, random):
    assert_one_champion(play_out("grand", purses, random))


@given(spare_gold(2), whims)
def test_a_friendly_passes_the_wager_or_returns_it(purses, random):
    t = play_out("friendly", purses, random)
    winner = t.bouts[0].winner
    gains = [sum(m.value for m in fortune(t, who).gold) for who in (0, 1)]
    assert gains == {None: [0, 0], 0: [200, -200], 1: [-200, 200]}[winner]


@settings(max_examples=4)
@given(whims)
def test_saving_at_every_step_changes_nothing_that_follows(random):
    t = opened(people=[person(0), person(1)], rivals=ROGUES, seed=random.random())
    while choices(t):
        command = whim(t, random)
        assert obey(reloaded(t), command) == obey(t, command)
        t = told(t, command)


def test_no_order_of_bouts_rerolls_one():
    t = opened(rivals=ROGUES)
    watched = t
    for number in reversed(range(8)):
        if number != t.next_bout:
            watched = until(told(watched, Begin(number)), Interval)
    assert watched.rounds == told(t, Throw()).rounds
    assert watched.entrants == told(t, Throw()).entrants


def test_a_match_ridden_with_ticks_is_recorded():
    t = until(begun(opened()), Joust)
    match = ride_match(t.match, t.course, t.riders(t.bout))
    t = told(t, Record(match))
    assert (t.step, t.match, t.bout.result.outcome) == (Decision(), match, match.outcome)
    assert t.bout.result.scores == (match.score(LEFT), match.score(RIGHT))


def test_a_match_may_be_recorded_pass_by_pass_and_the_rest_thrown():
    t = until(begun(opened()), Joust)
    one = ride(t.match, (BODY, MISS))
    t = reloaded(told(t, Record(one)))
    assert (t.step, t.match) == (Joust(), one)
    assert told(t, Throw()).match.passes[:1] == one.passes


def test_a_pass_cannot_be_taken_back_nor_another_match_recorded():
    t = until(begun(opened()), Joust)
    fresh, t = t.match, told(t, Record(ride(t.match, (MISS, BODY))))
    for match in fresh, ride(fresh, (BODY, MISS)), replace(t.match, dice=Dice("other")):
        with pytest.raises(ValueError, match="no answer to Joust"):
            obey(t, Record(match))


@pytest.mark.parametrize("command", [Proceed(), Bribe(1), Take(), Begin(8), Begin(-1)])
def test_a_command_out_of_turn_is_refused(command):
    with pytest.raises(ValueError, match="no answer to Interval"):
        obey(opened(), command)


@pytest.mark.parametrize(
    ("fee", "people", "message"),
    [
        (999, [person()], "1,000 to 5,000 gp"),
        (5_001, [person()], "1,000 to 5,000 gp"),
        (1_000, [], "1 to 16 people"),
        (1_000, [person()] * 17, "1 to 16 people"),
        (1_000, [person(purse=999)], "Player 0 cannot pay 1,000 gp"),
        (1_000, [person(skill="deft")], "no such skill"),
    ],
)
def test_a_bad_entry_is_refused(fee, people, message):
    with pytest.raises(ValueError, match=message):
        open_tournament(EVENTS["elimination-32"], fee, people, [], COURSE, Dice("test"))


def test_throwing_a_round_leaves_a_featured_bout_to_be_ridden():
    t = told(opened(), Throw())
    assert choices(t) == [Begin(t.next_bout)]


def test_one_who_surrenders_is_out_and_may_watch_or_skip_to_the_end():
    t = until(begun(opened()), Joust)
    t = until(told(t, Record(t.match.surrender(LEFT))), Interval)
    assert (is_out(t, 0), t.next_bout, t.entrants[0].reputation) == (True, None, -2)
    assert isinstance(told(t, choices(t)[-1]).step, Joust)
    assert told(t, Skip()).step == Over()


def test_skipping_stops_at_each_featured_bout_before_its_round_is_ridden():
    t = told(opened("grand"), Skip())
    assert (t.turn, t.bouts[t.next_bout].featured) == (2, True)
    assert not any(bout.result for bout in t.bouts)
    assert all(bout.done for bouts in t.rounds[:2] for bout in bouts)


def test_wounds_are_carried_and_heal_by_the_hour():
    t = until(
        ridden(opened(people=[person(handicap=2)]), (BODY, HURT), *[(BODY, HURT)] * 3), Interval
    )
    assert t.entrants[0].wounds == 36
    t = told(t, Throw())
    assert begun(t).match.wounds[LEFT] == 36 - 4 * 4
    t = told(until(ridden(t, *[(BODY, HURT)] * 4), Interval), Throw())
    assert (t.round.day, t.entrants[0].wounds) == (2, 0)


def test_a_handicap_is_in_the_match():
    match = begun(opened(people=[person(0, handicap=3), person(1, handicap=-1)])).match
    assert [match.edge(side).attack[0].value for side in (LEFT, RIGHT)] == [3, -1]


def test_a_match_left_to_the_dice_is_ridden_at_the_stated_skill():
    def wins(skill):
        made = (
            opened("friendly", [person(skill=skill)], [rival(skill="average")], s)
            for s in range(60)
        )
        return sum(until(t, Over).bouts[0].winner == 0 for t in made)

    assert wins("expert") > wins("novice") + 15


def test_reputation_is_read_once_when_the_event_opens():
    t = opened(people=[person(reputation=5)])
    t = told(until(ridden(t, *[(BODY, MISS)] * 4), Interval), Throw())
    assert t.entrants[0].reputation == 6
    assert begun(t).match.additions[LEFT][0].value == 1


def won(event):
    """With every rival surrendering to the person."""
    t = opened(event, [person(virtue=0)])
    while not isinstance(t.step, Prize):
        if t.step == Joust():
            t = told(t, Record(t.match.surrender(RIGHT)))
        elif t.step == Interval():
            t = told(t, Throw()) if t.next_bout is None else begun(t)
        else:
            t = told(t, Proceed())
    return t


@pytest.mark.parametrize(
    ("event", "prizes"),
    [("elimination-16", [8_000, 3_000, 2_000]), ("grand", [80_000, 48_000, 32_000, 24_000])],
)
def test_prizes_go_by_place_in_gold_or_as_an_item(event, prizes):
    t = won(event)
    assert t.step == Prize(0, 1, prizes[0])
    paid = [(p.payee, p.gold) for p in told(t, Take()).ledger if p.cause is Cause.PRIZE]
    assert dict(paid) == dict(zip(places(t), prizes, strict=False))
    t = told(t, Take(Kind.CUP))
    assert (t.step, t.entrants[0].purse) == (Over(), PURSE - t.fee)
    assert (fortune(t, 0).place, fortune(t, 0).won) == (1, (Item(Kind.CUP, prizes[0]),))


def test_beaten_semi_finalists_ride_off_for_third():
    t = won("elimination-16")
    semis, (ride_off,), _ = t.rounds[-3:]
    assert set(ride_off.riders) == {bout.loser for bout in semis}
    assert places(t)[2:] == (ride_off.winner, ride_off.loser)


def test_lethal_wounds_that_are_brought_heal_only_by_the_night():
    t = opened(people=[person(handicap=2)]).amended(0, lethal=30)
    seen = []
    for _ in range(3):
        seen.append((t.round.day, begun(t).match.lethal[LEFT]))
        t = told(until(ridden(t, *[(BODY, MISS)] * 4), Interval), Throw())
    assert seen == [(1, 30), (1, 30), (2, 30 - 4)]

"""Ladies, judges and the courtesy gift."""

from statistics import mean

import pytest

from game.campaign.tournament.annals import Cause, Courtesy, Office, Payment, Treated, Tried
from game.campaign.tournament.bench import judge_for
from game.campaign.tournament.ladies import admirers
from game.campaign.tournament.marshal import choices
from game.campaign.tournament.reports import fortune
from game.campaign.tournament.standings import bouts_of, is_out, standings
from game.campaign.tournament.steps import (
    Accept,
    Answer,
    Bribe,
    Buy,
    Forfeit,
    Interval,
    Joust,
    Offer,
    Over,
    Proceed,
    Record,
    Skip,
    Spoils,
    Temptation,
    Throw,
    Treat,
)
from game.rules.bribes import Fate
from game.rules.dice import Dice
from game.rules.edges import NO_EDGE
from game.rules.favors import Favor, Rank, Token
from game.rules.judges import Temperament
from game.rules.kit import Kind
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT
from tests.campaign.tournament.fields import (
    PURSE,
    begun,
    first,
    opened,
    person,
    ridden,
    rival,
    told,
    until,
)
from tests.rules.loaded import FELL, HELM, MISS

SEEDS = [Dice(str(seed)) for seed in range(400)]
PAID_UP = PURSE - 1_000


def offered(virtue):
    return [lady for dice in SEEDS for lady in admirers(virtue, LEFT, dice)]


def test_virtue_sets_how_often_and_how_high():
    assert not offered(0)
    assert len(offered(1)) < len(offered(3)) < len(offered(5))
    heights = [mean(list(Rank).index(lady.rank) for lady in offered(v)) for v in (2, 5, 10)]
    assert heights[0] + 0.5 < heights[1] < heights[2] - 0.5
    assert {lady.rank for lady in offered(5)} == set(Rank)


def test_no_lady_favors_both_riders():
    assert not any({*admirers(12, LEFT, dice)} & {*admirers(12, RIGHT, dice)} for dice in SEEDS)


def courted():
    return first(lambda seed: begun(opened(seed=seed)), lambda t: isinstance(t.steps[1], Offer))


def test_the_first_favor_accepted_binds():
    t = courted()
    favor = Favor(t.step.lady.rank, Token.CHARM)
    t = told(t, Accept(Token.CHARM))
    assert (t.step.bound, choices(t)) == (True, [Proceed()])
    assert until(t, Joust).match.favors[LEFT] == favor


def test_one_who_declines_may_take_the_second_and_it_lasts_one_match():
    t = told(courted(), Proceed())
    favor = Favor(t.step.lady.rank, Token.COLOURS)
    t = until(told(t, Accept(Token.COLOURS)), Joust)
    assert t.match.favors[LEFT] == favor
    t = told(until(told(t, Record(t.match.surrender(RIGHT))), Interval), Throw())
    assert begun(t).match.favors[LEFT] is None


def test_good_rivals_wear_favors_and_rogues_bribe():
    def habits(**temper):
        made = [begun(opened(rivals=[rival(**temper)], seed=seed)) for seed in range(12)]
        tries = sum(isinstance(annal, Tried) for t in made for annal in t.annals)
        return sum(t.match.favors[RIGHT] is not None for t in made), tries

    assert habits(mercy=1, bribes=0) == (12, 0)
    favors, tries = habits(mercy=0, bribes=1)
    assert favors == 0 < tries


def test_only_a_biased_judge_has_a_favourite_and_always_the_same():
    judges = {judge_for((3, 9), f"bout {number}", Dice("test")) for number in range(60)}
    assert sorted(judge.temperament for judge in judges) == sorted(Temperament)
    for judge in judges:
        assert (judge.favourite is not None) == (judge.temperament is Temperament.BIASED)


def tried(fate, points, event="elimination-16"):
    def attempt(seed):
        t = until(begun(opened(event, seed=seed)), Temptation)
        return told(t, Bribe(points))

    return first(attempt, lambda t: t.step.attempt.fate is fate)


def test_an_accepted_bribe_is_paid_and_adds_its_points():
    t = tried(Fate.ACCEPTED, 5)
    assert Modifier("bribe", 5) in t.match.additions[LEFT]
    assert t.ledger[-1] == Payment(0, Office.JUDGE, 100, Cause.BRIBE)
    assert (t.entrants[0].purse, t.entrants[0].virtue) == (PAID_UP - 100, 3)
    assert told(t, Proceed()).step == Joust()


@pytest.mark.parametrize(
    ("fate", "virtue", "earlier", "months"),
    [(Fate.UNFOUND, 5, 0, 0), (Fate.REFUSED, 3, 1, 0), (Fate.EXPOSED, 3, 1, 3)],
)
def test_a_failed_bribe_costs_no_gold_but_tells_on_the_next(fate, virtue, earlier, months):
    t = until(tried(fate, 5), Joust)
    assert (t.entrants[0].purse, t.entrants[0].virtue) == (PAID_UP, virtue)
    assert fortune(t, 0).dishonor_months == months
    assert "bribe" not in [addition.name for addition in t.match.additions[LEFT]]
    t = told(until(told(t, Record(t.match.surrender(RIGHT))), Interval), Throw())
    terms = until(begun(t), Temptation).step.terms
    assert (terms.earlier, terms.exposed) == (earlier, bool(months))


def test_jail_forfeits_the_event():
    t = tried(Fate.JAILED, 9, "grand")
    assert t.bout.judge.temperament is Temperament.HONEST
    t = told(t, Proceed())
    assert (t.step, is_out(t, 0)) == (Interval(), True)
    t = told(t, Skip())
    assert t.step == Over()
    assert [(bout.loser, bout.result) for _, bout in bouts_of(t, 0)] == [(0, None)] * 10
    assert 0 not in t.seeds
    assert (standings(t)[-1].who, fortune(t, 0).jail_months) == (0, 1)


def test_a_rival_jailed_gives_a_walkover_and_a_quiet_bribe_is_not_announced():
    def met(fate):
        return first(
            lambda seed: begun(opened(rivals=[rival(bribes=1)], seed=seed)),
            lambda t: fate in [a.attempt.fate for a in t.annals if isinstance(a, Tried)],
        )

    assert not any(isinstance(step, Answer) for step in met(Fate.ACCEPTED).steps)
    t = met(Fate.JAILED)
    assert ([step.who for step in t.steps], t.bout.winner) == ([1], 0)


def test_only_what_the_purse_holds_may_be_offered():
    t = until(begun(opened("grand", [person(purse=8_000 + 225)])), Temptation)
    assert choices(t) == [Proceed(), Bribe(1), Bribe(2), Bribe(3), Bribe(4)]


def test_a_friendly_has_no_bribe_and_no_forfeit():
    t = begun(opened("friendly", rivals=[rival(bribes=1)]))
    assert not any(isinstance(step, Temptation) for step in t.steps)
    t = ridden(opened("friendly", rivals=[rival(bribes=1)]), (FELL, MISS))
    assert told(t, Proceed()).step == Over()
    assert not any(isinstance(annal, Tried | Treated) for annal in t.annals)


def unhorsed(purse=PURSE):
    """The first person has unhorsed the second."""
    t = told(ridden(opened(people=[person(0), person(1, purse=purse)]), (FELL, MISS)), Proceed())
    assert t.step == Spoils(0, 1, t.step.item)
    return t, t.step.item


def test_sold_back_at_half_price():
    t, item = unhorsed()
    t = told(t, Treat(Courtesy.SELL), Buy())
    assert [e.purse - PAID_UP for e in t.entrants[:2]] == [item.worth / 2, -item.worth / 2]
    assert (fortune(t, 1).lost, t.entrants[0].reputation) == ((), 1)


def test_a_piece_not_bought_back_stays_with_the_victor_in_all_honor():
    t, item = unhorsed(purse=1_000)
    t = told(t, Treat(Courtesy.SELL))
    assert choices(t) == [Proceed()]
    t = told(t, Proceed())
    assert fortune(t, 0).won == fortune(t, 1).lost == (item,)
    assert t.entrants[0].reputation == 1


def test_keeping_it_costs_reputation():
    t, item = unhorsed()
    t = told(t, Treat(Courtesy.KEEP))
    assert (t.step, choices(t)) == (Forfeit(1, 0, item, Courtesy.KEEP), [Proceed()])
    assert Modifier("withheld the courtesy gift", -1) in fortune(t, 0).reputation
    assert fortune(told(t, Proceed()), 1).lost == (item,)


def test_forgiving_it_earns_virtue():
    t = told(unhorsed()[0], Treat(Courtesy.FORGIVE), Proceed())
    assert (t.entrants[0].virtue, t.entrants[1].purse, fortune(t, 1).lost) == (6, PAID_UP, ())


def test_a_lost_piece_is_felt_in_the_next_match():
    merciless = [rival(number, mercy=0) for number in range(4)]
    t = first(
        lambda seed: ridden(
            told(opened("grand", rivals=merciless, seed=seed), Skip()), (HELM, FELL)
        ),
        lambda t: t.steps[-1].item.kind is Kind.HORSE and t.entrants[0].edge == NO_EDGE,
    )
    t = told(until(t, Interval), Throw())
    assert begun(t).match.edges[LEFT].ride == (Modifier("borrowed horse", -2),)


def test_in_bouts_left_to_the_dice_people_sell_and_buy_back_unasked():
    t = told(opened("grand", [person(number) for number in range(16)]), Skip())
    assert (t.step, t.turn) == (Interval(), 2)
    treated = [annal for annal in t.annals if isinstance(annal, Treated)]
    assert {each.courtesy for each in treated if each.victor < 16} == {Courtesy.SELL}
    sold = [each.item.ransom for each in treated if each.fallen < 16 and each.courtesy == "sell"]
    assert sold == [p.gold for p in t.ledger if p.cause is Cause.RANSOM and p.payer < 16] != []


def test_each_knight_forfeits_once_a_match_however_often_they_fall():
    t = ridden(opened(rivals=[rival(mercy=1)]), (FELL, FELL), (FELL, FELL), (HELM, MISS))
    assert sorted(type(step).__name__ for step in t.steps) == ["Decision", "Forfeit", "Spoils"]
    assert until(t, Forfeit).step.courtesy is Courtesy.FORGIVE

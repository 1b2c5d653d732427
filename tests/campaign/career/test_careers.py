"""What holds of whole careers, whatever is commanded."""

from itertools import groupby

import msgspec
import pytest

from game.campaign.career.pages import Matter
from game.campaign.career.state import MONTHS, Career
from game.campaign.career.steps import Ended, Planning, Telling, Throw
from tests.campaign.career.lives import after, opened, whims


@pytest.fixture(scope="module", params=[1, 2], ids=["one knight", "two knights"])
def life(request):
    return list(whims(opened("whole", request.param), "whole"))


def test_any_commands_end_in_an_ending(life):
    last, _ = life[-1]
    assert isinstance(last.step, Ended) and last.month < MONTHS
    assert len(last.step.legends) == len(last.heroes)
    assert not any("{" in page.title + page.text for page in last.pages)


def test_saving_and_reloading_changes_nothing_that_follows(life):
    for number in range(0, len(life) - 1, 7):
        career, command = life[number]
        loaded = msgspec.json.decode(msgspec.json.encode(career), type=Career)
        assert loaded == career
        if command != Throw() or number % 5 == 0:
            assert after(loaded, command) == life[number + 1][0]


@pytest.mark.parametrize("matter", [Matter.GOLD, Matter.REPUTATION, Matter.VIRTUE])
def test_every_change_is_accounted_for(life, matter):
    for career, _ in life[::-9]:
        for who, hero in enumerate(career.heroes):
            changes = [c for page in career.pages if page.who == who for c in page.changes]
            assert sum(c.value for c in changes if c.matter is matter) == getattr(hero, matter)
            assert hero.gold >= 0


def test_months_are_never_all_of_one_kind(life):
    for career, _ in life:
        if isinstance(career.step, Planning) and not career.last:
            assert len({offer.occasion for offer in career.step.offers}) >= 3
            assert all(offer.title and offer.text and offer.stakes for offer in career.step.offers)
    for hero in life[-1][0].heroes:
        assert max(len(list(run)) for _, run in groupby(hero.ridden[:-1])) <= 2


def test_no_tale_is_told_twice(life):
    told = [(c.step.who, c.step.tale.id, c.month) for c, _ in life if isinstance(c.step, Telling)]
    assert len({each[:2] for each in told}) == len(set(told)) > 10

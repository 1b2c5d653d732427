"""Campaigns with their books, each lived once for all the tests."""

from functools import cache

from game.campaign.career.counsel import counsel
from game.campaign.career.steps import Choose, Planning
from game.campaign.chronicle.entries import entries_of
from game.campaign.realm import Occasion
from game.storage.saves import Campaign
from game.storage.volumes import volume_of
from tests.campaign.career.lives import WORLD, opened

KINDS = {Occasion.TOURNAMENT, Occasion.WAYSIDE}


@cache
def lived(heroes=1):
    """Each snapshot, and the book, as far as a tournament and a fight. Nothing is saved."""
    campaign = Campaign.begin(opened("chronicle", heroes))
    snapshots = [campaign.snapshot]
    while not isinstance((career := campaign.snapshot.career).step, Planning) or _lacks(career):
        campaign.obey(_wanted(career) or counsel(career, WORLD), WORLD)
        snapshots.append(campaign.snapshot)
    return snapshots, volume_of(campaign)


def entries(snapshot):
    return list(entries_of(snapshot.career, snapshot.chronicle))


def _lacks(career):
    return career.month < 4 or any(KINDS - {*hero.ridden} for hero in career.heroes)


def _wanted(career):
    if isinstance(step := career.step, Planning):
        lacking = KINDS - {*career.heroes[step.who].ridden}
        return next((Choose(n) for n, o in enumerate(step.offers) if o.occasion in lacking), None)
    return None

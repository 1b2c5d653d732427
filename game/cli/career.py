"""`tiltyard career`: a computer rider plays a whole campaign."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

import msgspec

from game.campaign.career.counsel import counsel
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant
from game.campaign.career.pages import Topic
from game.campaign.career.state import Career, Date
from game.campaign.career.steps import Ended
from game.campaign.career.steward import open_career
from game.rules.dice import Dice
from game.shell.luck import fresh_seed
from game.storage.saves import Campaign
from game.storage.volumes import export, volume_of
from game.storage.world import own_world


def career(options: Namespace) -> None:
    dice = Dice(fresh_seed() if options.seed is None else str(options.seed))
    making, world = errant(options.rider.skill, Difficulty(options.difficulty), dice), own_world()
    campaign = Campaign.begin(open_career([making], dice, world))  # it is never put on the shelf
    while not isinstance((ended := campaign.snapshot.career).step, Ended):
        campaign.obey(counsel(ended, world), world)
    if options.save:
        export(volume_of(campaign), options.save)
    print(msgspec.json.encode(_line(ended)).decode() if options.json else "\n".join(_told(ended)))


def _line(ended: Career) -> dict[str, object]:
    assert isinstance(ended.step, Ended)
    hero = ended.heroes[0]
    return {
        "won": hero.final_place == 1,
        "months": ended.month + 1,
        "reputation": hero.reputation,
        "events": Counter(page.occasion.value for page in ended.pages if page.occasion),
        "place": hero.final_place or None,
        "rank": ended.rank(0),
        "level": hero.bare.level,
        "gold": hero.gold,
        "ending": ended.step.legends[0].key,
    }


def _told(ended: Career) -> Iterator[str]:
    assert isinstance(ended.step, Ended)
    hero, legend = ended.heroes[0], ended.step.legends[0]
    for page in ended.pages:
        if page.topic is Topic.EVENT:
            yield f"{Date.after(page.month).words:18}{page.occasion or '':12}{page.title}"
    yield f"\n{hero.knight.name}: reputation {hero.reputation}, {hero.gold:,} gp"
    yield from (f"\n{legend.title}", legend.text, *legend.epilogue)

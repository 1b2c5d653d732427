"""Rides a whole career through the real screens, and prints where its hours went.

The clock is the game's own. Reading and thinking get the allowances of `hours.py`.
"""

import argparse
from collections import Counter

from game.campaign.career import steps
from game.campaign.career.contests import is_over
from game.campaign.career.counsel import counsel
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant
from game.campaign.career.state import MONTHS, Career
from game.campaign.career.steward import open_career
from game.campaign.tournament.standings import bouts_of
from game.rules.dice import Dice
from game.rules.sides import LEFT
from game.screens.campaign.arrival import Arrival
from game.screens.campaign.holding import hold
from game.screens.campaign.session import HeroPage, Session
from game.screens.halts import DEAF
from game.screens.hunt.hunting import Hunting
from game.screens.hunt.scrolls import Riding
from game.screens.joust import Joust
from game.screens.swordplay.swordfight import Swordfight
from game.storage.saves import Campaign
from game.storage.world import load_world
from tools import pilot
from tools.balance import hours
from tools.driver import Driver, sandbox
from tools.tours import hunt, swordplay


class Stopwatch:
    def __init__(self, driver: Driver) -> None:
        self.seconds: dict[str, float] = {}
        self.counts: Counter[str] = Counter()
        self.estimate = 0.0
        self._driver, self._keys = driver, pilot.keys(driver)

    def play(self, session: Session) -> None:
        """One page of the career, or one whole contest."""
        step = session.career.step
        self._add("career's page", hours.reading(step), 1)
        self.estimate += hours.seconds_at(step)
        if isinstance(self._driver.screen, Arrival):
            self._driver.pick("Ride")
            self._contest(session, step)
        else:
            session.go(counsel(session.career, session.world))
            self._driver.settle()

    def _contest(self, session: Session, step: steps.Step) -> None:
        pages = f"{'bout' if isinstance(step, steps.Jousting) else 'combat'}'s pages"
        while not isinstance(screen := self._driver.screen, HeroPage):
            step, began = session.career.step, self._driver.seconds()
            if isinstance(screen, Joust):
                passes = len(pilot.ride_match(self._driver, {LEFT: self._keys}).match.passes)
                name = "flown pass" if screen.match.format.sky else "pass"
                self._add(name, self._since(began) + hours.GLANCE * passes, passes)
            elif isinstance(screen, Swordfight):
                swordplay.fight_out(self._driver, {LEFT: swordplay.keys(self._driver)})
                self._add("turn", self._since(began), len(screen.bout.record.fight.turns))
                self._add(pages, hours.PAGE)
                self._keys.strike()
            elif isinstance(screen, Hunting):
                self._hunt(screen)
            else:
                self._add(pages, hours.PAGE)
                self._driver.wait(DEAF)
                self._keys.strike()
        if isinstance(step, steps.Contest) and is_over(step):
            self.estimate += hours.seconds_at(step)
            self.counts[pages] += _matches(step)

    def _hunt(self, screen: Hunting) -> None:
        began, records, glance = self._driver.seconds(), len(screen.hunt.records), 0
        if isinstance(screen.scene.scroll, Riding):
            list(hunt.ride(self._driver, self._keys))
        else:
            hunt.go_on(self._driver, self._keys)
            glance = hours.GLANCE
        # A screen that has closed holds no hunt.
        more = len(screen.hunt.records) - records if self._driver.screen is screen else 0
        self._add("hunt's record", self._since(began) + glance, more)

    def _since(self, began: float) -> float:
        return self._driver.seconds() - began

    def _add(self, name: str, seconds: float, count: int = 0) -> None:
        self.seconds[name] = self.seconds.get(name, 0) + seconds
        self.counts[name] += count


def _matches(step: steps.Contest) -> int:
    if isinstance(step, steps.Jousting):
        return sum(bout.featured and bool(bout.result) for _, bout in bouts_of(step.contest, 0))
    return isinstance(step, steps.Fighting)


def _goes_on(career: Career, months: int) -> bool:
    return career.month < months and not isinstance(career.step, steps.Ended)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.balance.pace", description=__doc__)
    parser.add_argument("--seed", default="pace")
    parser.add_argument("--months", type=int, default=MONTHS)
    options = parser.parse_args()
    dice = Dice(options.seed)
    with sandbox():
        driver = Driver(size=(320, 180), step=150)
        career = open_career([errant("average", Difficulty.FAIR, dice)], dice, load_world())
        driver.push(lambda: hold(driver.app, Campaign.begin(career)))
        watch, session = Stopwatch(driver), driver.on(HeroPage).session
        while _goes_on(session.career, options.months):
            watch.play(session)
        driver.close()
    for name, seconds in watch.seconds.items():
        count = watch.counts[name]
        print(f"{name:16}{count:5} at {seconds / max(1, count):5.1f} s {seconds / 60:6.1f} minutes")
    timed, estimate = sum(watch.seconds.values()) / 3600, watch.estimate / 3600
    print(f"{timed:.2f} hours, which hours.py would put at {estimate:.2f}")


if __name__ == "__main__":
    main()

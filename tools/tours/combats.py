"""The list of contests, and every page of a combat."""

from collections.abc import Callable, Iterator
from itertools import count

from msgspec.structs import replace

from game.campaign.combats import steps
from game.campaign.combats.bills import Bill
from game.campaign.combats.constable import obey
from game.campaign.combats.findings import How, finding
from game.campaign.combats.parties import Party
from game.campaign.combats.state import Combat
from game.campaign.combats.terms import Kind
from game.campaign.knight import Harness, Nature
from game.rules.dice import Dice
from game.rules.sides import LEFT, RIGHT
from game.screens.combats.page import CombatPage
from game.screens.combats.series import Rematches
from game.screens.halts import DEAF
from game.storage.content import challengers, roll_of_arms
from game.storage.levels import DEFAULT_LEVEL, OWN_GROUNDS, Level, load_level
from game.storage.otherworld import marvels
from tools import pilot
from tools.driver import Driver
from tools.tours import swordplay

_ROLLED = 2600  # long enough for doubles to roll on

Wanted = Callable[[Combat], bool]


def at(step: type) -> Wanted:
    return lambda c: isinstance(c.step, step)


def ended(how: How, winner: int | None = None) -> Wanted:
    return lambda c: not c.steps and finding(c).how is how and winner in (None, finding(c).winner)


def bill(kind: Kind, foe: Nature = Nature.MORTAL, to_the_death: bool = False) -> Bill:
    own, other = roll_of_arms()[0].knight, Party(challengers()["average"].knight, person=False)
    if foe is not Nature.MORTAL:
        own, other = replace(own, look=replace(own.look, harness=Harness.WHITE)), marvels()[foe]
    return Bill(kind, (Party(own), other), Dice("tour"), to_the_death)


def find(billed: Bill, wanted: Wanted, level: Level) -> Combat:
    """The first state that is wanted, as one combat after another is left to the dice."""
    for number in count():
        c = billed.opened(number, level.course)
        while not wanted(c) and c.steps:
            c = obey(c, steps.Throw())
        if wanted(c):
            return c
    raise AssertionError


def enter(driver: Driver, billed: Bill, wanted: Wanted) -> None:
    app, level = driver.app, load_level(OWN_GROUNDS.get(billed.kind, DEFAULT_LEVEL))
    c = find(billed, wanted, level)
    driver.push(lambda: Rematches(app, billed, level).taken_up(c))


def pick(driver: Driver, *titles: str) -> None:
    for title in titles:
        driver.wait(DEAF - driver.on(CombatPage).age)
        driver.pick(title)


def contests(driver: Driver) -> Iterator[str]:
    driver.pick("Contests")
    yield "contests"
    for title in ("Trial by combat", "Wayside challenge"):
        driver.pick(title)
        yield f"foes-{title.split()[0].lower()}"
        driver.press("ESCAPE")
    driver.press("ESCAPE")


def combats(driver: Driver) -> Iterator[str]:
    duel, defence, road = bill(Kind.DUEL), bill(Kind.DEFENCE), bill(Kind.ROAD)
    barrow, wildwood = bill(Kind.ROAD, Nature.BARROW), bill(Kind.ROAD, Nature.WILDWOOD)
    pages = {
        **{f"{kind}-opening": (bill(kind), at(steps.Opening)) for kind in Kind},
        "barrow-opening": (barrow, at(steps.Opening)),
        "saddle": (duel, at(steps.Saddle)),
        "surrender": (duel, at(steps.Surrender)),
        "thanks": (defence, at(steps.Thanks)),
        "vigil": (wildwood, at(steps.Vigil)),
        "prayer": (barrow, at(steps.Prayed)),
        "shrift": (barrow, at(steps.Shrift)),
        "captive": (road, at(steps.Captive)),
        "ransom": (road, at(steps.Ransom)),
        "haggle": (road, at(steps.Haggled)),
        "plan": (bill(Kind.SKIRMISH), at(steps.Planned)),
        "day": (bill(Kind.SKIRMISH), at(steps.Decided)),
        "duel-ending": (duel, ended(How.SURRENDER)),
        "defence-ending": (defence, ended(How.WOUNDS, LEFT)),
        "war-ending": (bill(Kind.WAR), ended(How.UNHORSING)),
        "trial-ending": (bill(Kind.TRIAL, to_the_death=True), ended(How.DEATH, RIGHT)),
        "wildwood-ending": (wildwood, ended(How.WOUNDS, LEFT)),
        "rout": (bill(Kind.SKIRMISH), ended(How.ROUT)),
    }
    for name, page in pages.items():
        enter(driver, *page)
        driver.wait(_ROLLED * (name in ("prayer", "haggle", "plan", "day")))
        yield f"combat-{name}"
        driver.pop()
    enter(driver, barrow, at(steps.Passes))
    yield from (
        f"barrow-pass-{phase}" for phase in pilot.ride_pass(driver, {LEFT: pilot.keys(driver)})
    )
    driver.pop()


def skirmish(driver: Driver) -> Iterator[str]:
    enter(driver, bill(Kind.SKIRMISH), at(steps.Swords))
    solo = {LEFT: swordplay.keys(driver)}
    swordplay.go_on(solo)
    yield from (f"skirmish-pass-{phase}" for phase in swordplay.fence(driver, solo))
    swordplay.fight_out(driver, solo)
    yield "skirmish-closing"
    driver.pop()

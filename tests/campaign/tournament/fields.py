"""Tournaments opened and driven to order."""

from msgspec.structs import replace

from game.arena.course import Course
from game.campaign.rivals import generate_rival
from game.campaign.tournament.entrants import Person
from game.campaign.tournament.marshal import choices, obey, open_tournament
from game.campaign.tournament.steps import Begin, Decision, Joust, Proceed, Record
from game.rules.dice import Dice
from game.rules.events import EVENTS
from tests.rules.loaded import ride_out

COURSE = Course(4600)
PURSE = 40_000
KNIGHT = generate_rival(Dice("a player")).knight


def person(number=0, **fields):
    return Person(replace(KNIGHT, name=f"Player {number}"), **{"purse": PURSE} | fields)


def rival(number=0, **fields):
    made = generate_rival(Dice(f"rival {number}"))
    knight = replace(made.knight, name=f"Rival {number}")
    return replace(made, knight=knight, **{"reputation": 0, "bribes": 0} | fields)


def opened(event="elimination-16", people=None, rivals=(), seed=0, apart=False):
    event = EVENTS[event]
    people = [person()] if people is None else people
    return open_tournament(event, event.fees[0], people, rivals, COURSE, Dice(str(seed)), apart)


def told(t, *commands):
    for command in commands:
        t, _ = obey(t, command)
    return t


def begun(t):
    return told(t, Begin(t.next_bout))


def until(t, step):
    """Declines all that can be declined, and otherwise takes the first choice."""
    while not isinstance(t.step, step):
        t = told(t, Proceed() if Proceed() in choices(t) else choices(t)[0])
    return t


def ridden(t, *passes):
    """The person's next bout, with these passes and then misses, as far as the decision."""
    t = until(begun(t), Joust)
    t = told(t, Record(ride_out(t.match, *passes)))
    assert t.step == Decision()
    return t


def first(make, wanted):
    """The first of `make(0)`, `make(1)` and so on that is wanted."""
    return next(made for made in map(make, range(400)) if wanted(made))

"""What the codes allow can be met with the game's own knights and ordinary hands."""

from game.arena.computer import Computer
from game.arena.unwatched import throw_match
from game.rules.dice import Dice
from game.rules.dragons import Breed
from game.rules.formats import COMBATS, FORMATS, SKY_FORMATS
from game.rules.match import Match, Reason
from game.rules.seats import Landing
from game.rules.sheet import SHEETS
from game.storage.dragons import dragon_of
from game.storage.skies import DEFAULT_SKY, load_sky
from tests.arena.riding import COURSE

RIDERS = (Computer.standard("average"),) * 2


def unmet(wanted, format, course=COURSE, **terms):
    """What is still to be seen after as many matches as it takes, up to 3,000."""
    for seed in range(3_000):
        match = Match(format, (SHEETS["knight"],) * 2, Dice(f"met {seed}"), **terms)
        if not (wanted := wanted - set(sights(throw_match(match, course, RIDERS)))):
            break
    return wanted


def sights(match):
    yield match.outcome.reason
    yield "staggered" * (match.staggered(0) or match.staggered(1))
    for ridden in match.passes:
        yield f"{ridden.meeting.feet} ft"
        yield "both fall" * (ridden.fell(0) and ridden.fell(1))
        yield from (f"{lances} lances" for lances in ridden.lances)
        for blow in ridden.blows:
            yield "glance" * (blow.contact and not blow.injured)
            yield "critical" * blow.critical
            yield "splinters" * bool(blow.splinters)
        for seat in filter(None, ridden.seats):
            yield seat.landing
            yield "stun" * bool(seat.stun)


def test_in_the_lists():
    scores = {f"{lances} lances" for lances in range(5)}
    passes = {"0 ft", "10 ft", "20 ft", "glance", "critical", "both fall", "staggered"}
    endings = {Reason.LANCES, Reason.KNOCKOUT, Reason.MORE_UNHORSINGS, Reason.SUDDEN_DEATH}
    wanted = scores | passes | endings | {Landing.ROLLING, Landing.HARD}
    assert not unmet(wanted, FORMATS["grand-final"])
    assert not unmet({Reason.UNHORSING}, FORMATS["elimination"])


def test_in_the_field():
    landings = {Landing.STANDING, Landing.SOFT, Landing.HARD}
    assert not unmet(landings | {"splinters", "stun", Reason.DRAW}, FORMATS["exhibition"])
    assert not unmet({Reason.UNHORSING, Reason.SURRENDER}, COMBATS["war"])
    assert not unmet(
        {Reason.SWORDS, Reason.WOUNDS, Reason.DEATH}, COMBATS["trial"], lethal=(70, 70)
    )


def test_in_the_sky():
    dragons, course = (dragon_of(Breed.FIREDRAKE),) * 2, load_sky(DEFAULT_SKY).course
    wanted = {"glance", "critical", Landing.ROLLING, Landing.HARD}
    assert not unmet(wanted, SKY_FORMATS["sky-grand-final"], course, dragons=dragons)

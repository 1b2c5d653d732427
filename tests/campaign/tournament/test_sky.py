import msgspec
import pytest
from msgspec.structs import replace

from game.campaign.tournament.annals import Cause
from game.campaign.tournament.marshal import open_tournament
from game.campaign.tournament.state import Tournament
from game.campaign.tournament.steps import Joust, Over, Record
from game.rules.blows import Blow, Strike, Zone
from game.rules.dice import Dice
from game.rules.events import SKY_EVENTS
from game.rules.match import Outcome, Reason
from game.rules.meeting import MIDWAY
from game.storage.dragons import dragons
from tests.arena.test_flight import COURSE
from tests.campaign.tournament.fields import begun, person, told, until
from tests.rules.loaded import MISS
from tests.rules.test_sky import DRAGON


def opened(event="elimination-16", **fields):
    event = SKY_EVENTS[event]
    flier = person(**{"purse": 200_000, "reputation": 30, "dragon": DRAGON} | fields)
    return open_tournament(event, event.fees[0], [flier], (), COURSE, Dice("sky"), eyrie=dragons())


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"reputation": 29}, "needs 30 reputation"),
        ({"dragon": None}, "wrong mount"),
        ({"purse": 14_999, "charm": True}, "cannot pay 15,000 gp"),
    ],
)
def test_an_entry_is_refused(fields, cause):
    with pytest.raises(ValueError, match=cause):
        opened(**fields)


def test_a_charm_is_paid_for_once_and_worn_in_the_match():
    t = begun(opened(charm=True))
    assert t.entrants[0].purse == 200_000 - 10_000 - 5_000
    assert t.match.charms[0]
    assert t.match.dragons[0] == DRAGON


def test_healers_mend_a_fall_but_not_the_bruises():
    t = until(begun(opened()), Joust)
    blows = MISS[0], Blow(Strike(Zone.BODY), Zone.BODY, damage=12, ride_dc=99)
    match = t.match.after(MIDWAY, blows, t.match.seats(blows, ((), ())))
    assert match.lethal[0] >= 9
    assert told(t, Record(match)).entrants[0].wounds == 12


def test_a_whole_tournament_is_flown_and_can_be_saved():
    t = opened()
    assert len({entrant.dragon for entrant in t.entrants}) > 3
    assert msgspec.json.decode(msgspec.json.encode(begun(t)), type=Tournament) == begun(t)
    paid = until(t, Over).ledger
    assert sorted(p.gold for p in paid if p.cause is Cause.PRIZE) == [20_000, 30_000, 80_000]


def test_the_healers_raise_even_the_slain():
    t = until(begun(opened()), Joust)
    slain = replace(t.match, lethal=(130, 0), outcome=Outcome(1, Reason.DEATH))
    entrant = told(t, Record(slain)).entrants[0]
    assert (entrant.lethal, entrant.losses) == (0, 1)

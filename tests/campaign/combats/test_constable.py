import msgspec
import pytest
from msgspec.structs import replace

from game.campaign.combats.constable import choices, obey, open_combat
from game.campaign.combats.parties import party_of
from game.campaign.combats.reckonings import Reckoning, reckoning
from game.campaign.combats.state import Combat
from game.campaign.combats.steps import Command, Dismount, Record, Skip, Throw
from game.campaign.combats.terms import Kind, Terms
from game.rules.dice import Dice
from game.rules.melee.health import Wounds
from game.storage.content import rivals
from game.storage.otherworld import marvels
from tests.campaign.combats.grounds import PERSON, opened, ridden
from tests.campaign.tournament.fields import COURSE
from tests.rules.loaded import NOTHING


def reloaded(value, type):
    return msgspec.json.decode(msgspec.json.encode(value), type=type)


@pytest.mark.parametrize("kind", Kind)
def test_any_choices_lead_to_an_end_and_every_state_survives_json(kind):
    foes = [PERSON, *map(party_of, rivals()[:3]), *marvels().values()]
    for seed, foe in enumerate(foes):
        c = opened(kind, right=foe, seed=seed, stake=100, hermit=True)
        while commands := [each for each in choices(c) if each != Skip()]:
            command = c.dice.pick(commands, str(c.step))
            after = obey(c, command)
            assert obey(reloaded(c, Combat), reloaded(command, Command)) == after
            c = after
        assert reloaded(reckoning(c, 0), Reckoning) == reckoning(reloaded(c, Combat), 0)


@pytest.mark.parametrize("kind", Kind)
def test_skipping_is_throwing_every_step(kind):
    c = stepped = opened(kind, stake=100)
    while choices(stepped):
        stepped = obey(stepped, Throw())
    assert obey(c, Skip()) == stepped


def test_a_command_out_of_turn_or_a_match_that_undoes_a_pass_is_refused():
    c = opened(Kind.DUEL)
    with pytest.raises(ValueError, match="Dismount is no answer to Passes"):
        obey(c, Dismount())
    with pytest.raises(ValueError, match="Record is no answer"):
        obey(ridden(c, NOTHING), Record(c.match))
    with pytest.raises(ValueError, match="not over"):
        reckoning(c, 0)


def test_bad_terms_and_a_senseless_knight_are_refused():
    with pytest.raises(ValueError, match="a lady"):
        Terms(Kind.DEFENCE)
    with pytest.raises(ValueError, match="only a trial"):
        Terms(Kind.DUEL, to_the_death=True)
    with pytest.raises(ValueError, match="too badly hurt"):
        parties = PERSON, replace(PERSON, wounds=Wounds(85))
        open_combat(Terms(Kind.DUEL), parties, COURSE, Dice(""))

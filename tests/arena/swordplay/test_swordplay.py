import msgspec
import pytest
from msgspec.structs import replace

from game.arena.intents import Act, Intent
from game.arena.skill import HANDS
from game.arena.swordplay.computer import Style, Swordsman
from game.arena.swordplay.hands import Line
from game.arena.swordplay.record import Deed, FightRecord, Upshot
from game.arena.swordplay.swordplay import Resolve, Swordplay, Word, throw_fight
from game.arena.swordplay.temper import Temper
from game.rules.dice import Dice
from game.rules.melee.cuts import Manner
from game.rules.melee.fight import Code, Ending, Fight, Outcome, Terms
from game.rules.melee.health import UNHURT, Wounds
from game.rules.sides import LEFT, RIGHT
from tests.rules.loaded import KNIGHT
from tools.balance import swordplay as balance

EVEN = Fight(sheets=(KNIGHT, KNIGHT), dice=Dice("even"))
LEFT_FIRST = replace(EVEN, sheets=(replace(KNIGHT, dexterity=60), KNIGHT))
AVERAGE = Swordsman.standard("average")
UP, STRIKE, SHIELD = (Act.TILT, 1), (Act.STRIKE,), (Act.SHIELD,)


def first_cut(fight=LEFT_FIRST, fencers=(None, None)):
    swordplay = Swordplay(fight, fencers)
    swordplay.advance(1600)
    assert swordplay.exchange.deed is Deed.CUT
    return swordplay, swordplay.exchange


def modifiers(*deeds, **first):
    """Each deed is a time from the closing of the ring, a side and an act."""
    swordplay, cut = first_cut(**first)
    for late, side, act in deeds:
        swordplay.act(side, Intent(cut.strike_at + late, *act))
    swordplay.advance(cut.lands_at)
    attack = swordplay.record.fight.turns[-1].cut.attack
    return {modifier.name: modifier.value for modifier in attack.modifiers[1:]}


def test_idle_hands_swing_wildly_at_a_shield():
    assert modifiers() == {"full swing": 8, "no cut": -8, "no parry": 4}


def test_both_presses_are_timed_in_the_charges_windows():
    named = modifiers((-40, RIGHT, SHIELD), (20, LEFT, STRIKE))
    assert named == {"full swing": 8, "perfect cut": 6, "good parry": -7}


def test_only_the_first_press_within_the_ring_counts_and_only_of_the_right_button():
    named = modifiers(
        (-700, LEFT, STRIKE), (-300, RIGHT, SHIELD), (-200, LEFT, SHIELD), (0, RIGHT, SHIELD),
        (0, LEFT, STRIKE),
    )  # fmt: skip
    assert named == {"full swing": 8, "perfect cut": 6, "early parry": 4}


@pytest.mark.parametrize(
    ("late", "named"),
    [(-700, {"full swing", "open guard"}), (-250, {"feint", "open guard"}), (-249, {"full swing"})],
)
def test_a_late_change_is_a_feint_until_the_sword_is_committed(late, named):
    assert modifiers((late, LEFT, UP)).keys() - {"no cut", "no parry"} == named


@pytest.mark.parametrize(("late", "covered"), [(0, True), (1, False)])
def test_the_guard_may_follow_until_the_ring_closes(late, covered):
    assert ("open guard" not in modifiers((-250, LEFT, UP), (late, RIGHT, UP))) == covered


@pytest.mark.parametrize(("height", "line"), [(40, Line.HIGH), (-20, Line.LOW), (-10, Line.LOW)])
def test_a_stick_near_its_rest_changes_nothing(height, line):
    swordplay, _ = first_cut()
    swordplay.act(LEFT, Intent(1700, Act.POINT, height))
    assert swordplay.record.line(LEFT, 1700) is line


def test_the_stunned_cannot_guard_and_lose_their_turn():
    fight = replace(LEFT_FIRST, stuns=(0, 1))
    assert "open guard" in modifiers((0, RIGHT, SHIELD), fight=fight)
    deeds = [each.deed for each in throw_fight(fight, (AVERAGE, AVERAGE)).exchanges]
    assert deeds[:5] == [Deed.SALUTE, Deed.CUT, Deed.DAZE, Deed.CUT, Deed.CUT]


def test_a_resolve_takes_hold_at_the_next_lull_and_a_call_is_made_once():
    swordplay, _ = first_cut()
    swordplay.resolves[LEFT] = Resolve(Manner(pulled=True), Word.CALL)
    swordplay.advance(11_000)
    own = swordplay.record.fight.turns[::2]
    assert [turn.swing and turn.swing.manner.pulled for turn in own[:3]] == [False, None, True]
    swordplay.resolves[RIGHT] = Resolve(word=Word.YIELD)
    swordplay.advance(13_000)
    assert swordplay.record.outcome == Outcome(LEFT, Ending.YIELD)


def test_a_fight_that_is_over_before_it_begins_ends_at_the_salute():
    record = throw_fight(replace(EVEN, wounds=(Wounds(0, 86), UNHURT)), (AVERAGE, AVERAGE))
    assert (record.outcome, len(record.exchanges)) == (Outcome(RIGHT, Ending.KNOCKOUT), 1)


@pytest.mark.parametrize("code", Code)
@pytest.mark.parametrize("frame", [7, 150])
def test_a_watched_fight_is_the_thrown_one_and_survives_as_json(code, frame):
    fight = replace(EVEN, code=code)
    swordplay, time = Swordplay(fight, (AVERAGE, AVERAGE)), 0
    while not swordplay.record.outcome:
        swordplay.advance(time := time + frame)
    thrown = throw_fight(fight, (AVERAGE, AVERAGE))
    assert swordplay.record == thrown
    assert msgspec.json.decode(msgspec.json.encode(thrown), type=FightRecord) == thrown


@pytest.mark.parametrize("terms", balance.FIGHTS.values())
def test_every_wound_is_seen_to_be_dealt_by_a_blow(terms):
    for record in balance.fights(terms, AVERAGE, AVERAGE, Dice("wounds"), 8):
        for each in record.exchanges:
            hurt = [each.after[side].health != each.before[side].health for side in (0, 1)]
            assert hurt[1 - each.side] == (each.upshot in (Upshot.HIT, Upshot.CRITICAL))
            assert not hurt[each.side]
        assert [state.health for state in each.after] == [record.fight.health(s) for s in (0, 1)]


@pytest.mark.parametrize("skill", HANDS)
def test_a_computer_sees_a_feint_only_after_its_reaction(skill):
    trusting = Swordsman(replace(HANDS[skill], timing=0), style=Style(doubts=0))
    swordplay, cut = first_cut(fencers=(None, trusting))
    swordplay.act(LEFT, Intent(cut.opens_at + 200, *UP))
    swordplay.advance(cut.lands_at)
    (moved,) = swordplay.record.moves[RIGHT]
    assert 0 <= moved - (cut.opens_at + 200) - HANDS[skill].reaction <= 20


@pytest.mark.parametrize(
    ("temper", "own", "theirs", "resolve"),
    [
        (Temper(1, 0), 0, 10, Resolve()),
        (Temper(1, 0), 0, 30, Resolve(Manner(pulled=True))),
        (Temper(1, 0), 58, 75, Resolve(Manner(pulled=True))),
        (Temper(1, 0), 70, 75, Resolve()),
        (Temper(1, 0), 0, 70, Resolve(Manner(pulled=True), Word.CALL)),
        (Temper(0, 0), 0, 80, Resolve()),
        (Temper(0, 0), 80, 0, Resolve(word=Word.YIELD)),
        (Temper(0, 0), 80, 75, Resolve()),
        (Temper(0, 1), 84, 0, Resolve()),
    ],
)
def test_a_temper_shows_mercy_when_far_ahead_and_yields_when_beaten(temper, own, theirs, resolve):
    assert temper.resolve(replace(EVEN, wounds=(Wounds(own), Wounds(theirs))), LEFT) == resolve


def test_mercy_pulls_no_blow_where_the_terms_forbid_it():
    kind = replace(AVERAGE, temper=Temper(1, 1))
    fight = replace(EVEN, terms=Terms(to_the_death=True), wounds=(UNHURT, Wounds(50)))
    assert throw_fight(fight, (kind, kind)).outcome.ending is Ending.DEATH


def test_a_small_sample_meets_the_targets():
    expert, novice = Swordsman.standard("expert"), Swordsman.standard("novice")
    even = balance.FIGHTS["d20"]  # on the game's own sheets, for which the targets are set
    equals = balance.fights(even, AVERAGE, AVERAGE, Dice("equals"), 100)
    _, median, _ = balance.lengths(equals)
    assert 20 <= median <= 60
    assert balance.deaths(equals) < 5
    assert balance.wins(balance.fights(even, expert, novice, Dice("skill"), 20)) >= 85
    assert balance.wins(balance.fights(even, balance.Masher(), novice, Dice("mash"), 10)) <= 15

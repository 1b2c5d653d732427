"""A knight has attack +6, Strength +3, touch AC 11, AC 22, 85 hit points and Persuasion 14."""

from fractions import Fraction

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.edges import NO_EDGE, Edge
from game.rules.melee.cuts import Manner, Swing
from game.rules.melee.fight import Code, Ending, Fight, Outcome, Terms, Turn
from game.rules.melee.health import UNHURT, Wounds
from game.rules.rolls import Modifier
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT
from tests.rules.loaded import KNIGHT, Loaded, exact_odds

PULLED, DEFENSIVE = Swing(Manner(pulled=True)), Swing(Manner(defensive=True))
PLAIN = Swing()


def lefts_turn(*faces, hurt=UNHURT, **fields):
    """With the right fighter `hurt`, and these faces next to be thrown."""
    fields = {"sheets": (KNIGHT, KNIGHT), "wounds": (UNHURT, hurt), "dice": Loaded(*faces)} | fields
    return Fight(**{"turns": (Turn(RIGHT),)} | fields)


def cut(*faces, swing=PLAIN, **fields):
    return lefts_turn(*faces, **fields).after_cut(swing).turns[-1].cut


def named(check):
    return {modifier.name: modifier.value for modifier in check.modifiers}


@pytest.mark.parametrize(
    ("faces", "dexterities", "first"),
    [
        ((11, 10), (13, 13), LEFT),
        ((10, 11), (13, 13), RIGHT),
        ((10, 11), (16, 12), LEFT),
        ((10, 10), (12, 13), RIGHT),
        ((10, 10, 1), (13, 13), LEFT),
        ((10, 10, 2), (13, 13), RIGHT),
    ],
)
def test_initiative_is_d20_and_dexterity_then_the_score_then_lot(faces, dexterities, first):
    sheets = tuple(replace(KNIGHT, dexterity=score) for score in dexterities)
    assert Fight(sheets=sheets, dice=Loaded(*faces)).up == first


def test_turns_alternate_and_nobody_is_flat_footed():
    fight = Fight(sheets=(KNIGHT, KNIGHT), dice=Dice("order"))
    first = fight.up
    for _ in range(4):
        fight = fight.after_cut(PLAIN)
    assert [turn.side for turn in fight.turns] == [first, 1 - first] * 2
    assert [turn.cut.attack.target for turn in fight.turns] == [22] * 4
    assert fight.round == 2


@pytest.mark.parametrize(
    ("natural", "bonus", "hit"), [(15, 0, False), (16, 0, True), (1, 40, False), (20, -40, True)]
)
def test_a_cut_hits_on_the_ac_and_naturals_are_certain(natural, bonus, hit):
    assert cut(natural, swing=Swing(cut=(Modifier("hands", bonus),))).hit == hit


@pytest.mark.parametrize(
    ("faces", "damage"),
    [((16, 1), 4), ((18, 8), 11), ((19, 15, 8), 11), ((19, 16, 8, 2), 16), ((20, 20, 8, 8), 22)],
)
def test_a_sword_is_1d8_and_strength_twice_over_on_a_confirmed_19_or_20(faces, damage):
    assert cut(*faces).damage == damage


def test_the_odds_of_a_critical_are_those_of_a_threat_and_a_hit():
    odds = exact_odds(lambda dice: cut(dice=dice).critical)
    assert odds[True] == Fraction(2, 20) * Fraction(5, 20)


def test_a_19_that_misses_is_no_threat():
    assert cut(19, 20, swing=Swing(cut=(Modifier("hands", -4),))).confirmation is None


def test_the_weakest_hit_does_1():
    assert cut(20, 1, 1, sheets=(replace(KNIGHT, strength=3), KNIGHT)).damage == 1


def test_a_parry_is_taken_from_the_attack_by_name():
    attack = cut(20, swing=Swing(parry=(Modifier("good parry", 7),))).attack
    assert named(attack) == {"skill": 6, "good parry": -7}


def test_a_sword_is_lethal_unless_pulled_at_minus_4():
    assert lefts_turn(16, 5).after_cut(PLAIN).wounds == (UNHURT, Wounds(8, 0))
    assert lefts_turn(19).after_cut(PULLED).wounds == (UNHURT, UNHURT)
    assert lefts_turn(20, 1, 5).after_cut(PULLED).wounds == (UNHURT, Wounds(0, 8))


@pytest.mark.parametrize(
    ("mounted", "bonus"), [((1, 0), 1), ((0, 1), None), ((1, 1), None), ((0, 0), None)]
)
def test_a_rider_has_1_against_a_foe_on_foot(mounted, bonus):
    assert named(cut(2, mounted=mounted).attack).get("mounted") == bonus


def test_fighting_defensively_is_minus_4_and_2_ac_until_the_next_turn():
    fight = lefts_turn(2)
    for swing in (DEFENSIVE, PLAIN, PLAIN, PLAIN):
        fight = fight.after_cut(swing)
    attacks = [turn.cut.attack for turn in fight.turns[1:]]
    assert named(attacks[0])["defensive"] == -4
    assert [attack.target for attack in attacks] == [22, 24, 22, 22]


def test_the_stunned_do_nothing_and_are_minus_2_ac_for_so_many_rounds():
    fight = Fight(sheets=(KNIGHT, KNIGHT), dice=Loaded(20, 1), stuns=(0, 2))
    for _ in range(2):
        fight = fight.after_cut(PLAIN)
        for deed in (lambda f: f.after_cut(PLAIN), Fight.after_call):
            with pytest.raises(ValueError, match="stunned"):
                deed(fight)
        fight = fight.after_daze()
    fight = fight.after_cut(PLAIN).after_cut(PLAIN)
    assert [turn.cut and turn.cut.attack.target for turn in fight.turns] == [
        *(20, None, 20, None, 22, 22)
    ]


@pytest.mark.parametrize(
    ("wounds", "staggered", "ending"),
    [
        (Wounds(40, 44), False, None),
        (Wounds(40, 45), True, None),
        (Wounds(40, 46), False, Ending.KNOCKOUT),
        (Wounds(0, 200), False, Ending.KNOCKOUT),
        (Wounds(84, 0), False, None),
        (Wounds(85, 0), False, Ending.FELLED),
        (Wounds(94, 30), False, Ending.FELLED),
        (Wounds(95, 0), False, Ending.DEATH),
    ],
)
def test_the_two_totals_stagger_knock_out_fell_and_kill(wounds, staggered, ending):
    fight = lefts_turn(hurt=wounds)
    assert fight.health(RIGHT).staggered == staggered
    assert fight.outcome == (ending and Outcome(LEFT, ending))


def test_the_staggered_fight_on():
    assert cut(16, wounds=(Wounds(0, 85), UNHURT)).hit


def test_to_the_death_no_blow_is_pulled_and_no_attendant_comes():
    fight = lefts_turn(16, 1, hurt=Wounds(81), terms=Terms(to_the_death=True))
    with pytest.raises(ValueError, match="pulled"):
        fight.after_cut(PULLED)
    assert fight.after_cut(PLAIN).outcome == Outcome(LEFT, Ending.DEATH)
    assert fight.after_yield(RIGHT).outcome == Outcome(LEFT, Ending.YIELD)


@pytest.mark.parametrize(
    ("lethal", "death", "peril"),
    [(72, False, False), (73, False, True), (62, True, False), (63, True, True)],
)
def test_peril_is_when_the_worst_cut_of_22_would_kill(lethal, death, peril):
    assert lefts_turn(hurt=Wounds(lethal), terms=Terms(death)).in_peril(RIGHT) == peril


def test_fighters_are_parted_after_their_rounds_and_damage_decides():
    assert lefts_turn(16, terms=Terms(rounds=1)).after_cut(PLAIN).outcome == Outcome(
        LEFT, Ending.PARTED
    )
    assert lefts_turn(2, terms=Terms(rounds=1)).after_cut(PLAIN).outcome.winner is None


def test_edges_count_by_name():
    own = Edge(attack=(Modifier("handicap", 3),), damage=(Modifier("keen edge", 2),))
    dodge = Edge(ac=(Modifier("Dodge", 1),))
    struck = cut(19, 14, 1, 1, edges=(own, dodge))
    assert (named(struck.attack)["handicap"], struck.attack.target, struck.damage) == (3, 23, 10)


def test_heavens_help_counts_unseen_and_is_kept_to_be_revealed():
    heaven = Modifier("heaven’s help", 2)
    fight = lefts_turn(14, edges=(Edge(attack=(heaven,)), NO_EDGE), unseen=(heaven.name,))
    struck = fight.after_cut(PLAIN).turns[-1].cut
    assert struck.hit
    assert fight.told(struck.attack.modifiers) == (Modifier("skill", 8),)
    assert (fight.secrets(LEFT), fight.secrets(RIGHT)) == ((heaven,), ())


@pytest.mark.parametrize(
    ("own", "theirs", "level"),
    [(0, 64, 1), (0, 63, 2), (0, 22, 3), (0, 1, 4), (0, 0, 5), (70, 64, 2)],
)
def test_a_call_is_harder_the_more_the_foe_has_left(own, theirs, level):
    assert lefts_turn(wounds=(Wounds(own), Wounds(0, theirs))).call_level(LEFT) == level


@pytest.mark.parametrize(("faces", "made"), [((2, 4), True), ((2, 3), False)])
def test_a_call_spends_a_turn_on_persuasion_and_daunts_if_made(faces, made):
    fight = lefts_turn(*faces, hurt=Wounds(70)).after_call()
    assert named(fight.turns[-1].call) == {"Persuasion": 14}
    assert (fight.outcome, fight.up, fight.call_level(LEFT)) == (None, RIGHT, 2)
    answer = fight.after_cut(PLAIN).turns[-1].cut.attack
    assert named(answer).get("daunted") == (-2 if made else None)


def test_nothing_follows_the_end():
    over = lefts_turn().after_yield(LEFT)
    assert over.outcome == Outcome(RIGHT, Ending.YIELD)
    for deed in (lambda f: f.after_cut(PLAIN), Fight.after_call, lambda f: f.after_yield(RIGHT)):
        with pytest.raises(ValueError, match="over"):
            deed(over)


@given(st.integers(), st.sampled_from(Code), st.lists(st.sampled_from([PLAIN, DEFENSIVE, None])))
def test_a_fight_goes_on_the_same_from_its_json(seed, code, swings):
    fight = Fight(sheets=(KNIGHT, SHEETS["squire"]), dice=Dice(str(seed)), code=code)
    for swing in swings:
        if not fight.outcome:
            fight = fight.after_cut(swing) if swing else fight.after_call()
    loaded = msgspec.json.decode(msgspec.json.encode(fight), type=Fight)
    assert loaded == fight
    assert fight.outcome or loaded.after_cut(PLAIN) == fight.after_cut(PLAIN)

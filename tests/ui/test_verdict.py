"""How the passes of each code are told."""

import pygame
import pytest
from msgspec.structs import replace

from game.art.drawing.canvas import Canvas
from game.art.passes.cues import signs_of
from game.rules.blows import Strike, Zone
from game.rules.dice import Dice
from game.rules.formats import SKY_COMBATS, SKY_FORMATS
from game.rules.heaven import Cause
from game.rules.meeting import MIDWAY
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT
from game.storage.content import roll_of_arms
from game.ui import herald, tips
from game.ui.particulars import particulars_of
from game.ui.rows import rows_of
from game.ui.verdict import Teller, Verdict
from game.ui.vitals import vitals_of
from tests.arena.riding import COURSE, ride, shield, true_blow
from tests.rules.loaded import Loaded, start
from tools.tours.field import KINDS, terms

NAMES = ("Walther", "Isolde")
BODY, AIR = Strike(Zone.BODY), Strike(None)


def ridden(kind, *faces, strikes=(BODY, AIR), **fields):
    match = start(kind, dice=Loaded(*faces), **fields)
    blows = match.blows(MIDWAY, strikes)
    return match.after(MIDWAY, blows, match.seats(blows, ((), ())))


@pytest.mark.parametrize(
    ("kind", "faces", "fields", "headline", "last_result"),
    [
        ("exhibition", (1, 2), {}, "Walther’s lance bursts to no purpose!", "No harm"),
        ("exhibition", (1, 1, 2), {}, "Splinters fly in Isolde’s face!", "Splinters: 2 lethal"),
        ("war", (20, 1, 1, 20), {}, "Walther shatters a lance on Isolde’s mail!", "Stays up"),
        ("war", (12, 1, 1, 20), {}, "Walther draws blood, but Isolde stays up!", "Stays up"),
        ("war", (11,), {}, "Neither lance does any harm", "No hit"),
        ("war", (12, 4, 4, 1, 20), {}, "Isolde is unhorsed, but lands standing!", "Lands standing"),
        (
            "war",
            (12, 4, 4, 1, 1, 9),
            {},
            "Walther unhorses Isolde, who falls softly",
            "Falls softly",
        ),
        (
            "trial",
            (12, 4, 4, 1, 1, 1, 5, 2),
            {},
            "Walther throws Isolde down, stunned!",
            "5 damage, stunned 2 rounds",
        ),
        ("war", (12, 4, 4, 20), {"lethal": (0, 75)}, "Isolde is struck down!", "Stays up"),
        ("war", (12, 8, 8, 1, 3), {"lethal": (0, 75)}, "Isolde is slain!", "Lands hard: 3 damage"),
    ],
)
def test_the_field_is_told_roll_by_roll(kind, faces, fields, headline, last_result):
    match = ridden(kind, *faces, **fields)
    assert herald.headline(match, NAMES) == headline
    assert [*rows_of(match, LEFT)][-1].result.text == last_result


def test_the_margin_in_the_dc_is_spelt_out():
    _, seat = rows_of(ridden("exhibition", 16, 2, 2, 20), LEFT)
    assert (seat.roll.target, seat.note[0].text) == (19, "DC 5 + 10 damage + 4 over AC")


@pytest.mark.parametrize(("natural", "glances"), [(1, False), (5, True), (19, False)])
def test_a_blow_that_lands_short_of_the_armour_says_what_it_needed(natural, glances):
    match = ridden("friendly", natural, 1, 1, 1, 1, 1, 20, 20)
    blow, notes = match.passes[0].blows[LEFT], [row.note for row in rows_of(match, LEFT)]
    assert (blow.contact and not blow.injured) == glances
    told = f"only {blow.touch_ac} to touch, but {blow.attack.target} to wound"
    assert any(told in run.text for note in notes for run in note) == glances


@pytest.mark.parametrize(("aim", "short"), [(-10, True), (0, False)])
def test_a_natural_20_that_hits_with_too_low_a_total_is_explained(aim, short):
    strike = replace(BODY, modifiers=(Modifier("aim", aim),))
    match = ridden("friendly", 20, *[1] * 12, strikes=(strike, AIR))
    notes = [run.text for row in rows_of(match, LEFT) for run in row.note]
    assert match.passes[0].blows[LEFT].injured
    assert any("natural 20" in note for note in notes) == short


def test_a_staggered_rider_is_told_what_it_means():
    match = start("friendly", wounds=(start("friendly").sheets[LEFT].hit_points, 0))
    record = ride([], [], match=match)
    assert record.after.staggered(LEFT)
    assert ["staggered" in tips.tip(record, side) for side in (LEFT, RIGHT)] == [True, False]


def test_a_dodge_is_told_and_a_foul_one_earns_a_tip():
    match = ridden("trial", 12, strikes=(replace(BODY, dodged=True), AIR))
    assert herald.headline(match, NAMES) == "Isolde dodges the point!"
    record = ride([*true_blow(), shield(COURSE.strike_at)], match=terms("exhibition"))
    assert "costs honor" in tips.tip(record, LEFT)


@pytest.mark.parametrize(("wounds", "warned"), [(0, False), (34, True), (35, False)])
def test_a_rider_is_told_to_parry_once_on_becoming_sorely_hurt(wounds, warned):
    match = start("friendly", dice=Dice("sore", steady=True), wounds=(0, wounds))
    record = ride(true_blow(), [*true_blow(), shield(0)], match=match)
    assert ("sorely hurt" in tips.tip(record, RIGHT)) == warned


def painted(match):
    arms = tuple(entry.look.arms for entry in roll_of_arms()[:2])
    tellers = tuple(map(Teller, NAMES, arms, signs_of(arms)))
    page = pygame.Surface((640, 150))
    Verdict(match, tellers).draw(Canvas(page, 0.5), 640, 9000)
    return pygame.image.tobytes(page, "RGB")


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("strikes", [(BODY, AIR), (AIR, BODY)], ids=["attack", "fall"])
def test_a_verdict_is_the_same_to_the_pixel_whether_heaven_helped_or_not(strikes):
    """The first pair hits by heaven's grace alone; the second fails its Ride by 2 less."""
    helped, unhelped = (
        ((10, 4, 4, 20), (12, 4, 4, 20)) if strikes[0] is BODY else [(15, 4, 4, 1, 1)] * 2
    )
    innocent = ridden("defence", *helped, strikes=strikes, cause=Cause(LEFT, True))
    guilty = ridden("defence", *unhelped, strikes=strikes, cause=Cause(LEFT, False))
    assert innocent.passes != guilty.passes
    assert painted(innocent) == painted(guilty) != painted(replace(guilty, cause=None))


def test_heaven_is_revealed_afterwards():
    match = ridden("defence", 10, 4, 4, 20, cause=Cause(LEFT, True))
    assert herald.revelation(match) == "The lady was innocent: heaven added 2, and turned 1 roll."
    assert "guilty" in herald.revelation(replace(match, cause=Cause(LEFT, False)))


@pytest.mark.parametrize(("kind", "vitals"), [("war", (42, 85, 30)), ("road", (7, 14, 7))])
def test_wounds_are_read_in_hit_points_or_on_the_road_in_constitution(kind, vitals):
    assert vitals_of(start(kind, lethal=(0, 30), wounds=(0, 13)), RIGHT) == vitals


def test_each_kind_is_briefed_in_its_own_words_and_the_lists_need_none():
    briefings = {particulars_of(terms(kind)) for kind in KINDS}
    assert len(briefings - {()}) == len(KINDS)
    assert particulars_of(start("grand-final")) == ()


@pytest.mark.parametrize(
    ("format", "headline", "outcome"),
    [
        (
            SKY_FORMATS["sky-elimination"],
            "Isolde lies lifeless, until the healers come!",
            "Walther wins, and the healers raise Isolde",
        ),
        (SKY_COMBATS["sky-duel"], "Isolde is slain!", "Walther wins by a mortal blow"),
    ],
)
def test_a_knight_whom_the_healers_raise_is_not_called_slain(format, headline, outcome):
    match = replace(ridden("war", 12, 8, 8, 1, 3, lethal=(0, 75)), format=format)
    assert (herald.headline(match, NAMES), herald.outcome(match, NAMES)) == (headline, outcome)

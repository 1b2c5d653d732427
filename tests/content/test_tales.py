"""The story as it ships: that it fits its pages, and that all of it can be met."""

from collections import Counter
from itertools import product

import pytest

from game.campaign.story.endings import ending_for, epilogue_for
from game.campaign.story.facts import KNOWN, SINCE, clauses, hold
from game.campaign.story.tales import NEMESIS
from game.campaign.story.words import NAMES, filled, gendered
from game.storage.content import rivals
from game.storage.story import load_book

SHORTEST_CAREER = 36  # months
RANGES = {
    "chapter": range(1, 4),
    "months": range(SHORTEST_CAREER),
    "virtue": range(13),
    "regard": range(-5, 6),
    "final_place": range(6),
    "gold": range(0, 50_000, 100),
}

BOOK = load_book()
CHOICES = [choice for tale in BOOK.tales for choice in tale.choices]
OUTCOMES = [outcome for tale in BOOK.tales for outcome in tale.outcomes()]
CONDITIONED = [*BOOK.tales, *CHOICES, *BOOK.endings, *BOOK.epilogue]
TEXTS = [each.text for each in (*BOOK.tales, *OUTCOMES, *BOOK.endings, *BOOK.epilogue)]
LABELS = [choice.label for choice in CHOICES]


def is_flag(name):
    return name not in KNOWN and not name.startswith("at.")


def earliest(conditions, flags):
    """The first month in which all can hold, given the first in which each flag can be set."""

    def can_hold(name, asked, month):
        if name == "months":
            values = [month]
        elif not is_flag(name):
            values = RANGES.get(name, range(40))
        else:
            waited = month - flags.get(name.removeprefix(SINCE), month)
            values = range(1, waited + 1) if name.startswith(SINCE) else range(1 + (waited > 0))
        return any(all(c.holds({name: v}) for c in asked if c.name == name) for v in values)

    for month, asked in product(RANGES["months"], product(*map(clauses, conditions))):
        if all(can_hold(clause.name, asked, month) for clause in asked):
            return month
    return None


@pytest.fixture(scope="module")
def flags():
    """Each flag that a career can set, with the first month in which it can."""
    found, sequels = {}, {}
    for _ in range(SHORTEST_CAREER):
        before = dict(found)
        for tale in BOOK.tales:
            month = sequels.get(tale.id) if tale.sequel else earliest(tale.when, found)
            if month is None:
                continue
            for outcome in tale.outcomes():
                sequels[outcome.then] = month
                for flag in (f"told.{tale.id}", *outcome.set):
                    found[flag] = min(month, found.get(flag, month))
        if found == before:
            break
    return found


def test_the_book_is_long_enough():
    assert sum(not tale.sequel for tale in BOOK.tales) >= 44
    assert len(BOOK.endings) >= 5


def test_every_flag_that_is_asked_for_is_set_and_every_one_set_is_asked_for():
    names = {c.name for each in CONDITIONED for when in each.when for c in clauses(when)}
    asked = {name.removeprefix(SINCE) for name in names if is_flag(name)}
    planted = {flag for outcome in OUTCOMES for flag in outcome.set}
    assert asked - {f"told.{tale.id}" for tale in BOOK.tales} == planted
    assert {flag for outcome in OUTCOMES for flag in outcome.clear} <= planted


@pytest.mark.parametrize("dame", [False, True])
def test_every_placeholder_is_filled(dame):
    words = dict.fromkeys(NAMES, "Name") | gendered(dame) | gendered(not dame, "rival_")
    assert [text for text in TEXTS + LABELS if {"{", "}"} & set(filled(text, words))] == []


@pytest.mark.parametrize(
    ("texts", "most_words"),
    [
        ([tale.text for tale in BOOK.tales], 65),
        (LABELS, 7),
        ([outcome.text for outcome in OUTCOMES], 40),
        ([each.text for each in (*BOOK.endings, *BOOK.epilogue)], 70),
    ],
    ids=["tales", "choices", "outcomes", "endings"],
)
def test_lengths(texts, most_words):
    assert [text for text in texts if len(text.split()) > most_words] == []


def test_no_text_or_picture_is_used_twice():
    pictures = [each.picture for each in (*BOOK.tales, *BOOK.endings)]
    assert [each for each, uses in Counter(TEXTS + pictures).items() if uses > 1] == []


def test_every_named_rival_has_a_tale():
    cast = {NEMESIS if tale.rival == "nemesis" else tale.rival for tale in BOOK.tales}
    assert {rival.knight.name for rival in rivals()} <= cast


def test_every_tale_can_be_reached(flags):
    assert [tale.id for tale in BOOK.tales if f"told.{tale.id}" not in flags] == []


def test_every_choice_ending_and_paragraph_can_hold(flags):
    assert [each.when for each in CONDITIONED if earliest(each.when, flags) is None] == []


@pytest.mark.parametrize(
    "conditions", [["chapter == 1", "chapter >= 2"], ["since.told.thatch >= 31"], ["unheard_of"]]
)
def test_the_search_knows_what_cannot_be_reached(flags, conditions):
    assert earliest(conditions, flags) is None


@pytest.mark.parametrize("dragon_month", [18, 26, 99])
def test_a_knight_who_does_nothing_of_note_meets_a_tale_most_months(dragon_month):
    told = {}
    for month in range(33):
        dragon = month >= dragon_month
        facts = {"months": month, "chapter": 1 + (month >= 8) + dragon, "dragon": dragon}
        facts |= {"gold": 2_000, "rank": 12} | dict.fromkeys(told, 1)
        facts |= {SINCE + flag: month - then for flag, then in told.items()}
        fresh = [t for t in BOOK.tales if not t.sequel and f"told.{t.id}" not in told]
        if fitting := [tale for tale in fresh if hold(tale.when, facts)]:
            told[f"told.{max(fitting, key=lambda tale: tale.urgent).id}"] = month
    assert len(told) >= 27


@pytest.mark.parametrize(
    ("facts", "ending"),
    [
        ({"dead": 1, "married": 1}, "the-empty-saddle"),
        ({"final_place": 1, "virtue": 9, "partner": 1}, "the-bought-crown"),
        ({"final_place": 1, "virtue": 9}, "the-kings-lance"),
        ({"final_place": 1}, "champion-of-the-sky"),
        ({"final_place": 2}, "by-one-lance"),
        ({"final_place": 4}, "among-the-four"),
        ({"final_place": 5, "married": 1}, "the-lit-window"),
        ({"final_place": 5, "land": 3}, "forty-acres"),
        ({"final_place": 5}, "one-of-the-flight"),
        ({}, "the-long-road"),
    ],
)
def test_no_ending_hides_another(facts, ending):
    assert ending_for(BOOK.endings, facts).id == ending


def test_two_careers_share_no_paragraph():
    saint = {"reconciled": 1, "wed_avice": 1, "mercies": 9, "hawise_flew": 1, "freed_hart": 1}
    rogue = {"partner": 1, "left_love": 1, "bribes": 9, "hawise_waited": 1, "shot_hart": 1}
    one, other = (set(epilogue_for(BOOK.epilogue, facts)) for facts in (saint, rogue))
    assert len(one) == len(other) == 5
    assert not one & other

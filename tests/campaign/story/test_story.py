import shutil

import pytest

from game.campaign.story.endings import Paragraph, epilogue_for
from game.campaign.story.facts import hold
from game.campaign.story.words import filled, gendered
from game.storage.files import ASSETS, BadFileError
from game.storage.story import load_book

TALE = """
[[tales]]
id = "trial-tale"
title = "A Trial"
text = "{hero} rides by."
when = ["virtue >= 2"]
rival = "any"
picture = { setting = "road" }
choices = [
  { label = "Stop", outcome = { text = "So.", then = "trial-tale" } },
  { label = "Pay", cost = 5, outcome = { text = "Well." } },
]
"""


def test_the_shipped_book_is_sound():
    book = load_book()
    assert book.tales and not book.endings[-1].when


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("virtue >= 4", True),
        ("virtue > 4", False),
        ("not married", True),
        ("married or regard <= -2", True),
        ("since.feud < 3", True),
        ("since.peace < 3", False),
        ("not since.peace >= 0", True),
    ],
)
def test_conditions(condition, holds):
    assert hold([condition], {"virtue": 4, "regard": -2, "since.feud": 0}) is holds


def test_words_suit_a_dame_and_keep_their_capitals():
    assert filled("{He} lost {his} way, {Sir}.", gendered(True)) == "She lost her way, Dame."


def test_an_epilogue_has_the_first_true_paragraph_on_each_topic():
    paragraphs = [
        Paragraph("love", "wed", ("married",)),
        Paragraph("love", "alone"),
        Paragraph("love", "never reached"),
        Paragraph("gold", "rich", ("gold > 9",)),
    ]
    assert [p.text for p in epilogue_for(paragraphs, {"gold": 10})] == ["alone", "rich"]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("{hero}", "{heron}", "not a placeholder"),
        ("virtue >= 2", "virtue => 2", "no condition"),
        ("virtue >= 2", "vertue", "no fact"),
        ('"any"', '"Sir Nobody"', "no named rival"),
        ('then = "trial-tale"', 'then = "lost"', "no tale"),
        ('"Stop",', '"Stop", cost = 1,', "no cost"),
        ('"Stop",', '"Stop", roll = "Luck",', "has a failure"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, right, wrong, cause):
    shutil.copy(ASSETS / "content" / "endings.toml", tmp_path)
    (tmp_path / "tales").mkdir()
    (tmp_path / "tales" / "mine.toml").write_text(TALE.replace(right, wrong))
    with pytest.raises(BadFileError, match=f"mine.toml.*{cause}"):
        load_book(tmp_path)

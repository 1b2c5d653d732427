import pytest
from msgspec.structs import replace

from game.campaign.chronicle.voice import Line, Voice, annals
from game.campaign.realm import Occasion
from game.campaign.words import ordinal
from game.storage.story import load_voice
from tests.campaign.career.lives import WORLD
from tests.campaign.chronicle.books import entries, lived

PLACES = {place.key: place.name for place in WORLD.realm.places}


def told(snapshot, voice=None):
    return list(annals(snapshot.career, entries(snapshot), voice or load_voice(), PLACES))


def test_each_entry_has_words_of_its_own_that_never_change():
    snapshots, volume = lived(2)
    whole, early = told(volume.snapshot), told(snapshots[len(snapshots) // 2])
    assert len({*whole}) == len(whole)
    assert all(text[0].isupper() and "{" not in text for text in whole)
    assert early and whole[: len(early)] == early


def test_a_line_is_used_only_where_it_is_true():
    snapshot = lived()[1].snapshot
    lines = Line("beat {foe}", frozenset({"won"})), Line("lost to {foe}", frozenset({"lost"}))
    for entry, text in zip(entries(snapshot), told(snapshot, Voice(lines, (), ())), strict=True):
        foe = entry.encounters and entry.encounters[-1].foe.name
        if not foe or entry.encounters[-1].won is not None:
            assert text == (f"{'beat' if entry.page.won else 'lost to'} {foe}" if foe else "")


def test_a_draw_is_not_told_as_a_defeat():
    snapshot = lived()[1].snapshot
    entry = next(e for e in entries(snapshot) if e.page.won is False and len(e.encounters) == 1)
    lost, drawn = (
        entry._replace(encounters=(replace(entry.encounters[0], won=won),)) for won in (False, None)
    )
    voice = Voice((Line("lost", frozenset({"lost"})),), (Line("drew", frozenset({"drawn"})),), ())
    assert [*annals(snapshot.career, (lost, drawn), voice, {})] == ["lost", "drew"]


def test_every_occasion_has_an_opening():
    assert {*Occasion} <= {fact for line in load_voice().openings for fact in line.when}


@pytest.mark.parametrize(("text", "when"), [("{Hreo} rode", "won"), ("{Hero} rode", "wno")])
def test_a_misspelt_line_is_refused(text, when):
    with pytest.raises(ValueError, match="is not a"):
        Line(text, frozenset({when}))


def test_ordinals():
    assert [*map(ordinal, (2, 9, 11, 13, 21, 22))] == [
        "second",
        "9th",
        "11th",
        "13th",
        "21st",
        "22nd",
    ]

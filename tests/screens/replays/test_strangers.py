"""Whatever is done to a shared file, it is refused or it plays."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.art.drawing.canvas import Canvas
from game.campaign.replays.summary import summary_of
from game.screens.replays import programme, words
from game.storage import replays
from game.storage.files import BadFileError
from tools import rides

ABSURD = (None, -1, 0, 1, 21, 9999, -9999, 10**12, 1e308, True, "", "W" * 290, "helm", [], [[]], {})


@cache
def document(format):
    replay = rides.first(format, lambda replay: replay.pass_count == 1 and replay.swords)
    return gzip.decompress(replays.pack(replay))


@pytest.fixture(autouse=True)
def baked_once(monkeypatch, display):
    """The figures take far longer to bake than a file takes to try."""
    pictures = {}

    def once(make):
        return lambda *args: pictures.get(make) or pictures.setdefault(make, make(*args))

    monkeypatch.setattr(programme, "level_of", cache(programme.level_of))
    monkeypatch.setattr(programme, "FightPicture", once(programme.FightPicture))
    monkeypatch.setattr(programme.passing, "picture_of", once(programme.passing.picture_of))


@pytest.mark.parametrize("format", ["sky-duel", "road"])
def test_a_file_with_an_absurd_value_is_refused_or_plays(format):
    canvas = Canvas(None, 0.1)

    @settings(max_examples=50)
    @given(st.data())
    def check(data):
        whole = json.loads(document(format))
        holder, key = whole["replay"], data.draw(st.sampled_from(["match", "passes", "swords"]))
        while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 9)):
            holder = holder[key]
            keys = [*holder] if isinstance(holder, dict) else range(len(holder))
            key = data.draw(st.sampled_from(keys))
        holder[key] = data.draw(st.sampled_from(ABSURD))
        try:
            replay = replays.unpack(gzip.compress(json.dumps(whole).encode(), 1), Path("x.tilt"))
        except BadFileError as error:
            assert str(error).startswith("x.tilt: is damaged")
            return
        shown = programme.Programme(replay)
        shown.bake(canvas)
        assert words.result(replay) and summary_of(replay).highlights
        for place in range(0, shown.length, shown.length // 12):
            item, time = shown.at(place)
            item.scene.draw(canvas, time, dice=True)
            [*item.scene.heard(time - 100, time)]

    check()

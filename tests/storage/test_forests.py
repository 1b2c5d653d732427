import re

import pygame
import pytest

from game.art.drawing.canvas import Canvas
from game.art.hunt.daylight import Woods, watch_at
from game.storage.files import BadFileError
from game.storage.forests import DEFAULT_FOREST, Watch, load_forest


def seen(woods, camera, daylight=300):
    page = pygame.Surface((320, 180)).convert()
    woods.draw_behind(Canvas(page, 0.25), camera, 0, daylight)
    return page


def test_the_light_wanes_through_the_day(display):
    forest, hours = load_forest(DEFAULT_FOREST), (600, 300, 180, 60, 0)
    assert [watch_at(daylight) for daylight in hours] == list(Watch)
    pages = [seen(Woods(forest, watch_at(left), 0.25), 0, left) for left in hours[1:]]
    light = [sum(pygame.transform.average_color(page)[:3]) for page in pages]
    assert light == sorted(light, reverse=True)
    assert light[-1] < 0.6 * light[0]


def test_the_trees_come_round_again_however_long_the_chase(display):
    woods = Woods(load_forest(DEFAULT_FOREST), Watch.NOON, 0.25)
    trunks = pygame.Rect(0, 101, 320, 9)
    first, later, between = (
        pygame.image.tobytes(seen(woods, x).subsurface(trunks), "RGB")
        for x in (7000, 7000 + 9 * 7680, 9000)
    )
    assert first == later != between


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name="lane"', 'name="path"', 'has 0 objects with the name or class "lane"'),
        ('y="570"', 'y="700"', "the lane has Y 700: make it 540 to 600"),
        ('value="3840"', 'value="12"', 'lap is "12"'),
    ],
)
def test_a_bad_forest_is_refused_in_a_line(tmp_path, old, new, cause):
    text = DEFAULT_FOREST.read_text().replace('source="', f'source="{DEFAULT_FOREST.parent}/')
    path = tmp_path / "wood.tmx"
    path.write_text(text.replace(old, new))
    with pytest.raises(BadFileError, match=re.escape(f"{path}: {cause}")):
        load_forest(path)

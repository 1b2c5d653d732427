import pygame
import pytest

from game.art.drawing.palette import GREEN_INK, RUBRIC
from tools.gallery import save
from tools.vision import VISIONS, seen


def as_seen(colour, vision):
    swatch = pygame.Surface((1, 1))
    swatch.fill(colour)
    return pygame.Vector3(seen(swatch, vision).get_at((0, 0))[:3])


@pytest.mark.parametrize("vision", VISIONS)
def test_greys_look_the_same_to_everyone(vision):
    for level in (0, 90, 255):
        assert as_seen([level] * 3, vision) == [level] * 3


def test_red_and_green_ink_are_confused_only_without_red_or_green_cones():
    apart = {v: as_seen(RUBRIC, v).distance_to(as_seen(GREEN_INK, v)) for v in VISIONS}
    assert max(apart["protanopia"], apart["deuteranopia"], apart["grey"]) < apart["tritanopia"] / 2


def test_the_gallery_saves_a_picture_for_each_vision(tmp_path):
    red = pygame.Surface((4, 4))
    red.fill("#ff0000")
    save(red, tmp_path / "screen.png", ["grey"])
    assert pygame.image.load(tmp_path / "screen.png").get_at((0, 0))[:3] == (255, 0, 0)
    assert pygame.image.load(tmp_path / "screen-grey.png").get_at((0, 0))[:3] == (127, 127, 127)

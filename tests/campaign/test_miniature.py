"""What a writer may and may not ask for."""

import re
from pathlib import Path

import msgspec
import pytest

from game.campaign import miniature as words
from game.campaign.miniature import Miniature

MANUAL = (Path(__file__).parents[2] / "docs" / "art.md").read_text(encoding="utf-8")
HERO = '{ role = "hero" }'


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('figures = [{ role = "wizard" }]', r"'wizard' - at `\$.figures\[0\].role`"),
        ('figures = [{ role = "hero", poise = "lying" }]', "unknown field `poise`"),
        ('figures = [{ role = "hero", holding = "horse" }]', "nobody can hold the horse"),
        ('figures = [{ role = "monk", pose = "charging" }]', "only a knight"),
        ('figures = [{ role = "monk", attire = "helm" }]', "only a knight"),
        (f"figures = [{', '.join([HERO] * 5)}]", "room for 4 figures"),
        ('props = ["cup", "cup", "cup", "cup"]', "3 props"),
        ('figures = [{ role = "hero", at = "left" }, { role = "nun", at = "left" }]', "one spot"),
    ],
)
def test_a_slip_is_named(line, complaint):
    with pytest.raises(msgspec.ValidationError, match=complaint):
        msgspec.toml.decode(f'setting = "hall"\n{line}', type=Miniature)


def test_the_manuals_example_is_read_and_survives_a_save():
    example = re.search(r"```toml\n(\[miniature\].*?)```", MANUAL, re.DOTALL)[1]
    scene = msgspec.toml.decode(example, type=dict[str, Miniature])["miniature"]
    assert scene.figures and scene.props
    assert msgspec.json.decode(msgspec.json.encode(scene), type=Miniature) == scene


@pytest.mark.parametrize(
    "kind", ["Setting", "Light", "Role", "Pose", "Expression", "Attire", "Spot", "Prop"]
)
def test_the_manual_lists_every_word(kind):
    assert [word for word in getattr(words, kind) if f"`{word}`" not in MANUAL] == []

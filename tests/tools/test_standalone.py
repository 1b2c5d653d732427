import pytest
from PIL import Image

from tools.standalone.__main__ import SIDES, write_icons
from tools.standalone.notices import libraries, write_notices


def test_every_library_has_its_licence(tmp_path):
    write_notices(tmp_path)
    assert {"pygame-ce", "pillow", "fontpkg-literata"} <= set(libraries())
    for name in (*libraries(), "python"):
        assert max(text.stat().st_size for text in (tmp_path / name).iterdir()) > 900


@pytest.mark.parametrize("side", [min(SIDES), max(SIDES)])
def test_the_icon_is_solid_with_clear_corners_at_each_size(tmp_path, side):
    write_icons(tmp_path / "game.ico")
    with Image.open(tmp_path / "game.ico") as icons:
        icon = icons.ico.getimage((side, side)).copy()
    assert icon.size == (side, side)
    assert icon.getpixel((0, 0))[3] < 64 and icon.getpixel((side // 2, side // 2))[3] == 255

import pytest

from game.storage.emblems import LARGEST_EMBLEM, Paints, read_emblem
from game.storage.files import BadFileError

PAINTS = Paints("#000001", "#000002", "#000003", "#000004", "#000005")
FROM_INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape -->
<svg viewBox="-50 -50 100 100" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview pagecolor="#ffffff"/>
  <defs id="defs1"/>
  <g inkscape:label="Layer 1" id="layer1"><circle r="9" style="fill:#CCCCCC;stroke:#123456"/></g>
</svg>
"""


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{body}</svg>'


def test_an_editors_file_gives_its_shapes_with_only_the_stand_ins_repainted(tmp_path):
    path = tmp_path / "roundel.svg"
    path.write_text(FROM_INKSCAPE, encoding="utf-8-sig", newline="\r\n")
    shapes = '<g><circle r="9" style="fill:#000001;stroke:#123456" /></g>'
    assert read_emblem(path).painted(PAINTS) == shapes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a lion", "is not SVG"),
        ('<svg viewBox="0 0 24 24"/>', "needs viewBox"),
        (svg("<g><text>L</text></g>"), "has a <text>"),
        (svg("<g>" * 2000 + "</g>" * 2000), "nested more than"),
        (svg(" " * LARGEST_EMBLEM), "over the limit"),
    ],
    ids=["prose", "view box", "text", "deep", "large"],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, text, cause):
    path = tmp_path / "lion.svg"
    path.write_text(text)
    with pytest.raises(BadFileError, match=f"lion.svg: .*{cause}"):
        read_emblem(path)

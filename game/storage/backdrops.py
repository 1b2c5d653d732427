"""The painted cloths that hang behind a miniature's figures."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from game.campaign.miniature import Setting
from game.storage.files import ASSETS, BadFileError
from game.storage.images import Album
from game.storage.markup import blaming

WIDTH, HEIGHT = 560, 330

_ROOT_TAGS = re.compile(r"\A.*?<svg\b[^>]*>|</svg\s*>\s*\Z", re.DOTALL)


def backdrop_of(setting: Setting) -> str:
    return read_backdrop(ASSETS / "miniatures" / f"{setting}.svg")


def read_backdrop(path: Path) -> str:
    """Its SVG elements, to be set within another picture."""
    with blaming(path):
        image = Album().image(Element("image", source=path.name), path)
    if image.view_box != f"0 0 {WIDTH} {HEIGHT}":
        raise BadFileError(path, f'needs viewBox="0 0 {WIDTH} {HEIGHT}"')
    return _ROOT_TAGS.sub("", image.data.decode(errors="replace"))

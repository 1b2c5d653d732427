"""Heraldic charges, read from SVG files that are painted in stand-in colours."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from game.campaign.arms import Charge
from game.storage.files import ASSETS, BadFileError, read_bytes

LARGEST_EMBLEM = 200_000
DEEPEST_GROUP = 20
VIEW_BOX = "-50 -50 100 100"

_SVG = "{http://www.w3.org/2000/svg}"
_DRAWN = {"g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline"}
_UNDRAWABLE = {"use", "text", "image", "style", "clipPath", "mask", "linearGradient"}
_COLOUR = re.compile(r"#[0-9a-f]{6}\b", re.IGNORECASE)


class Paints(NamedTuple):
    body: str
    shade: str
    light: str
    detail: str  # lines within the body
    accent: str  # tongue, claws and the like


STAND_INS = Paints("#cccccc", "#999999", "#eeeeee", "#444444", "#ff0000")


class Emblem(NamedTuple):
    """SVG elements within 50 units of the origin."""

    svg: str

    def painted(self, paints: Paints) -> str:
        swaps = dict(zip(STAND_INS, paints, strict=True))
        return _COLOUR.sub(lambda found: swaps.get(found[0].lower(), found[0]), self.svg)


@cache
def emblem_of(charge: Charge) -> Emblem:
    return read_emblem(ASSETS / "charges" / f"{charge}.svg")


def read_emblem(path: Path) -> Emblem:
    try:
        root = ElementTree.fromstring(read_bytes(path, LARGEST_EMBLEM))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadFileError(path, f"is not SVG: {error}") from error
    if root.get("viewBox", "").replace(",", " ").split() != VIEW_BOX.split():
        raise BadFileError(path, f'needs viewBox="{VIEW_BOX}"')
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        if element.tag in _UNDRAWABLE:
            raise BadFileError(path, f"has a <{element.tag}>: use plain shapes in flat colours")
    _tidy(root, path)
    return Emblem("".join(ElementTree.tostring(child, "unicode").strip() for child in root))


def _tidy(group: ElementTree.Element, path: Path, depth: int = 0) -> None:
    """Drops an editor's notes, which the rasteriser would wade through at every drawing."""
    if depth > DEEPEST_GROUP:
        raise BadFileError(path, f"has groups nested more than {DEEPEST_GROUP} deep")
    group[:] = [child for child in group if child.tag in _DRAWN]
    for child in group:
        child.attrib = {k: v for k, v in child.items() if k != "id" and not k.startswith("{")}
        _tidy(child, path, depth + 1)

"""SVG as the game's rasteriser needs it, which knows less of the format than Tiled does."""

import re
from functools import cache
from xml.etree.ElementTree import Element, register_namespace

from game.storage.markup import FARTHEST, LONGEST_VALUE, SettingError, bare_tag, number

LONGEST_SIDE = 8192
DEEPEST = 32

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
# Tiled draws these, and the game's rasteriser would leave them out.
_UNDRAWN = {
    "use": "unlink its clones",
    "text": "turn its text into paths",
    "style": "put its styles on the shapes themselves",
    "image": "use the bitmap as a PNG of its own",
    "clipPath": "release its clips",
    "mask": "release its masks",
    "pattern": "turn its patterns into objects",
    "marker": "turn its markers into paths",
    "filter": "remove its filters",
    "svg": "make the inner <svg> a group",
    "flowRoot": "turn its text into paths",
}
_PAINTS = ("fill", "stroke", "stop-color")
_BY_NAME = rb"""\s*+[:=]\s*+["']?+(?!none|url|rgb)[a-zA-Z]"""
# Apart, since a pattern that begins with fixed letters is found many times as quickly.
_MISREAD = (
    rb"visibility",
    rb"<g\s[^<>]*(?<!-)opacity",
    *(paint + _BY_NAME for paint in (b"fill", b"stroke", b"color")),
)

register_namespace("xlink", "http://www.w3.org/1999/xlink")  # the rasteriser knows it by that name


def measure(root: Element) -> tuple[tuple[float, float], str]:
    """Its size, and its viewBox."""
    box = re.findall(r"[^\s,]+", root.get("viewBox", ""))
    if len(box) not in (0, 4):
        raise SettingError("its viewBox is not four numbers: save it again")
    for value, least in zip(box, (-FARTHEST, -FARTHEST, 0.01, 0.01), strict=False):
        number(Element("svg", viewBox=value), "viewBox", 0, least)
    for name, boxed in zip(("width", "height"), box[2:] or ("", ""), strict=True):
        length = root.get(name, "100%").replace("100%", boxed).removesuffix("px")
        if length[-1:].isalpha():
            raise SettingError(f'{name} is "{length}": set the document\'s units to px')
        root.set(name, length)
    width, height = (number(root, name, 0, 1, LONGEST_SIDE) for name in ("width", "height"))
    return (width, height), " ".join(box) or f"0 0 {width} {height}"


def count_shapes(root: Element) -> int:
    """Refuses what cannot be drawn at all."""
    nodes, shapes = [*root], 0
    for _ in range(DEEPEST):
        tags = [*map(bare_tag, nodes)]
        for tag in sorted(_UNDRAWN.keys() & tags):
            raise SettingError(f"<{tag}> cannot be drawn: {_UNDRAWN[tag]}")
        shapes += sum(tag in SHAPES for tag in tags)
        nodes = [child for node in nodes for child in node]
    if nodes:
        raise SettingError(f"is nested over the limit of {DEEPEST} deep: ungroup some of it")
    return shapes


def would_be_misread(data: bytes) -> bool:
    return any(re.search(pattern, data) for pattern in _MISREAD)


def rules_of(node: Element) -> dict[str, str]:
    """Those of its `style` attribute."""
    rules = (rule.partition(":") for rule in node.get("style", "").split(";"))
    return {key.strip(" \n{"): value.strip() for key, _, value in rules if value}


def spell_out(node: Element, opacity: float = 1, ink: str = "black", shown: bool = True) -> None:
    """Names colours by number, and gives each shape what its groups hand down."""
    node.attrib |= rules_of(node)
    node.attrib.pop("style", "")
    node.tag, ink = bare_tag(node), node.get("color", ink)[:LONGEST_VALUE]
    opacity *= number(node, "opacity", 1, 0, 1)
    shown = {"visible": True, "hidden": False}.get(node.attrib.pop("visibility", ""), shown)
    for paint in node.attrib.keys() & _PAINTS:
        node.set(paint, _numbered(node.attrib[paint].replace("currentColor", ink)))
    if node.tag in SHAPES:
        node.set("opacity", f"{opacity * shown:.3f}")
    for child in node:
        spell_out(child, opacity, ink, shown)


@cache
def _numbered(paint: str) -> str:
    from PIL.ImageColor import colormap, getrgb  # here, since none of the game's own art needs it

    return "#" + bytes(getrgb(paint)).hex() if paint.lower() in colormap else paint

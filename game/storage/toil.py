"""The most work that it could be to rasterise an SVG, since that cannot be stopped once begun.

The unit is the blending of one pixel, which takes about 4 ns.
"""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from operator import sub
from xml.etree.ElementTree import Element

from game.storage.layers import Toil
from game.storage.markup import LONGEST_VALUE, bare_tag
from game.storage.svg import SHAPES, rules_of

_GRADED = 2.5  # times the work of a flat colour
_AN_EDGE = 8  # for each pixel of its length
_A_CROSSING = 8  # any two edges in one row may have to be put in order
_A_DASH = 0.2  # of an edge, since dashes do not cross
_FEW = 30

_FIGURE = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBER, _LENGTH = re.compile(_FIGURE), re.compile(rf"({_FIGURE})(%|[a-z]*)")
_WORD = re.compile(r"\d+(?:\.\d*)?|\.\d+|[a-zA-Z]")
_COMMAND = re.compile(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)")
_TRANSFORM = re.compile(r"(matrix|scale|skew)[^()]{0,9}\(([^()]*)")
_UNITS = {"pt": 1.4, "pc": 16, "mm": 3.8, "cm": 38, "in": 96}
_INHERITED = {"fill", "stroke", "stroke-width", "stroke-dasharray"}
_POINTS_A_STEP = {"s": 2, "q": 2, "c": 3}

_Style = Mapping[str, str]


def count_figures(root: Element) -> int:
    """The numbers and commands in its outlines, each of which takes a microsecond to measure."""
    outlines = (node.get(name, "") for node in root.iter() for name in ("d", "points"))
    return _WORD.subn("", " ".join(outlines))[1]


def toil_of(root: Element, size: tuple[float, float], view_box: str) -> Toil:
    """At its own size."""
    across, down = map(float, view_box.split()[2:])
    page, whole = size[0] * size[1], max(across, down)
    area = length = tangle = 0.0
    blends = graded = 0
    for node, style, scale in _walk(root, {}, max(size[0] / across, size[1] / down)):
        if (tag := bare_tag(node)) not in SHAPES:
            blends += tag == "stop" or tag.endswith("Gradient")
            continue
        points = _outline(tag, node.attrib, whole) or [0j]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        wide, tall = max(xs) - min(xs), max(ys) - min(ys)
        for paint, broad, edges, reach in _coats(points, style, whole):
            covered = min(page, (wide + broad) * (tall + broad) * scale * scale)
            area += covered * (_GRADED if "url" in paint else 1)
            length += _AN_EDGE * reach * scale
            crowding = max(_crowding(xs, broad), _crowding(ys, broad))  # since it may be turned
            tangle += _A_CROSSING * edges * edges * crowding
            graded += "url" in paint
    toil = Toil(area, length, tangle + blends * (blends + graded))  # each is sought among all
    return Toil(math.inf) if math.isnan(sum(toil)) else toil


def _walk(node: Element, style: _Style, scale: float) -> Iterator[tuple[Element, _Style, float]]:
    """Each element, with what it inherits and the most that it is magnified."""
    own = node.attrib | rules_of(node)
    for kind, text in _TRANSFORM.findall(own.get("transform", "")):
        a, b, c, d, *_ = *_numbers(text), 0.0, 0.0, 0.0, 0.0
        if kind == "skew":
            scale *= 1 + abs(math.tan(math.radians(min(abs(a), 89.999))))
        else:
            scale *= max(abs(a), abs(b)) if kind == "scale" else math.hypot(a, b, c, d)
    style = {**style, **{name: own[name][:LONGEST_VALUE] for name in own.keys() & _INHERITED}}
    yield node, style, scale
    for child in node:
        yield from _walk(child, style, scale)


def _coats(
    points: list[complex], style: _Style, whole: float
) -> Iterator[tuple[str, float, float, float]]:
    """The fill and the stroke: a paint, its breadth, its edges, and their whole length."""
    around = sum(abs(step.real) + abs(step.imag) for step in map(sub, points, points[1:] + points))
    if (fill := style.get("fill", "")) != "none":
        yield fill, 0, len(points), around
    if (stroke := style.get("stroke", "none")) != "none":
        broad = max(_lengths(style.get("stroke-width", ""), whole), default=1)
        dashes = _lengths(style.get("stroke-dasharray", ""), whole)[:2]
        cuts = 2 * around / sum(dashes) if sum(dashes) else 0
        edges = 2 * len(points) + _A_DASH * cuts
        yield stroke, broad, edges, 2 * (around + (len(points) + cuts) * broad)


def _crowding(ys: list[float], broad: float) -> float:
    """The greatest share of an outline's edges that any one row meets."""
    if len(ys) < _FEW:
        return 1
    tops, feet = (sorted(map(end, ys, ys[1:] + ys)) for end in (min, max))
    met = (count - bisect_left(feet, top - broad) for count, top in enumerate(tops, 1))
    return max(met) / len(ys)


def _outline(tag: str, given: _Style, whole: float) -> list[complex]:
    """Points that lie round the shape, wherever it is."""

    def length(*names: str) -> float:
        return sum(sum(_lengths(given[name], whole)) for name in names if name in given)

    if tag == "path":
        return _path(given.get("d", ""))
    if tag in ("polygon", "polyline"):
        return _path("M" + given.get("points", ""))
    if tag == "line":
        return [complex(length("x1"), length("y1")), complex(length("x2"), length("y2"))]
    if tag == "rect":
        wide, tall = length("width"), length("height")
    else:
        wide, tall = 2 * length("r", "rx"), 2 * length("r", "ry")
    return [0, wide, complex(wide, tall), tall * 1j]


def _path(text: str) -> list[complex]:
    points: list[complex] = []
    here = start = 0j
    for command, figures in _COMMAND.findall(text):
        kind, relative, numbers = command.lower(), command.islower(), _numbers(figures)
        for index, step in enumerate(_steps(kind, numbers, 0j if relative else here)):
            origin = here if relative else 0
            points += [origin + point for point in step]
            here = points[-1]
            if kind == "m" and not index:
                start = here
        if kind == "z":
            here = start
    return points


def _steps(kind: str, numbers: list[float], here: complex) -> Iterator[list[complex]]:
    """The points of each segment of one command, the last of which is its end."""
    if kind == "h":
        yield from ([complex(x, here.imag)] for x in numbers)
    elif kind == "v":
        yield from ([complex(here.real, y)] for y in numbers)
    elif kind == "a":
        for rx, ry, _, large, _, x, y in zip(*[iter(numbers)] * 7, strict=False):
            end, reach = complex(x, y), complex(rx, ry) * bool(large)
            yield [end - reach, end + reach, end]
    else:
        pairs = map(complex, numbers[::2], numbers[1::2])
        yield from map(list, zip(*[pairs] * _POINTS_A_STEP.get(kind, 1), strict=False))


def _numbers(text: str) -> list[float]:
    return [*map(float, _NUMBER.findall(text))]


def _lengths(text: str, whole: float) -> list[float]:
    return [
        abs(float(figure)) * (whole / 100 if unit == "%" else _UNITS.get(unit, 1))
        for figure, unit in _LENGTH.findall(text[:LONGEST_VALUE])
    ]

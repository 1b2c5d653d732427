"""The running text of a book.

*Stars* make words bold, and ◆ begins a ruling, which is in blue to the end of its sentence or
bracket.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from game.art.drawing.palette import AZURE, INK, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.text.typeset import Run, bold, measure, roman, write

RULING = "◆"
SIZE, _LINE = 16, 20


def prose(
    pen: Pen, at: Point, words: str, across: float, align: float = 0, zoom: float = 1
) -> None:
    """From the top of its first line."""
    with pen.at(at, scale=zoom):
        for index, line in enumerate(_lines(words, across / zoom)):
            write(pen, (15 + _LINE * index) * 1j, *line, align=align)


def depth_of(words: str, across: float, zoom: float) -> float:
    return _LINE * zoom * len(_lines(words, across / zoom))


def words_of(text: str) -> Iterator[Run]:
    strong, ink = False, INK
    for word in text.replace(f"{RULING} ", f"{RULING}\N{NO-BREAK SPACE}").split(" "):
        strong |= word.lstrip(f"({RULING}\N{NO-BREAK SPACE}").startswith("*")
        ink = AZURE if RULING in word else ink
        plain = word.replace("*", "")
        yield (bold if strong else roman)(plain, SIZE, ink)
        strong &= not word.rstrip(".,:;)").endswith("*")
        ink = INK if plain.rstrip(",:;").endswith((".", ")")) else ink


def runs_of(text: str) -> list[Run]:
    return _joined(list(words_of(text)))


def _joined(words: Sequence[Run]) -> list[Run]:
    def style(word: Run) -> tuple[object, Colour]:
        return word.face, word.colour

    alike = [list(group) for _, group in groupby(words, style)]
    return [
        group[0]._replace(text=" " * bool(index) + " ".join(word.text for word in group))
        for index, group in enumerate(alike)
    ]


@lru_cache(maxsize=64)
def _lines(text: str, across: float) -> list[list[Run]]:
    if "\n" in text:
        return [line for part in text.split("\n") for line in _lines(part, across)]
    lines: list[list[Run]] = [[]]
    for word in words_of(text):
        if lines[-1] and measure(*_joined([*lines[-1], word])) > across:
            lines.append([])
        lines[-1].append(word)
    return [_joined(line) for line in lines]

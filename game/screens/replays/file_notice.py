"""A scroll that tells where a file went, or why it could not be read or written."""

from collections.abc import Iterator
from pathlib import Path

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import AZURE, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.pages import ornament
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, wrap, write
from game.art.things import badges
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.files import printable
from game.ui import cards
from game.ui.menu import Laid
from game.ui.overlay import Overlay
from game.ui.page import Part
from game.ui.ways import Way, buttons

_WIDTH, _HEIGHT, _TOP = 920, 250, 190
_MARGIN, _MEASURE = -230, 650
_MOST_LINES = 3


class FileNotice(Overlay):
    def __init__(
        self, app: App, beneath: Screen, art: Picture, heading: str, path: Path, words: str
    ) -> None:
        super().__init__(app, beneath)
        self._told = picture(_scroll, art, heading, path, words)

    def compose(self) -> Iterator[Part]:
        yield Laid(MIDDLE + _TOP * 1j, self._told)
        onward = Way("Go on", picture(badges.spur_on), "", self.back)
        yield from buttons(MIDDLE + (_TOP + _HEIGHT + 60) * 1j, 240 + 58j, [onward])


def _scroll(pen: Pen, art: Picture, heading: str, path: Path, words: str) -> None:
    """Hangs from the origin."""
    ornament.scroll(pen, _WIDTH, _HEIGHT)
    cards.window(pen, -340 + 0.5j * _HEIGHT, 170 + 190j, AZURE, picture(cards.placed, art, 0, 1.35))
    letter(pen, _MARGIN + 58j, heading, 21, align=0, within=_MEASURE)
    write(pen, _MARGIN + 98j, bold(shortened(path.name), 21, RUBRIC), within=_MEASURE)
    folder = shortened(str(path.parent), 76)
    write(pen, _MARGIN + 126j, italic("in "), bold(folder, 17), within=_MEASURE)
    lines = wrap(italic(words, 18, INK), _MEASURE)
    shown = " ".join(line.text for line in lines[:_MOST_LINES]) + "…" * (len(lines) > _MOST_LINES)
    paragraph(pen, _MARGIN + 168j, italic(shown, 18, INK), _MEASURE + 20, align=0)


def shortened(text: str, most: int = 56) -> str:
    text = printable(text)
    return text if len(text) <= most else f"{text[: most // 3]}…{text[most // 3 - most + 1 :]}"

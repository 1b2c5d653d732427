"""A real bout in which the clock stops until each new thing is done."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.arena.record import PassRecord
from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import INK
from game.art.drawing.pen import Pen
from game.art.text.typeset import italic, measure, write
from game.art.things import badges
from game.screens.bout import Fixture
from game.screens.joust import Joust
from game.shell.app import App
from game.shell.inputs import Device
from game.ui import cards, prompts
from game.ui.page import EVERY_DEVICE
from game.ui.prompts import Control, Prompts
from game.ui.ways import Way

Record = TypeVar("Record")


class Word(NamedTuple, Generic[Record]):
    """It stands from its time until the next. The clock stops then, until it is `heeded`."""

    at: int
    words: str
    control: Control | None = None
    heeded: Callable[[Record], object] = lambda _: True


def needed(app: App, words: Iterable[Word[Record]]) -> list[Word[Record]]:
    """With one button a squire does the aiming, so the clock must not wait for it."""
    aimed = app.file.settings.assists.one_button
    return [word for word in words if not (aimed and word.control is Control.AIM)]


def spoken(words: Sequence[Word[Record]], time: int) -> Word[Record] | None:
    return next((word for word in reversed(words) if word.at <= time), None)


def allowed(words: Iterable[Word[Record]], record: Record, time: int, elapsed: int) -> int:
    """As much of `elapsed` as may pass."""
    stops = (word.at - time for word in words if word.at >= time and not word.heeded(record))
    return min([elapsed, *stops])


def draw_word(app: App, canvas: Canvas, at: complex, word: Word[Record], device: Device) -> None:
    wanted = [(word.control, "")] if word.control else []
    canvas.draw(at, _said, word.words, prompts.prompts(device, app.devices.labels, *wanted))


def warm(app: App, canvas: Canvas, words: Iterable[Word[Record]]) -> None:
    for word in words:
        for device in EVERY_DEVICE:
            draw_word(app, canvas, 0, word, device)


def way_out(app: App) -> list[Way]:
    return [Way("Leave", picture(badges.gate), "The lesson will keep.", lambda: app.pop(2))]


class Tutored(Joust):
    """With a list of words for each pass. It pops itself."""

    line = 534j  # where they are shown

    def __init__(self, app: App, fixture: Fixture, *passes: Sequence[Word[PassRecord]]) -> None:
        super().__init__(app, fixture, lambda _: app.pop(), lambda _: way_out(app))
        self._passes = passes

    @property
    def word(self) -> Word[PassRecord] | None:
        record = self.bout.record
        return None if record.blows or record.forfeited else spoken(self._words, self.bout.time)

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        self._warm_words(canvas)

    def warm(self, canvas: Canvas) -> None:
        """Each pass is a new scene, which keeps only the sprites that it asks for."""
        self._warm_words(canvas)
        super().warm(canvas)

    def advance(self, elapsed: int) -> None:
        words = () if self.counting else self._words
        super().advance(allowed(words, self.bout.record, self.bout.time, elapsed))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if word := self.word:
            draw_word(self.app, canvas, MIDDLE + self.line, word, self.app.device)

    def _warm_words(self, canvas: Canvas) -> None:
        warm(self.app, canvas, (word for words in self._passes for word in words))

    @property
    def _words(self) -> Sequence[Word[PassRecord]]:
        words = () if self.briefing else self._passes[len(self.bout.record.before.passes)]
        return needed(self.app, words)


def _said(pen: Pen, words: str, row: Prompts) -> None:
    run = italic(words, 22, INK)
    across = measure(run) + (prompts.width(row) + 12 if row else 0)
    with pen.enlarged(min(prompts.GROWTH, 1160 / across)):
        cards.leaf(pen, across + 48 + 44j)
        with pen.at(write(pen, 7j - across / 2, run) + 12):
            prompts.prompt_row(pen, row)

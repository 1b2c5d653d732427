"""“Play my career”: the book turns its own leaves, and shows the best passes between them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.art.drawing.canvas import picture
from game.art.pages import codex
from game.art.things import badges
from game.campaign.chronicle.highlights import highlights
from game.campaign.chronicle.notes import Encounter
from game.campaign.replays.replay import Replay
from game.screens.chronicle.reading import Reading, Section
from game.screens.replays.highlights import Highlights
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.storage.files import BadFileError
from game.storage.volumes import Volume
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.ways import Way

_GLANCE, _READ = 3_000, 9_000  # milliseconds on the title, and on any other spread


class Pageant(Reading):
    leaving = "stop"

    def __init__(self, app: App, volume: Volume) -> None:
        super().__init__(app, volume)
        best = highlights(self.entries)
        closing = (Section.ENDING, Section.FORTUNES)
        self._reel: list[tuple[int, Encounter | None]] = [
            (self.opened, None),
            *((self.spread_of(entry), encounter) for entry, encounter in best),
            *((n, None) for n, spread in enumerate(self.order) if spread.section in closing),
        ]
        self._place, self._age = 0, 0
        self._replay: Replay | None = None  # to be shown after this spread
        self._away = False

    def spread(self, index: int) -> Iterator[Part]:
        """A match that cannot be read is passed over."""
        self._replay = None
        if not self._away and (encounter := self._reel[self._place][1]):
            with suppress(BadFileError):
                self._replay = self.volume.parts.replay(encounter.replay)
        for part in super().spread(index):
            yield Laid(part.at, part.face) if isinstance(part, Choice) else part

    def tabs(self) -> Sequence[Way]:
        hint = f"Page {self._place + 1} of {len(self._reel)}. The book reads itself."
        return [
            Way("Next", picture(badges.spur_on), hint, self._onward, preferred=True),
            Way("Stop", picture(codex.closed_book), "", self.back),
        ]

    def beyond(self, way: int) -> int:
        return -1

    def controls(self) -> list[tuple[Control, str]]:
        return [(Control.CHOOSE, "next")]

    def shown(self) -> None:
        """Again after each match."""
        if self._away:
            self._away = False
            self._turn_on()

    def handle(self, given: Input) -> None:
        if given.command is Command.RIGHT and not given.scanning:
            self._onward()
        else:
            Page.handle(self, given)

    def advance(self, elapsed: int) -> None:
        super().advance(elapsed)
        if not self.app.turning:
            self._age += elapsed
            if self._age >= (_READ if self._place else _GLANCE):
                self._onward()

    def _onward(self) -> None:
        app, replay, (spread, encounter) = self.app, self._replay, self._reel[self._place]
        if not (replay and encounter):
            self._turn_on()
            return
        entry = self.order[spread].entry
        assert entry is not None
        caption, self._away = f"{encounter.title}, {self.entries[entry].date.words}", True
        chapters = encounter.highlights
        app.push(lambda: Highlights(app, replay, chapters, app.pop, caption, lambda: app.pop(2)))

    def _turn_on(self) -> None:
        if self._place + 1 == len(self._reel):
            self.app.pop()
            return
        self._place, self._age = self._place + 1, 0
        self.turn_to(self._reel[self._place][0])

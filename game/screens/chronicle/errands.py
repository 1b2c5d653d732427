"""What a reader may do with a book besides read it: watch, ride again, and share."""

from collections.abc import Callable, Iterator
from functools import partial

from game.art import badges, symbols
from game.art.canvas import MIDDLE, picture
from game.campaign.chronicle.branches import resumed, taken_over
from game.campaign.chronicle.notes import Encounter, Eve, Snapshot
from game.campaign.replays.replay import Replay, cut
from game.screens.campaign.holding import hold
from game.screens.chronicle.ends import names
from game.shell.app import App
from game.shell.screen import Screen
from game.storage import volumes
from game.storage.files import BadFileError, printable
from game.storage.replays import exports, free_name
from game.storage.volumes import Volume
from game.ui import panels
from game.ui.menu import Laid
from game.ui.overlay import Overlay
from game.ui.page import Part
from game.ui.question import Question
from game.ui.ways import Way, buttons


class Word(Overlay):
    """A few lines from the chronicler, over another screen."""

    def __init__(self, app: App, beneath: Screen, heading: str, words: str, sound: str) -> None:
        super().__init__(app, beneath)
        self._heading, self._words, self._sound = heading, words, sound

    @classmethod
    def refusing(cls, app: App, beneath: Screen, heading: str, error: BadFileError) -> "Word":
        words = printable(f"{error.path.name}: {error.cause}. Nothing is changed.")
        return cls(app, beneath, heading, words, "menu-refuse")

    def shown(self) -> None:
        self.app.sound.play(self._sound)

    def compose(self) -> Iterator[Part]:
        said = picture(panels.speech, 960 + 220j, self._words, 0, self._heading)
        yield Laid(MIDDLE + 300j, said)
        way = Way("Read on", picture(badges.quill), "", self.back)
        yield from buttons(MIDDLE + 460j, 260 + 56j, [way])


class Errands:
    def __init__(self, app: App, book: Screen, volume: Volume) -> None:
        self._app, self._book, self._volume = app, book, volume

    def watch(self, encounter: Encounter) -> None:
        def viewer() -> Screen:
            from game.screens.replays.viewer import Viewer  # here, so that the book opens sooner

            replay = self._volume.replay(encounter.replay)
            take_over = partial(self._take_over, encounter, replay)
            return Viewer(self._app, replay, take_over=take_over if encounter.checkpoint else None)

        self._try("That match cannot be shown", viewer)

    def ride_again(self, eve: Eve) -> None:
        def asked() -> Screen:
            volume = self._volume
            then = resumed(volume.snapshot, volume.checkpoint(eve.checkpoint))
            return self._asked(self._book, then)

        self._try("That day cannot be ridden again", asked)

    def share(self) -> None:
        def shared() -> Screen:
            folder = exports()
            path = free_name(folder, names(self._volume.snapshot.career), volumes.SUFFIX)
            volumes.export(self._volume, path)
            words = f"The whole book, with every match, is now {path.name} in {folder}"
            return Word(self._app, self._book, "A fair copy is made", words, "seal")

        self._try("No copy could be made", shared)

    def _take_over(self, encounter: Encounter, replay: Replay, chapter: int) -> None:
        viewer = self._app.screens[self._app.screens.index(self._book) + 1]

        def asked() -> Screen:
            assert encounter.checkpoint
            volume, so_far = self._volume, cut(replay, chapter)
            start = resumed(volume.snapshot, volume.checkpoint(encounter.checkpoint))
            try:
                return self._asked(viewer, taken_over(start, encounter, so_far.match), so_far)
            except ValueError as error:
                raise BadFileError(volume.path, str(error)) from error

        self._try("That match cannot be taken over", asked, viewer)

    def _try(self, failure: str, make: Callable[[], Screen], over: Screen | None = None) -> None:
        """Puts what is made over the book or another screen, or else says why it cannot."""
        app, beneath = self._app, over or self._book

        def made() -> Screen:
            try:
                return make()
            except BadFileError as error:
                return Word.refusing(app, beneath, failure, error)

        app.pop(len(app.screens) - 1 - app.screens.index(beneath), made)

    def _asked(
        self, beneath: Screen, snapshot: Snapshot, under_way: Replay | None = None
    ) -> Screen:
        app = self._app

        def ride() -> None:
            """Any campaign that was being played is put away, and so are its screens."""
            app.pop(len(app.screens) - 1, begun)

        def begun() -> Screen:
            return hold(app, volumes.branch(self._volume, snapshot, under_way))

        hint = "A new campaign, with a book of its own. This one is not changed."
        ways = [
            Way("Ride again", picture(badges.spur_on), hint, ride),
            Way("Not now", picture(symbols.hourglass), "Nothing is changed.", app.pop),
        ]
        return Question(app, beneath, f"Ride on from {snapshot.career.date.words}?", ways)

"""What a reader may do with a book besides read it: watch, ride again, and share."""

from collections.abc import Callable
from functools import partial

from game.art.drawing.canvas import picture
from game.art.pages import codex
from game.art.things import badges, symbols
from game.campaign.chronicle.branches import resumed, taken_over
from game.campaign.chronicle.notes import Encounter, Eve, Snapshot
from game.campaign.replays.replay import Replay, cut
from game.screens.campaign.holding import hold
from game.screens.replays.file_notice import FileNotice
from game.screens.replays.viewer import Viewer
from game.screens.replays.words import refusal
from game.shell.app import App
from game.shell.screen import Screen
from game.storage import volumes
from game.storage.files import BadFileError
from game.storage.sharing import exports, free_name
from game.storage.sites import check_sites
from game.storage.volumes import Volume
from game.ui.question import Question
from game.ui.ways import Way


def refused(app: App, beneath: Screen, heading: str, error: BadFileError) -> Screen:
    return FileNotice(
        app, beneath, picture(codex.closed_book), heading, error.path, f"{refusal(error)}."
    )


class BookActions:
    def __init__(self, app: App, book: Screen, volume: Volume) -> None:
        self._app, self._book, self._volume = app, book, volume

    def watch(self, encounter: Encounter) -> None:
        def viewer() -> Screen:
            replay = self._volume.parts.replay(encounter.replay)
            take_over = partial(self._take_over, encounter, replay)
            return Viewer(self._app, replay, take_over=take_over if encounter.checkpoint else None)

        self._try("That match cannot be shown", viewer)

    def ride_again(self, eve: Eve) -> None:
        def asked() -> Screen:
            volume = self._volume
            then = resumed(volume.snapshot, volume.parts.checkpoint(eve.checkpoint))
            return self._asked(self._book, then)

        self._try("That day cannot be ridden again", asked)

    def share(self) -> None:
        def shared() -> Screen:
            path = free_name(exports(), self._volume.snapshot.career.names, volumes.SUFFIX)
            volumes.export(self._volume, path)
            words = "It holds every page and match. A friend drops it on the title screen."
            return FileNotice(
                self._app,
                self._book,
                picture(codex.closed_book),
                "A fair copy is made",
                path,
                words,
            )

        self._app.sound.play("quill")
        self._try("No copy could be made", shared)

    def _take_over(self, encounter: Encounter, replay: Replay, chapter: int) -> None:
        viewer = self._app.screens[-1]

        def asked() -> Screen:
            assert encounter.checkpoint
            volume, so_far = self._volume, cut(replay, chapter)
            start = resumed(volume.snapshot, volume.parts.checkpoint(encounter.checkpoint))
            return self._asked(viewer, taken_over(start, encounter, so_far.match), so_far)

        self._try("That match cannot be taken over", asked)

    def _try(self, failure: str, make: Callable[[], Screen]) -> None:
        """Puts up what is made, or else says why it cannot."""
        app, beneath = self._app, self._app.screens[-1]

        def made() -> Screen:
            try:
                return make()
            except BadFileError as error:
                return refused(app, beneath, failure, error)
            except ValueError as error:  # it is whole, but does not fit the rules or the realm
                fault = BadFileError(self._volume.parts.path, str(error).capitalize())
                return refused(app, beneath, failure, fault)

        app.push(made)

    def _asked(
        self, beneath: Screen, snapshot: Snapshot, under_way: Replay | None = None
    ) -> Screen:
        app = self._app
        check_sites(snapshot.career)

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

"""What may be done with a replay besides watching it: take it over, make a GIF, or export it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, picture
from game.art.things import badges, reel
from game.campaign.replays.replay import Replay
from game.screens.replays import words
from game.screens.replays.file_notice import FileNotice
from game.screens.replays.scenes import Item
from game.shell.app import App
from game.shell.screen import Screen
from game.storage import sharing
from game.ui.page import Part
from game.ui.question import Question
from game.ui.ways import Way, buttons

_A_ROW = 4


class ReplayActions(Question):
    """Beneath its cards lie any `levers`, for a player who has no keys to work the replay by."""

    def __init__(
        self, app: App, viewer: Screen, heading: str, ways: list[Way], levers: list[Way]
    ) -> None:
        super().__init__(app, viewer, heading, ways)
        self._levers = levers

    def compose(self) -> Iterator[Part]:
        yield from super().compose()
        yield from buttons(MIDDLE + 524j, 220 + 56j, self._levers[:_A_ROW])
        yield from buttons(MIDDLE + 596j, 220 + 56j, self._levers[_A_ROW:])


def actions(
    app: App,
    viewer: Screen,
    replay: Replay,
    item: Item,
    dice: bool,
    take_over: Callable[[], object],
    levers: list[Way],
) -> Screen:
    """Over the viewer, at this item. `take_over` must take it off the stack."""
    chapter, (left, right) = words.chapter(replay, item.chapter), replay.knights

    def gif_making() -> Screen:
        from game.screens.replays.gif_making import (
            GifMaking,  # here, since Pillow is slow to import
        )

        return GifMaking(app, viewer, item.scene, dice, f"{left.called} v {right.called} {chapter}")

    def exported() -> Screen:
        try:
            path, heading = sharing.export_replay(replay), "Sealed, and ready to send"
            told = "A friend drops it on the game’s title screen, or in their folder “shared”."
        except OSError as error:
            path, heading = sharing.exports() / "the replay", "It could not be saved"
            told = f"{error.strerror}."
        return FileNotice(app, viewer, picture(reel.letter_patent), heading, path, told)

    ways = [
        Way(
            "Take over",
            picture(badges.spur_on),
            f"Ride on yourself from the start of {chapter}. The replay is not changed.",
            take_over if replay.may_take_over(item.chapter) else None,
        ),
        Way(
            "Make a GIF",
            picture(reel.flick_book),
            f"The best of {chapter} as a moving picture, with{'' if dice else 'out'} the dice.",
            partial(app.pop, then=gif_making),
        ),
        Way(
            "Export",
            picture(reel.letter_patent),
            "The whole of it as one small file, for a friend to watch.",
            partial(app.pop, then=exported),
        ),
    ]
    return ReplayActions(app, viewer, f"At {chapter}", ways, levers)

"""The way from the end of a match to its replay."""

from game.art.drawing.canvas import picture
from game.art.things import symbols
from game.campaign.replays.replay import Replay
from game.shell.app import App
from game.shell.screen import Screen
from game.ui.ways import Way


def watching(app: App, replay: Replay | None) -> list[Way]:
    """None, if there is nothing to see."""

    def viewer() -> Screen:
        from game.screens.replays.viewer import Viewer  # here, since it can lead back to a match

        assert replay
        return Viewer(app, replay)

    hint = "Watch it again, take it over, or share it."
    way = Way("Replay", picture(symbols.eye), hint, lambda: app.push(viewer))
    return [way] if replay and replay.chapters else []

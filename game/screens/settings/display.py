"""The window, and what is easy on the eyes."""

from collections.abc import Iterator

from game.art.drawing.canvas import picture
from game.art.things import badges, contrivances
from game.screens.settings.page import Field, SettingsPage
from game.shell.window import heights_on_offer
from game.ui.page import Part

_VSYNC = (
    "Waits for the screen, so that the picture never tears. Your presses are then timed only to "
    "the nearest frame, so leave it off unless you see tearing."
)
_NO_VSYNC = "This machine has no graphics driver that can wait for the screen, so nothing changes."


class DisplayPage(SettingsPage):
    def parts(self) -> Iterator[Part]:
        settings, window = self.settings, self.app.window
        display, arms = settings.display, settings.knights[0].look.arms
        refused = display.vsync and not window.synced
        rows = [
            self.dial(
                Field("display", "height"),
                "Window size",
                "The sizes that this screen has room for, when the game does not fill it. "
                "You can also drag the window to any shape.",
                picture(contrivances.casement, min(1, (display.height or 1080) / 1080)),
                (None, *heights_on_offer()),
                lambda height: f"{height}p" if height else "to fit",
            )._replace(drags=False),
            self.dial(
                Field("display", "fullscreen"),
                "Fullscreen",
                "Fills the screen. F11, or Alt with Enter, does the same on any page.",
                picture(badges.corners),
            ),
            self.dial(
                Field("display", "vsync"),
                "Vsync",
                _NO_VSYNC if refused else _VSYNC,
                picture(contrivances.torn, arms, window.synced),
                label=lambda on: "off" if not on else "not to be had" if refused else "on",
            ),
            self.dial(
                Field(None, "shake"),
                "Shake",
                "The picture jolts at a blow or a fall. Off, it holds still.",
                picture(contrivances.shaken, arms, settings.shake),
            ),
            self.dial(
                Field(None, "flashes"),
                "Flashes",
                "A star and rays at a blow, and a flash at a good press.",
                picture(contrivances.sun, settings.flashes),
            ),
            self.dial(
                Field(None, "larger_text"),
                "Larger text",
                "The scribes write larger, wherever there is room.",
                picture(contrivances.letters, settings.larger_text),
            ),
        ]
        return self.rack("Picture", rows)

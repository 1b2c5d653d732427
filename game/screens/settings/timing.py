"""How late the picture and the sound reach the player: set by hand, or found by tapping along."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import picture
from game.art.drawing.palette import GULES
from game.art.things import contrivances, symbols
from game.screens.settings.page import Field, SettingsPage
from game.screens.settings.tapping import Tapping
from game.storage.settings import LONGEST_DELAYS
from game.ui.dials import Dial
from game.ui.page import Part
from game.ui.ways import Way


class TimingPage(SettingsPage):
    def parts(self) -> Iterator[Part]:
        rows: list[Dial | Way] = [
            Way(
                "Tap along by eye",
                picture(contrivances.by_eye),
                "A television may show the picture a tenth of a second late. If the herald always "
                "calls you late, tap along for ten seconds and he will allow for it.",
                partial(self._tap, "picture"),
                "Finds the picture’s delay",
            ),
            self.dial(
                Field("delays", "picture"),
                "Picture delay",
                "Every timed press is judged as if it had come this much sooner.",
                picture(symbols.eye),
                range(0, LONGEST_DELAYS["picture"] + 1, 10),
                _milliseconds,
            ),
            Way(
                "Tap along by ear",
                picture(contrivances.bell, 3),
                "Wireless headphones are often late. If the hoofbeats do not fall with the "
                "hoofprints, tap along to what you hear.",
                partial(self._tap, "sound"),
                "Finds the sound’s delay",
            ),
            self.dial(
                Field("delays", "sound"),
                "Sound delay",
                "The beats that you ride to are sounded so that you hear each just as you see it. "
                "At “same”, the sound is taken to be as late as the picture.",
                picture(symbols.hourglass),
                (None, *range(0, LONGEST_DELAYS["sound"] + 1, 20)),
                _milliseconds,
            ),
        ]
        return self.rack("Timing", rows, GULES)

    def _tap(self, sense: str) -> None:
        self.app.push(Tapping(self.app, sense))


def _milliseconds(delay: int | None) -> str:
    return "same" if delay is None else f"{delay} ms"

"""The way in to every setting."""

from collections.abc import Callable, Iterator

from game.arena.assists import Assists
from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import AZURE, GULES, PURPURE, VERT
from game.art.things import badges, contrivances, controls, symbols
from game.screens.settings.assists import AssistsPage
from game.screens.settings.display import DisplayPage
from game.screens.settings.gamepad import GamepadPage
from game.screens.settings.keys import KeysPage
from game.screens.settings.page import BUTTON, SettingsPage
from game.screens.settings.timing import TimingPage
from game.screens.settings.volumes import VolumesPage
from game.shell.app import App
from game.ui import panels
from game.ui.cards import placed
from game.ui.menu import Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.ways import Way, buttons, cards

_CARD = 340 + 228j


class SettingsHub(SettingsPage):
    def controls(self) -> list[tuple[Control, str]]:
        return Page.controls(self)

    def parts(self) -> Iterator[Part]:
        settings, labels = self.settings, self.app.devices.labels
        hand = settings.bindings.left
        keys = tuple(labels.key(name) for name in (hand.up, hand.shield, hand.down, hand.strike))
        helped = settings.assists != Assists(helped=settings.assists.helped)
        ways = [
            self._way(
                "Assists",
                picture(contrivances.snail, 0),
                "Some are on" if helped else "Ride your own way",
                "Speed, wider timing, automatic spur, steadier aim, and one button.",
                AssistsPage,
            ),
            self._way(
                "Keys",
                picture(controls.few_keys, tuple(key if len(key) < 3 else "" for key in keys)),
                "For both players",
                "Choose your keys, and try whether they clash.",
                KeysPage,
            ),
            self._way(
                "Gamepad",
                picture(controls.small_gamepad),
                "Buttons and rumble",
                "Choose the buttons and the stick, and how hard it rumbles.",
                GamepadPage,
            ),
            self._way(
                "Sound",
                picture(contrivances.lute, 3),
                "Music, effects and crowd",
                "Each has a volume of its own.",
                VolumesPage,
            ),
            self._way(
                "Picture",
                picture(contrivances.casement, 0.8),
                "Window, shake, flashes and text",
                "Window size, fullscreen, vsync, shake, flashes, and larger text.",
                DisplayPage,
            ),
            self._way(
                "Timing",
                picture(symbols.hourglass),
                "For a slow screen or headphones",
                "Tap along, and the herald will allow for any delay.",
                TimingPage,
            ),
        ]
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 56j, picture(panels.heading, "Settings"))
        yield from cards(MIDDLE + 212j, _CARD, ways[:3], grounds=(VERT, PURPURE, AZURE))
        yield from cards(MIDDLE + 458j, _CARD, ways[3:], grounds=(PURPURE, AZURE, GULES))
        hint = "Each contest will teach itself again, the next time that you meet it."
        forget = self._forget if settings.taught else None
        lessons = Way("Lessons again", picture(badges.again), hint, forget)
        yield from buttons(MIDDLE + 622j, BUTTON + 30, [lessons, self.closing()[-1]])

    def _way(
        self, title: str, art: Picture, words: str, hint: str, page: Callable[[App], Page]
    ) -> Way:
        app = self.app
        return Way(title, picture(placed, art, 0, 1.32), hint, lambda: app.push(page(app)), words)

    def _forget(self) -> None:
        self.app.file.change(taught=frozenset())
        self.app.refresh()

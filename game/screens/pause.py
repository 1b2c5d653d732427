"""The pause: back to the contest, one of the ways out of it, the rulebook or the settings."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.art.drawing.canvas import Picture, picture
from game.art.pages import codex
from game.art.people.trumpeter import banner, eyelids, trumpeter
from game.art.things import badges, contrivances
from game.screens.halts import asks_for_pause
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.screen import Screen
from game.ui import panels
from game.ui.menu import Laid
from game.ui.overlay import Overlay
from game.ui.page import Part
from game.ui.ways import Way, buttons, cards

STARTLED = 900  # milliseconds for which a player rides on into a pause that nobody asked for

_LIPS, _REACH = 224 + 293j, 1016
_BANNER_AT, _BANNER = 792 + 293j, 744 + 340j
_CARD, _NARROW_CARD, _MOST_CARDS = 180 + 196j, 157 + 196j, 4


class Onward(NamedTuple):
    """How a contest is taken up again."""

    title: str
    art: Picture


RIDE_ON = Onward("Ride on", picture(badges.spur_on))


def is_paused(app: App) -> bool:
    """A second bout cannot then be ridden, since two would not fit in memory."""
    return any(isinstance(screen, Pause) for screen in app.screens)


class Pause(Overlay):
    """Each of the `exits` must take the pause off the stack. `aside` sees all input."""

    def __init__(
        self,
        app: App,
        beneath: Screen,
        exits: list[Way],
        aside: Callable[[Input], None],
        asked: bool = True,
        onward: Onward = RIDE_ON,
    ) -> None:
        self.leaving = onward.title.lower()
        back_in = Way(*onward, "If anything is under way, a count of three leads you in.", app.pop)
        self._for_a_pad = bool(app.devices.missing)
        heading = "The herald calls a halt" if asked else "Interrupted: the herald calls a halt"
        if self._for_a_pad:
            heading = "A gamepad has come loose: plug it in"
        super().__init__(app, beneath)
        self._heading, self._ways = heading, [back_in, *exits]
        self._aside = aside
        self._deaf_for = 0 if asked else STARTLED

    def compose(self) -> Iterator[Part]:
        app = self.app
        yield Laid(_LIPS, picture(trumpeter, _REACH), picture(eyelids))
        yield Laid(_BANNER_AT, picture(banner, _BANNER))
        yield Laid(_BANNER_AT - 70j, picture(panels.heading, self._heading, 22, 640))
        chief = self._ways[:_MOST_CARDS]
        size = _NARROW_CARD if len(chief) == _MOST_CARDS else _CARD
        yield from cards(_BANNER_AT + 142j, size, chief)
        lesser = [
            *self._ways[_MOST_CARDS:],
            Way(
                "Rulebook",
                picture(codex.closed_book),
                "Opens at the rules of this contest.",
                lambda: app.push(self._rulebook),
            ),
            Way(
                "Settings",
                picture(contrivances.cogs),
                "Keys, sound, picture, timing and assists.",
                lambda: app.push(self._settings),
            ),
        ]
        yield from buttons(_BANNER_AT + 284j, 216 + 56j, lesser)

    def shown(self) -> None:
        self.app.devices.stop_repeating()

    def advance(self, elapsed: int) -> None:
        self._deaf_for -= elapsed

    def handle(self, given: Input) -> None:
        self._aside(given)
        returned = given.command is Command.RETURNED and self._for_a_pad
        if returned or given.command is Command.PAUSE:
            self.back()
        elif self._deaf_for > 0 and not asks_for_pause(given):
            self.app.devices.stop_repeating()  # shield and then strike must not yield the match
        else:
            super().handle(given)

    def _rulebook(self) -> Screen:
        from game.screens.rulebook.reading import Rulebook, topic_of  # which imports every contest

        return Rulebook(self.app, topic_of(self.beneath))

    def _settings(self) -> Screen:
        from game.screens.settings.hub import SettingsHub  # here, so that the title opens sooner

        return SettingsHub(self.app)

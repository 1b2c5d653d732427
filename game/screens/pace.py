"""A contest's clock and the players' aids, as the settings have them."""

from collections.abc import Callable, Iterable, Mapping

from game.arena.assists import UNAIDED, Aids
from game.rules.sides import SIDES, Pair, Side, both
from game.shell.app import App
from game.shell.inputs import Device
from game.shell.rumble import Pulse
from game.shell.soundtrack import Cue
from game.storage.settings import Settings

FORESEEN = frozenset(("stride", "couch", "wind-up"))  # the sounds that a press is timed by


class Pace:
    def __init__(self, app: App, players: Pair[bool]) -> None:
        self._app, self._players = app, players
        self._settings: Settings | None = None
        self._speed, self._spare, self._moved_at = 100, 0, app.time
        self.aids: Pair[Aids] = (UNAIDED, UNAIDED)
        self.lead = 0  # of the sounds over the picture
        self.follow()

    def follow(self) -> bool:
        """Says whether the settings have changed."""
        settings, players = self._app.file.settings, self._players
        if settings is self._settings or not any(players):
            return False
        assists, delays = settings.assists, settings.delays
        self._settings, self._speed = settings, assists.speed
        self.aids = both(lambda side: assists.aids(side, players, delays.picture))
        self.lead = round(delays.lead * assists.speed / 100)
        return True

    def slowed(self, elapsed: int) -> int:
        if elapsed:
            self._moved_at = self._app.time
        slowed, self._spare = divmod(elapsed * self._speed + self._spare, 100)
        return slowed

    @property
    def stood(self) -> int:
        """For how long the clock has been held."""
        return self._app.time - self._moved_at

    def rumble(
        self, devices: Mapping[Side, Device], felt: Callable[[Side], Iterable[Pulse]]
    ) -> None:
        """A player who is not among the `devices` holds the one last used."""
        for side in SIDES:
            device = devices.get(side, self._app.device)
            if self._players[side] and self._app.devices.pads.rumbles(device):
                for pulse in felt(side):
                    self._app.devices.pads.rumble(device, pulse)


def in_time(
    heard: Callable[[int, int], Iterable[Cue]], start: int, end: int, lead: int
) -> Iterable[Cue]:
    if not lead:
        return heard(start, end)
    early = [cue for cue in heard(start + lead, end + lead) if cue.name in FORESEEN]
    return early + [cue for cue in heard(start, end) if cue.name not in FORESEEN]

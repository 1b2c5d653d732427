"""Which player a device belongs to, and what each is doing with the lance."""

from game.arena.intents import Act
from game.art.passes.staging import NECK_LINE
from game.art.riders.gait import SEAT
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, foe
from game.shell.inputs import LEFT_KEYS, RIGHT_KEYS, Device, Input, Kind


class Reins:
    """A lone player may use any device. Of two, each takes a side by pressing strike."""

    def __init__(self, players: Pair[bool], device: Device) -> None:
        self.sides = [side for side in SIDES if players[side]]
        self.hotseat = len(self.sides) == 2
        self.devices = dict(
            zip(self.sides, (LEFT_KEYS, RIGHT_KEYS) if self.hotseat else (device,), strict=False)
        )
        self.ready: set[Side] = set()
        self.aims: dict[Side, tuple[Act, float]] = {}  # held from one pass to the next

    def _side_of(self, device: Device) -> Side | None:
        if not self.hotseat:
            self.devices.update(dict.fromkeys(self.sides, device))
        return next((side for side in self.sides if self.devices[side] == device), None)

    def claim(self, device: Device) -> bool:
        """Marks a player as ready, and says whether all are.

        A device that is new takes over the side of a player who has not yet answered.
        """
        side = self._side_of(device)
        if side is None and self.hotseat:
            order = (RIGHT, LEFT) if device == RIGHT_KEYS else SIDES
            side = next((side for side in order if side not in self.ready), None)
        if side is not None:
            self.devices[side] = device
            self.ready.add(side)
        return self.ready >= set(self.sides)

    def whose(self, given: Input) -> Side | None:
        side = self._side_of(given.device)
        if side is None and self.hotseat and given.device.kind is Kind.KEYS:
            return SIDES[given.device.number]  # a stray click must not leave the keys dead
        return side

    def read(self, given: Input, lanes: Pair[float]) -> tuple[Side, Act, float] | None:
        side = self.whose(given)
        if given.act is None or side is None:
            return None
        value = given.value
        if given.device.kind is Kind.MOUSE and given.act is Act.POINT and given.point is not None:
            value = lanes[foe(side)] + (SEAT + NECK_LINE - given.point).imag
        if given.act in (Act.TILT, Act.POINT):
            self.aims[side] = given.act, value
        return side, given.act, value

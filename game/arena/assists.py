"""The help that a player may ask for. A computer rider never has any."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.arena.hands import POOR
from game.rules.sides import LEFT, RIGHT, Pair, Side

STEADIED = 0.3  # of a lance's sway, jolts and drift in the wind


class Aids(NamedTuple):
    """What one player has, in the contest's own milliseconds."""

    delay: int = 0  # with which the picture reaches the eye
    leeway: float = 1  # how many times as wide every timing window is
    spur: bool = False
    steady: bool = False
    one_button: bool = False

    def judged(self, error: int) -> int:
        return round((error - self.delay) / self.leeway)

    def real(self, judged: int) -> int:
        """How far from what the player saw a press truly was."""
        return round(judged * self.leeway)

    @property
    def latest(self) -> int:
        """How late a press may come and still be better than none."""
        return self.delay + round(POOR.within * self.leeway)


UNAIDED = Aids()


class Assists(Struct, frozen=True, forbid_unknown_fields=True):
    speed: Annotated[int, Meta(ge=50, le=100)] = 100  # per cent
    # Per cent. Any wider, and the windows of two strides would meet.
    windows: Annotated[int, Meta(ge=100, le=200)] = 100
    automatic_spur: bool = False
    steadier_aim: bool = False
    one_button: bool = False
    helped: Literal["both", "left", "right"] = "both"  # when two play

    def aids(self, side: Side, players: Pair[bool], picture_delay: int = 0) -> Aids:
        """`picture_delay` is in real milliseconds."""
        if not players[side]:
            return UNAIDED
        delay = round(picture_delay * self.speed / 100)
        if all(players) and {"left": LEFT, "right": RIGHT}.get(self.helped, side) != side:
            return Aids(delay)
        steady = self.steadier_aim or self.one_button
        return Aids(delay, self.windows / 100, self.automatic_spur, steady, self.one_button)

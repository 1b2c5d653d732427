"""A dragon, its knight and any favor, drawn as one."""

from typing import NamedTuple

from game.arena.course import heading
from game.art.dragons.breath import Breath
from game.art.dragons.motion import Poise
from game.art.dragons.rig import Rig
from game.art.dragons.skeleton import Skeleton
from game.art.dragons.trappings import Tokens
from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.parts import shared
from game.art.drawing.shapes import Point, facing_point, turn
from game.art.passes import staging
from game.art.passes.staging import Mounted
from game.art.riders import figure
from game.art.riders.puppet import FLUTTERS, Grip, Pose, Puppet
from game.art.riders.worn import Worn, wear
from game.campaign.knight import Look
from game.rules.dragons import Breed
from game.rules.favors import Favor
from game.rules.sides import Side

_GRIPPED = 0.6  # the share of the dragon's pitch that a knight's legs follow
_LEG_STEP = 6  # degrees, since a leg is turned afresh for each
_WAITING_FLUTTERS = 4 * FLUTTERS  # enough to meet every sway of a crest

_rig = shared(Rig)


class Flyer(NamedTuple):
    rig: Rig
    puppet: Puppet
    worn: tuple[Worn, ...]
    tokens: Tokens
    breath: Breath

    def warm(self) -> None:
        self.rig.plumage.warm()
        self.puppet.warm()
        self.breath.warm()
        for worn in self.worn:
            worn.warm()

    def draw_dragon(
        self, canvas: Canvas, seat: Point, poise: Poise, ridden: bool = True
    ) -> Skeleton:
        posed = self.rig.draw(canvas, seat, poise, ridden)
        self.tokens.draw(canvas, seat, poise, posed.joints)
        return posed

    def draw_knight(self, canvas: Canvas, rider: Mounted, seat: Point) -> None:
        pose, flutter, facing = rider.pose, rider.flutter, self.rig.facing
        self.puppet.draw(canvas, seat, pose, rider.grip, flutter)
        for worn in self.worn:
            worn.on_knight(canvas, seat, pose, flutter)
            if rider.grip is not Grip.EMPTY:
                hand = seat + facing_point(pose.place(pose.lance_hand), facing)
                worn.on_lance(canvas, hand, pose.lance, pose.droop, flutter)
        rider.marks.draw(canvas, seat, facing)


def astride(pose: Pose, poise: Poise) -> Pose:
    """The legs go with the dragon. The body stays upright, so the zones stay where they are."""
    swing = _LEG_STEP * round(-poise.pitch * _GRIPPED / _LEG_STEP)
    return pose._replace(near_foot=pose.near_foot * turn(swing), near_toe=pose.near_toe + swing)


def flyer_of(
    side: Side, breed: Breed, look: Look, scale: float, favor: Favor | None = None
) -> Flyer:
    """Baked for waiting to start. It lets the horses go, and is itself kept only by its caller."""
    figure.stable_figures()
    facing = heading(side)
    flyer = Flyer(
        _rig(breed, look.arms, facing, scale),
        Puppet(look, facing, scale),
        wear(favor, facing, scale, horsed=False),
        Tokens(Gauge(scale, facing), favor),
        Breath(breed, facing, scale),
    )
    rehearsal, waiting = Canvas(None, scale), staging.waiting(side, 0, 0)
    for step in range(_WAITING_FLUTTERS):
        flyer.draw_knight(rehearsal, waiting._replace(flutter=step / _WAITING_FLUTTERS), 0)
    return flyer

"""A dragon, its knight and any favor, drawn as one."""

from game.arena.course import heading
from game.art.dragons.motion import Poise
from game.art.dragons.rig import Rig
from game.art.dragons.shots import Shot
from game.art.dragons.trappings import Tokens
from game.art.drawing.canvas import Canvas, Gauge
from game.art.drawing.parts import shared
from game.art.drawing.shapes import Point, facing_point, turn
from game.art.passes import staging
from game.art.passes.staging import Mounted
from game.art.riders.puppet import FLUTTERS, Grip, Pose, Puppet
from game.art.riders.worn import wear
from game.campaign.knight import Look
from game.rules.dragons import Breed
from game.rules.favors import Favor
from game.rules.sides import Side

_GRIPPED = 0.6  # the share of the dragon's pitch that a knight's legs follow
_LEG_STEP = 6  # degrees, since a leg is turned afresh for each
_WAITING_FLUTTERS = 4 * FLUTTERS  # enough to meet every sway of a crest

_rig = shared(Rig)


def rig_of(side: Side, breed: Breed, look: Look, shot: Shot, scale: float) -> Rig:
    """In the oven. The same one, for as long as anything holds it."""
    return _rig(breed, look.arms, Gauge(scale * shot.dragon, heading(side)), shot)


class Flyer:
    """Make it in the oven, which bakes it for waiting to start. Places are on the page."""

    def __init__(
        self, side: Side, breed: Breed, look: Look, favor: Favor | None, shot: Shot, scale: float
    ) -> None:
        self.shot, facing = shot, heading(side)
        self._dragons = Canvas(None, scale * shot.dragon)
        self._knights = Canvas(None, scale * shot.knight)
        self.rig = rig_of(side, breed, look, shot, scale)
        self.puppet = Puppet(look, facing, self._knights.scale, shot.keeps)
        self.worn = wear(favor, facing, self._knights.scale, horsed=False)
        self._tokens = Tokens(Gauge(self._dragons.scale, facing), favor)
        waiting = staging.waiting(side, 0, 0)
        for step in range(_WAITING_FLUTTERS):
            self.draw_knight(self._knights, waiting._replace(flutter=step / _WAITING_FLUTTERS), 0)

    def warm(self) -> None:
        self.rig.plumage.warm()
        self.puppet.warm()
        for worn in self.worn:
            worn.warm()

    def draw_dragon(self, canvas: Canvas, seat: Point, poise: Poise, ridden: bool = True) -> Point:
        """Gives the place of its mouth."""
        canvas, size = _over(canvas, self._dragons), self.shot.dragon
        posed = self.rig.draw(canvas, seat / size, poise, ridden)
        self._tokens.draw(canvas, seat / size, poise, posed.joints)
        return seat + size * facing_point(posed.mouth, self.rig.facing)

    def draw_knight(self, canvas: Canvas, rider: Mounted, seat: Point) -> None:
        pose, flutter, facing = rider.pose, rider.flutter, self.rig.facing
        size, shift = self.shot.knight, facing_point(pose.shift, facing)  # which is on the page
        rider_canvas, hip = _over(canvas, self._knights), (seat + shift) / size - shift
        self.puppet.draw(rider_canvas, hip, pose, rider.grip, flutter)
        for worn in self.worn:
            worn.on_knight(rider_canvas, hip, pose, flutter)
            if rider.grip is not Grip.EMPTY:
                hand = hip + facing_point(pose.place(pose.lance_hand), facing)
                worn.on_lance(rider_canvas, hand, pose.lance, pose.droop, flutter)
        rider.marks.draw(canvas, seat, facing)


def _over(page: Canvas, own: Canvas) -> Canvas:
    """The page's surface, at a scale of its own."""
    return own.onto(page.surface)


def astride(pose: Pose, poise: Poise) -> Pose:
    """The legs go with the dragon. The body stays upright, so the zones stay where they are."""
    swing = _LEG_STEP * round(-poise.pitch * _GRIPPED / _LEG_STEP)
    return pose._replace(near_foot=pose.near_foot * turn(swing), near_toe=pose.near_toe + swing)

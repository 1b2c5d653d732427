"""One figure of a miniature, with its horse or its seat. It faces +x, from the ground."""

from game.art.drawing.pen import Pen
from game.art.miniatures import chattels
from game.art.miniatures.body import body
from game.art.miniatures.postures import CARRYING, POSTURES, THRUSTING
from game.art.miniatures.props import HORSE_SIZE, thing
from game.art.miniatures.steeds import jouster, steed
from game.art.miniatures.wardrobe import costume_of, knight_of
from game.art.riders import gait
from game.campaign.miniature import Cast, Figure, Pose, Prop, Role

_CHARGER_SIZE, _RIDER_SIZE = 0.62, 0.78
_SADDLE_HEIGHT = 106  # of a riding figure, above its own ground
_FLUNG_OUT = 0.72  # of a stride
_LONGEST_SWUNG, _THRUST_GRIP = 70, 110  # of haft, behind the hand
_SHIFTS = {Pose.BOWING: -20, Pose.THREATENING: 8}  # to keep a figure over its own floor


def player(pen: Pen, figure: Figure, cast: Cast, repeat: int = 0) -> None:
    knight = knight_of(figure.role, cast)
    look = (knight or cast.hero).look
    if figure.pose is Pose.CHARGING:
        with pen.at(-14, scale=_CHARGER_SIZE):
            jouster(pen, look, _FLUNG_OUT)
        return
    costume, posture = costume_of(figure, cast, repeat), POSTURES[figure.pose]
    prop = figure.holding or (None if posture.busy else costume.tool)
    if knight and not prop and figure.pose is Pose.THREATENING:
        prop = Prop.SWORD
    held = thing(prop, look).held if prop else None
    if held and figure.pose is Pose.STANDING:
        posture = CARRYING
    elif held and figure.pose is Pose.THREATENING and (held.grip or 0) > _LONGEST_SWUNG:
        posture, held = THRUSTING, held._replace(grip=_THRUST_GRIP)
    ground, size = complex(_SHIFTS.get(figure.pose, 0)), costume.size
    if figure.pose is Pose.RIDING:
        with pen.at(scale=HORSE_SIZE):
            steed(pen, look, gait.standing(0))
        size *= _RIDER_SIZE
        ground = gait.SEAT * HORSE_SIZE + _SADDLE_HEIGHT * size * 1j
    with pen.at(ground, scale=size):
        if figure.pose is Pose.SITTING:
            chattels.seat(pen, royal=figure.role in (Role.KING, Role.QUEEN))
        body(pen, costume, posture, figure.mood or posture.mood, held)

"""A figure that faces away for a moment, and wheels. To bake it anew would double its weight."""

from collections.abc import Iterable, Sequence

from game.art.drawing.canvas import Canvas, Placing
from game.art.drawing.palette import Colour
from game.art.drawing.shapes import Point, facing_point
from game.art.drawing.sprite import Sprite
from game.art.passes.staging import Mounted
from game.art.riders.about_face import YAWS, about_face
from game.art.riders.figure import Figure
from game.art.riders.horse import shadow
from game.campaign.knight import Look

_Reflections = dict[Sprite, Sprite]

_SHADOW = 110


class Turner:
    """Draws one rider at any yaw."""

    def __init__(self, look: Look, facing: int, sharp: bool) -> None:
        self._dress = look, facing, sharp
        self._reflections: _Reflections = {}  # of the last frame, most of which the next repeats

    def warm(self, canvas: Canvas) -> None:
        canvas.sprite(shadow, _SHADOW)
        for yaw in YAWS:
            canvas.sprite(about_face, *self._dress, yaw)

    def draw(self, canvas: Canvas, figure: Figure, rider: Mounted, offset: Point) -> None:
        ground, askew = rider.ground + offset, min(rider.yaw, 180 - rider.yaw)
        mirror = _Mirror(canvas, ground.real, self._reflections)
        onto = mirror if rider.yaw > 90 else canvas
        if yaw := min((0, *YAWS), key=lambda drawn: abs(drawn - askew)):
            canvas.draw(ground, shadow, _SHADOW)
            (canvas if yaw == 90 else onto).draw(ground, about_face, *self._dress, yaw)
        else:
            figure.draw(onto, rider, offset)
        self._reflections = mirror.reflections


class _Mirror(Canvas):
    """Draws everything reflected in the upright at `axis`."""

    def __init__(self, canvas: Canvas, axis: float, known: _Reflections) -> None:
        vars(self).update(vars(canvas))
        self._across, self._known = 2 * axis, known
        self.reflections: _Reflections = {}

    def put(self, sprite: Sprite, at: Point = 0) -> None:
        self.stamp([(sprite, 0)], at)

    def stamp(
        self, placings: Iterable[Placing], origin: Point = 0, facing: int = 1, spin: complex = 1
    ) -> None:
        if self.surface:
            reflected = [(self._reflection(sprite), at) for sprite, at in placings]
            super().stamp(reflected, self._moved(origin), -facing, spin)

    def cord(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        super().cord([self._moved(point) for point in points], width, colour)

    def _moved(self, point: Point) -> Point:
        return self._across + facing_point(point, -1)

    def _reflection(self, sprite: Sprite) -> Sprite:
        found = self.reflections[sprite] = self._known.get(sprite) or sprite.flipped()
        return found

"""The party at a stand: before a search, with a stranger, or at the end of the day."""

from collections.abc import Iterator

from game.art.beasts.runner import Stance
from game.art.drawing.canvas import Canvas
from game.art.drawing.shapes import Point
from game.art.hunt import folk
from game.art.hunt.folk import Passing, Pose
from game.art.hunt.strangers import draw_stranger
from game.art.hunt.troupe import (
    AT_EASE,
    HORN_CALL,
    Tableau,
    Troupe,
    coat_of,
    horn_call,
    is_lame,
    living,
    moments,
)
from game.campaign.hunt.encounters import Stranger
from game.campaign.hunt.state import Party

_POSTS = (700 - 76j, 560 - 52j, 790 - 30j, 660 + 2j, 520 + 20j, 790 + 26j)  # from far to near
_STRANGER_AT = 980 - 6j


class Meet(Tableau):
    def __init__(self, party: Party, stranger: Stranger | None = None, call: str = "") -> None:
        """`call` is a sound that the huntsman winds as it opens."""
        super().__init__()
        self._party, self._stranger, self._call = party, stranger, call

    def heard(self, start: int) -> Iterator[str]:
        if self._call and start == 0:
            yield self._call
        if self._beats(start, 9000, 4000):
            yield "snort"

    def warm(self, canvas: Canvas, troupe: Troupe) -> None:
        for hound in living(self._party.pack):
            troupe.warm_stances(coat_of(hound), self._stance(hound))
        for frame in {*map(self._huntsman, moments(0, 2 * HORN_CALL))}:
            troupe.draw_huntsman(canvas, 0, frame)

    def draw(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        troupe.draw_huntsman(canvas, lane, self._huntsman(self.time))
        if self._stranger:
            draw_stranger(canvas, lane + _STRANGER_AT, self._stranger, self.time)
        troupe.draw_horse(canvas, lane, self.time, AT_EASE if self._party.life else None)
        if not self._party.life:
            canvas.draw(lane + 950, folk.standing, troupe.hunter, Pose.DOWN)
        for hound in living(self._party.pack):
            at, time = lane + _POSTS[hound], self.time + 310 * hound
            troupe.draw_hound(canvas, at, hound, self._stance(hound), time)

    def _huntsman(self, time: float) -> Passing:
        return horn_call(time, Pose.WINDING) if self._call else Passing(Pose.AT_EASE, Pose.AT_EASE)

    def _stance(self, hound: int) -> Stance:
        if is_lame(self._party.pack[hound]):
            return Stance.LAME
        return Stance.COUCHED if hound % 4 == 2 else Stance.STANDING

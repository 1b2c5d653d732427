"""A pass or a fight that is over, seen and heard at any time on its own clock."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from game.arena import ridden
from game.arena.course import AIM_FROM
from game.arena.record import PassRecord
from game.arena.swordplay import fought
from game.arena.swordplay.record import FightRecord, Upshot
from game.art.drawing.canvas import Canvas
from game.art.passes import seat_cues
from game.art.swordplay.dismount import DISMOUNT
from game.art.swordplay.picture import FightPicture
from game.rules.sides import SIDES, Pair, foe
from game.screens import passing
from game.screens.passing import PassPicture
from game.screens.spectacle import UNROLL, Spectacle
from game.screens.swordplay.soundtrack import FightSoundtrack
from game.screens.swordplay.spectacle import CLOSES, SwordSpectacle
from game.shell import soundtrack
from game.shell.screen import Screen
from game.shell.soundtrack import Cue
from game.ui.scrub_bar import Blow, Mark

LEAD = 620  # of an encore, before the blow

_READ = 2800  # how long a verdict stands
_BEFORE_THE_COUCH = 300
_SPUR_GONE = 300  # after the aim begins
_LAST_BLOWS = 2600


class Glimpse(Protocol):
    """Enough of a scene to show its last blow again. Times are on its own clock."""

    settles: int  # when the dust does

    @property
    def struck_at(self) -> int: ...
    def draw(self, canvas: Canvas, time: int, dice: bool) -> None: ...
    def heard(self, start: int, end: int) -> Iterable[Cue]: ...
    def murmur(self, time: int) -> float: ...


class Scene(Glimpse, Protocol):
    """A `climax` runs from just before the blow until it is told."""

    begins: int
    ends: int
    climax: tuple[int, int]
    marks: list[Mark]

    @property
    def struck_at(self) -> int:
        return max([self.climax[0] + LEAD, *(mark.at for mark in self.marks)])

    def warm(self, canvas: Canvas) -> None: ...

    def is_traced(self, time: int) -> bool:
        """See `Screen.traced`."""
        return True


class Item(NamedTuple):
    """A fight that was left and taken up again is one chapter, and several of these."""

    chapter: int
    scene: Scene
    acted: bool  # from its rolls
    swords: bool = False


class PassScene(Scene):
    """One that is only `acted` has no spur to show."""

    def __init__(
        self,
        spectacle: Spectacle,
        picture: Callable[[], PassPicture],
        record: PassRecord,
        players: Pair[bool],
        acted: bool = False,
    ) -> None:
        self._spectacle, self._picture = spectacle, picture
        self._record, self._players = record, players
        course, self.marks = record.course, [*_marks(record)]
        self.begins = AIM_FROM + _SPUR_GONE if acted and record.blows else passing.opens_at(course)
        if not record.after:  # the match was yielded before it began
            self.begins, self.ends = passing.WAITING, passing.WAITING + _READ
            self.settles, self.climax = self.begins, (self.begins, self.ends)
            return
        self.settles = -round(passing.since_verdict(record, 0))
        told_at = self.settles + spectacle.verdict(record).lasts
        self.ends = told_at + _READ
        nearly = course.couch_at - _BEFORE_THE_COUCH if record.blows else self.begins
        self.climax = max(self.begins, nearly), told_at + _READ // 4

    def is_traced(self, time: int) -> bool:
        return passing.since_verdict(self._record, time) > UNROLL and passing.is_calm(self._record)

    def warm(self, canvas: Canvas) -> None:
        self._spectacle.warm(canvas, self._picture())
        self.draw(canvas, self.begins, dice=True)
        seat_cues.foresee(canvas, self._record)
        if self._record.after:
            self._spectacle.warm_verdict(canvas, self._record)

    def draw(self, canvas: Canvas, time: int, dice: bool) -> None:
        draw = self._spectacle.draw if dice else self._spectacle.draw_without_dice
        draw(canvas, self._picture(), ridden.until(self._record, time), time)

    def heard(self, start: int, end: int) -> Iterable[Cue]:
        record = self._record
        yield from soundtrack.heard(ridden.until(record, end), start, end, self._players)
        before, now = (passing.since_verdict(record, time) for time in (start, end))
        if record.after:
            yield from passing.verdict_sounds(self._spectacle.verdict(record), before, now)

    def murmur(self, time: int) -> float:
        return passing.murmur(self._record, time)


def _marks(record: PassRecord) -> Iterable[Mark]:
    if not (result := record.result):
        return
    at = record.course.impact_at
    yield Mark(at, Blow.MEETING, None)
    for side in SIDES:
        if result.fell(foe(side)):
            yield Mark(at, Blow.FALL, side)
        elif result.blows[side].broke:
            yield Mark(at, Blow.BREAK, side)


class FightScene(Scene):
    def __init__(
        self,
        spectacle: SwordSpectacle,
        picture: Callable[[], FightPicture],
        record: FightRecord,
        players: Pair[bool],
    ) -> None:
        self._spectacle, self._picture = spectacle, picture
        self._record, self._soundtrack = record, FightSoundtrack(players)
        self.begins = -DISMOUNT if any(record.dismounts) else 0
        self.marks = [
            Mark(each.lands_at, Blow.WOUND if each.upshot is Upshot.HIT else Blow.BREAK, each.side)
            for each in record.exchanges
            if each.upshot and each.upshot.wounds
        ]
        if (last := record.ended_at) is None:
            last = self.ends = (record.exchanges[-1].closes_at or 1) - 1
        else:
            self.ends = last + CLOSES + _READ
        self.settles = min(self.ends, last + CLOSES)
        told_at = min(self.ends, self.settles + _READ // 4)
        self.climax = max(self.begins, last - _LAST_BLOWS), told_at

    def warm(self, canvas: Canvas) -> None:
        record = self._record
        self._picture().warm(canvas, record)
        for place in reversed(range(len(record.exchanges))):
            self._spectacle.warm_exchange(canvas, place)
        self._spectacle.warm_cues(canvas, self._picture())
        if record.outcome:
            self._spectacle.close(canvas)

    def draw(self, canvas: Canvas, time: int, dice: bool) -> None:
        record = fought.until(self._record, time)
        draw = self._spectacle.draw if dice else self._spectacle.draw_without_dice
        draw(canvas, self._picture(), record, time, max(0, record.landed))

    def heard(self, start: int, end: int) -> Iterable[Cue]:
        record = fought.until(self._record, end)
        yield from self._soundtrack.heard(record, start, end)
        if record.since_end(start) < CLOSES <= record.since_end(end):
            yield Cue("scroll")

    def murmur(self, time: int) -> float:
        return Screen.crowd

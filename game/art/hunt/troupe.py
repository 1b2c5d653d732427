"""The figures of one hunt, baked at one scale, and what every part of the day does with them."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from game.art.beasts.anatomy import Build
from game.art.beasts.bounds import FRAMES, Leap, leaping
from game.art.beasts.dogs import HOUNDS
from game.art.beasts.runner import SINKING_FRAMES, Runner, Stance, idling, sinking
from game.art.drawing.canvas import Canvas, Gauge, bake
from game.art.drawing.pen import Pen
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import Point, disc
from game.art.hunt import dress, folk, props
from game.art.hunt.courser import Courser, Leaping, Posture, Seat
from game.art.hunt.folk import Cue, Passing, Pose, passing
from game.art.riders import gait
from game.campaign.hunt.state import Party
from game.campaign.knight import Knight
from game.rules.road.hunt import HOUND, Pack

AT_EASE = Seat(3, Posture.EASY)
HORN_CALL = 1400  # milliseconds
HOUND_GIRTH = 50

_HORSE_AT, _HUNTSMAN_AT = 168 + 0j, 416 - 46j  # when they stand
_BELL = _HUNTSMAN_AT + 60 - 196j  # of the huntsman's horn
_PACES = {Stance.BAYING: 420, Stance.DEFIANT: 700}  # milliseconds round
_CALM = 900
_RAISING = 210  # a horn to the lips


class Troupe:
    def __init__(self, knight: Knight, party: Party, scale: float) -> None:
        self.courser = Courser(knight, scale)
        self._horse = Rubbing()
        self.hunter = dress.gentle(knight)
        self.huntsman = dress.yeoman(party.huntsman.face) if party.huntsman else None
        self.footman = folk.footman(self.huntsman, scale) if self.huntsman else ()
        # Room for the hounds and one quarry, so that a long day's beasts are let go.
        self.runner = lru_cache(2 * len(HOUNDS) + 2)(
            lambda build, going, facing: Runner(build, going, Gauge(scale, facing))
        )
        self.idler = lru_cache(6 * len(HOUNDS) + 3)(
            lambda build, stance, facing: idling(build, stance, Gauge(scale, facing))
        )
        self.sinker = lru_cache(1)(lambda build, stance: sinking(build, stance, Gauge(scale, -1)))
        self._leaper = lru_cache(len(HOUNDS) + 2)(
            lambda build, facing: leaping(build, Gauge(scale, facing))
        )
        self._person = cache(lambda person, frame: bake(Gauge(scale), folk.moving, person, frame))

    def draw_horse(self, canvas: Canvas, lane: Point, time: float, seat: Seat | None) -> None:
        """At a stand."""

        def draw(canvas: Canvas) -> None:
            canvas.draw(lane + _HORSE_AT, shadow, 120)
            self.courser.draw(canvas, lane + _HORSE_AT, Leaping(gait.standing(seconds)), seat)

        seconds = gait.idling(time / 1000)
        self._horse.lay(canvas, (lane, seconds, seat), draw)

    def draw_huntsman(self, canvas: Canvas, lane: Point, frame: Passing) -> None:
        if self.huntsman:
            canvas.draw(lane + _HUNTSMAN_AT + 8, shadow, 40)
            canvas.put(self._person(self.huntsman, frame), lane + _HUNTSMAN_AT)
            if frame.first is frame.second is Pose.WINDING:
                canvas.draw(lane + _BELL, props.notes)

    def draw_hunter(self, canvas: Canvas, at: Point, frame: Passing) -> None:
        canvas.draw(at + 10, shadow, 50)
        canvas.put(self._person(self.hunter, frame), at)

    def draw_leaping(
        self, canvas: Canvas, lane: Point, build: Build, leap: Leap, facing: int = 1
    ) -> None:
        frame = self._leaper(build, facing).at(leap.frame / FRAMES)
        canvas.put(frame, lane + leap.at - leap.lift * 1j)

    def warm_leaps(self, build: Build, frames: Iterable[int], facing: int = 1) -> None:
        for frame in frames:
            self._leaper(build, facing).at(frame / FRAMES)

    def draw_hound(
        self, canvas: Canvas, at: Point, hound: int, stance: Stance, time: float, lift: float = 0
    ) -> None:
        canvas.draw(at, shadow, HOUND_GIRTH)
        self.draw_still(canvas, at - lift * 1j, coat_of(hound), stance, time)

    def draw_still(
        self, canvas: Canvas, at: Point, build: Build, stance: Stance, time: float, facing: int = 1
    ) -> None:
        canvas.put(self.idler(build, stance, facing).at(time / _PACES.get(stance, _CALM)), at)

    def draw_sinking(
        self, canvas: Canvas, at: Point, build: Build, stance: Stance, sunk: float
    ) -> None:
        canvas.put(self.sinker(build, stance).at(int(sunk * SINKING_FRAMES) / SINKING_FRAMES), at)

    def warm_stances(self, build: Build, *stances: Stance, facing: int = 1) -> None:
        for stance in stances:
            self.idler(build, stance, facing).warm()


class Tableau:
    """A part of the day, on its own clock. `lane` is the left end of the horse's line."""

    def __init__(self) -> None:
        self.time = 0
        self.made = False
        self._concluded_at: int | None = None

    @property
    def camera(self) -> float:
        return 0

    @property
    def since(self) -> float:
        """Since the dice were told: below 0 until then."""
        return -1 if self._concluded_at is None else self.time - self._concluded_at

    def conclude(self, made: bool) -> None:
        self.made, self._concluded_at = made, self.time

    def advance(self, elapsed: int) -> None:
        self.time += elapsed

    def heard(self, start: int) -> Iterator[str]:
        """The sounds from `start` until now."""
        yield from ()

    def warm(self, canvas: Canvas, troupe: Troupe) -> None:
        """Bakes all that it may come to show."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, troupe: Troupe, lane: Point) -> None:
        raise NotImplementedError

    def _beats(self, start: int, every: float, first: float = 0) -> bool:
        return (start - first) // every != (self.time - first) // every

    def _passed(self, start: int, since: float) -> bool:
        """Whether it has just come to be so long since the dice were told."""
        return self.since >= 0 and self.since - (self.time - start) <= since < self.since


def horn_call(time: float, before: Pose, lasts: float = HORN_CALL) -> Passing:
    """The huntsman raises his horn at time 0, winds it, and stands at ease."""
    cues: list[Cue] = [(0, before), (_RAISING, Pose.WINDING), (lasts, Pose.WINDING)]
    return passing(time, [*cues, (lasts + 1.5 * _RAISING, Pose.AT_EASE)])


def moments(start: float, end: float) -> range:
    """Close enough together that no frame of a motion falls between two of them."""
    return range(int(start), int(end), 10)


def coat_of(hound: int) -> Build:
    return HOUNDS[hound % len(HOUNDS)]


def living(pack: Pack) -> list[int]:
    return [hound for hound, rating in enumerate(pack) if rating]


def is_lame(rating: int) -> bool:
    return rating <= HOUND - 3


def shadow(pen: Pen, width: float) -> None:
    pen.fill(disc(0, width, 3 + width / 34), "#14301e", 0.3)


def girth(build: Build) -> int:
    """Half the width of its shadow."""
    return round(-1.5 * build.hind.root.real * build.size)

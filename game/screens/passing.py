"""What can be read from a pass at any time on its clock, whether it is live or seen again."""

from collections.abc import Iterator

from game.arena.course import Course
from game.arena.record import PassRecord
from game.art.dragons.picture import SkyPicture
from game.art.passes import wheel
from game.art.passes.aftermath import Aftermath
from game.art.passes.joust import JoustPicture
from game.campaign.knight import Knight
from game.rules.match import Match
from game.rules.sides import Pair, both
from game.shell import skytrack, soundtrack
from game.shell.soundtrack import Cue
from game.storage.levels import Level
from game.ui.verdict import Verdict

WAITING = -100_000  # far enough before the trumpets that the riders only stand and breathe
TRUMPETS = soundtrack.FANFARE - 100

PassPicture = JoustPicture | SkyPicture


def picture_of(level: Level, knights: Pair[Knight], match: Match, scale: float) -> PassPicture:
    """In the oven."""
    looks = both(lambda side: knights[side].look)
    if match.format.sky:
        return SkyPicture(level, looks, scale, match)
    return JoustPicture(level, looks, scale, match.favors, match.format.sharp)


def opens_at(course: Course) -> int:
    return min(course.launch_at + TRUMPETS, course.begins_at - 1)


def since_verdict(record: PassRecord, time: float) -> float:
    """Negative until the dust has settled."""
    if record.forfeited:
        return time - wheel.FORFEIT_AT
    return time - Aftermath.of(record).verdict_at if record.after else WAITING


def is_calm(record: PassRecord) -> bool:
    """Whether little but the crowd moves while the camera rests."""
    course, conditions = record.course, record.course.conditions
    return not (course.air or conditions.rain or conditions.wind or conditions.dusk)


def murmur(record: PassRecord, time: float) -> float:
    """The crowd swells through the charge. In the sky it is the wind."""
    course = record.course
    if course.air:
        return skytrack.wind(record, time)
    charging = 0 < time < course.impact_at and not record.forfeited
    swell = 0.6 * time / course.impact_at if charging else 0
    return 0 if course.conditions.deserted else 0.25 + swell


def music_for(match: Match) -> str:
    return "sky" if match.format.sky else "duel" if match.format.sharp else "lists"


def verdict_sounds(told: Verdict, before: float, now: float) -> Iterator[Cue]:
    """Between two times since the verdict."""
    if before < 0 <= now:
        yield Cue("scroll")
    if told.thrown_between(before, now):
        yield Cue("dice")

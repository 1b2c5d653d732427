"""Riders who look for a hole in the charge, with nothing but a player's inputs."""

from collections.abc import Iterator
from heapq import merge

from msgspec import Struct
from msgspec.structs import replace

from game.arena.charge import Rider
from game.arena.computer import Computer
from game.arena.course import AIM_FROM, Course
from game.arena.hands import STICK_REST, centre
from game.arena.intents import Act, Intent
from game.arena.lance import CARRIED_AT, HIGHEST, JOLT_LASTS, LOWEST, SWING_SPEED
from game.arena.memory import lead
from game.arena.record import PassRecord
from game.arena.scripts import Script, due_at
from game.arena.skill import HANDS
from game.arena.tactics import Show, Ward
from game.rules.blows import Zone
from game.rules.sides import Side
from tools.balance.targets import Row
from tools.balance.trials import Trial, mashing, varied

_UNANSWERED = 300  # and a reaction: so long before the couch, a move is just too late to answer
_SETTLED, _GLANCE = 700, 150  # for a lance to come to its mark, and to answer a small move
_CHEST = -25  # of all heights, the best for a novice to park at
_PARRY = {"opens": Ward.LOW, "answers": 0, "closes": Ward.LANCE}


class Baiter(Struct, frozen=True):
    """Shows one guard, and takes the other so long before the couch."""

    rider: Computer
    early: int

    def ride(self, record: PassRecord, side: Side) -> Script:
        late = round(record.before.dice_for("bait").error(self.rider.hands.timing, "shield"))
        switch = Intent(record.course.couch_at - self.early + late, Act.SHIELD)
        return merge(self.rider.ride(record, side), [switch], key=due_at)


class Hammerer(Struct, frozen=True):
    """Mashes one button in place of its timed press: the strike, or the shield for the seat."""

    rider: Computer
    act: Act

    def ride(self, record: PassRecord, side: Side) -> Script:
        course = record.course
        start = course.couch_at if self.act is Act.STRIKE else course.impact_at
        presses = [Intent(at, self.act) for at in mashing(record, start)]
        return merge(self.rider.ride(record, side), presses, key=due_at)


class Parker(Struct, frozen=True):
    """Leaves a mouse or a stick at one height, and so has no error of the eye."""

    rider: Computer
    height: float

    def ride(self, record: PassRecord, side: Side) -> Script:
        for step in self.rider.ride(record, side):
            if isinstance(step, Intent) and step.act is Act.POINT:
                step = replace(step, value=self.height)
            yield step


class Watcher(Struct, frozen=True):
    """Puts a mouse on the mark, knows nothing of the hang, and mends what the reticle shows."""

    rider: Computer

    def ride(self, record: PassRecord, side: Side) -> Script:
        reaction, run = self.rider.hands.reaction, record.runs[side]
        looks = range(AIM_FROM + _SETTLED + reaction, record.course.strike_at, reaction + _GLANCE)
        mark, since, mended, trust = 0.0, AIM_FROM, 0.0, 0.8
        for step in merge(self.rider.ride(record, side), looks, key=due_at):
            if isinstance(step, Intent) and step.act is Act.POINT:
                mark, since = step.value + record.hangs[side], step.at
                step = replace(step, value=mark + mended)
            yield step
            if isinstance(step, int) and step in looks and step - reaction >= since + _SETTLED:
                # Later looks show less of the hang than of the sway.
                mended, trust = mended + trust * (mark - run.height(step - reaction)), 0.4
                yield Intent(step, Act.POINT, mark + mended)


class Pinner(Struct, frozen=True):
    """Holds the lance against its lower stop while spurring, in the hope of stilling it."""

    rider: Computer

    def ride(self, record: PassRecord, side: Side) -> Script:
        yield Intent(record.course.launch_at, Act.POINT, 2 * LOWEST)
        yield from self.rider.ride(record, side)


class Keyer(Struct, frozen=True):
    """Aims with up and down, each held for exactly as long as the mark needs."""

    rider: Computer

    def ride(self, record: PassRecord, side: Side) -> Script:
        height: float = CARRIED_AT
        release: Intent | None = None
        for step in self.rider.ride(record, side):
            if release and release.at <= due_at(step):
                yield release
                release = None
            if isinstance(step, Intent) and step.act is Act.POINT:
                mark = step.value + record.hangs[side]
                way, height = mark - height, mark
                release = Intent(step.at + round(abs(way) / SWING_SPEED), Act.TILT, 0)
                yield Intent(step.at, Act.TILT, 1 if way > 0 else -1)
            else:
                yield step


class Staller(Struct, frozen=True):
    """Rides in the standard way until ahead, and then in the other."""

    rider: Computer
    ahead: Rider

    def ride(self, record: PassRecord, side: Side) -> Script:
        return (self.ahead if lead(record.before, side) > 0 else self.rider).ride(record, side)


def tricksters(hands: str) -> dict[str, Rider]:
    standard, parrier = Computer.standard(hands), varied(hands, **_PARRY)
    low, high = (varied(hands, opens=ward, answers=0) for ward in (Ward.LOW, Ward.HIGH))
    unanswered = _UNANSWERED + HANDS[hands].reaction
    return {
        "bares the helm, and covers it too late to answer": Baiter(low, unanswered),
        "the same, as the jolt would just fade": Baiter(low, JOLT_LASTS + 50),
        "bares the body, and covers it too late to answer": Baiter(high, unanswered),
        "always parries at the edge of the couch": parrier,
        "parries when ahead": Staller(standard, parrier),
        "parries when ahead, and aims at the air": Staller(standard, Parker(parrier, HIGHEST)),
        "parries when ahead, and aims at the horse": Staller(standard, Parker(parrier, LOWEST)),
        "mashes the strike": Hammerer(standard, Act.STRIKE),
        "mashes the seat": Hammerer(standard, Act.SHIELD),
        "never spurs": varied(hands, spurs=False),
        "pins the lance at its stop": Pinner(standard),
        "carries the lance until the last": varied(hands, shows=Show.ALOFT),
        "aims with keys": Keyer(standard),
        "steers by the reticle alone": Watcher(standard),
        "leaves the stick at rest": Parker(standard, STICK_REST),
        "parks the mouse on the body": Parker(standard, centre(Zone.BODY)),
        "parks the mouse on the chest": Parker(standard, _CHEST),
        "parks the mouse on the helm": Parker(standard, centre(Zone.HELM)),
    }


def rows(course: Course) -> Iterator[Row]:
    for hands in HANDS:
        for title, rider in tricksters(hands).items():
            yield Row(f"{hands}: {title}", Trial(course, rider, Computer.standard(hands)), most=55)

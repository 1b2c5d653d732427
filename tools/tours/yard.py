"""The practice yard and the first lesson, for the gallery, the benchmark and the tests."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from game.arena.course import AIM_FROM, BEATS
from game.arena.hands import centre, zone_at
from game.arena.yard.marks import Skill, open_zone
from game.arena.yard.practice import target_of
from game.arena.yard.targets import Ring
from game.art.drawing.canvas import MIDDLE
from game.art.passes.staging import NECK_LINE
from game.art.riders.gait import SEAT
from game.rules.sides import LEFT, RIGHT
from game.screens.halts import DEAF
from game.screens.yard.drill import Drill
from game.screens.yard.lesson import Lesson
from game.screens.yard.riding import Riding
from tools import pilot
from tools.driver import Driver

_GLANCE = 100  # between a rider's looks at the page
_ON_THE_MARK = 14  # with keys: the lance drifts about so far after they are let go


class Hands(NamedTuple):
    strike: pilot.Deed
    shield: pilot.Deed
    aim: Callable[[float], object]  # toward this height; called again and again


def keys(driver: Driver) -> Hands:
    return Hands(*pilot.keys(driver)[:2], _tilting(driver, "W", "S", driver.hold, driver.release))


def pad(driver: Driver) -> Hands:
    hold = partial(driver.pad_event, pygame.CONTROLLERBUTTONDOWN)
    release = partial(driver.pad_event, pygame.CONTROLLERBUTTONUP)
    return Hands(*pilot.pad(driver)[:2], _tilting(driver, "DPAD_UP", "DPAD_DOWN", hold, release))


def mouse(driver: Driver) -> Hands:
    pointer = [MIDDLE + 310j]

    def aim(height: float) -> None:
        bout = driver.on(Riding).bout
        neck = bout.lanes[RIGHT] + (SEAT + NECK_LINE).imag
        pointer[0] = MIDDLE + (neck - height + bout.record.hangs[LEFT]) * 1j
        driver.point(pointer[0])

    return Hands(
        lambda: driver.click(pointer[0]),
        lambda: driver.click(pointer[0], pygame.BUTTON_RIGHT),
        aim,
    )


def _tilting(
    driver: Driver, up: str, down: str, hold: Callable[[str], None], release: Callable[[str], None]
) -> Callable[[float], None]:
    held = [""]

    def aim(height: float) -> None:
        off = driver.on(Riding).bout.record.runs[LEFT].heights[-1] - height
        wanted = down if off > _ON_THE_MARK else up if off < -_ON_THE_MARK else ""
        if wanted != held[0]:
            if held[0]:
                release(held[0])
            if wanted:
                hold(wanted)
            held[0] = wanted

    return aim


def ride(driver: Driver, hands: Hands, spurs: bool = True, sits: bool = True) -> Iterator[str]:
    """One pass, well ridden, from the brief or the line to the scroll. Names each phase."""
    riding = driver.on(Riding)
    if riding.brief:
        driver.wait(DEAF)
        hands.strike()
    bout, record, course = riding.bout, riding.bout.record, riding.bout.record.course
    run, target = record.runs[LEFT], target_of(record)

    def reach(time: int) -> None:
        """The lesson's clock runs slow, and stops."""
        while bout.time < time and not (isinstance(riding, Lesson) and riding.stopped):
            assert not driver.on(Riding).brief
            driver.wait(time - bout.time)

    for beat in BEATS if spurs else ():
        reach(beat)
        if beat == BEATS[1]:
            yield "spur"
        hands.strike()
    reach(AIM_FROM)
    while bout.time < course.couch_at:
        ring = isinstance(target, Ring) and target
        hands.aim(ring.height if ring else centre(open_zone(record, bout.time)))
        pole = zone_at(record.runs[RIGHT].heights[-1])
        settled = isinstance(riding, Drill) and bout.time < course.couch_at - 500
        if pole and not settled and run.guard(bout.time).covers is not pole:
            yield "guard"
            hands.shield()
        driver.wait(_GLANCE)
    hands.aim(run.heights[-1])
    yield "couch"
    reach(course.strike_at)
    yield "strike"
    hands.strike()
    driver.until(lambda: record.blows)
    yield "impact"
    if sits and not record.after:
        reach(course.seat_at)
        yield "seat"
        hands.shield()
    driver.until(lambda: bout.since_verdict >= DEAF)
    yield "slate"


def lesson(driver: Driver, hands: Hands) -> Iterator[str]:
    while isinstance(taught := driver.screen, Lesson):
        name = taught.step.skill or "all"
        yield f"lesson-{name}"
        yield from (f"lesson-{name}-{phase}" for phase in ride(driver, hands))
        hands.strike()


def drill(driver: Driver, hands: Hands) -> Iterator[str]:
    while isinstance(driver.screen, Drill):
        yield from ride(driver, hands)
        hands.strike()


def yard(driver: Driver) -> Iterator[str]:
    hands = keys(driver)
    driver.pick("Practice")
    yield "yard"
    driver.pick("The lesson")
    new = {f"lesson-{skill}-{'couch' if skill is Skill.AIM else skill}" for skill in Skill}
    yield from (name for name in lesson(driver, hands) if name in {*new, "lesson-spur"})
    yield "lesson-end"
    driver.pick("Practise", "The rings")
    yield "yard-brief"
    for _ in drill(driver, hands):
        pass
    yield "yard-award"
    driver.pick("Leave", "The master’s test")
    yield from (f"yard-{phase}" for phase in ride(driver, hands))
    driver.press("ESCAPE")
    driver.pick("Leave")
    driver.press("ESCAPE")

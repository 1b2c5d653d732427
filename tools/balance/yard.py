"""What the three standard pairs of hands score in the practice yard. The medals are set by it."""

import statistics
from typing import NamedTuple

from game.arena.charge import Charge
from game.arena.course import AIM_FROM, Course
from game.arena.hands import centre, zone_at
from game.arena.intents import Act, Intent
from game.arena.record import PassRecord
from game.arena.scripts import Script
from game.arena.skill import HANDS, Hands
from game.arena.yard.exercises import EXERCISES, Exercise, Medal
from game.arena.yard.marks import open_zone
from game.arena.yard.practice import practice, target_of
from game.arena.yard.targets import Ring
from game.rules.sides import RIGHT, Side
from game.screens.yard.bout import yard_level

_RIDES = 300
_LOOKS = (AIM_FROM + 400, AIM_FROM + 900)  # at the target: each is answered a reaction later


class Pupil(NamedTuple):
    """Always means the right thing, and does it with these hands."""

    hands: Hands

    def ride(self, record: PassRecord, side: Side) -> Script:
        course, target, dice = record.course, target_of(record), record.before.dice_for("pupil")

        def press(act: Act, due: int) -> Intent:
            return Intent(due + round(dice.error(self.hands.timing, str(due))), act)

        yield from (press(Act.STRIKE, beat) for beat in course.beats)
        for seen in (AIM_FROM - self.hands.reaction, *_LOOKS):
            yield (now := seen + self.hands.reaction)
            mark = target.height if isinstance(target, Ring) else centre(open_zone(record, seen))
            yield record.pointing(side, now, mark + dice.error(self.hands.eye, "eye"))
            pole = zone_at(record.runs[RIGHT].height(seen))
            if pole and record.runs[side].guard(now).covers is not pole:
                yield Intent(now, Act.SHIELD)
        yield press(Act.STRIKE, course.strike_at)
        yield press(Act.SHIELD, course.seat_at)


def scored(exercise: Exercise, hands: Hands, course: Course, seed: str) -> int:
    score = 0
    for number, target in enumerate(exercise.order(seed)):
        charge = Charge(practice(target, f"{seed} {number}"), course, (Pupil(hands), target))
        charge.finish()
        score += exercise.score(charge.record)
    return score


def main() -> None:
    course = yard_level().course
    print("Median score, and per cent of rides that earn at least bronze / silver / gold")
    for exercise in EXERCISES:
        cells = []
        for skill, hands in HANDS.items():
            scores = [scored(exercise, hands, course, str(seed)) for seed in range(_RIDES)]
            shares = (
                round(100 * statistics.mean(exercise.medal(score) >= won for score in scores))
                for won in (Medal.BRONZE, Medal.SILVER, Medal.GOLD)
            )
            cells.append(f"{skill} {statistics.median(scores):.0f}: {' / '.join(map(str, shares))}")
        print(f"{exercise.title:18} of {exercise.most:3}", *cells, sep="   ")


if __name__ == "__main__":
    main()

"""What was left to the dice, acted out: motion that fits the rolls, none of which is made again."""

from msgspec.structs import asdict, replace

from game.arena import hands
from game.arena.course import AIM_FROM, DODGE_DEAF, TICK
from game.arena.flight.flight import stoop
from game.arena.hands import centre, praise, spans_of
from game.arena.intents import Act, Intent
from game.arena.lance import CARRIED_AT
from game.arena.open_field import LAST_MOMENT, SOONEST
from game.arena.record import PassRecord, Run, flights_of, take_wing
from game.arena.scripts import Script
from game.arena.swordplay.hands import OPEN_GUARD
from game.arena.swordplay.record import FightRecord
from game.arena.swordplay.swordplay import Resolve, Word, throw_fight
from game.campaign.replays.replay import Replay, Swords
from game.rules.blows import Zone
from game.rules.match import Pass
from game.rules.melee.cuts import IN_EARNEST, Swing
from game.rules.melee.fight import Fight, Outcome
from game.rules.melee.health import Wounds
from game.rules.rolls import Modifiers
from game.rules.sides import SIDES, Side, both, foe

_LOWERING = 50  # ticks
_ON_THE_HORSE = 18  # below the body
_REINED_AT = (SOONEST + LAST_MOMENT) // 2


def acted_pass(replay: Replay, number: int) -> PassRecord:
    """Past the last pass, the riders only wait."""
    match, course = replay.match, replay.venue.course
    assert match
    record = PassRecord(course, replay.before(number))
    take_wing(record.runs, course, match)
    if number < replay.pass_count:
        record.after = replay.before(number + 1)
    for side in SIDES:
        if course.conditions.open and (number < len(match.passes) or replay.winner == side):
            record.runs[side].reined_at = _REINED_AT
    for rolled in match.passes[number : number + 1]:
        record.meeting, record.blows = rolled.meeting, rolled.blows
        for side in SIDES:
            _act(record, record.runs[side], rolled, side)
        if course.air:
            stoop(flights := flights_of(record.runs))
            flights[0].meeting = flights[1].meeting = rolled.meeting
    return record


def _act(record: PassRecord, run: Run, rolled: Pass, side: Side) -> None:
    course, spans = record.course, spans_of(record.before.format)
    own, theirs, seat = (
        rolled.blows[side].strike,
        rolled.blows[foe(side)].strike,
        rolled.seats[side],
    )
    mark: float = CARRIED_AT
    if own.zone:
        mark = centre(own.zone, spans) if own.zone in spans else spans[Zone.BODY][0] - _ON_THE_HORSE
    lowered = (min(1, tick / _LOWERING) for tick in range((course.strike_at - AIM_FROM) // TICK))
    run.heights += [CARRIED_AT + (mark - CARRIED_AT) * t * t * (3 - 2 * t) for t in lowered]
    if theirs.on_the_rider and theirs.covered == (theirs.zone is Zone.HELM):
        run.guard_moves.append(AIM_FROM)
    if theirs.dodged:
        run.dodged_at = course.strike_at - DODGE_DEAF
    run.struck_at = _pressed("strike", own.modifiers, course.strike_at)
    if seat and (roll := seat.ride or seat.save):
        run.sat_at = _pressed("seat", roll.modifiers, course.seat_at)


def _pressed(deed: str, modifiers: Modifiers, due: int) -> int | None:
    """A time that earns the word which the roll has for this press."""
    errors = [way * int(each.within) for each in hands.WINDOWS[:-1] for way in (-1, 1)]
    named = {modifier.name for modifier in modifiers}
    return next((due + error for error in errors if f"{praise(error)} {deed}" in named), None)


def acted_fight(swords: Swords, turns: int) -> FightRecord:
    """What came after so many turns, in a fight that is over."""
    assert swords.outcome
    begun = _Foregone(**asdict(swords.fight), whole=swords.fight, ending=swords.outcome).at(turns)
    return throw_fight(begun, (_Actor(swords.fight), _Actor(swords.fight)))


class _Foregone(Fight, frozen=True, kw_only=True):
    """Each turn is read from the `whole`, whatever the hands bring to it."""

    whole: Fight
    ending: Outcome

    def at(self, turns: int) -> "_Foregone":
        whole, later = self.whole, self.whole.turns[turns:]

        def wounds(side: Side) -> Wounds:
            taken = whole.wounds[side]
            for turn in later:
                if turn.cut and turn.swing and turn.side != side:
                    healed = -turn.cut.damage
                    taken += Wounds(0, healed) if turn.swing.manner.pulled else Wounds(healed)
            return taken

        fighters = next((turn.round.before for turn in later if turn.round), whole.fighters)
        earlier = whole.turns[:turns]
        return replace(self, turns=earlier, wounds=both(wounds), fighters=fighters, yielded=None)

    @property
    def up(self) -> Side:
        return next((turn.side for turn in self.whole.turns[len(self.turns) :]), super().up)

    @property
    def outcome(self) -> Outcome | None:
        over = len(self.turns) == len(self.whole.turns) and self.yielded == self.whole.yielded
        return self.ending if over else None

    def stunned(self, side: Side) -> bool:
        for turn in self.whole.turns[len(self.turns) :][:1]:
            if turn.side == side:
                return not (turn.swing or turn.call)
        return super().stunned(side)

    def after_cut(self, swing: Swing) -> Fight:
        return self.after_daze()

    def after_call(self) -> Fight:
        return self.after_daze()

    def after_daze(self) -> Fight:
        return self.at(len(self.turns) + 1)


class _Actor:
    """A `Fencer` who does what the rolls say was done."""

    def __init__(self, whole: Fight) -> None:
        self._whole = whole

    def resolve(self, fight: Fight, side: Side) -> Resolve:
        for turn in self._whole.turns[len(fight.turns) :]:
            if turn.side == side:
                manner = turn.swing.manner if turn.swing else IN_EARNEST
                return Resolve(manner, Word.CALL if turn.call else None)
        yields = self._whole.yielded == side and len(fight.turns) == len(self._whole.turns)
        return Resolve(word=Word.YIELD if yields else None)

    def fence(self, record: FightRecord, side: Side) -> Script:
        exchange, number = record.exchanges[-1], len(record.fight.turns)
        swing = self._whole.turns[number].swing or Swing()
        way = record.fight.dice.pick((-1, 1), f"acted line {number}")
        if side == exchange.side:
            yield Intent(exchange.opens_at, Act.TILT, way)
            press, at = Act.STRIKE, _pressed("cut", swing.cut, exchange.strike_at)
        else:
            opened = any(modifier.name == OPEN_GUARD.name for modifier in swing.parry)
            yield Intent(
                (exchange.opens_at + exchange.commits_at) // 2, Act.TILT, way - 2 * way * opened
            )
            press, at = Act.SHIELD, _pressed("parry", swing.parry, exchange.strike_at)
        if at is not None:
            yield Intent(at, press)

"""Whether a replay could have happened. One from a stranger is drawn only after this."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, is_dataclass
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import astuple

from game.arena.computer import Computer
from game.arena.conditions import Conditions
from game.arena.course import AIM_FROM, Course
from game.arena.flight.airspace import Airspace, Patch
from game.arena.flight.flight import Flown
from game.arena.open_field import LAST_MOMENT, SOONEST
from game.arena.ridden import KeptCourse, Motion, Ridden, Standing
from game.arena.skill import Hands
from game.arena.swordplay.fought import Stint
from game.arena.swordplay.record import Deed, Exchange, FightRecord
from game.campaign.replays.replay import Challenge, Replay, Swords
from game.rules.blows import Blow
from game.rules.dice import KEYS, Dice
from game.rules.match import Match, Pass, Reason
from game.rules.meeting import Meeting
from game.rules.melee.fight import Fight, Turn
from game.rules.melee.health import Health
from game.rules.road.fighters import Fighter, Total
from game.rules.road.saves import BonusDie, Cast, Save
from game.rules.rolls import Modifier, Roll
from game.rules.seats import Seat
from game.rules.sheet import Sheet
from game.rules.sides import SIDES, foe

MOST_PASSES, MOST_TURNS = 200, 1000
_LONGEST_TEXT, _LONGEST_LIST, _MOST_MODIFIERS = 300, 20_000, 24
_MOST_FIGURE = 9999  # of any rule's
_LONGEST_PASS, _LONGEST_FIGHT = 30_000, 10_000_000
_HIGHEST = 10_000  # in the sky


def check(replay: Replay) -> None:
    """Raises a ValueError that says what is wrong."""
    _walk(replay, _MOST_FIGURE)


def _walk(value: object, most: float) -> None:
    """Parts come first, so that the check of a whole can rely on them."""
    if isinstance(value, int | float):
        if not abs(value) <= most:
            raise ValueError(f"{str(value)[:20]} is out of all measure")
    elif isinstance(value, str):
        _need(len(value) <= _LONGEST_TEXT, f"a text is over {_LONGEST_TEXT} letters")
        _need(all(c >= " " for c in value), "a text has a control character")
    elif value is not None:
        most = _most(value) or most
        for part in _parts(value):
            _walk(part, most)
        _check_rules(value)
        _check_motion(value)


def _parts(value: object) -> Sequence[object]:
    if isinstance(value, Struct):
        return astuple(value)
    if is_dataclass(value):
        return [getattr(value, each.name) for each in fields(value)]
    assert isinstance(value, tuple | list)
    _need(len(value) <= _LONGEST_LIST, f"a list is over {_LONGEST_LIST:,} long")
    if value and isinstance(value[0], Modifier):
        _need(len(value) <= _MOST_MODIFIERS, "a roll has too many modifiers")
    return value


def _most(whole: object) -> float | None:
    """The largest number that may stand in it, unless that is the same as round about it."""
    match whole:
        case Replay() | Challenge():
            return 4e9  # a date, or gold
        case Stint():
            return _LONGEST_FIGHT
        case Dice():
            return KEYS
        case Course():
            return 1e6
        case Ridden() | Computer():
            return _LONGEST_PASS
        case Match() | Fight() | Standing() | Health() | Sheet() | Roll() | Modifier():
            return _MOST_FIGURE
    return None


def _need(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _faces(faces: Sequence[int], sides: int = 6) -> None:
    _need(len(faces) <= 60 and all(1 <= face <= sides for face in faces), "a die has no such face")


def _in_order(times: Iterable[float]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(times))


def _check_rules(value: object) -> None:
    match value:
        case Modifier(name):
            _need(len(name) <= 40, "a modifier has too long a name")
        case Roll(natural):
            _faces([natural], 20)
        case BonusDie(_, face):
            _faces([face])
        case Cast(throw, bonus):
            _faces([*throw, *(die.face for die in bonus)])
        case Total(faces):
            _need(faces, "a total has no dice")
            _faces(faces)
        case Save():
            _need(value.each_level > 0, "a saving roll has no levels")
            _need(value.throws and value.modifiers, "a saving roll lacks its dice or its trait")
            _faces([face for throw in value.throws for face in throw])
        case Sheet():
            _need(value.hit_points > 0 < value.constitution, "a knight has no life")
        case Health(whole):
            _need(whole > 0, "a knight has no life")
        case Fighter():
            _need(0 <= value.weapon.dice <= 20 and value.sheet, "a fighter is no knight")
        case Meeting():
            _need(0 <= value.feet <= 40, "the riders meet outside the list")
        case Blow():
            _faces([value.second_roll or 1], 20)
        case Seat():
            _need(value.ride or value.save, "a seat has no roll")
            _faces(value.fall_dice)
        case Pass():
            _check_pass(value)
        case Match():
            _need(len(value.passes) <= MOST_PASSES, f"it has over {MOST_PASSES} passes")
            _need(value.format.sky == bool(value.dragons), "its mounts do not fit its format")
            _need(len(value.format.title) <= 80, "its format has too long a title")
        case Turn():
            _need(value.swing or not value.cut, "a cut has no swing")
            _need(not (value.swing and value.call), "a turn is spent twice")
        case Fight():
            _need(len(value.turns) <= MOST_TURNS, f"it has over {MOST_TURNS:,} turns")
            _need(value.yielded is None or value.terms.may_yield, "a knight yields who may not")


def _check_pass(rolled: Pass) -> None:
    for side in SIDES:
        seat, blow = rolled.seats[side], rolled.blows[foe(side)]
        _need(seat is None or blow.injured, "a rider who was not struck makes a roll to stay up")
        _need(seat is None or seat.ride or rolled.toll.fought, "a seat has no roll")


def _check_motion(value: object) -> None:
    match value:
        case Hands():
            _need(all(0 <= figure <= 2000 for figure in astuple(value)), "no rider has such hands")
        case Conditions():
            _need(0 <= value.wind <= 1 and value.ford >= 0, "its weather is out of all measure")
        case Patch(left, right, low, high, strength):
            sized = 1 <= right - left <= _HIGHEST and 1 <= high - low <= _HIGHEST
            _need(sized and abs(strength) <= 1, "its air is out of all measure")
        case Airspace(ceiling, floor, ground, thermals, gusts, clouds):
            stacked = _in_order((-_HIGHEST, ground + 500, floor, -100, 100, ceiling, _HIGHEST))
            _need(stacked and len(thermals + gusts + clouds) <= 100, "its sky has no such shape")
        case Course():
            _check_course(value)
        case Flown():
            _need(value.legs and _in_order(leg[0] for leg in value.legs), "a flight is disordered")
            _need(value.legs[0][0] <= AIM_FROM, "a flight begins too late")
            _need(value.inertia >= 100 and 0 <= value.hang < 0.9, "no dragon flies so")
            _need(abs(value.meets) <= 1000 and 0 <= value.rush <= 50, "no dragon dives so")
        case Motion():
            _need(value.heights and max(map(abs, value.heights)) <= 400, "no lance is held so")
            wheeled = value.reined_at is None or SOONEST <= value.reined_at <= LAST_MOMENT
            _need(wheeled, "no horse is reined in so")
            _need(_in_order(value.guard_moves), "the moves of a shield are disordered")
        case Ridden():
            _need(_in_order((0, *value.windows, 1000)), "its windows are disordered")
        case Exchange():
            _check_exchange(value)
        case FightRecord():
            _check_fight(value)
        case Swords():
            _need(value.outcome or value.stints, "its fight has neither a blow nor an end")
        case Replay():
            _check_whole(value)


def _check_course(course: Course) -> None:
    _need(3000 <= course.run <= 20_000, "its list is too long or too short")
    if isinstance(course, KeptCourse):
        times = course.couch_at, course.strike_at - 1, course.impact_at, course.seat_at - 500
        timely = _in_order((-_LONGEST_PASS, course.launch_at, 0, AIM_FROM, *times, _LONGEST_PASS))
        _need(timely and 0.1 <= course.speed <= 10, "the times of a pass are disordered")
        _need(0 < len(course.beats) <= 40, "a pass has too many beats, or none")


def _check_exchange(each: Exchange) -> None:
    _need(each.after and each.closes_at, "a blow never lands")
    times = each.opens_at, each.commits_at, each.strike_at, each.lands_at - 1, each.closes_at or 0
    _need(_in_order((0, *times, each.opens_at + _LONGEST_PASS)), "a blow is out of its time")
    _need(len(each.presses) == len(each.allowances) == 2, "a blow has more than two fighters")
    _need(each.deed.swings == bool(each.upshot), "a blow has no upshot")
    _need(abs(each.ground) <= 10, "a fight has left the ground")


def _check_fight(record: FightRecord) -> None:
    exchanges, turns = record.exchanges, record.fight.turns
    _need(exchanges and exchanges[0].deed is Deed.SALUTE, "a fight has no salute")
    follow = all(one.closes_at == other.opens_at for one, other in pairwise(exchanges))
    _need(follow and exchanges[0].opens_at == 0, "the blows of a fight are disordered")
    _need(all(map(_in_order, record.moves)), "the moves of a sword are disordered")
    for each in exchanges:
        if each.turn is not None:
            _need(0 <= each.turn < len(turns), "a blow has no roll")
            cut, upshot = turns[each.turn].cut, each.upshot
            _need(not cut or (upshot and upshot.wounds == cut.hit), "a blow does not fit its roll")
    _need((record.outcome is None) == (record.ended_at is None), "a fight has no end")
    last = exchanges[-1]
    _need(record.ended_at in (None, last.lands_at, last.closes_at), "a fight has no end")


def _check_whole(replay: Replay) -> None:
    match, course = replay.match, replay.venue.course
    _need(match or replay.swords, "it has neither passes nor swords")
    _need(not match or match.format.sky == bool(course.air), "its mounts do not fit its ground")
    _need(not (course.air and course.conditions != Conditions()), "a sky has no ground to ride")
    forfeits = match and replay.pass_count > len(match.passes)
    _need(course.conditions.open or not forfeits, "a rider leaves bounds that are not there")
    drawn = match and match.passes and match.outcome and match.outcome.reason is Reason.SWORDS
    _need(drawn or not (match and replay.swords), "swords are drawn before the lances are done")
    _need(match or not course.air, "a skirmish is fought in the sky")
    if replay.challenge:
        _check_challenge(replay.challenge, match)
    numbers = (-1, *(each.number for each in replay.passes), replay.pass_count)
    _need(all(one < other for one, other in pairwise(numbers)), "its passes are disordered")
    for each in replay.passes:
        own = Course(each.course.run, each.course.conditions, course.gusts_from, each.course.air)
        _need(own == course, "a pass is ridden on another ground")
        flown = {motion.flight is not None for motion in each.motions}
        _need(flown == {course.air is not None}, "its mounts do not fit its ground")
        assert match
        ends = each.number == replay.pass_count - 1
        _need(not each.before.outcome, "a pass is ridden after the end")
        fitting = (None, match.outcome) if each.number < len(match.passes) else (match.outcome,)
        allowed = fitting[: 1 + ends] if not forfeits or ends else (None,)
        _need(each.after.outcome in allowed, "a pass does not fit the end of its match")


def _check_challenge(challenge: Challenge, match: Match | None) -> None:
    terms, sky = challenge.terms, bool(match and match.format.sky)
    _need(bool(terms.format) == bool(match), "its challenge does not fit its passes")
    _need(terms.custom.of_honor or not sky, "its challenge cannot be flown")
    for party in challenge.parties:
        _need(party.dragon or not sky, "its mounts do not fit its ground")
        _need(not Health(party.sheet.hit_points, party.wounds).out, "a knight begins senseless")

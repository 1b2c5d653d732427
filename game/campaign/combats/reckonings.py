"""What a finished combat does to each knight. Every change has its name."""

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.combats.findings import Finding, How, finding
from game.campaign.combats.state import Combat
from game.campaign.combats.terms import Kind
from game.rules.favors import Favor
from game.rules.match import Outcome, Reason
from game.rules.melee.health import Health, Wounds
from game.rules.reputation import earned
from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import LEFT, RIGHT, Side, foe

ALMS = Modifier("alms to the hermit", -50)

STAYED_UP = Modifier("stayed mounted against a foe on foot", -1)
DIED_WELL = Modifier("died with honor", 1)
MARVEL = Modifier("overcame an otherworldly foe", 1)

CHAMPIONED = Modifier("stood for a lady", 2)
FAIR_PLAY = Modifier("fought on equal terms", 1)
MERCY = Modifier("showed mercy", 1)
LARGESSE = Modifier("forgave a ransom", 2)

# For each leader: the day's name and its reputation, and the plunder in halves of the stake.
_DAYS = {
    How.ROUT: (Modifier("a rout", -1), Modifier("a victory", 1), -1),
    How.RETREAT: (Modifier("a retreat", 0), Modifier("held the field", 0), 0),
    How.VICTORY: (Modifier("a victory", 1), Modifier("a retreat", 0), 2),
    How.TRIUMPH: (Modifier("a triumph", 2), Modifier("a rout", -1), 4),
}


class Standing(Struct, frozen=True):
    """How countrymen regard a knight, for a time."""

    name: str
    charisma: int  # on Charisma checks with them
    months: int
    leadership: int = 0


HONORED = Standing("dismounted to fight", 2, 3)
SCORNED = Standing("stayed in the saddle", -4, 3)
DISHONORED = Standing("yielded and would not pay", -8, 6, leadership=-8)


class Reckoning(Struct, frozen=True):
    finding: Finding
    won: bool
    lost: bool  # it counts among a career's losses
    wounds: Wounds  # all that the knight now bears, with those carried in
    dead: bool
    gold: Modifiers
    tenth: int  # of assets, in gp, to be made up of gold, goods or land: below 0 it is given up
    reputation: Modifiers
    virtue: Modifiers
    standings: tuple[Standing, ...]
    lasting: Favor | None  # newly given, in place of any other
    unshriven: bool  # as the sheet should now say


def reckoning(c: Combat, side: Side) -> Reckoning:
    found, wounds = finding(c), _wounds(c, side)
    won, lost = found.winner == side, found.winner == foe(side)
    health = Health(c.parties[side].sheet.hit_points, wounds)
    dead = found.how is How.DEATH and (health.out if c.terms.to_the_death else health.dead)
    standings = (HONORED,) * (c.dismounted == side) + (SCORNED,) * (c.stayed_up == side)
    standings += (DISHONORED,) * (lost and c.paid is False)
    given = tenth(c, foe(side)) if won else -tenth(c, side)
    return Reckoning(
        found,
        won,
        lost and not c.skirmish,
        wounds,
        dead,
        tuple(each for each in _gold(c, side, found) if each.value),
        given if c.paid else 0,
        tuple(each for each in _reputation(c, side, found, dead) if each.value),
        _virtue(c, side, found),
        standings if c.terms.custom.of_honor else (),
        c.gift if side == LEFT else None,
        c.unshriven(side),
    )


def tenth(c: Combat, side: Side) -> int:
    return max(0, c.parties[side].assets) // 10


def haggled(stake: int, victor: bool, made: bool) -> int:
    """What a haggler's roll adds to the ransom: half in the haggler's favor, or a quarter not."""
    gain = stake // 2 if made else -(stake // 4)
    return gain if victor else -gain


def ransom(c: Combat) -> int:
    """As the talk has left it so far."""
    stake, victor = c.terms.stake, finding(c).winner
    talks = [(side == victor, roll.made) for side, roll in enumerate(c.haggles) if roll]
    return 0 if c.forgiven else stake + sum(haggled(stake, *talk) for talk in talks)


def _wounds(c: Combat, side: Side) -> Wounds:
    if side == RIGHT and c.drawn:
        return c.parties[side].wounds
    if c.fight:
        return c.fight.wounds[side]
    assert c.match
    return c.match.health(side).wounds


def _day(c: Combat, found: Finding) -> tuple[Modifier, Modifier, int]:
    """A second player who carries the day gains just what the first would have."""
    if not c.rival_day or found.winner == LEFT:
        return _DAYS[found.how]
    winner, loser, plunder = _DAYS[How.TRIUMPH if found.how is How.ROUT else How.VICTORY]
    return loser, winner, plunder


def _gold(c: Combat, side: Side, found: Finding) -> Modifiers:
    stake, way = c.terms.stake, 1 if found.winner == side else -1
    alms = (ALMS,) * c.shriven[side]
    if c.skirmish:
        plunder = abs(_day(c, found)[2]) * stake // 2
        return (Modifier("plunder" if way > 0 else "baggage lost", way * plunder),)
    if found.winner is None:
        return alms
    if c.terms.kind is not Kind.ROAD:
        return (Modifier("the wager", way * stake), *alms)
    if any(party.otherworldly for party in c.parties):
        return (Modifier("old gold", stake * (way > 0)), *alms)
    return (Modifier("the ransom", way * ransom(c)), *alms)


def _reputation(c: Combat, side: Side, found: Finding, dead: bool) -> Modifiers:
    if not c.match:
        return (_day(c, found)[side],)
    if dead:
        return (DIED_WELL,)
    won = found.winner == side
    reason = Reason.SURRENDER if found.how is How.SURRENDER else Reason.KNOCKOUT
    whole = replace(c.match, outcome=Outcome(found.winner, reason))
    return (
        *earned(whole, side, c.parties[side].losses),
        *(STAYED_UP,) * (c.stayed_up == side),
        *(MARVEL,) * (won and c.parties[foe(side)].otherworldly),
    )


def _virtue(c: Combat, side: Side, found: Finding) -> Modifiers:
    won, turns = found.winner == side, c.fight.turns if c.fight else ()
    last = next((turn for turn in reversed(turns) if turn.side == side), None)
    merciful = last is not None and bool(last.call or (last.swing and last.swing.manner.pulled))
    yielded = found.how is How.SURRENDER and not won
    return (
        *(CHAMPIONED,) * (c.terms.kind is Kind.DEFENCE and side == LEFT and not yielded),
        *(FAIR_PLAY,) * (c.dismounted == side and c.terms.kind is not Kind.ROAD),
        *(MERCY,) * (won and merciful and found.how is not How.DEATH),
        *(LARGESSE,) * (won and c.forgiven),
    )

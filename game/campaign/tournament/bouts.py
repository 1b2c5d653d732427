"""One bout, from the ladies' offers to the judge's decision."""

from msgspec.structs import replace

from game.arena.unwatched import throw_match
from game.campaign.tournament import courtesy, tempers
from game.campaign.tournament.annals import Cause, Favored, Office, Payment, Repute, Tried, Virtue
from game.campaign.tournament.entrants import Entrant
from game.campaign.tournament.ladies import Lady, admirers, first_rank
from game.campaign.tournament.slate import Slate
from game.campaign.tournament.state import Result
from game.campaign.tournament.steps import Answer, Decision, Joust, Offer, Step, Temptation
from game.rules.bribes import Fate, Terms
from game.rules.dice import Dice
from game.rules.favors import Favor, Rank, Token
from game.rules.judges import BRIBE
from game.rules.match import Match
from game.rules.reputation import earned
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT, SIDES, Side, both, foe

BRIBERY = Modifier("offered a bribe", -2)
_FAVORS = {rank: [Favor(rank, token) for token in Token] for rank in Rank}


def begin(slate: Slate, number: int) -> None:
    """Opens a bout to be seen, in which people make their own choices."""
    if not _prepare(slate, number, seen=True):
        return
    assert slate.match
    bribes: list[Step] = []
    for side, who in zip(SIDES, slate.bout.riders, strict=True):
        if (entrant := slate.entrants[who]).person:
            ladies = admirers(entrant.virtue, side, slate.match.dice)
            slate.steps += [Offer(who, lady) for lady in ladies]
            if slate.format.bribe_price:
                bribes.append(Temptation(who, _terms(slate, who)))
    slate.steps += [*bribes, Joust()]


def throw(slate: Slate, number: int) -> None:
    """A whole bout, unseen. A person in it takes the first favor offered, and bribes nobody."""
    if _prepare(slate, number, False):
        _settle(slate, thrown(slate), False)


def thrown(slate: Slate) -> Match:
    assert slate.match
    return throw_match(slate.match, slate.course, slate.bout.computers(slate.entrants))


def accept(slate: Slate, who: int, lady: Lady, token: Token) -> None:
    assert slate.match
    favor, (left, right) = Favor(lady.rank, token), slate.match.favors
    favors = (favor, right) if slate.bout.side(who) == LEFT else (left, favor)
    slate.match = replace(slate.match, favors=favors)
    slate.steps = [
        replace(step, bound=True) if isinstance(step, Offer) and step.who == who else step
        for step in slate.steps
    ]
    slate.tell(Favored(who, lady, favor))


def bribe(slate: Slate, who: int, points: int, seen: bool) -> None:
    assert slate.match
    side, match = slate.bout.side(who), slate.match
    attempt = _terms(slate, who).attempt(points, match.dice.within(f"bribe {side}"))
    slate.tell(Tried(who, attempt))
    if attempt.offer:
        slate.tell(Virtue(who, BRIBERY))
    if attempt.fate is Fate.ACCEPTED:
        bought = (Modifier(BRIBE, points),)
        additions = both(lambda s: match.additions[s] + (bought if s == side else ()))
        slate.match = replace(match, additions=additions)
        slate.tell(Payment(who, Office.JUDGE, attempt.price, Cause.BRIBE))
    elif attempt.fate is Fate.JAILED:
        slate.bout = replace(slate.bout, walkover=foe(side))
        slate.steps = [s for s in slate.steps if not isinstance(s, Temptation | Joust)]
    if seen and (attempt.public or slate.entrants[who].person):
        slate.ask(Answer(who, attempt))


def record(slate: Slate, match: Match) -> None:
    slate.match = match
    if match.outcome:
        _settle(slate, match, seen=True)
    slate.ask(Decision() if match.outcome else Joust())


def _prepare(slate: Slate, number: int, seen: bool) -> bool:
    """Rivals take their favors and try their bribes. Says whether both are still out of jail."""
    bout, dice = slate.bouts[number], slate.dice.within(number)
    judge, (one, other) = bout.judge, bout.riders
    left, right = slate.entrants[one], slate.entrants[other]
    slate.number = number
    slate.match = Match(
        slate.format,
        (left.sheet, right.sheet),
        dice,
        wounds=(left.wounds, right.wounds),
        lethal=(left.lethal, right.lethal),
        favors=(_first_favor(left, LEFT, dice, seen), _first_favor(right, RIGHT, dice, seen)),
        edges=(left.edge, right.edge),
        additions=(judge.additions(LEFT, left.renown), judge.additions(RIGHT, right.renown)),
        dragons=(left.dragon, right.dragon) if left.dragon and right.dragon else None,
        charms=(left.charm, right.charm),
    )
    for side, entrant in ((LEFT, left), (RIGHT, right)) if slate.format.bribe_price else ():
        if points := tempers.bribe_of(entrant, side, judge.temperament, dice):
            if _terms(slate, who := bout.riders[side]).price(points) <= entrant.purse:
                bribe(slate, who, points, seen)
            if slate.bout.done:
                return False
    return True


def _first_favor(rider: Entrant, side: Side, dice: Dice, seen: bool) -> Favor | None:
    rank = None if seen and rider.person else first_rank(rider.virtue, side, dice)
    return dice.pick(_FAVORS[rank], ("token", side)) if rank else None


def _settle(slate: Slate, match: Match, seen: bool) -> None:
    assert match.outcome
    bout, entrants = slate.bout, slate.entrants
    riders, unhorsings = bout.riders, (match.unhorsings(LEFT), match.unhorsings(RIGHT))
    scores = match.score(LEFT), match.score(RIGHT)
    result = Result(
        match.outcome, len(match.passes), match.lances, scores, unhorsings, match.overturned
    )
    kept = match if entrants[riders[LEFT]].person else None
    slate.bout = replace(bout, result=result, match=kept)
    for side, who in (LEFT, riders[LEFT]), (RIGHT, riders[RIGHT]):
        rider, lost = entrants[who], match.outcome.winner == foe(side)
        entrants[who] = replace(rider, wounds=match.wounds[side], losses=rider.losses + lost)
        for change in earned(match, side, rider.losses):
            slate.tell(Repute(who, change))
    for side in SIDES:
        if unhorsings[side] and not slate.event.friendly:
            dice = match.dice.within(("courtesy", side))
            courtesy.claim(slate, riders[side], riders[foe(side)], dice, seen)


def _terms(slate: Slate, who: int) -> Terms:
    briber, judge = slate.entrants[who], slate.bout.judge
    return Terms(briber.sheet, judge.temperament, slate.format, briber.bribes, briber.exposed)

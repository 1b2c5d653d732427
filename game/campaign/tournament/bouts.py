"""One bout, from the ladies' offers to the judge's decision."""

from msgspec.structs import replace

from game.arena.unwatched import throw_match
from game.campaign.tournament import courtesy, tempers
from game.campaign.tournament.annals import Cause, Favored, Office, Payment, Repute, Tried, Virtue
from game.campaign.tournament.entrants import Entrant
from game.campaign.tournament.ladies import Lady, admirers, ranks_offering
from game.campaign.tournament.state import Result, Tournament
from game.campaign.tournament.steps import Answer, Decision, Joust, Offer, Step, Temptation
from game.rules.bribes import Fate, Terms
from game.rules.dice import Dice
from game.rules.favors import Favor, Token
from game.rules.judges import BRIBE
from game.rules.match import Match
from game.rules.reputation import earned
from game.rules.rolls import Modifier
from game.rules.sides import LEFT, RIGHT, SIDES, Side, both, foe

BRIBERY = Modifier("offered a bribe", -2)
_TOKENS = tuple(Token)


def begin(t: Tournament, number: int) -> Tournament:
    """Opens a bout to be seen, in which people make their own choices."""
    t = _prepared(t, number, seen=True)
    if t.bout.done:
        return t
    assert t.match
    offers: list[Step] = []
    bribes: list[Step] = []
    for side, who in zip(SIDES, t.bout.riders, strict=True):
        if t.entrants[who].person:
            ladies = admirers(t.entrants[who].virtue, side, t.match.dice)
            offers += [Offer(who, lady) for lady in ladies]
            if t.round.format.bribe_price:
                bribes.append(Temptation(who, _terms(t, who)))
    return replace(t, steps=(*t.steps, *offers, *bribes, Joust()))


def throw(t: Tournament, number: int) -> Tournament:
    """A whole bout, unseen. A person in it takes the first favor offered, and bribes nobody."""
    t = _prepared(t, number, seen=False)
    return closed(t if t.bout.done else _settled(t, thrown(t), seen=False))


def thrown(t: Tournament) -> Match:
    assert t.match
    return throw_match(t.match, t.course, t.riders(t.bout))


def accept(t: Tournament, who: int, lady: Lady, token: Token) -> Tournament:
    assert t.match
    favor, (left, right) = Favor(lady.rank, token), t.match.favors
    favors = (favor, right) if t.bout.side(who) == LEFT else (left, favor)
    steps = tuple(
        replace(step, bound=True) if isinstance(step, Offer) and step.who == who else step
        for step in t.steps
    )
    t = replace(t, match=replace(t.match, favors=favors), steps=steps)
    return t.told(Favored(who, lady, favor))


def bribe(t: Tournament, who: int, points: int, seen: bool) -> Tournament:
    assert t.match and t.number is not None
    side, match, number = t.bout.side(who), t.match, t.number
    attempt = _terms(t, who).attempt(points, match.dice.within(f"bribe {side}"))
    t = t.told(Tried(who, attempt), *([Virtue(who, BRIBERY)] if attempt.offer else []))
    if attempt.fate is Fate.ACCEPTED:
        bought = (Modifier(BRIBE, points),)
        additions = both(lambda s: match.additions[s] + (bought if s == side else ()))
        t = replace(t, match=replace(match, additions=additions))
        t = t.told(Payment(who, Office.JUDGE, attempt.price, Cause.BRIBE))
    elif attempt.fate is Fate.JAILED:
        t = t.scored(number, walkover=foe(side))
        t = replace(t, steps=tuple(s for s in t.steps if not isinstance(s, Temptation | Joust)))
    known = seen and (attempt.public or t.entrants[who].person)
    return t.asking(Answer(who, attempt)) if known else t


def record(t: Tournament, match: Match) -> Tournament:
    if not match.outcome:
        return replace(t, match=match).asking(Joust())
    return _settled(t, match, seen=True).asking(Decision())


def closed(t: Tournament) -> Tournament:
    return replace(t, number=None, match=None)


def _prepared(t: Tournament, number: int, seen: bool) -> Tournament:
    """With the rivals' favors taken and their bribes tried. If one is jailed, the bout is done."""
    bout, dice = t.bouts[number], t.dice.within(f"round {t.turn} bout {number}")
    left, right = t.entrants[bout.riders[LEFT]], t.entrants[bout.riders[RIGHT]]
    match = Match(
        t.round.format,
        (left.sheet, right.sheet),
        dice,
        wounds=(left.wounds, right.wounds),
        favors=(_first_favor(left, LEFT, dice, seen), _first_favor(right, RIGHT, dice, seen)),
        edges=(left.edge, right.edge),
        additions=(
            bout.judge.additions(LEFT, left.renown),
            bout.judge.additions(RIGHT, right.renown),
        ),
        dragons=(left.dragon, right.dragon) if left.dragon and right.dragon else None,
        charms=(left.charm, right.charm),
    )
    t = replace(t, number=number, match=match)
    for who in bout.riders if match.format.bribe_price else ():
        entrant = t.entrants[who]
        points = tempers.bribe_of(entrant, bout.judge.temperament, dice.within(f"temper {who}"))
        if points and not t.bout.done and _terms(t, who).price(points) <= entrant.purse:
            t = bribe(t, who, points, seen=seen)
    return t


def _first_favor(rider: Entrant, side: Side, dice: Dice, seen: bool) -> Favor | None:
    rank = None if seen and rider.person else next(ranks_offering(rider.virtue, side, dice), None)
    return Favor(rank, dice.pick(_TOKENS, f"token {side}")) if rank else None


def _settled(t: Tournament, match: Match, seen: bool) -> Tournament:
    assert match.outcome and t.number is not None
    result = Result(
        match.outcome,
        len(match.passes),
        match.lances,
        (match.score(LEFT), match.score(RIGHT)),
        (match.unhorsings(LEFT), match.unhorsings(RIGHT)),
        match.overturned,
    )
    riders = t.bout.riders
    kept = match if t.entrants[riders[LEFT]].person else None
    entrants, news = list(t.entrants), []
    for side in SIDES:
        who, lost = riders[side], match.outcome.winner == foe(side)
        rider = entrants[who]
        for change in earned(match, side, rider.losses):
            news.append(Repute(who, change))
        entrants[who] = replace(rider, wounds=match.wounds[side], losses=rider.losses + lost)
    t = t.scored(t.number, result=result, match=kept)
    t = replace(t, match=match, entrants=tuple(entrants)).told(*news)
    for side in SIDES:
        if result.unhorsings[side] and not t.event.friendly:
            dice = match.dice.within(f"courtesy {side}")
            t = courtesy.claim(t, riders[side], riders[foe(side)], dice, seen)
    return t


def _terms(t: Tournament, who: int) -> Terms:
    briber, judge = t.entrants[who], t.bout.judge
    return Terms(briber.sheet, judge.temperament, t.round.format, briber.bribes, briber.exposed)

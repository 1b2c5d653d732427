"""The passes and the sword fight of a combat: what each begins from, and what follows it."""

from msgspec.structs import replace

from game.campaign.combats.findings import How, finding
from game.campaign.combats.parties import band_of
from game.campaign.combats.state import Combat
from game.campaign.combats.steps import (
    Captive,
    Decided,
    Passes,
    Planned,
    Saddle,
    Shrift,
    Step,
    Surrender,
    Swords,
    Thanks,
)
from game.campaign.combats.terms import Kind
from game.rules.edges import Edge, handicap
from game.rules.heaven import HEAVEN, Cause
from game.rules.match import Match, Reason
from game.rules.melee.fight import Code, Fight, Terms
from game.rules.melee.skirmish import after_fight, fight_of
from game.rules.road.fighters import knight
from game.rules.road.saves import Save
from game.rules.road.skirmish import EACH_ROUND, advantage, leaders_roll, open_skirmish, worth
from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import LEFT, RIGHT, SIDES, Pair, Side, both, foe

GRATEFUL = 0.9  # the share of ladies who give their champion a favor
_FOLLOWERS_A_POINT = 3


def mounted(c: Combat) -> Combat:
    """With the match that is to be ridden."""
    format, parties = c.terms.format, c.parties
    assert format
    match = Match(
        format,
        both(lambda side: parties[side].sheet),
        c.dice.within("passes"),
        wounds=both(lambda side: parties[side].wounds.nonlethal),
        lethal=both(lambda side: parties[side].wounds.lethal),
        favors=both(lambda side: parties[side].favor),
        edges=both(lambda side: parties[side].mounted_edge),
        cause=Cause(LEFT, c.terms.innocent) if c.terms.lady else None,
        mounts=both(lambda side: parties[side].mount),
    )
    return replace(c, match=_flown(match, c) if c.course.air else match).asking(Passes())


def arrayed(c: Combat) -> Combat:
    """For a skirmish: with the leader's roll made, and the opponent drawn."""
    band = band_of(c.parties[RIGHT], c.dice.within("band"))
    own, *foes = (knight(each.sheet, each.wounds.total) for each in (c.parties[LEFT], *band))
    skirmish = open_skirmish(c.parties[LEFT].sheet, own, foes, c.dice, numbers(c))
    c = replace(c, skirmish=skirmish, drawn=band[skirmish.drawn] if skirmish.drawn else None)
    fight = replace(
        fight_of(skirmish),
        wounds=both(lambda side: c.fighters[side].wounds),
        edges=both(lambda side: _edge(c, side)),
        opinions=both(lambda side: c.fighters[side].opinion),
    )
    if not all(party.person for party in c.parties):
        return replace(c, fight=fight).asking(Planned(), Swords())
    plan = leaders_roll(c.parties[RIGHT].sheet, c.dice.within("rival plan"), numbers(c, RIGHT))
    fight = replace(fight, opening=(fight.opening[LEFT], advantage(plan)))
    return replace(c, fight=fight, rival_plan=plan).asking(*map(Planned, SIDES), Swords())


def numbers(c: Combat, side: Side = LEFT) -> Modifiers:
    """What the two retinues do to a leader's rolls."""
    more = int((c.parties[side].retinue - c.parties[foe(side)].retinue) / _FOLLOWERS_A_POINT)
    return (Modifier("numbers", more),) if more else ()


def ridden(c: Combat, match: Match) -> Combat:
    c = replace(c, match=match)
    if not match.outcome:
        return c.asking(Passes())
    if match.outcome.reason is not Reason.SWORDS:
        return _aftermath(c)
    # Nobody fences from a dragon: whoever is still aloft lands, and has no choice to make.
    rider = None if match.format.sky else match.outcome.winner
    if rider is None or c.terms.kind is Kind.ROAD:
        return drawn_swords(replace(c, dismounted=rider))
    return c.asking(Saddle(rider))


def drawn_swords(c: Combat) -> Combat:
    match = c.match
    assert match
    fight = Fight(
        sheets=match.sheets,
        dice=c.dice.within("swords"),
        terms=Terms(to_the_death=c.terms.to_the_death, may_yield=match.format.may_yield),
        wounds=both(lambda side: match.health(side).wounds),
        mounted=both(lambda side: c.stayed_up == side),
        stuns=both(lambda side: match.plight(side).stun),
        edges=both(lambda side: _edge(c, side)),
        unseen=(HEAVEN.name,),
        opinions=both(lambda side: c.parties[side].opinion),
    )
    if c.terms.kind is Kind.ROAD:
        fighters = both(lambda side: replace(fight.fighter(side), blessed=match.blessed[side]))
        fight = replace(fight, code=Code.ROAD, fighters=fighters)
    return replace(c, fight=fight).asking(Swords())


def fought(c: Combat, fight: Fight) -> Combat:
    c = replace(c, fight=fight)
    if not fight.outcome:
        return c.asking(Swords())
    if not c.skirmish:
        return _aftermath(c)
    # Or a leader would do well to yield a fight that was going badly.
    unfought = EACH_ROUND * (c.skirmish.length - fight.round)
    winner, skirmish = fight.outcome.winner, after_fight(c.skirmish, fight)

    def odds(side: Side) -> Modifiers:
        won = winner == side
        early = Modifier("foe beaten", unfought) if won else Modifier("beaten", -unfought)
        return numbers(c, side) + (early,) * bool(unfought)

    c = replace(c, skirmish=skirmish)
    if not c.rival_plan:
        return replace(c, day=skirmish.roll_for_the_day(odds(LEFT))).asking(Decided())
    day, rival_day = _rallied(c, both(lambda side: skirmish.tally(side) + odds(side)))
    return replace(c, day=day, rival_day=rival_day).asking(*map(Decided, SIDES))


def _rallied(c: Combat, odds: Pair[Modifiers], tries: int = 0) -> Pair[Save]:
    """Both leaders' rolls for the day, thrown again until one is the better."""
    dice = c.dice.within(f"rally {tries}")
    rolls = both(lambda s: leaders_roll(c.parties[s].sheet, dice.within(f"leader {s}"), odds[s]))
    return rolls if worth(rolls[LEFT]) != worth(rolls[RIGHT]) else _rallied(c, odds, tries + 1)


def _flown(match: Match, c: Combat) -> Match:
    left, right = c.parties
    if not (left.dragon and right.dragon and c.terms.custom.of_honor):
        raise ValueError("only a duel or a defence of honor is flown, and each needs a dragon")
    dragons, charms = (left.dragon, right.dragon), (left.charm, right.charm)
    return replace(match, format=match.format.flown(), dragons=dragons, charms=charms)


def _edge(c: Combat, side: Side) -> Edge:
    backed = c.terms.lady is not None and c.terms.innocent and side == LEFT
    return Edge(attack=handicap(c.fighters[side].handicap).attack + (HEAVEN,) * backed)


def _aftermath(c: Combat) -> Combat:
    found, terms = finding(c), c.terms
    steps: list[Step] = []
    if (winner := found.winner) is not None:
        if terms.custom.of_honor and found.how is How.SURRENDER:
            steps.append(Surrender(foe(winner)))
        if terms.lady and winner == LEFT and c.dice.chance("grateful") < GRATEFUL:
            steps.append(Thanks(winner))
        mortal = not any(party.otherworldly for party in c.parties)
        if terms.kind is Kind.ROAD and terms.stake and mortal:
            steps.append(Captive(winner))
    if terms.hermit and found.how is not How.DEATH:
        steps += [Shrift(side) for side in SIDES if c.unshriven(side)]
    return c.asking(*steps)

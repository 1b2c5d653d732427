"""How a combat came out, in words."""

from collections.abc import Iterator

from game.campaign.combats.findings import Finding, How
from game.campaign.combats.state import Combat
from game.campaign.combats.terms import Kind
from game.campaign.words import HELPS
from game.rules.favors import Favor, lasting_bonus
from game.rules.sides import LEFT, RIGHT, Side, both, foe
from game.ui.herald import names_of

_DAYS = {
    How.ROUT: ("A rout", "The line breaks, and the baggage is left to {right}."),
    How.RETREAT: (
        "A retreat",
        "{left}’s people draw off, and {right} keeps the field.",
    ),
    How.VICTORY: ("A victory", "{right} gives ground, and then gives up the plunder."),
    How.TRIUMPH: ("A triumph", "They throw down their arms, and {right} is taken with the rest."),
}
_FALLS = {
    How.UNHORSING: "{loser} is borne clean out of the saddle.",
    How.BOUNDS: "{loser} has left the bounds, and forfeits.",
    How.KNOCKOUT: "{loser} lies senseless.",
    How.WOUNDS: "{loser} is cut down, and the attendants come running.",
    How.DEATH: "{loser} is dead, and no one will speak ill of it.",
    How.SURRENDER: "{loser} yields.",
}


def lasting_gift(favor: Favor) -> str:
    return f"+{lasting_bonus(favor)} {HELPS[favor.token]}, always"


def headline(c: Combat, found: Finding) -> str:
    if c.skirmish and not c.rival_day:
        return _DAYS[found.how][0]
    if found.winner is None:
        return "A draw" if found.how is How.LANCES else "Nobody wins"
    return f"{_name(c, found.winner)} wins"


def story(c: Combat, found: Finding) -> str:
    if c.skirmish:
        return _DAYS[found.how][1].format(left=_name(c, LEFT), right=_name(c, RIGHT))
    return " ".join((_fall(c, found), *_sequel(c, found)))


def _name(c: Combat, side: Side) -> str:
    return names_of(both(lambda each: c.parties[each].knight.called))[side]


def _fall(c: Combat, found: Finding) -> str:
    if found.how is How.LANCES and c.match:
        return f"The heralds count the lances: {max(c.match.lances)} to {min(c.match.lances)}."
    if found.winner is None:
        return "Both have left the bounds." if found.how is How.BOUNDS else "Both are carried off."
    loser = foe(found.winner)
    if c.parties[loser].otherworldly:
        return f"{_name(c, loser)} bows, and thins away like breath on a cold morning."
    return _FALLS[found.how].format(loser=_name(c, loser))


def _sequel(c: Combat, found: Finding) -> Iterator[str]:
    winner, lady = found.winner, c.terms.lady
    if lady:
        fate = {LEFT: "goes free", RIGHT: "is condemned", None: "must be tried again"}[winner]
        yield f"{lady.name} {fate}."
        yield _truth(found)
    elif found.settled and winner is not None:
        matter = "dispute is settled" if c.terms.kind is Kind.DUEL else "judge finds"
        yield f"The {matter} for {_name(c, winner)}, whatever may come to light."
    if winner is None:
        return
    if c.paid is False:
        yield f"{_name(c, foe(winner))} will not pay, and is dishonored."
    if c.forgiven:
        yield f"{_name(c, winner)} will take no ransom."
    if c.parties[winner].otherworldly:
        yield "By morning there are no hoofprints but your own."


def _truth(found: Finding) -> str:
    if not found.innocent:
        return "She was guilty, and heaven stood aside."
    turned = {0: "", 1: ", which turned one roll"}.get(
        found.graces, f", which turned {found.graces} rolls"
    )
    return f"She was innocent: heaven lent her champion +2{turned}."

"""All that a tournament has done for one knight."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from game.campaign.tournament.annals import Gift, Repute, Virtue
from game.campaign.tournament.standings import Standing, bouts_of, places, tally
from game.campaign.tournament.state import Tournament
from game.rules.bribes import DISHONOR_MONTHS, JAIL_MONTHS
from game.rules.kit import Kit
from game.rules.reputation import THIRD_LOSS, WIN
from game.rules.rolls import Modifier, Modifiers

_PLURALS = {WIN.name: "won {} matches", THIRD_LOSS.name: "every third loss"}


class Fortune(Struct, frozen=True):
    """All that a knight has gained and lost here. Each list is summed by name."""

    place: int | None
    record: Standing
    gold: Modifiers  # named by `Cause`
    reputation: Modifiers
    virtue: Modifiers
    won: Kit
    lost: Kit
    dishonor_months: int
    jail_months: int


def fortune(t: Tournament, who: int) -> Fortune:
    placed, entrant = places(t), t.entrants[who]
    gifts = [annal for annal in t.annals if isinstance(annal, Gift)]
    return Fortune(
        placed.index(who) + 1 if who in placed else None,
        _record(t, who),
        _by_name(
            Modifier(paid.cause.value, paid.gold if paid.payee == who else -paid.gold)
            for paid in t.ledger
            if who in (paid.payer, paid.payee)
        ),
        _counted(a.change for a in t.annals if isinstance(a, Repute) and a.who == who),
        _counted(a.change for a in t.annals if isinstance(a, Virtue) and a.who == who),
        tuple(gift.item for gift in gifts if gift.taker == who),
        tuple(gift.item for gift in gifts if gift.giver == who),
        DISHONOR_MONTHS * entrant.exposed,
        JAIL_MONTHS * entrant.jailed,
    )


def _record(t: Tournament, who: int) -> Standing:
    return tally(who, (bout for _, bout in bouts_of(t, who)))


def _by_name(changes: Iterable[Modifier]) -> Modifiers:
    totals: Counter[str] = Counter()
    for change in changes:
        totals[change.name] += change.value
    return tuple(Modifier(*total) for total in totals.items())


def _counted(changes: Iterable[Modifier]) -> Modifiers:
    """Each is a deed, so that fourteen of them need other words than one."""
    return tuple(
        Modifier(_often(change.name, times), change.value * times)
        for change, times in Counter(changes).items()
    )


def _often(deed: str, times: int) -> str:
    if times == 1:
        return deed
    if deed in _PLURALS:
        return _PLURALS[deed].format(times)
    return f"{deed} twice" if times == 2 else f"{deed} {times} times"

"""A tournament's facts, in words."""

from collections import Counter
from collections.abc import Sequence

from game.campaign.tournament.entrants import Entrant
from game.campaign.tournament.state import Bout
from game.campaign.words import signed
from game.rules.formats import Format
from game.rules.judges import Temperament
from game.rules.melee.health import Health
from game.rules.outcomes import Reason
from game.rules.rolls import Modifiers
from game.rules.sides import Side, foe

PLACES = ("first", "second", "third", "fourth")
TEMPERAMENTS = {
    Temperament.HONEST: "Honest: hard to buy, and jails those who offend him",
    Temperament.CYNICAL: "Cynical: he has his price, like anyone",
    Temperament.BIASED: "Biased: he gives his favourite a lance",
    Temperament.GREEDY: "Greedy: easier to buy than most",
}
_OUTRIGHT = {Reason.UNHORSING: "a fall", Reason.KNOCKOUT: "knock-out", Reason.BOUNDS: "forfeit"}


def gold(amount: int) -> str:
    return f"{amount:,}\N{NO-BREAK SPACE}gp".replace("-", "−")


def lances(count: int) -> str:
    return f"{signed(count)} lance{'s' * (abs(count) != 1)}"


def listed(modifiers: Modifiers) -> str:
    return ", ".join(f"{signed(each.value)} {each.name}" for each in modifiers)


def rules_of(format: Format) -> str:
    if format.fall_wins:
        ending = f"{'Unseat' if format.sky else 'Unhorse'} your foe to win outright."
    elif format.fall_stops:
        ending = "A fall ends the match, and lances decide."
    elif format.repeat_bonus:
        ending = "Falls do not end it, and each after the first scores 4 lances."
    else:
        ending = "Most lances wins."
    return f"{format.passes} passes. {ending}"


def health(health: Health) -> str:
    return "0 hp: staggered" if health.staggered else f"{health.left} of {health.whole} hp"


def settled_by(bout: Bout, side: Side) -> str:
    """The score, this side's first, unless something else decided."""
    if not (result := bout.result):
        return "walkover"
    outcome, own, other = result.outcome, result.scores[side], result.scores[foe(side)]
    if not outcome.on_points:
        return _OUTRIGHT.get(outcome.reason, outcome.reason)
    return "tie-break" if own == other and outcome.winner is not None else f"{own}–{other}"


def told_apart(entrants: Sequence[Entrant]) -> list[str]:
    """What each is called, with an initial, or else a surname, where the field has two alike."""
    knights = [entrant.knight for entrant in entrants]
    names = [knight.called for knight in knights]
    for surname in ("{:.1}.", "{}"):
        counts = Counter(names)
        for index, knight in enumerate(knights):
            last = knight.name.split()[-1]
            if counts[names[index]] > 1 and last != knight.called:
                names[index] = f"{knight.called} {surname.format(last)}"
    return names


def is_mimed(speech: str) -> bool:
    """A knight who never speaks has gestures, in brackets, where others have words."""
    return speech.startswith("(") and speech.endswith(")")

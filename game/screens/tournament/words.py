"""A tournament's facts, in words."""

from game.art.text.typeset import signed
from game.campaign.tournament.entrants import Entrant
from game.rules.formats import Format
from game.rules.judges import Temperament
from game.rules.rolls import Modifiers

PLACES = ("first", "second", "third", "fourth")
TEMPERAMENTS = {
    Temperament.HONEST: "Honest: hard to buy, and jails those who offend him",
    Temperament.CYNICAL: "Cynical: he has his price, like anyone",
    Temperament.BIASED: "Biased: he gives his favourite a lance",
    Temperament.GREEDY: "Greedy: easier to buy than most",
}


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
        ending = "A fall ends the match, and points decide."
    elif format.repeat_bonus:
        ending = "Falls do not end it, and each after the first is worth 4."
    else:
        ending = "Most lances wins."
    return f"{format.passes} passes. {ending}"


def health(entrant: Entrant, wounds: int) -> str:
    return f"{entrant.sheet.hit_points - wounds} of {entrant.sheet.hit_points} hp"


def is_mimed(speech: str) -> bool:
    """A knight who never speaks has gestures, in brackets, where others have words."""
    return speech.startswith("(") and speech.endswith(")")

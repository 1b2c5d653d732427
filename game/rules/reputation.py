"""Every gain and loss of reputation, by name."""

from game.rules.match import Match, Reason
from game.rules.rolls import Modifier, Modifiers
from game.rules.sides import Side

WIN = Modifier("won a match", 1)
THIRD_LOSS = Modifier("a third loss", -1)
SURRENDER = Modifier("surrendered", -2)
FOUL = -1
WITHHELD = Modifier("withheld the courtesy gift", -1)


def earned(match: Match, side: Side, losses: int) -> Modifiers:
    """What a finished match does for a rider who had lost so many before it."""
    assert match.outcome
    winner = None if match.outcome.reason is Reason.SWORDS else match.outcome.winner
    changes: Modifiers = ()
    if winner == side:
        changes += (WIN,)
    elif winner is not None:
        if match.outcome.reason is Reason.SURRENDER:
            changes += (SURRENDER,)
        if losses % 3 == 2:
            changes += (THIRD_LOSS,)
    for foul in match.fouls(side):
        changes += (Modifier(foul.value, FOUL),)
    return changes

"""The ladies in the stands, and how virtue draws their favors."""

from collections.abc import Iterator

from msgspec import Struct

from game.campaign.face import Face
from game.rules.dice import Dice
from game.rules.favors import Rank
from game.rules.sides import Side

SURE_OF_AN_OFFER = 6  # virtue; with none, no lady comes
_SECOND_OFFER = 0.55  # as a share of first offers
_RANKS_A_VIRTUE = 0.4
_RANK_SPREAD = 1.4  # wide, so that waiting for a greater lady is a gamble

_RANKS = tuple(Rank)
_NAMES = {
    Rank.PEASANT: ("Tib the Goose Girl", "Annis of the Mill", "Hawise Reed", "Joan Haywain"),
    Rank.TRADESWOMAN: ("Alison Webster", "Emmot Brewster", "Sabeth Chandler", "Cecily Glover"),
    Rank.MERCHANT: ("Mistress Felise", "Mistress Idony", "Mistress Lucasta", "Mistress Oriel"),
    Rank.ARISTOCRAT: ("Baroness Melisent", "Baroness Ysolt", "Lady Clarimond", "Lady Averil"),
    Rank.NOBILITY: ("Countess Aveline", "Countess Sidony", "Duchess Ermengard", "Duchess Blanche"),
    Rank.ROYALTY: ("Queen Alienor", "Princess Berenice"),
}


class Lady(Struct, frozen=True):
    name: str
    rank: Rank
    face: Face | None = None  # if a tale has given her one


def admirers(virtue: int, side: Side, dice: Dice) -> Iterator[Lady]:
    """Who offers a favor before one match, in turn."""
    for rank in ranks_offering(virtue, side, dice):
        # The next name along for the other rider, so that no lady favors both.
        names = _NAMES[rank]
        yield Lady(names[(dice.roll(len(names), rank) + side) % len(names)], rank)


def ranks_offering(virtue: int, side: Side, dice: Dice) -> Iterator[Rank]:
    """At most two, and never the same twice."""
    chance, throw = min(1, virtue / SURE_OF_AN_OFFER), dice.chance(f"offers {side}")
    ranks = list(_RANKS)
    for turn in range((throw < chance) + (throw < chance * _SECOND_OFFER)):
        height = virtue * _RANKS_A_VIRTUE + dice.error(_RANK_SPREAD, f"rank {side} {turn}")
        yield ranks.pop(max(0, min(round(height * len(ranks) / len(_RANKS)), len(ranks) - 1)))

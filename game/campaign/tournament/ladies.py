"""The ladies in the stands, and how virtue draws their favors."""

from collections.abc import Iterator, Sequence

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
    """Who offers a favor before one match, in turn: at most two, and never of one rank."""
    if first := first_rank(virtue, side, dice):
        ranks = [first]
        if dice.chance(("offers", side)) < _SECOND_OFFER * min(1, virtue / SURE_OF_AN_OFFER):
            others = [rank for rank in _RANKS if rank is not first]
            ranks.append(_drawn(others, virtue, dice.error(_RANK_SPREAD, ("second rank", side))))
        for rank in ranks:
            # The next name along for the other rider, so that no lady favors both.
            names = _NAMES[rank]
            yield Lady(names[(dice.roll(len(names), rank) + side) % len(names)], rank)


def first_rank(virtue: int, side: Side, dice: Dice) -> Rank | None:
    """Of the first lady to offer, if any does."""
    if dice.chance(("offers", side)) >= virtue / SURE_OF_AN_OFFER:
        return None
    return _drawn(_RANKS, virtue, dice.error(_RANK_SPREAD, ("rank", side)))


def _drawn(ranks: Sequence[Rank], virtue: int, whim: float) -> Rank:
    place = round((virtue * _RANKS_A_VIRTUE + whim) * len(ranks) / len(_RANKS))
    return ranks[0 if place < 0 else place if place < len(ranks) else -1]

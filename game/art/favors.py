"""The tokens that ladies give, richer with each rank."""

from game.art.palette import ARGENT, AZURE, GOLD, GULES, PURPURE, VERT, Colour
from game.rules.favors import Rank

_CLOTH = {
    Rank.PEASANT: ("#dcc79a", "#7d8a45"),
    Rank.TRADESWOMAN: ("#b9683a", "#f1e2bd"),
    Rank.MERCHANT: (VERT, ARGENT),
    Rank.ARISTOCRAT: (AZURE, ARGENT),
    Rank.NOBILITY: (GULES, GOLD),
    Rank.ROYALTY: (PURPURE, GOLD),
}
_METALS = {
    Rank.PEASANT: "#bfa24a",
    Rank.TRADESWOMAN: "#b8733d",
    Rank.MERCHANT: "#c9d1d8",
    Rank.ARISTOCRAT: GOLD,
    Rank.NOBILITY: GOLD,
    Rank.ROYALTY: "#e6eef5",
}


def favor_colours(rank: Rank) -> tuple[Colour, Colour]:
    """The cloth of a lady's token, and its trimming."""
    return _CLOTH[rank]


def charm_metal(rank: Rank) -> Colour:
    return _METALS[rank]

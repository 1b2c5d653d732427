"""A lady's favor: a token that helps the knight who wears it."""

from enum import StrEnum, auto

from msgspec import Struct

from game.rules.edges import Edge
from game.rules.rolls import Modifier


class Rank(StrEnum):
    PEASANT = auto()
    TRADESWOMAN = auto()
    MERCHANT = auto()
    ARISTOCRAT = auto()
    NOBILITY = auto()
    ROYALTY = auto()


class Token(StrEnum):
    HANDKERCHIEF = auto()  # touch AC
    CHARM = auto()  # Ride checks
    COLOURS = auto()  # lance damage


class Favor(Struct, frozen=True, cache_hash=True):
    rank: Rank
    token: Token

    @property
    def bonus(self) -> int:
        return _GIFTS[self.rank][_COLUMNS[self.token]][0]

    @property
    def name(self) -> str:
        return _GIFTS[self.rank][_COLUMNS[self.token]][1]

    @property
    def edge(self) -> Edge:
        return Edge(**{_HELPS[self.token]: (Modifier(self.name, self.bonus),)})


def lasting(favor: Favor) -> Edge:
    """Earned by defending her honor, it works in every match."""
    return Edge(**{_HELPS[favor.token]: (Modifier("lasting favor", lasting_bonus(favor)),)})


def lasting_bonus(favor: Favor) -> int:
    """A third, rounded up."""
    return -(-favor.bonus // 3)


_COLUMNS = {token: column for column, token in enumerate(Token)}
_HELPS = {Token.HANDKERCHIEF: "touch_ac", Token.CHARM: "ride", Token.COLOURS: "damage"}
_FLAG_AND_DRESSINGS = "crest flag and dressings"
_GIFTS = {
    Rank.PEASANT: ((1, "cloth handkerchief"), (1, "brass charm"), (1, "crest saddle cloth")),
    Rank.TRADESWOMAN: ((3, "fine wool handkerchief"), (2, "bronze charm"), (2, "crest dressings")),
    Rank.MERCHANT: ((5, "silk handkerchief"), (4, "silver charm"), (4, "crest flag")),
    Rank.ARISTOCRAT: ((7, "fine silk handkerchief"), (6, "gold charm"), (6, _FLAG_AND_DRESSINGS)),
    Rank.NOBILITY: ((10, "fine silk handkerchief"), (8, "gold charm"), (8, _FLAG_AND_DRESSINGS)),
    Rank.ROYALTY: (
        (12, "fine silk handkerchief"),
        (10, "platinum charm"),
        (10, "royal flag and dressings"),
    ),
}

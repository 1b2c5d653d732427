"""The events ridden under the Lists: their fields, fees, prizes and rounds."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.rules.formats import FORMATS, Format
from game.rules.wounds import HOURS_BETWEEN_MATCHES

FIRST_HOUR = 9
SKY_STAKES = 10  # times those on the ground
SKY_REPUTATION = 30


class Draw(StrEnum):
    """Who rides in a round."""

    QUALIFIER = auto()  # everyone
    KNOCKOUT = auto()  # the winners so far
    RIDE_OFF = auto()  # the beaten semi-finalists


class Round(Struct, frozen=True):
    title: str
    draw: Draw
    format: Format
    day: int  # from 1
    hour: int

    def hours_since(self, earlier: "Round") -> int:
        return 24 * (self.day - earlier.day) + self.hour - earlier.hour


class Event(Struct, frozen=True):
    title: str
    field: int  # a power of two, as is the cut
    cut: int  # how many ride in the knockout
    fees: tuple[int, int]  # the least and the most
    prizes: tuple[int, ...]  # by place, as multiples of the fee
    rounds: tuple[Round, ...]
    reputation: int = 0  # the least that may enter

    @property
    def sky(self) -> bool:
        return self.rounds[0].format.sky

    def flown(self) -> "Event":
        """Prizes are multiples of the fee, so they rise with it, and only once."""
        least, most = self.fees
        return replace(
            self,
            title=f"{self.title} in the sky",
            fees=(SKY_STAKES * least, SKY_STAKES * most),
            rounds=tuple(replace(each, format=each.format.flown()) for each in self.rounds),
            reputation=SKY_REPUTATION,
        )

    def titled(self, title: str) -> "Event":
        """Of a friendly, whose one round goes by the name of the whole."""
        (only,) = self.rounds
        return replace(self, title=title, rounds=(replace(only, title=title),))

    @property
    def friendly(self) -> bool:
        """Then the fee is a wager, the prize is both wagers in gold, and a fall costs nothing."""
        return self.field == 2

    def prize(self, place: int, fee: int) -> int:
        return self.prizes[place - 1] * fee if place <= len(self.prizes) else 0


_Row = tuple[str, Draw, str]


def _timetable(days: tuple[int, ...], *rows: _Row) -> tuple[Round, ...]:
    """`days` says how many rounds are ridden on each."""
    times = [
        (day, FIRST_HOUR + HOURS_BETWEEN_MATCHES * turn)
        for day, rounds in enumerate(days, 1)
        for turn in range(rounds)
    ]
    return tuple(
        Round(title, draw, FORMATS[format], *time)
        for (title, draw, format), time in zip(rows, times, strict=True)
    )


def _knockout(field: int, early: str, semifinal: str, final: str) -> list[_Row]:
    return [
        *((f"Round of {size}", Draw.KNOCKOUT, early) for size in (32, 16) if size <= field),
        ("Quarter-final", Draw.KNOCKOUT, early),
        ("Semi-final", Draw.KNOCKOUT, semifinal),
        ("Ride-off for third", Draw.RIDE_OFF, semifinal),
        ("Final", Draw.KNOCKOUT, final),
    ]


def _elimination(field: int, days: tuple[int, ...]) -> Event:
    rows = _knockout(field, "elimination", "elimination-final", "elimination-final")
    return Event(
        f"Tournament of {field}", field, field, (1_000, 5_000), (8, 3, 2), _timetable(days, *rows)
    )


# A night comes before each six-pass match, so that its riders are not already half spent.
EVENTS = {
    "friendly": Event(
        "Friendly challenge",
        field=2,
        cut=2,
        fees=(200, 500),
        prizes=(2,),
        rounds=_timetable((1,), ("Friendly challenge", Draw.KNOCKOUT, "friendly")),
    ),
    "elimination-16": _elimination(16, days=(2, 1, 2)),
    "elimination-32": _elimination(32, days=(3, 1, 2)),
    "grand": Event(
        "Grand tournament",
        field=64,
        cut=32,
        fees=(8_000, 15_000),
        prizes=(10, 6, 4, 3),
        rounds=_timetable(
            (3, 3, 2, 2, 3, 1, 2),
            *((f"Qualifier {n}", Draw.QUALIFIER, "grand-qualifier") for n in range(1, 11)),
            *_knockout(32, "grand-knockout", "grand-semifinal", "grand-final"),
        ),
    ),
}
SKY_EVENTS = {name: event.flown() for name, event in EVENTS.items()}

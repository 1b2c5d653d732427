"""Who enters a tournament from this machine, and with what handicap."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import TypeVar

from game.arena.computer import HANDS
from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.pen import Pen
from game.art.people.expressions import Expression
from game.art.text.typeset import bold, italic, write
from game.art.things import badges, symbols
from game.campaign.miniature import Light, Setting
from game.campaign.rivals import generate_rival
from game.campaign.tournament.entrants import MOST_PEOPLE
from game.campaign.words import signed
from game.rules.dice import Dice
from game.screens import options
from game.storage.settings import HANDICAPS, Player
from game.ui import cards, panels
from game.ui.likeness import sitter
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.vistas import vista
from game.ui.ways import Way, buttons, grid

T = TypeVar("T")

_KNIGHT, _SETTING = 284 + 54j, 138 + 36j


class Roster(Page):
    leaving = "done"

    def compose(self) -> Iterator[Part]:
        settings = self.app.file.settings
        entered = settings.entered
        rows = (entered + 3) // 4
        if rows == 1:
            yield vista(Setting.PAVILIONS, Light.DAWN)
        else:
            yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 54j, picture(panels.heading, "Who rides?", 17))
        headroom = (1.1, 0.5, 0.22, 0)[rows - 1]  # the scale of the portraits
        pitch = 116 + 240 * headroom
        first = MIDDLE + (336 - pitch * rows / 2 + pitch - 90) * 1j
        for number, at in enumerate(grid(first, entered, min(4, entered), complex(304, pitch))):
            if headroom:
                yield sitter(
                    at - 27j, settings.players[number].knight, Expression.CALM, headroom, 1
                )
            yield from self._player(number, at, settings.players[number])
        meeting = "as late as they can" if settings.drawn_apart else "in the first round"
        ways = [
            Way(
                "Add a rider",
                picture(badges.spur_on),
                f"Up to {MOST_PEOPLE} may enter.",
                self._add if entered < MOST_PEOPLE else None,
                preferred=True,
            ),
            Way(
                "One fewer",
                picture(symbols.white_flag),
                "The last rider withdraws, and is remembered.",
                partial(self._change, entered=entered - 1) if entered > 1 else None,
            ),
            Way(
                "Players meet",
                picture(symbols.scales),
                "How players are drawn in an elimination.",
                partial(self._change, drawn_apart=not settings.drawn_apart),
                meeting,
            ),
            Way("Done", picture(badges.gate), "", self.back),
        ]
        yield from buttons(MIDDLE + 620j, 284 + 60j, ways)

    def _player(self, number: int, at: complex, player: Player) -> Iterator[Choice]:
        way = options.knight(self.app, number, player.knight.name)
        yield from buttons(at, _KNIGHT, [way._replace(words="")])
        settings: tuple[tuple[str, str, dict[str, object], str], ...] = (
            (
                "handicap",
                signed(player.handicap),
                {"handicap": next_of(HANDICAPS, player.handicap)},
                "Added to this rider’s attacks and Ride checks.",
            ),
            (
                "dice:",
                player.skill,
                {"skill": next_of([*HANDS], player.skill)},
                "The hands with which a bout left to the dice is ridden.",
            ),
        )
        for x, (label, value, change, hint) in zip((-73, 73), settings, strict=True):
            yield Choice(
                at + x + 52j,
                _SETTING,
                picture(_setting, label, value),
                partial(self._change_player, number, change),
                hint,
            )

    def _change(self, **changes: object) -> None:
        self.app.file.change(**changes)
        self.app.refresh()

    def _change_player(self, number: int, changes: dict[str, object]) -> None:
        self.app.file.change_player(number, **changes)
        self.app.refresh()

    def _add(self) -> None:
        players, entered = self.app.file.settings.players, self.app.file.settings.entered
        if entered == len(players):
            taken = {player.knight.called for player in players}
            strangers = (generate_rival(Dice(f"player {n}")).knight for n in count())
            players += (Player(next(knight for knight in strangers if knight.called not in taken)),)
        self._change(players=players, entered=entered + 1)


def next_of(values: Sequence[T], value: T) -> T:
    """Round and round. After one that is not among them comes the first."""
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]


def _setting(pen: Pen, label: str, value: str) -> None:
    cards.leaf(pen, _SETTING)
    write(pen, 6j, italic(f"{label} ", 16), bold(value, 16), align=0.5)

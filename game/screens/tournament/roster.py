"""Who enters a tournament from this machine, and with what handicap."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple, TypeVar

from game.arena.skill import HANDS
from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import GREEN_INK, INK, PLUM, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, disc
from game.art.miniatures.steeds import steed
from game.art.people.expressions import Expression
from game.art.riders import gait
from game.art.rooms import camp
from game.art.text.lettering import letter
from game.art.text.typeset import Run, bold, italic, write
from game.art.things import badges, symbols
from game.campaign.knight import Knight, Look
from game.campaign.miniature import Figure, Pose, Prop, Role
from game.campaign.rivals import generate_rival
from game.campaign.tournament.entrants import MOST_PEOPLE
from game.campaign.words import signed
from game.rules.dice import Dice
from game.screens import options
from game.storage.settings import HANDICAPS, Player
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.hud import small_shield
from game.ui.likeness import sitter
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.vistas import room
from game.ui.ways import Way, buttons, row

T = TypeVar("T")

_BREADTH = 1232
_ONE_ROW = 4  # riders at the most
_LABELLED = 240  # the narrowest plate that has room for a whole name, and to name its settings


class _Pitch(NamedTuple):
    """The ground that each rider is given."""

    width: float
    scale: float  # of the pavilion

    @property
    def stabled(self) -> bool:
        """Whether there is room for the horse."""
        return self.width >= 2 * camp.PAVILION_WIDTH * self.scale

    @property
    def plate(self) -> complex:
        return complex(min(self.width - 12, 220 + 200 * self.scale), 22 + 32 * self.scale)


class Roster(Page):
    leaving = "done"

    def compose(self) -> Iterator[Part]:
        settings = self.app.file.settings
        entered = settings.entered
        horizon, feet, scale = (
            (330, [480j], 0.95) if entered <= _ONE_ROW else (150, [254j, 516j], 0.46)
        )
        yield room(picture(camp.meadow, horizon))
        across = math.ceil(entered / len(feet))
        pitch = _Pitch(_BREADTH / across, scale)
        places = [
            at
            for foot, riders in zip(feet, (across, entered - across), strict=False)
            for at in row(MIDDLE + foot, riders, pitch.width)
        ]
        for number, at in enumerate(places):
            yield from _lodging(at, pitch, settings.players[number].knight)
            yield from self._player(number, at, pitch, settings.players[number])
        if entered == 1:
            yield from _attendants(settings.players[0].knight)
        yield Laid(MIDDLE + 46j, picture(panels.heading, "Who rides?", 17))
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
        yield from buttons(MIDDLE + 630j, 284 + 54j, ways)

    def _player(self, number: int, foot: Point, pitch: _Pitch, player: Player) -> Iterator[Choice]:
        plate, knight = pitch.plate, player.knight
        way = options.knight(self.app, number, knight.name)
        face = picture(_plate, plate, knight)
        yield Choice(foot + 0.5j * plate.imag, plate, face, way.do, f"{knight.name}. {way.hint}")
        labelled = plate.real >= _LABELLED
        ink = GREEN_INK if player.handicap > 0 else RUBRIC if player.handicap else INK
        settings: tuple[tuple[str, Run, dict[str, object], str], ...] = (
            (
                "handicap",
                bold(signed(player.handicap), 18, ink),
                {"handicap": next_of(HANDICAPS, player.handicap)},
                "A handicap. Added to this rider’s attacks and Ride checks.",
            ),
            (
                "dice:",
                bold(player.skill, 18, INK),
                {"skill": next_of([*HANDS], player.skill)},
                "The hands with which a bout left to the dice is ridden.",
            ),
        )
        shares = (0.5, 0.5) if labelled else (0.34, 0.66)
        for way_out, share, (label, value, change, hint) in zip(
            (-1, 1), shares, settings, strict=True
        ):
            size = complex(share * plate.real - 3, 24 + 16 * pitch.scale)
            yield Choice(
                foot + way_out * (plate - size).real / 2 + (plate + size / 2 + 6j).imag * 1j,
                size,
                picture(_setting, size, label * labelled, value),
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


def _lodging(foot: Point, pitch: _Pitch, knight: Knight) -> Iterator[Laid]:
    scale = pitch.scale
    door = foot - 128 * scale * pitch.stabled
    yield Laid(door, picture(cards.placed, picture(camp.pavilion, knight.look.arms), 0, scale))
    yield sitter(door - 1j, knight, Expression.CALM, 0.94 * scale, 1)
    if pitch.stabled:
        yield Laid(foot + (152 - 6j) * scale, picture(_horse, knight.look, 0.86 * scale))


def _attendants(knight: Knight) -> Iterator[Laid]:
    """So that one who enters alone is not alone in the meadow."""
    yield extra(236 + 540j, Figure(Role.HERALD, Pose.SPEAKING), knight, 1.2)
    yield extra(1060 + 540j, Figure(Role.SQUIRE, holding=Prop.LANCE), knight, 1.15, -1)


def _horse(pen: Pen, look: Look, scale: float) -> None:
    with pen.at(scale=scale, stretch=-1):
        pen.fill(disc(0, 130, 9), PLUM, 0.2)
        steed(pen, look, gait.standing(0))


def _plate(pen: Pen, size: complex, knight: Knight) -> None:
    cards.leaf(pen, size)
    side = size.imag
    with pen.at(0.5 * side + 2 - size.real / 2):
        small_shield(pen, knight.look.arms, side / 136)
    name = knight.name if size.real >= _LABELLED else knight.called
    height = 7 + side / 6
    letter(pen, 0.45 * side + 0.48j * height, name, height, within=size.real - side - 14)


def _setting(pen: Pen, size: complex, label: str, value: Run) -> None:
    cards.leaf(pen, size)
    runs = italic(f"{label} " * bool(label), 18), value
    write(pen, 6j, *runs, align=0.5, within=size.real - 14)

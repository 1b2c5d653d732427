"""The strip under a pass: each player's controls while riding, and a tip between passes."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple, Protocol, TypeVarTuple

from game.arena.assists import Aids, Assists
from game.arena.course import AIM_FROM, heading
from game.arena.open_field import LINE_LOCKS
from game.arena.record import PassRecord
from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.palette import GREEN_INK, INK
from game.art.drawing.pen import Pen
from game.art.drawing.rubbing import Rubbing
from game.art.text.typeset import bold, caption, italic, write
from game.rules.formats import Dodging
from game.rules.sides import Pair, Side, foe
from game.shell.devices import Devices
from game.shell.inputs import LEFT_KEYS, Device
from game.ui import cards, hud
from game.ui.page import EVERY_DEVICE
from game.ui.panels import FOOT_LINE
from game.ui.prompts import Control, Prompts, prompt_row, prompts, width

Args = TypeVarTuple("Args")

_WHEELED = -600
_ROOM_TO_GO_ON = 152  # between the middle of the footer and a tip
_ROOM = 470  # for a player's controls, beside what is in the middle
_NO_HOLDING = Assists()  # between passes a press is enough, even of the one button


class Players(Protocol):
    @property
    def devices(self) -> Mapping[Side, Device]: ...
    @property
    def ready(self) -> Collection[Side]: ...


class _Holding(NamedTuple):
    devices: Mapping[Side, Device]
    ready: Collection[Side]


def casts(canvas: Canvas, players: Players) -> Iterator[Players]:
    """The players as they are. In a rehearsal, with each device that they may take up."""
    if canvas.surface:
        yield players
        return
    sides = [*players.devices]
    for device in EVERY_DEVICE:
        for ready in ((), sides):
            yield _Holding(dict.fromkeys(sides, device), ready)


class Uses(NamedTuple):
    """What each control does at the moment. One with no use is not shown."""

    aim: str = "aim"
    shield: str = "shield"
    strike: str = "strike"
    alone: str = "cut and parry"  # the one button

    def aided(self, aids: Aids) -> tuple[str, str, str]:
        spared = aids.spur and self.strike in ("spur", "wingbeat")
        if aids.one_button:
            return "", "", "" if spared else self.alone
        return self.aim, self.shield, "" if spared else self.strike


def uses_at(record: PassRecord, time: float) -> Uses:
    course = record.course
    if course.conditions.open and time < LINE_LOCKS:
        wheeling = Uses("", "wheel", "", "wheel")
        return wheeling if time < _WHEELED else Uses("line", "shield", "spur", "spur")
    if time < AIM_FROM:
        aim, beat = ("climb", "wingbeat") if course.air else ("aim", "spur")
        return Uses(aim, "shield", beat, beat)
    dodges = record.before.format.dodging is Dodging.FREE and course.may_dodge(time)
    alone = "helm or body" if time < course.couch_at else "strike, and keep your seat"
    return Uses(shield="dodge" if dodges else "shield", alone=alone)


class Footer:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._rubbing = Rubbing()

    def draw_uses(self, canvas: Canvas, players: Players, uses: Uses, room: int = _ROOM) -> None:
        self._lay(canvas, self._draw_uses, players, uses, room)

    def draw_waiting(self, canvas: Canvas, players: Players, tips: Pair[str], step: str) -> None:
        self._lay(canvas, self._draw_waiting, players, tips, step)

    def _lay(
        self,
        canvas: Canvas,
        draw: Callable[[Canvas, Players, *Args], None],
        players: Players,
        *args: *Args,
    ) -> None:
        def draw_each(canvas: Canvas) -> None:
            for cast in casts(canvas, players):
                draw(canvas, cast, *args)

        edition = args, self._devices.labels, [*players.devices.items()], [*players.ready]
        self._rubbing.lay(canvas, edition, draw_each)

    def _draw_uses(self, canvas: Canvas, players: Players, uses: Uses, room: int) -> None:
        for side in players.devices:
            self._draw_controls(canvas, players, side, uses, room)
        self._draw_pause(canvas, players)

    def _draw_waiting(self, canvas: Canvas, players: Players, tips: Pair[str], step: str) -> None:
        hotseat = len(players.devices) == 2
        for side, device in players.devices.items():
            if tips[side]:
                canvas.draw(_end(side), _tip, tips[side], side)
            else:
                self._draw_controls(canvas, players, side, Uses(alone="does it all"), _ROOM)
            at = MIDDLE + FOOT_LINE - heading(side) * 16 * hotseat
            if side in players.ready and hotseat:
                canvas.draw(at - heading(side) * 60, _ready)
            else:
                pressed = self._devices.labels._replace(assists=_NO_HOLDING)
                row = prompts(device, pressed, (Control.CHOOSE, step))
                canvas.draw(at, prompt_row, row, foe(side) if hotseat else 0.5, room=_ROOM_TO_GO_ON)
        self._draw_pause(canvas, players)

    def _draw_controls(
        self, canvas: Canvas, players: Players, side: Side, uses: Uses, room: int
    ) -> None:
        device, aids = players.devices[side], self._devices.labels.aids(side, players.devices)
        controls = zip((Control.AIM, Control.SHIELD, Control.STRIKE), uses.aided(aids), strict=True)
        row = self._row(device, *((control, use) for control, use in controls if use))
        canvas.draw(_end(side), _controls, row, side, room)

    def _draw_pause(self, canvas: Canvas, players: Players) -> None:
        if len(players.devices) < 2:
            side, device = next(iter(players.devices.items()), (0, LEFT_KEYS))
            row = self._row(device, (Control.PAUSE, "pause"))
            canvas.draw(_end(foe(side)), prompt_row, row, foe(side), room=_ROOM)

    def _row(self, device: Device, *wanted: tuple[Control, str]) -> Prompts:
        return prompts(device, self._devices.labels, *wanted)


def _end(side: Side) -> complex:
    return hud.corner(side) + heading(side) * 22 + FOOT_LINE


def _controls(pen: Pen, row: Prompts, side: Side, room: int) -> None:
    """Keys with long names crowd out the second key for the strike, and then the first words."""
    if row and width(row) > room:
        row = (*row[:-1], row[-1]._replace(caps=row[-1].caps[:1]))
    for index in range(len(row)):
        if width(row) > room:
            row = (*row[:index], row[index]._replace(words=""), *row[index + 1 :])
    prompt_row(pen, row, side, room=room)


def _tip(pen: Pen, words: str, side: Side) -> None:
    caption(pen, 6j, italic(words, 18, INK), 440, side)


def _ready(pen: Pen) -> None:
    cards.tick(pen, -26)
    write(pen, -10 + 6j, bold("ready", 17, GREEN_INK))

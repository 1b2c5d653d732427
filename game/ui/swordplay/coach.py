"""Tells the players of a fight what to press."""

from collections.abc import Collection

from game.arena.course import heading
from game.arena.swordplay.record import Deed
from game.art.drawing.canvas import Canvas
from game.art.drawing.palette import GLOW, VELLUM, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.tween import share
from game.art.swordplay.cues import behind
from game.art.swordplay.picture import Scene
from game.rules.sides import Pair, Side
from game.shell.devices import Devices
from game.shell.inputs import Device
from game.ui import cards, prompts
from game.ui.footer import Footer, Players, Uses, casts
from game.ui.prompts import Control, Prompt, Prompts
from game.ui.swordplay.hud import TAG, parley_at

_COACHED = 6  # exchanges in which a player is told which button is due
_ROOM = 365  # for a player's controls, beside what the fighters are doing


class Coach:
    """A rehearsal bakes for whatever device a player may take up."""

    def __init__(self, devices: Devices, players: Players) -> None:
        self._devices, self._players = devices, players
        self._footer, self._tags = Footer(devices), Rubbing()

    def draw_waiting(self, canvas: Canvas, tips: Pair[str], step: str) -> None:
        self._footer.draw_waiting(canvas, self._players, tips, step)

    def draw_controls(self, canvas: Canvas) -> None:
        self._footer.draw_uses(canvas, self._players, Uses(), _ROOM)

    def draw_tags(self, canvas: Canvas, scene: Scene, asking: Collection[Side]) -> None:
        """How to ask for a parley, and at first which button is due."""
        holding, exchange, time = [*self._players.devices.items()], scene.exchange, scene.time
        early = time < exchange.strike_at and scene.record.place_at(time) <= _COACHED
        shown = share(time - exchange.opens_at, 200, 320) * (early and exchange.deed is Deed.CUT)

        def draw(canvas: Canvas) -> None:
            for side, device in holding:
                self._draw_parley(canvas, side, device, side in asking)
            for side, device in holding if shown else ():
                if not exchange.before[side].stunned:
                    due = self._due(side, device, side == exchange.side)
                    at = behind(scene, side) - heading(side) * 30 + 44j
                    canvas.fade(canvas.sprite(_tag, due, VELLUM), at, shown)

        coached = shown and (shown, exchange.opens_at, scene.offset.imag)
        self._tags.lay(canvas, (holding, [*asking], self._devices.labels, coached), draw)

    def warm(self, canvas: Canvas) -> None:
        self.draw_controls(canvas)
        for players in casts(canvas, self._players):
            for side, device in players.devices.items():
                for either in (True, False):
                    self._draw_parley(canvas, side, device, either)
                    canvas.sprite(_tag, self._due(side, device, either), VELLUM)

    def _draw_parley(self, canvas: Canvas, side: Side, device: Device, asked: bool) -> None:
        if self._one_button(side):  # it has no chord, so its parley is in the pause
            return
        both_buttons = (Control.SHIELD, ""), (Control.STRIKE, "")
        row = prompts.prompts(device, self._devices.labels, *both_buttons)
        chord = Prompt(device.kind, tuple(prompt.caps[0] for prompt in row), "at once: parley")
        canvas.draw(parley_at(side), _tag, (chord,), GLOW if asked else VELLUM)

    def _due(self, side: Side, device: Device, cutting: bool) -> Prompts:
        control = Control.STRIKE if cutting or self._one_button(side) else Control.SHIELD
        return prompts.prompts(
            device, self._devices.labels, (control, "cut" if cutting else "parry")
        )

    def _one_button(self, side: Side) -> bool:
        return self._devices.labels.aids(side, self._players.devices).one_button


def _tag(pen: Pen, row: Prompts, colour: Colour) -> None:
    with pen.enlarged(prompts.GROWTH):
        cards.leaf(pen, complex(prompts.width(row) + 26, TAG.imag + 4), colour)
        prompts.prompt_row(pen, row, 0.5)

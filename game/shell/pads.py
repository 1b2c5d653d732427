"""Gamepads: what their controls mean, and a number for each that survives being unplugged."""

from itertools import count
from typing import TYPE_CHECKING

import pygame
from pygame._sdl2 import controller

from game.shell.inputs import MEANINGS, Command, Device, Kind, Meaning
from game.storage.bindings import DEEDS, Bindings, Deed

if TYPE_CHECKING:
    from game.shell.rumble import Pulse

BUTTON_NAMES = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
AXIS_NAMES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): "stick left",
    (pygame.CONTROLLER_AXIS_LEFTX, 1): "stick right",
    (pygame.CONTROLLER_AXIS_LEFTY, -1): "stick up",
    (pygame.CONTROLLER_AXIS_LEFTY, 1): "stick down",
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): "lt",
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): "rt",
}
AIM_AXES = {"left": pygame.CONTROLLER_AXIS_LEFTY, "right": pygame.CONTROLLER_AXIS_RIGHTY}

# No rebinding touches these, so the menus can always be worked.
_COMMANDS = {
    "a": Command.CHOOSE,
    "b": Command.BACK,
    "x": Command.ERASE,
    "y": Command.REMATCH,
    "lb": Command.PREVIOUS,
    "rb": Command.NEXT,
    "start": Command.PAUSE,
} | {
    prefix + way.name.lower(): way
    for prefix in ("", "stick ")
    for way in (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
}
_SPARES: dict[str, Deed] = {
    **dict.fromkeys(("a", "rb", "rt"), "strike"),
    **dict.fromkeys(("x", "lb", "lt"), "shield"),
}


def deeds(bindings: Bindings) -> dict[str, Deed]:
    """A spare button keeps its deed until it is given another."""
    return _SPARES | {bindings["pad", deed]: deed for deed in DEEDS}


def meanings(bindings: Bindings) -> dict[str, Meaning]:
    acts = {
        name: MEANINGS[deed]._replace(command=_COMMANDS.get(name))
        for name, deed in deeds(bindings).items()
    }
    return {name: Meaning(command) for name, command in _COMMANDS.items()} | acts


class Pads:
    """SDL gives a pad a new id whenever it is plugged in, so a `Device` has a number of ours."""

    def __init__(self) -> None:
        self.strength = 1.0  # of rumble
        self._devices: dict[int, Device] = {}  # by SDL's id
        self._open: dict[Device, controller.Controller] = {}
        self._makes: dict[Device, str] = {}  # kept while a pad is away

    def __len__(self) -> int:
        return len(self._open)

    def open(self) -> None:
        controller.init()
        for index in range(controller.get_count()):
            self.plug(index)

    def device(self, instance: int, make: str = "") -> Device:
        """A pad that is new takes the place of one that has gone: of its own make, if it can."""
        if instance not in self._devices:
            taken = self._devices.values()
            free = (pad for number in count() if (pad := Device(Kind.PAD, number)) not in taken)
            alike = [pad for pad, was in self._makes.items() if was == make and pad not in taken]
            self._devices[instance] = min(alike) if alike else next(free)
        return self._devices[instance]

    def plug(self, index: int) -> Device | None:
        if not controller.is_controller(index):
            return None
        pad = controller.Controller(index)
        stick = pad.as_joystick()
        device = self.device(stick.get_instance_id(), stick.get_guid())
        self._open[device], self._makes[device] = pad, stick.get_guid()
        return device

    def unplug(self, instance: int) -> Device:
        device = self.device(instance)
        del self._devices[instance]
        self._open.pop(device, None)
        return device

    def rumbles(self, device: Device) -> bool:
        return self.strength > 0 and device in self._open

    def rumble(self, device: Device, pulse: "Pulse") -> None:
        if self.rumbles(device):
            strength = self.strength
            self._open[device].rumble(pulse.heavy * strength, pulse.light * strength, pulse.lasts)

    def rumble_all(self, pulse: "Pulse") -> None:
        for device in self._open:
            self.rumble(device, pulse)

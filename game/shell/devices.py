"""Turns pygame's events into inputs."""

from collections.abc import Callable, Hashable, Iterator

import pygame
from pygame._sdl2 import controller

from game.arena.intents import Act
from game.art.shapes import Point
from game.shell import keyboard
from game.shell.inputs import DIRECTIONS, LEFT_KEYS, MOUSE, Command, Device, Input, Kind

_REPEAT_AFTER, _REPEAT_EVERY = 380, 110
_DEAD_ZONE = 0.16
_PUSHED, _RELEASED = 0.6, 0.35  # apart, so that a trembling stick presses once
_STICK_REST, _STICK_THROW = -20, 72  # heights: at rest is a poor aim, so a pad earns nothing free

_Meaning = tuple[Command | None, Act | None, float]
_STRIKE: _Meaning = (None, Act.STRIKE, 0)
_SHIELD: _Meaning = (None, Act.SHIELD, 0)
_PAD_BUTTONS: dict[int, _Meaning] = {
    pygame.CONTROLLER_BUTTON_A: (Command.CHOOSE, Act.STRIKE, 0),
    pygame.CONTROLLER_BUTTON_B: (Command.BACK, Act.SHIELD, 0),
    pygame.CONTROLLER_BUTTON_X: (Command.ERASE, Act.SHIELD, 0),
    pygame.CONTROLLER_BUTTON_Y: (Command.REMATCH, None, 0),
    pygame.CONTROLLER_BUTTON_START: (Command.PAUSE, None, 0),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: _STRIKE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: _SHIELD,
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Command.UP, Act.TILT, 1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Command.DOWN, Act.TILT, -1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Command.LEFT, None, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Command.RIGHT, None, 0),
}
_PAD_AXES: dict[tuple[int, int], _Meaning] = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): (Command.LEFT, None, 0),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): (Command.RIGHT, None, 0),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): (Command.UP, None, 0),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): (Command.DOWN, None, 0),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): _STRIKE,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): _SHIELD,
}
_MOUSE_BUTTONS: dict[int, _Meaning] = {
    pygame.BUTTON_LEFT: (Command.CHOOSE, Act.STRIKE, 0),
    pygame.BUTTON_RIGHT: (Command.BACK, Act.SHIELD, 0),
    pygame.BUTTON_MIDDLE: (Command.PAUSE, None, 0),
}


class Devices:
    def __init__(self, on_page: Callable[[tuple[int, int]], Point]) -> None:
        self._on_page = on_page
        self._pads: dict[int, controller.Controller] = {}
        self._held: dict[Hashable, Input] = {}
        self._leaning: set[Device] = set()
        self._repeating: Hashable = None
        self._repeat_in = 0
        self.labels = keyboard.letter_labels()
        self.typing = False
        self.type(False)

    def open_pads(self) -> None:
        """Slow on some systems, so it waits until the first frame is up."""
        controller.init()
        for index in range(controller.get_count()):
            self._plug(index)

    def type(self, typing: bool) -> None:
        """Text input is off outside a name field, or an input method would swallow play keys."""
        self.typing = typing
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def read(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN:
                yield from self._key_down(keyboard.scancode(event), getattr(event, "mod", 0))
            case pygame.KEYUP:
                yield from self._release(keyboard.scancode(event))
            case pygame.TEXTINPUT if self.typing:
                yield Input(LEFT_KEYS, text=event.text)
            case pygame.KEYMAPCHANGED:
                self.labels = keyboard.letter_labels()
            case pygame.MOUSEMOTION:
                yield Input(MOUSE, act=Act.POINT, point=self._on_page(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button in _MOUSE_BUTTONS:
                yield Input(MOUSE, *_MOUSE_BUTTONS[event.button], self._on_page(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Input(MOUSE, Command.RELEASE, point=self._on_page(event.pos))
            case pygame.CONTROLLERBUTTONDOWN if event.button in _PAD_BUTTONS:
                pad = Device(Kind.PAD, event.instance_id)
                yield from self._press((pad, event.button), Input(pad, *_PAD_BUTTONS[event.button]))
            case pygame.CONTROLLERBUTTONUP:
                yield from self._release((Device(Kind.PAD, event.instance_id), event.button))
            case pygame.CONTROLLERAXISMOTION:
                pad = Device(Kind.PAD, event.instance_id)
                yield from self._axis(pad, event.axis, event.value / 32767)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                pad = Device(Kind.PAD, event.instance_id)
                for control in [c for c, held in self._held.items() if held.device == pad]:
                    yield from self._release(control)

    def repeats(self, elapsed: int) -> Iterator[Input]:
        """A held direction steps on through a menu."""
        self._repeat_in -= elapsed
        if self._repeat_in <= 0 and (held := self._held.get(self._repeating)):
            self._repeat_in = _REPEAT_EVERY
            yield Input(held.device, held.command)

    def _plug(self, index: int) -> None:
        if controller.is_controller(index):
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad

    def _key_down(self, code: int, modifiers: int) -> Iterator[Input]:
        if code == pygame.KSCAN_RETURN and modifiers & pygame.KMOD_ALT:
            code = pygame.KSCAN_F11
        if code in keyboard.BINDINGS and not (self.typing and keyboard.writes(code)):
            yield from self._press(code, keyboard.BINDINGS[code])

    def _press(self, control: Hashable, meaning: Input) -> Iterator[Input]:
        self._held[control] = meaning
        if meaning.command in DIRECTIONS or meaning.command is Command.ERASE:
            self._repeating, self._repeat_in = control, _REPEAT_AFTER
        yield meaning

    def _release(self, control: Hashable) -> Iterator[Input]:
        released = self._held.pop(control, None)
        if released and released.act is Act.TILT:
            held = self._held.values()
            tilt = sum(h.value for h in held if h.device == released.device and h.act is Act.TILT)
            yield Input(released.device, act=Act.TILT, value=tilt)

    def _axis(self, pad: Device, axis: int, value: float) -> Iterator[Input]:
        for way in (-1, 1):
            control = (pad, axis, way)
            if value * way < _RELEASED:
                yield from self._release(control)
            elif value * way > _PUSHED and control not in self._held and (axis, way) in _PAD_AXES:
                yield from self._press(control, Input(pad, *_PAD_AXES[axis, way]))
        lean = max(0, abs(value) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
        if axis == pygame.CONTROLLER_AXIS_LEFTY and (lean or pad in self._leaning):
            (self._leaning.add if lean else self._leaning.discard)(pad)
            height = _STICK_REST + _STICK_THROW * (lean if value < 0 else -lean)
            yield Input(pad, act=Act.POINT, value=height)

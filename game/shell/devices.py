"""Turns pygame's events into inputs."""

from collections.abc import Callable, Hashable, Iterator

import pygame

from game.arena.hands import STICK_REST
from game.arena.intents import Act
from game.art.drawing.shapes import Point
from game.shell import keyboard, pads
from game.shell.inputs import DIRECTIONS, LEFT_KEYS, MOUSE, Command, Device, Input, Meaning
from game.shell.labels import Labels
from game.shell.switch import Switch
from game.storage.bindings import Bindings
from game.storage.settings import Settings

_REPEAT_AFTER, _REPEAT_EVERY = 380, 110
_SLIDES = 600  # after a window changes, for so long it may slide beneath a mouse that is at rest
_DEAD_ZONE = 0.16
_PUSHED, _RELEASED = 0.6, 0.35  # apart, so that a trembling stick presses once
_STICK_THROW = 95  # in height, either way: enough to centre a lance that hangs its highest

_MOUSE_BUTTONS = {
    pygame.BUTTON_LEFT: Meaning(Command.CHOOSE, Act.STRIKE),
    pygame.BUTTON_RIGHT: Meaning(Command.BACK, Act.SHIELD),
    pygame.BUTTON_MIDDLE: Meaning(Command.PAUSE),
}
_FULLSCREEN = keyboard.MENU_KEYS["f11"]


class Devices:
    def __init__(self, on_page: Callable[[tuple[int, int]], Point]) -> None:
        self._on_page = on_page
        self._held: dict[Hashable, Input] = {}
        self._leaning: set[Device] = set()
        self._repeating: Hashable = None
        self._repeat_in = 0
        self._composing = False
        self._side = LEFT_KEYS  # of the keyboard, that was last used
        self._mouse_at_rest, self._sliding = False, 0
        self.pads = pads.Pads()
        self.missing: set[Device] = set()  # unplugged since anything was last pressed
        self.switch = Switch()
        # While this is set, keys and buttons give only their names: value 1 down, and 0 up.
        self.capturing = False
        self.labels = Labels(keyboard.printed())
        self._bind(Bindings())
        self.type(False)

    def obey(self, settings: Settings) -> None:
        self.labels = self.labels._replace(assists=settings.assists)
        self.pads.strength = settings.rumble / 100
        self._bind(settings.bindings)

    def open_pads(self) -> None:
        """Slow on some systems, so it waits until the first frame is up."""
        self.pads.open()

    def type(self, typing: bool) -> None:
        """Text input is off outside a name field, or an input method would swallow play keys."""
        self.typing, self._composing = typing, False
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def read(self, event: pygame.Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN:
                yield from self._key_down(keyboard.name_of(event), getattr(event, "mod", 0))
            case pygame.KEYUP:
                yield from self._release(LEFT_KEYS, keyboard.name_of(event))
            case pygame.TEXTEDITING if self.typing:
                self._composing = bool(event.text)
            case pygame.TEXTINPUT if self.typing:
                self._composing = False
                if not (self.labels.one_button and event.text == " "):
                    yield Input(LEFT_KEYS, text=event.text)
            case pygame.KEYMAPCHANGED:
                self.labels = self.labels._replace(printed=keyboard.printed())
            case pygame.WINDOWFOCUSLOST:
                self.switch.cancel()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWMOVED if self._mouse_at_rest:
                self._sliding = _SLIDES
            case pygame.MOUSEMOTION if self._sliding <= 0:
                yield Input(MOUSE, act=Act.POINT, point=self._on_page(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button in _MOUSE_BUTTONS:
                click = Input(MOUSE, *_MOUSE_BUTTONS[event.button], self._on_page(event.pos))
                yield self._switched(MOUSE, click)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield from self.switch.release(MOUSE)
                yield Input(MOUSE, Command.RELEASE, point=self._on_page(event.pos))
            case pygame.CONTROLLERBUTTONDOWN if name := pads.BUTTON_NAMES.get(event.button):
                yield from self._pad_down(self.pads.device(event.instance_id), name)
            case pygame.CONTROLLERBUTTONUP if name := pads.BUTTON_NAMES.get(event.button):
                yield from self._release(self.pads.device(event.instance_id), name)
            case pygame.CONTROLLERAXISMOTION:
                pad = self.pads.device(event.instance_id)
                yield from self._axis(pad, event.axis, event.value / 32767)
            case pygame.CONTROLLERDEVICEADDED:
                if (plugged := self.pads.plug(event.device_index)) in self.missing:
                    self.missing.remove(plugged)
                    if not self.missing:
                        yield Input(plugged, Command.RETURNED)
            case pygame.CONTROLLERDEVICEREMOVED:
                yield from self._unplugged(self.pads.unplug(event.instance_id))

    def repeats(self, elapsed: int) -> Iterator[Input]:
        """A held direction steps on through a menu, and the one button held long goes back."""
        yield from self.switch.advance(elapsed)
        self._sliding -= elapsed
        self._repeat_in -= elapsed
        if (
            self._repeat_in <= 0
            and not self.capturing
            and (held := self._held.get(self._repeating))
        ):
            self._repeat_in = _REPEAT_EVERY
            yield Input(held.device, held.command)

    def stop_repeating(self) -> None:
        """Until a direction is pressed afresh."""
        self._repeating = None

    def _bind(self, bindings: Bindings) -> None:
        self.labels = self.labels._replace(bindings=bindings)
        self._keys, self._buttons = keyboard.meanings(bindings), pads.meanings(bindings)

    def _key_down(self, name: str, modifiers: int) -> Iterator[Input]:
        meaning = self._keys.get(name)
        if meaning is _FULLSCREEN or (name == "return" and modifiers & pygame.KMOD_ALT):
            yield _FULLSCREEN
            return
        if self.typing and not (self.labels.one_button and name == "space"):
            meaning = None if self._composing else keyboard.while_typing(name)
        if meaning and meaning in keyboard.SHARED and not self.capturing:
            meaning = meaning._replace(device=self._side)
        elif meaning:
            self._side = meaning.device
        yield from self._press(LEFT_KEYS, name, meaning)

    def _pad_down(self, pad: Device, name: str) -> Iterator[Input]:
        meaning = self._buttons.get(name)
        yield from self._press(pad, name, Input(pad, *meaning) if meaning else None)

    def _press(self, device: Device, name: str, meaning: Input | None) -> Iterator[Input]:
        if self.capturing:
            meaning = Input(meaning.device if meaning else device, value=1, control=name)
        if meaning:
            self._held[device, name] = meaning
            if meaning.command in DIRECTIONS or meaning.command is Command.ERASE:
                self._repeating, self._repeat_in = (device, name), _REPEAT_AFTER
            yield self._switched((device, name), meaning)

    def _switched(self, control: Hashable, pressed: Input) -> Input:
        self.missing.clear()
        self._mouse_at_rest = pressed.device != MOUSE
        if self.labels.one_button and pressed.command is Command.CHOOSE:
            return self.switch.press(control, pressed)
        return pressed

    def _release(self, device: Device, name: str) -> Iterator[Input]:
        yield from self.switch.release((device, name))
        released = self._held.pop((device, name), None)
        if released and released.control and self.capturing:
            yield released._replace(value=0)
        elif released and released.act is Act.TILT:
            held = self._held.values()
            tilt = sum(h.value for h in held if h.device == released.device and h.act is Act.TILT)
            yield Input(released.device, act=Act.TILT, value=tilt)

    def _unplugged(self, pad: Device) -> Iterator[Input]:
        self.missing.add(pad)
        self.switch.cancel()
        for name in (*pads.BUTTON_NAMES.values(), *pads.AXIS_NAMES.values()):
            yield from self._release(pad, name)

    def _axis(self, pad: Device, axis: int, value: float) -> Iterator[Input]:
        for way in (-1, 1):
            if name := pads.AXIS_NAMES.get((axis, way)):
                if value * way < _RELEASED:
                    yield from self._release(pad, name)
                elif value * way > _PUSHED and (pad, name) not in self._held:
                    yield from self._pad_down(pad, name)
        bindings, lean = self.labels.bindings, max(0, abs(value) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
        if axis == pads.AIM_AXES[bindings.stick] and (lean or pad in self._leaning):
            (self._leaning.add if lean else self._leaning.discard)(pad)
            height = STICK_REST + _STICK_THROW * (
                lean if (value < 0) != bindings.inverted else -lean
            )
            yield Input(pad, act=Act.POINT, value=height)

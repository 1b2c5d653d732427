"""The keyboard, bound by where keys lie and labelled by what they say."""

import pygame

from game.arena.intents import Act
from game.shell.inputs import LEFT_KEYS, MEANINGS, RIGHT_KEYS, Command, Input
from game.storage.bindings import KEYS, PLAYERS, Bindings, slots

# No rebinding touches these, so the menus can always be worked.
MENU_KEYS = {
    "w": Input(LEFT_KEYS, Command.UP),
    "s": Input(LEFT_KEYS, Command.DOWN),
    "a": Input(LEFT_KEYS, Command.LEFT),
    "d": Input(LEFT_KEYS, Command.RIGHT),
    "space": Input(LEFT_KEYS, Command.CHOOSE, Act.STRIKE),
    "up": Input(RIGHT_KEYS, Command.UP),
    "down": Input(RIGHT_KEYS, Command.DOWN),
    "right": Input(RIGHT_KEYS, Command.RIGHT),
    "left": Input(RIGHT_KEYS, Command.LEFT),
    "return": Input(RIGHT_KEYS, Command.CHOOSE, Act.STRIKE),
    "kp_enter": Input(RIGHT_KEYS, Command.CHOOSE, Act.STRIKE),
    "escape": Input(LEFT_KEYS, Command.BACK),
    "backspace": Input(RIGHT_KEYS, Command.ERASE),
    "r": Input(LEFT_KEYS, Command.REMATCH),
    "q": Input(LEFT_KEYS, Command.PREVIOUS),
    "e": Input(LEFT_KEYS, Command.NEXT),
    "pageup": Input(RIGHT_KEYS, Command.PREVIOUS),
    "pagedown": Input(RIGHT_KEYS, Command.NEXT),
    "f11": Input(LEFT_KEYS, Command.FULLSCREEN),
}
# Players of either side reach for these, so they say nothing of which side is in use.
SHARED = tuple(MENU_KEYS[name] for name in ("escape", "backspace", "r"))

_NAMES = {getattr(pygame, f"KSCAN_{name.upper()}"): name for name in (*KEYS, *MENU_KEYS)}
UNKNOWN = "unknown"

# Indexed by a key code, this gives the scancode of the key that has it in the present layout.
_SCANCODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
_KEY_CODES = range(0x21, 0x530)  # Latin, Greek and Cyrillic
_PUNCTUATION = ("grave", "equals", "leftbracket", "rightbracket", "semicolon", "apostrophe")


def name_of(event: pygame.Event) -> str:
    """Remote desktops and on-screen keyboards may send a key code alone."""
    return _NAMES.get(getattr(event, "scancode", 0) or _SCANCODES[event.key], UNKNOWN)


def meanings(bindings: Bindings) -> dict[str, Input]:
    """A key that has no part in the menus takes the one that suits its deed."""
    keys = dict(MENU_KEYS)
    for owner, deed in slots(*PLAYERS):
        name, (command, act, value) = bindings[owner, deed], MEANINGS[deed]
        command = MENU_KEYS[name].command if name in MENU_KEYS else command
        keys[name] = Input(LEFT_KEYS if owner == "left" else RIGHT_KEYS, command, act, value)
    return keys


def while_typing(name: str) -> Input | None:
    """Whatever writes belongs to the name field, however it is bound."""
    return None if len(name) == 1 or name == "space" else MENU_KEYS.get(name)


def printed() -> dict[str, str]:
    """What the layout prints on each key that writes. Nothing, in a script that we lack."""
    letters = {_NAMES.get(_SCANCODES[key], UNKNOWN): chr(key) for key in reversed(_KEY_CODES)}
    if "a" not in letters:
        return {}
    # SDL does not say which accent a dead key gives.
    return dict.fromkeys(_PUNCTUATION, "Acc.") | {
        name: letter.upper() if letter.upper().lower() == letter else letter  # not so ß, or ς
        for name, letter in letters.items()
        if letter.isprintable() and not letter.isspace()
    }

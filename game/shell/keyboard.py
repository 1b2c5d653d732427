"""The keyboard, bound by where keys lie and labelled by what they say."""

import pygame

from game.arena.intents import Act
from game.shell.inputs import LEFT_KEYS, RIGHT_KEYS, Command, Input

BINDINGS = {
    pygame.KSCAN_W: Input(LEFT_KEYS, Command.UP, Act.TILT, 1),
    pygame.KSCAN_S: Input(LEFT_KEYS, Command.DOWN, Act.TILT, -1),
    pygame.KSCAN_A: Input(LEFT_KEYS, Command.LEFT, Act.SHIELD),
    pygame.KSCAN_D: Input(LEFT_KEYS, Command.RIGHT, Act.STRIKE),
    pygame.KSCAN_SPACE: Input(LEFT_KEYS, Command.CHOOSE, Act.STRIKE),
    pygame.KSCAN_UP: Input(RIGHT_KEYS, Command.UP, Act.TILT, 1),
    pygame.KSCAN_DOWN: Input(RIGHT_KEYS, Command.DOWN, Act.TILT, -1),
    pygame.KSCAN_RIGHT: Input(RIGHT_KEYS, Command.RIGHT, Act.SHIELD),
    pygame.KSCAN_LEFT: Input(RIGHT_KEYS, Command.LEFT, Act.STRIKE),
    pygame.KSCAN_RETURN: Input(RIGHT_KEYS, Command.CHOOSE, Act.STRIKE),
    pygame.KSCAN_KP_ENTER: Input(RIGHT_KEYS, Command.CHOOSE, Act.STRIKE),
    pygame.KSCAN_ESCAPE: Input(LEFT_KEYS, Command.BACK),
    pygame.KSCAN_BACKSPACE: Input(RIGHT_KEYS, Command.ERASE),
    pygame.KSCAN_R: Input(LEFT_KEYS, Command.REMATCH),
    pygame.KSCAN_F11: Input(LEFT_KEYS, Command.FULLSCREEN),
}

# Indexed by a key code, this gives the scancode of the key that has it in the present layout.
_SCANCODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
_KEY_CODES = range(0x21, 0x530)  # Latin, Greek and Cyrillic


def scancode(event: pygame.Event) -> int:
    """Remote desktops and on-screen keyboards may send a key code alone."""
    return int(getattr(event, "scancode", 0) or _SCANCODES[event.key])


def writes(code: int) -> bool:
    """Whether the key belongs to a name field while one is open."""
    return pygame.KSCAN_A <= code <= pygame.KSCAN_Z or code == pygame.KSCAN_SPACE


def letter_labels() -> dict[int, str]:
    """What the layout prints on each key, by scancode."""
    return {_SCANCODES[key]: chr(key).upper() for key in reversed(_KEY_CODES)}

"""What the devices say, in the game's terms."""

from enum import Enum, auto
from typing import NamedTuple

from game.arena.intents import Act
from game.art.drawing.shapes import Point


class Kind(Enum):
    KEYS = auto()
    MOUSE = auto()
    PAD = auto()


class Device(NamedTuple):
    kind: Kind
    number: int = 0  # for keys, the side of the keyboard


LEFT_KEYS, RIGHT_KEYS, MOUSE = Device(Kind.KEYS, 0), Device(Kind.KEYS, 1), Device(Kind.MOUSE)


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CHOOSE = auto()
    BACK = auto()
    PAUSE = auto()
    REMATCH = auto()
    ERASE = auto()
    PREVIOUS = auto()
    NEXT = auto()
    FULLSCREEN = auto()
    RELEASE = auto()  # of the left mouse button
    RETURNED = auto()  # the gamepads that came loose are all back


DIRECTIONS = {Command.UP: -1j, Command.DOWN: 1j, Command.LEFT: -1 + 0j, Command.RIGHT: 1 + 0j}


class Meaning(NamedTuple):
    command: Command | None = None
    act: Act | None = None
    value: float = 0


MEANINGS = {
    "up": Meaning(Command.UP, Act.TILT, 1),
    "down": Meaning(Command.DOWN, Act.TILT, -1),
    "shield": Meaning(None, Act.SHIELD),
    "strike": Meaning(Command.CHOOSE, Act.STRIKE),
}


class Input(NamedTuple):
    """One control may mean a `command` in a menu and an `act` in the saddle."""

    device: Device
    command: Command | None = None
    act: Act | None = None
    value: float = 0
    point: Point | None = None  # of the mouse, on the page
    text: str = ""
    switching: bool = False  # the one button is down, and may yet be a tap or a hold
    scanning: bool = False  # from the one button, whose RIGHT means the next of all the choices
    control: str = ""  # a key or button by name, while the devices are capturing

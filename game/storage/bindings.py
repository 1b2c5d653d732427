"""Which key or button does what in the saddle. Menus have keys of their own, which never change.

A key is named for what an American keyboard prints in its place.
"""

from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase, digits
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

Owner = Literal["left", "right", "pad"]
Deed = Literal["up", "down", "shield", "strike"]
Slot = tuple[Owner, Deed]

PLAYERS: tuple[Owner, ...] = ("left", "right")
DEEDS: tuple[Deed, ...] = ("up", "down", "shield", "strike")

# Left out: what chooses and goes back, what the system takes (Alt, Command), and what latches.
_OTHER_KEYS = """
    grave minus equals leftbracket rightbracket backslash semicolon apostrophe comma period slash
    nonusbackslash tab lshift rshift lctrl rctrl insert delete home end pageup pagedown
    up down left right kp_divide kp_multiply kp_minus kp_plus kp_period
"""
_BUTTONS = "a b x y lb rb lt rt ls rs select up down left right"
KEYS = frozenset((*ascii_lowercase, *digits, *(f"kp_{n}" for n in digits), *_OTHER_KEYS.split()))
BUTTONS = frozenset(_BUTTONS.split())


class Hand(Struct, frozen=True, forbid_unknown_fields=True):
    up: str
    down: str
    shield: str
    strike: str

    def __post_init__(self) -> None:
        for deed in DEEDS:
            force_setattr(self, deed, getattr(self, deed).strip().lower())


class Bindings(Struct, frozen=True, forbid_unknown_fields=True):
    left: Hand = Hand("w", "s", "a", "d")
    right: Hand = Hand("up", "down", "right", "left")
    pad: Hand = Hand("up", "down", "b", "a")
    stick: Literal["left", "right"] = "left"  # that aims
    inverted: bool = False

    def __getitem__(self, slot: Slot) -> str:
        owner, deed = slot
        return str(getattr(getattr(self, owner), deed))

    def bound(self, slot: Slot, control: str) -> "Bindings":
        owner, deed = slot
        return replace(self, **{owner: replace(getattr(self, owner), **{deed: control})})

    def sharing(self, slot: Slot) -> list[Slot]:
        """The others that have the same control."""
        others = slots(*(("pad",) if slot[0] == "pad" else PLAYERS))
        return [other for other in others if other != slot and self[other] == self[slot]]

    def faults(self) -> Iterator[str]:
        for slot in slots(*PLAYERS, "pad"):
            name = ".".join(slot)
            if not may_bind(slot, self[slot]):
                yield f"{name} cannot be {self[slot][:20]!r}"
            for other in self.sharing(slot):
                yield f"{name} and {'.'.join(other)} are both {self[slot]!r}"


def slots(*owners: Owner) -> list[Slot]:
    return [*product(owners, DEEDS)]


def may_bind(slot: Slot, control: str) -> bool:
    """A, like Space and Enter, always strikes: it is what leads on from every verdict."""
    if slot[0] != "pad":
        return control in KEYS
    return control in BUTTONS and (control != "a" or slot[1] == "strike")

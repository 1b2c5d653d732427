"""What to call a key or a button, on the layout and with the bindings in use."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.arena.assists import Aids, Assists
from game.art.things.controls import ARROWS
from game.rules.sides import Side, both
from game.storage.bindings import Bindings

_AMERICAN = {
    "grave": "`",
    "minus": "-",
    "equals": "=",
    "leftbracket": "[",
    "rightbracket": "]",
    "backslash": "\\",
    "nonusbackslash": "<",
    "semicolon": ";",
    "apostrophe": "'",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "divide": "/",
    "multiply": "*",
    "plus": "+",
}
_WORDED = ARROWS | {
    "return": "Enter",
    "escape": "Esc",
    "lshift": "L Shift",
    "rshift": "R Shift",
    "lctrl": "L Ctrl",
    "rctrl": "R Ctrl",
    "insert": "Ins",
    "delete": "Del",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


class Labels(NamedTuple):
    printed: Mapping[str, str]  # by the layout
    bindings: Bindings = Bindings()
    assists: Assists = Assists()

    @property
    def one_button(self) -> bool:
        return self.assists.one_button

    def aids(self, side: Side, players: Collection[Side]) -> Aids:
        return self.assists.aids(side, both(lambda each: each in players))

    def key(self, name: str) -> str:
        """A key that the layout does not name, or names in a script we lack, goes by its place."""
        if name.startswith("kp_"):
            return f"Num {_AMERICAN.get(name[3:], name[3:].capitalize())}"
        return _WORDED.get(name) or self.printed.get(name) or _AMERICAN.get(name, name.capitalize())


def spoken(label: str) -> str:
    """For running text, which has no arrows."""
    return next((f"the {way} arrow" for way, arrow in ARROWS.items() if arrow == label), label)

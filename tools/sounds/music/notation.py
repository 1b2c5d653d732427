"""Reads a line of music, written in a small part of ABC notation.

`C` is middle C, `c` the octave above; `,` lowers by an octave and `'` raises. `z` rests.
A number is a length in quavers. `^` sharpens a note, `_` flattens it, and `~` asks for an ornament.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tools.sounds.models.instruments import KEY

_SCALE = "CDEFGAB"
_FIFTHS = "FCGDAEB"
_NOTE = re.compile(r"(~?)([_^]?)([A-Ga-gz])([,']*)(\d*)")
_SHARP = 1.5**7 / 2**4  # seven fifths up and four octaves down
_SHIFTS = {"^": 1, "_": -1}


class Note(NamedTuple):
    at: int  # quavers
    length: int
    step: int  # of the scale, from middle C
    shift: int = 0  # semitones from the mode's own note
    ornate: bool = False


@dataclass(frozen=True)
class Mode:
    sharps: str = ""
    flats: str = ""

    def pitch(self, step: int, shift: int = 0) -> float:
        """Pythagorean: every note is some pure fifths from the trumpets' D."""
        letter = _SCALE[step % 7]
        shift += (letter in self.sharps) - (letter in self.flats)
        fifths = _FIFTHS.index(letter) - _FIFTHS.index("D")
        octaves = (step - _SCALE.index("D") - 4 * fifths) // 7  # a fifth is four steps
        return 4 * KEY * 1.5**fifths * 2.0**octaves * _SHARP**shift


def read(line: str, metre: int) -> list[Note]:
    """Every bar must hold `metre` quavers."""
    notes, at = [], 0
    for number, bar in enumerate(line.split("|"), 1):
        for ornate, accidental, letter, marks, digits in _NOTE.findall(bar):
            length = int(digits or 1)
            if letter != "z":
                octave = letter.islower() + marks.count("'") - marks.count(",")
                step = _SCALE.index(letter.upper()) + 7 * octave
                notes.append(Note(at, length, step, _SHIFTS.get(accidental, 0), bool(ornate)))
            at += length
        if at != number * metre or _NOTE.sub("", bar).strip():
            raise ValueError(f"{bar.strip()!r} is not a bar of {metre} quavers")
    return notes

"""A rondeau in A Aeolian for lutes and a recorder: AB aA ab AB, with divisions in a and b."""

from dataclasses import replace

from tools.sounds.music.notation import Mode
from tools.sounds.music.players import LUTE, RECORDER, Chords
from tools.sounds.music.score import Piece, Strain, Verse

OPEN = Strain(
    "E2 A3  B   | c2  BA B2  | A2 G2 EG | ~E6",
    "A,2 C2 E2  | A,2 D2 G,2 | C2 E2 C2 | E,6",
    "A6         | A4     G2  | C6       | E6",
)
CLOSED = Strain(
    "e3 d c2  | d2 cB A2 | c2  BA ~G2 | A6",
    "C4   A,2 | D2 E2 F2 | A,2 D2 E2  | A,6",
    "C6       | D6       | A4     E2  | A6",
)
OPEN_DIVIDED = replace(OPEN, tune="EG AG AB | cd BA BG | AB GF EG | ~E4 DE")
CLOSED_DIVIDED = replace(CLOSED, tune="ef ed cB | de cB AB | cd BA ~G2 | A6")

BASS = Chords("1...5.", 0.36)
PICK = Chords("158.5.", 0.36)
SOFT_RECORDER = replace(RECORDER, gain=0.4)

PIECE = Piece(
    "chronicle",
    Mode(),
    stresses=(0.86, 0.68, 0.78, 0.68, 0.78, 0.7),
    quaver=0.32,
    loudness=-27,
    rubato=0.07,
    verses=(
        Verse(OPEN, (LUTE, BASS)),
        Verse(CLOSED, (LUTE, LUTE.second, BASS)),
        Verse(OPEN_DIVIDED, (LUTE, LUTE.second)),
        Verse(OPEN, (SOFT_RECORDER, PICK)),
        Verse(OPEN_DIVIDED, (LUTE, BASS)),
        Verse(CLOSED_DIVIDED, (LUTE, LUTE.second, BASS)),
        Verse(OPEN, (SOFT_RECORDER.graced, LUTE.second, PICK)),
        Verse(CLOSED, (SOFT_RECORDER.graced, LUTE.second, PICK)),
    ),
)

"""A virelai in D Dorian: refrain, two feet (open and closed), the turn, and refrain."""

from tools.sounds.music.notation import Mode
from tools.sounds.music.players import LUTE, RECORDER, Chords, Drone, Drums
from tools.sounds.music.score import Piece, Strain, Verse, vamp

REFRAIN = Strain(
    "A2 A d2 c | A2 G ~A3 | F2 G AGF | ~E3 C2 z",
    "D3   F2 E | F2 E D3  | D2 E FED | G,3 C2 z",
    "D6        | F3   D3  | D6       | C6",
) + Strain(
    "D2 F A2 A | c2 B A2 G | FED ~E2 C | D5 z",
    "D3   F3   | A2 G F2 E | D3  G,3   | D5 z",
    "D6        | F6        | D3  C3    | D6",
)
FOOT = Strain(
    "d2 d e2 f | e2 d ~c3 | dcB A2 G",
    "F3   G2 A | G2 F E3  | G3  F2 E",
    "D6        | C6       | G3  D3",
)
OPEN = Strain("AGF ~E2 z", "FED A,2 z", "D3 A3")
CLOSED = Strain("B2 G ~A2 z", "G2 E D2 z", "G3 D3")

DRONE = Drone("D, A,", 0.2)
PICK = Chords("15815.", 0.42)
RIPPLE = Chords("158W85", 0.4)
STEP = Drums("D..t.t", 0.4)

PIECE = Piece(
    "realm",
    Mode(),
    stresses=(1, 0.8, 0.85, 0.94, 0.8, 0.85),
    quaver=0.3,
    loudness=-25,
    rubato=0.04,
    verses=(
        Verse(vamp("D6 | C6 | F3 C3 | D6", 6), (Chords("158T85", 0.6), Drone("D,", 0.14))),
        Verse(REFRAIN, (RECORDER.high, PICK, DRONE)),
        Verse(FOOT + OPEN, (RECORDER, RIPPLE)),
        Verse(FOOT + CLOSED, (RECORDER.graced, RECORDER.second, RIPPLE)),
        Verse(REFRAIN, (LUTE.graced, Chords("1..5..", 0.45), DRONE, STEP)),
        Verse(REFRAIN, (RECORDER.high.graced, RECORDER.second.high, RIPPLE, DRONE, STEP)),
    ),
)

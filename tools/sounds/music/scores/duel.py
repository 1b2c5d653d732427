"""An istanpitta in D Aeolian, limping in threes and twos. Its closed ending falls by a semitone."""

from tools.sounds.music.notation import Mode
from tools.sounds.music.players import LUTE, RECORDER, SHAWM, Chords, Drone, Drums
from tools.sounds.music.score import Piece, Strain, Verse, vamp

FIRST = Strain(
    "D3 A3 GA | B2 AG ~A4 | F3 G3 FE | FEDC D4",
    "D3 D3 C2 | G,4   D4  | D3 E3 DC | A,4  D4",
    "D8       | G4    D4  | D3 C5    | D8",
)
SECOND = Strain(
    "d3 d3 cd | e2 dc d2 A2 | c3 c3 Bc | dcBA  ~G4",
    "D3 F3 A2 | G4    F4    | F3 A3 G2 | G2 D2 G,4",
    "D8       | C4    D4    | F8       | G8",
)
THIRD = Strain(
    "dAA eAA fA | fedc d2 A2 | cGG dGG eG | edcB ~A4",
    "D3  A,3 D2 | D4   F4    | C3  G,3 C2 | C4   A,4",
    "D8         | D8         | C8         | C4   A4",
)
FOURTH = Strain(
    "f3 e3 d2 | e3 d3 c2 | d3 c3 B2 | ABAG ~A4",
    "A3 G3 F2 | G3 F3 E2 | F3 E3 D2 | C4   A,4",
    "D8       | C8       | B8       | A8",
)
OPEN = Strain("FGAc BAGF | ~E4 E2 z2", "D2 F2 G2 E2 | A,4 A,2 z2", "F4 G4 | A8")
CLOSED = Strain("FGAF GF _E2 | ~D4 D2 z2", "D2 F2 C2 C2 | D4 D2 z2", "D4 C4 | D8")

DRONE = Drone("D,, D,", 0.42)
STRUM = Chords("v..v..v^", 0.42)
PROWL = Chords("11811815", 0.44)
NAKERS = Drums("D..D..A. D..D..AA", 0.95, fill="D...A.D. ..A.AAAA")
HEART = Drums("D..D....", 0.85)
TABOR = Drums(".tt.ttT.", 0.55)

PIECE = Piece(
    "duel",
    Mode(flats="B"),
    stresses=(1, 0.78, 0.8, 0.96, 0.84, 0.78, 0.94, 0.8),
    quaver=0.185,
    loudness=-25,
    verses=(
        Verse(vamp("D8 | D8", 8), (DRONE, PROWL, HEART)),
        Verse(FIRST + OPEN, (LUTE, DRONE, Chords("1..1..5.", 0.45), HEART)),
        Verse(FIRST + CLOSED, (SHAWM, DRONE, PROWL, NAKERS)),
        Verse(SECOND + OPEN, (SHAWM, DRONE, STRUM, NAKERS)),
        Verse(SECOND + CLOSED, (SHAWM.graced, SHAWM.second, DRONE, STRUM, NAKERS, TABOR)),
        Verse(THIRD + OPEN, (LUTE, LUTE.second, DRONE, HEART, TABOR)),
        Verse(THIRD + CLOSED, (RECORDER, LUTE, SHAWM.second, DRONE, NAKERS, TABOR)),
        Verse(FOURTH + OPEN, (SHAWM, SHAWM.second, DRONE, PROWL, NAKERS)),
        Verse(FOURTH + CLOSED, (SHAWM.graced, SHAWM.second, DRONE, STRUM, NAKERS, TABOR)),
    ),
)

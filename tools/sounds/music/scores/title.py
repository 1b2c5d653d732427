"""A royal estampie in D Mixolydian: four puncta, each with the open ending and then the closed."""

from tools.sounds.music.notation import Mode
from tools.sounds.music.players import LUTE, RECORDER, SHAWM, Chords, Drone, Drums
from tools.sounds.music.score import Piece, Strain, Verse, vamp

FIRST = Strain(
    "D2 A2 A2 | d3 c B2 | c2 BA GB | ~A6",
    "D4    F2 | G4   G2 | E4    E2 | D6",
    "D6       | G6      | C6       | D6",
)
SECOND = Strain(
    "d2 d2 ef | e3 d c2 | d2 cB AB | ~c4 A2",
    "D4    A2 | c3 B A2 | B2 A2 F2 | A6",
    "D6       | C6      | G2 D4    | A6",
)
THIRD = Strain(
    "F2 E2  D2  | E2 G4 | F2 GF ED  | ~E4 A2",
    "D2 A,2 B,2 | C2 E4 | D4    A,2 | A,4 C2",
    "D6         | C6    | D6        | A6",
)
FOURTH = Strain(
    "a3 g f2 | g2 fe d2 | e2 dc Bc | ~d4 A2",
    "d4   d2 | B4    B2 | c2 G2 G2 | F4  D2",
    "D6      | G6       | C6       | D6",
)
REFRAIN = Strain(
    "B2 d2 B2 | A3 G F2",
    "G4    G2 | F3 E D2",
    "G6       | D6",
)
OPEN = REFRAIN + Strain("G2 FE DF | ~E4 z2", "B,4 B,2 | A,4 z2", "G6 | A6")
CLOSED = REFRAIN + Strain("G2 FG ~E2 | D4 z2", "E4 C2 | D4 z2", "C6 | D6")

DRONE = Drone("D, A,", 0.3)
STRUM = Chords("v.v^v.", 0.42)
PICK = Chords("1.5.8.", 0.5)
MARCH = Drums("D.t.tt D.t.A.", 0.8, fill="D... ttt. T.A.")
JINGLE = Drums("..x.x.", 0.6)

PIECE = Piece(
    "title",
    Mode(sharps="F"),
    stresses=(1, 0.8, 0.88, 0.8, 0.92, 0.82),
    quaver=0.19,
    loudness=-24,
    verses=(
        Verse(vamp("D6 | D6", 6), (DRONE, STRUM, MARCH)),
        Verse(FIRST + OPEN, (SHAWM, DRONE, STRUM, MARCH)),
        Verse(FIRST + CLOSED, (SHAWM.graced, SHAWM.second, DRONE, STRUM, MARCH)),
        Verse(SECOND + OPEN, (RECORDER.high, LUTE.second, PICK, Drums("D...t.", 0.5))),
        Verse(SECOND + CLOSED, (SHAWM, RECORDER.second, DRONE, STRUM, MARCH)),
        Verse(THIRD + OPEN, (LUTE, PICK, Drone("D,", 0.22))),
        Verse(
            THIRD + CLOSED,
            (RECORDER.high.graced, LUTE.second, PICK, Drums("D.....", 0.6, "D... tttt TTA.")),
        ),
        Verse(FOURTH + OPEN, (SHAWM, SHAWM.second, DRONE, STRUM, MARCH, JINGLE)),
        Verse(FOURTH + CLOSED, (SHAWM.graced, SHAWM.second, DRONE, STRUM, MARCH, JINGLE)),
    ),
)

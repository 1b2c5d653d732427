"""A saltarello in G Mixolydian: four puncta with open and closed endings, and the first again."""

from tools.sounds.music.notation import Mode
from tools.sounds.music.players import LUTE, RECORDER, SHAWM, Chords, Drone, Drums
from tools.sounds.music.score import Piece, Strain, Verse, vamp

FIRST = Strain(
    "G2 d dcd | e2 c ~d3 | cBA  B2 G | ABc d2 B",
    "G3   B3  | c2 A B3  | A2 F G3   | F3  G3",
    "G6       | C3   G3  | F3   G3   | F3  G3",
)
SECOND = Strain(
    "g2 g fed | e2 f g2 d | f2 f edc  | ~d3 d2 B",
    "B3   A2 B | c3  B3   | A3   c2 A | G3  G3",
    "G3   D3  | C3   G3   | F3   C3   | G6",
)
THIRD = Strain(
    "BcB G2 B | cdc A2 c | ded B2 d | efe ~d3",
    "G3  D3   | F3  F3   | G3  G3   | c3  B3",
    "G6       | F6       | G6       | C3  G3",
)
FOURTH = Strain(
    "d2 g d2 g | fef d3 | c2 f c2 f | edc ~B2 d",
    "B3   G3   | A3  F3 | A3   F3   | G3  G3",
    "G6        | D6     | F6        | C3  G3",
)
REFRAIN = Strain(
    "c2 e dcB | A2 c BAG",
    "E3   G3  | F3   G3",
    "C3   G3  | F3   G3",
)
OPEN = REFRAIN + Strain("FGA B2 G | ~A3 A2 z", "D3 G2 E | D3 D2 z", "F3 G3 | D6")
CLOSED = REFRAIN + Strain("FGA ~A2 F | G3 G2 z", "D3 F2 A | G3 G2 z", "F6 | G6")

DRONE = Drone("G, D", 0.24)
STRUM = Chords("v.^v.^", 0.4)
PICK = Chords("1.58.5", 0.5)
LEAP = Drums("G.tT.t G.tTtt", 0.72, fill="G.t.t. T.ttt.")
PATTER = Drums("T.tt.t", 0.5)
JINGLE = Drums("x..x.x", 0.55)

PIECE = Piece(
    "lists",
    Mode(),
    stresses=(1, 0.78, 0.86, 0.95, 0.78, 0.86),
    quaver=0.162,
    loudness=-25,
    verses=(
        Verse(vamp("G6 | G6", 6), (DRONE, STRUM, LEAP)),
        Verse(FIRST + OPEN, (RECORDER.high, DRONE, STRUM, PATTER)),
        Verse(FIRST + CLOSED, (SHAWM, DRONE, STRUM, LEAP)),
        Verse(SECOND + OPEN, (RECORDER, LUTE.second, PICK, PATTER)),
        Verse(SECOND + CLOSED, (SHAWM, SHAWM.second, DRONE, STRUM, LEAP, JINGLE)),
        Verse(THIRD + OPEN, (LUTE, PICK, JINGLE)),
        Verse(THIRD + CLOSED, (RECORDER.high.graced, LUTE, PICK, PATTER, JINGLE)),
        Verse(FOURTH + OPEN, (SHAWM, DRONE, LEAP)),
        Verse(FOURTH + CLOSED, (SHAWM.graced, RECORDER.second, DRONE, STRUM, LEAP)),
        Verse(
            FIRST + CLOSED, (SHAWM.graced, RECORDER.high, SHAWM.second, DRONE, STRUM, LEAP, JINGLE)
        ),
    ),
)

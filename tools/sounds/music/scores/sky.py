"""A ballade in G Lydian, in bars of nine: a strain open and closed, a flight, and the return."""

from tools.sounds.music.notation import Mode
from tools.sounds.music.players import LUTE, RECORDER, SHAWM, Chords, Drone, Drums
from tools.sounds.music.score import Piece, Strain, Verse, vamp

STRAIN = Strain(
    "G3  d6 | c2 d e3 A3 | B3 f4 ed | ~e6   c3",
    "B,3 G6 | A6      C3 | D6   B,3 | A3 G3 E3",
    "G9     | A9         | B9       | A9",
)
OPEN = Strain("d3 c2 B c2 d | ~A8 z", "G3 A3 E3 | C8 z", "G3 A6 | A9")
CLOSED = Strain("d3 c2 B ~A3 | G8 z", "B3 E3 F3 | G8 z", "G3 A6 | G9")
FLIGHT = Strain(
    "g6 f2 e | f3 d3 A3 | e4 fg a3 | ~f8 z",
    "B6 A3   | A3 F6    | A6    c3 | d8  z",
    "E9      | D9       | A9       | D9",
) + Strain(
    "g3 b3 a2 g | f3 a3 f2 d | e3 d2 c B2 c | ~A8 z",
    "B3 d6      | d3 f3 d2 B | c3 B2 A G2 E | F8  z",
    "G9         | D9         | A9           | D9",
)

DRONE = Drone("G, G,,", 0.17)
THERMAL = Chords("1589TWT85", 0.42)
WINGS = Drums("G.....A.. G........", 0.6)
BELL = Drums("b" + 17 * ".", 0.3)

PIECE = Piece(
    "sky",
    Mode(sharps="FC"),
    stresses=(1, 0.82, 0.85, 0.94, 0.82, 0.85, 0.94, 0.82, 0.85),
    quaver=0.225,
    loudness=-26,
    rubato=0.03,
    verses=(
        Verse(vamp("G9 | A9", 9), (THERMAL, DRONE, BELL)),
        Verse(STRAIN + OPEN, (RECORDER, THERMAL, DRONE)),
        Verse(STRAIN + CLOSED, (RECORDER.high.graced, RECORDER.second.high, THERMAL, DRONE, WINGS)),
        Verse(FLIGHT, (RECORDER, LUTE.second, THERMAL, BELL)),
        Verse(
            FLIGHT,
            (SHAWM, RECORDER.second, THERMAL, Drone("D, D", 0.2), WINGS, Drums("...x..x..", 0.35)),
        ),
        Verse(STRAIN + CLOSED, (RECORDER.graced, LUTE.second, THERMAL, DRONE, BELL)),
    ),
)

"""A chace in D Ionian: a round, in which the second voice hunts the first four bars behind."""

from itertools import pairwise

from tools.sounds.music.notation import Mode
from tools.sounds.music.players import LUTE, RECORDER, SHAWM, Chords, Drone, Drums
from tools.sounds.music.score import Piece, Strain, Verse, vamp

GROUND = "D6 | G6 | D3 A3 | D6"
LINES = (
    "z6      | z6      | z6       | z6",
    "D2 A A2 F | G2 B B2 G | A2 F EFG | ~F2 D D2 z",
    "d3   dcd  | B2 d d2 B | d2 A A2 c | ~d3  A2 z",
    "f2 f fef  | g3   dBd  | fed ~e2 A | A3   d2 z",
    "Adz  Adz  | Bdz  Bdz  | Adz  cez  | dAF  D2 z",  # the halloo
    "FGA  dAF  | GAB  dBG  | FGA  EAG  | ~F3  A2 z",
)
ROUND = [Strain(ahead, behind, GROUND) for behind, ahead in pairwise(LINES)]
COVERT = Strain(
    "B2 B BAB | d2 B A2 F | E2 F A2 B",
    "D3   F3  | B,3  D3   | A,3  C3",
    "B6       | B3   D3   | A6",
)
OPEN = Strain("~F3 F2 z", "B,3 B,2 z", "B6")
CLOSED = Strain("AFE D2 z", "A,2 C D2 z", "A3 D3")
WHOLE_ROUND = sum(ROUND[1:], ROUND[0])

DRONE = Drone("D, A,", 0.22)
STRUM = Chords("v.^v.^", 0.38)
PICK = Chords("158158", 0.4)
CANTER = Drums("D.tt.t", 0.5)
GALLOP = Drums("DttTtt D.tT.t", 0.68, fill="D.t.t. T.ttA.")

PIECE = Piece(
    "hunt",
    Mode(sharps="FC"),
    stresses=(1, 0.8, 0.86, 0.95, 0.8, 0.86),
    quaver=0.19,
    loudness=-25,
    verses=(
        Verse(vamp("D6 | D6", 6), (PICK, CANTER, DRONE)),
        Verse(WHOLE_ROUND, (RECORDER.high, RECORDER.second.high, PICK, CANTER)),
        Verse(COVERT + OPEN + COVERT + CLOSED, (LUTE, LUTE.second, Chords("1..5..", 0.45))),
        Verse(
            COVERT + OPEN + COVERT + CLOSED,
            (RECORDER.graced, LUTE.second, PICK, Drums("t..t..", 0.5, "t.t.t. TtTtA.")),
        ),
        Verse(WHOLE_ROUND, (SHAWM.graced, SHAWM.second, DRONE, STRUM, GALLOP)),
    ),
)

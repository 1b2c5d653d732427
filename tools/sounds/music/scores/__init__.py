"""The pieces, one to a file."""

from tools.sounds.music.scores import chronicle, duel, hunt, lists, realm, sky, title

PIECES = {
    score.PIECE.name: score.PIECE for score in (title, realm, lists, duel, hunt, sky, chronicle)
}

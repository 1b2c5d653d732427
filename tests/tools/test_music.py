"""The scores, and the shipped pieces as the game gets them: after decoding."""

import numpy as np
import pytest
import soundfile

from game.shell.music import DUCKED
from tools.sounds import __main__ as effects
from tools.sounds import dsp
from tools.sounds.dsp import RATE, frames
from tools.sounds.master import loudness
from tools.sounds.models import consort
from tools.sounds.music.__main__ import SHIPPED
from tools.sounds.music.notation import Mode, Note, read
from tools.sounds.music.performance import perform
from tools.sounds.music.players import RECORDER, Chords, Drone, Drums, Melody
from tools.sounds.music.score import Piece, Strain, Verse
from tools.sounds.music.scores import PIECES


@pytest.fixture(scope="module", params=PIECES)
def shipped(request):
    return PIECES[request.param], soundfile.read(SHIPPED / f"{request.param}.ogg")[0]


def spectrum(sound, size=1 << 16):
    heard = np.abs(np.fft.rfft(sound * np.hanning(len(sound)), size))
    return np.fft.rfftfreq(size, 1 / RATE)[1:], heard[1:]


def cents_out(piece, sound):
    """For each plain note of the tune that is long enough to measure: the peak nearest to it."""
    mono, begins, errors = sound.mean(axis=1), 0, []
    for strain, parts in piece.verses:
        for note in read(strain.tune, piece.metre):
            at, end = (begins + piece.time(strain, note.at + part) for part in (0, note.length))
            if end - at > 0.3 and not note.ornate:
                hertz, heard = spectrum(mono[frames(at + 0.07) : frames(end - 0.03)], 1 << 15)
                pitch = piece.mode.pitch(note.step + 7 * parts[0].octave, note.shift)
                cents = 1200 * np.log2(hertz / pitch)
                near = np.abs(cents) < 120
                errors.append(cents[near][heard[near].argmax()])
        begins += piece.seconds(strain)
    return np.abs(errors)


def test_a_line_is_read_with_its_octaves_rests_and_signs():
    assert read("C2 z ~_e | A,3 c'", 4) == [
        Note(0, 2, 0),
        Note(3, 1, 9, -1, ornate=True),
        Note(4, 3, -2),
        Note(7, 1, 14),
    ]


@pytest.mark.parametrize("bar", ["C2 D", "C2 D3", "C2 H D2"])
def test_a_bar_that_does_not_add_up_is_named(bar):
    with pytest.raises(ValueError, match=bar):
        read(f"C4 | {bar} | C4", 4)


def test_the_tuning_is_pythagorean_on_the_trumpets_d():
    scale = [Mode(sharps="F").pitch(step) / 293.664 for step in range(1, 9)]
    assert scale == pytest.approx([1, 9 / 8, 81 / 64, 4 / 3, 3 / 2, 27 / 16, 16 / 9, 2])
    assert Mode().pitch(2, -1) / 293.664 == pytest.approx(256 / 243)


def test_every_line_of_a_strain_is_as_long_as_its_tune():
    for piece in PIECES.values():
        for strain, _ in piece.verses:
            for line in (strain.second, strain.ground):
                assert line.count("|") + 1 == strain.bars, line
                read(line, piece.metre)


def test_each_instrument_has_its_own_voice():
    def played(instrument):
        tone = consort.Tone(0.05, 0.8, 440, 1)
        sound = instrument(np.random.default_rng(0), [tone])[frames(0.1) : frames(0.7)]
        hertz, heard = spectrum(sound)
        partials = [heard[np.abs(hertz - 440 * rank) < 20].max() for rank in range(1, 7)]
        early, late = sound.reshape(2, -1).std(axis=1)
        return 20 * np.log10(partials / partials[0]), late / early

    (pipe, pipe_held), (reed, reed_held) = played(consort.recorder), played(consort.shawm)
    assert pipe[1] < pipe[2] < -10
    assert reed[1:3].max() > 0 and reed.min() > -20
    assert min(pipe_held, reed_held) > 0.9 and played(consort.lute)[1] < 0.5


def test_a_performance_is_in_tune_and_as_long_as_its_score():
    strain = Strain("D2 ~E2 | F2 A2", "A,4 | D4", "D4 | D4")
    parts = (RECORDER, Chords("v.8^", 0.4), Drone("D,", 0.2), Drums("D.tx", 0.6, "tt"))
    piece = Piece("trial", Mode(), (1, 0.8, 0.9, 0.8), 0.25, (Verse(strain, parts),), -25)
    sound = perform(piece)
    assert len(sound) == frames(2)
    assert cents_out(piece, sound).max() < 10


def test_the_music_fits_its_budget():
    assert {path.stem for path in SHIPPED.iterdir()} == PIECES.keys()
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 5_000_000


def test_a_piece_plays_its_score_in_tune(shipped):
    piece, sound = shipped
    assert all(isinstance(parts[0], Melody) for _, parts in piece.verses[1:])
    assert len(sound) == frames(sum(piece.seconds(strain) for strain, _ in piece.verses))
    assert 45 < len(sound) / RATE < 90
    assert np.percentile(cents_out(piece, sound), 95) < 10


def test_a_piece_loops_with_no_click_and_no_hole(shipped):
    _, sound = shipped
    join = np.concatenate([sound[-frames(0.1) :], sound[: frames(0.1)]])
    middle = frames(0.1)
    seam = slice(middle - 16, middle + 16)
    assert np.abs(dsp.band(dsp.band(join, 6000), 6000)[seam]).max() < 0.002  # −54 dB
    before, after = join[middle - 1000 : middle].std(), join[middle : middle + 1000].std()
    assert 0.5 < after / before < 2


def test_a_piece_leaves_room_for_the_blows_and_ducks_under_the_stride(shipped):
    _, sound = shipped
    assert np.abs(sound).max() < 0.26
    centre = np.abs(sound).max(axis=1).argmax()
    loudest = np.roll(sound, RATE * 2 - centre, axis=0)[: RATE * 4]
    stride = soundfile.read(effects.SHIPPED / "stride.ogg")[0]
    assert loudness(DUCKED * loudest) < loudness(stride) - 15

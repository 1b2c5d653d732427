"""The shipped sounds, measured as the game gets them: after decoding."""

import inspect
from collections import Counter

import numpy as np
import pytest
import soundfile

from game.shell.sound import _LARGEST_HELD
from tools.sounds import __main__ as command
from tools.sounds import dsp
from tools.sounds.catalogue import SOUNDS
from tools.sounds.dsp import RATE, frames
from tools.sounds.master import loudness
from tools.sounds.models import voice
from tools.sounds.recipes import fanfares, field, hunt, sky, sword, yard

STEMS = [stem for sound in SOUNDS for stem in sound.stems]
VOICES = ("crowd", "cheer", "roar", "gasp", "groan", "boo")
IMPACTS = ("hit", "splinter", "fall", "shatter", "pierce")
TIMED = (
    *IMPACTS,
    *("hoof", "stride", "spur", "guard", "couch", "thrust", "perfect", "miss", "glance", "foul"),
    *("reel", "recover", "clatter", "dice", "seal", "menu", "quintain", "sandbag", "ring"),
)


@pytest.fixture(scope="module")
def shipped():
    return {path.stem: soundfile.read(path)[0] for path in command.SHIPPED.glob("*.ogg")}


def named(shipped, *prefixes):
    return {stem: sound for stem, sound in shipped.items() if stem.startswith(prefixes)}


def mono(sound):
    return sound.reshape(len(sound), -1).mean(axis=1)


def on_a_laptop(sound):
    return dsp.band(dsp.band(sound, 350), 350)


def power(sound, size=1 << 16):
    spectrum = np.fft.rfft(mono(sound) * np.hanning(len(sound)), size)
    return np.fft.rfftfreq(size, 1 / RATE), np.abs(spectrum) ** 2


def gallop(shipped, offset):
    steps = [(0.5 * stride + 0.09 * leg, leg) for stride in range(4) for leg in range(4)]
    return dsp.place((offset + at, shipped[f"hoof-{leg + 1}"]) for at, leg in steps)


def test_the_shipped_files_are_what_the_tool_builds(shipped, tmp_path):
    command.main([str(tmp_path / "new")])
    built = {path.stem: soundfile.read(path)[0] for path in (tmp_path / "new").iterdir()}
    assert built.keys() == shipped.keys()
    for stem, sound in built.items():
        assert sound.shape == shipped[stem].shape, stem
        # Another build of the encoder may differ by its own noise, which is up to 15%.
        assert np.std(sound - shipped[stem]) < 0.2 * np.std(sound), stem
        assert loudness(sound) == pytest.approx(loudness(shipped[stem]), abs=0.3), stem


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit, match="1"):
        command.main([str(tmp_path / "taken")])
    assert capsys.readouterr().err.startswith(f"{tmp_path / 'taken'}: ")


def test_the_set_fits_its_budget(shipped):
    assert sum(path.stat().st_size for path in command.SHIPPED.glob("*.ogg")) < 1_500_000
    budgets = {hunt: 7, sword: 4.5, sky: 13, field: 5, yard: 3, "the rest": 45}  # seconds
    lengths = Counter()
    for sound in SOUNDS:
        group = inspect.getmodule(sound.recipe)
        length = sum(len(shipped[stem]) for stem in sound.stems) / RATE
        lengths[group if group in budgets else "the rest"] += length
    assert all(lengths[group] < budget for group, budget in budgets.items())


def test_the_beat_is_small_enough_to_be_held_and_so_never_waits_for_the_decoder():
    for stem in ("stride", "spur-good", "spur-bad", "hoof-1", "hoof-2", "hoof-3", "hoof-4"):
        assert (command.SHIPPED / f"{stem}.ogg").stat().st_size <= _LARGEST_HELD, stem


def test_timed_cues_attack_within_three_milliseconds(shipped):
    for stem, sound in named(shipped, *TIMED).items():
        assert np.abs(sound[: frames(0.003)]).max() > 0.15 * np.abs(sound).max(), stem


@pytest.mark.parametrize(("stem", "seconds"), [("couch", 0.6), ("reel", 1.1)])
def test_a_cue_to_press_swells_to_its_very_end(shipped, stem, seconds):
    assert len(shipped[stem]) == frames(seconds)
    tenths = [part.std() for part in on_a_laptop(shipped[stem]).reshape(10, -1)]
    assert np.argmax(tenths) == 9
    assert tenths[9] > 2 * tenths[5]


def test_the_murmur_loops_without_a_click_or_a_dip(shipped):
    murmur = shipped["crowd"]
    turned = np.roll(murmur, len(murmur) // 2, axis=0)
    seam = slice(len(murmur) // 2 - 8, len(murmur) // 2 + 8)
    assert np.abs(np.diff(turned, axis=0)[seam]).max() < 4 * np.diff(murmur, axis=0).std()
    assert np.abs(dsp.band(turned, 8000)[seam]).max() < 0.001
    levels = 20 * np.log10([part.std() for part in np.array_split(turned, 25)])
    assert np.abs(levels - levels.mean()).max() < 3


@pytest.mark.parametrize("call", ["charge", "victory", "defeat", "draw", "title"])
def test_every_note_of_a_tune_is_a_harmonic_of_d(shipped, call):
    fanfare, sound = getattr(fanfares, call.upper()), shipped[f"trumpet-{call}"]
    low_d = 440 * 2 ** (-31 / 12)
    for (at, length), harmonic in zip(fanfare.notes, fanfare.parts[0], strict=True):
        hertz, heard = power(sound[frames(at + 0.025) : frames(at + length)])
        # The third overtone is clear of the drum, and measures finer than the first.
        cents = 1200 * np.log2(hertz[1:] / (3 * harmonic * low_d))
        near = np.abs(cents) < 50
        assert abs(cents[near][heard[1:][near].argmax()]) < 12, at


def test_impacts_are_loudest_and_the_murmur_and_menus_are_quiet(shipped):
    levels = {stem: loudness(sound) for stem, sound in shipped.items()}
    softest_impact = min(named(levels, *IMPACTS).values())
    assert all(levels[stem] < softest_impact for stem in levels if not stem.startswith(IMPACTS))
    assert max(named(levels, "crowd", "menu", "quill", "hoof").values()) < softest_impact - 10
    assert levels["crowd"] + 10 < levels["cheer"] < levels["roar"] - 2


def test_the_cues_stand_out_from_two_horses_and_the_crowd_on_small_speakers(shipped):
    din = dsp.mix(gallop(shipped, 0), gallop(shipped, 0.04), mono(shipped["crowd"]))
    floor = loudness(on_a_laptop(din))
    for stem in ("stride", "couch", "reel"):
        assert loudness(on_a_laptop(shipped[stem])) > floor + 8, stem


@pytest.mark.parametrize("size", [0.7, 1, 1.25])
def test_a_whisper_rings_at_its_vowels_formants_scaled_by_the_head(size):
    said = voice.Utterance({0: 1, 1: 1}, {0: 1}, {0: "eh"}, breath=1)
    hertz, heard = power(voice.cry(np.random.default_rng(0), voice.Throat(100, size), said))
    heard = np.convolve(heard, np.hanning(200), "same")
    for formant in size * np.array(voice.VOWELS["eh"]):
        near = np.abs(hertz / formant - 1) < 0.15
        assert hertz[near][heard[near].argmax()] == pytest.approx(formant, rel=0.05)

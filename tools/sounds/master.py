"""From a recipe's raw samples to a file: length, clean ends, loudness and encoding."""

from pathlib import Path

import numpy as np
import soundfile

from tools.sounds import dsp
from tools.sounds.dsp import Samples

RUMBLE = 40  # below this there is nothing to hear, only headroom to lose
CEILING = 0.5  # the mixer adds and clips, and two blows land at once
KNEE = 0.3  # samples below this pass the limiter untouched
LEAD_IN = 0.001  # Vorbis smears an attack backwards, and would start the file on a step
BLOCK = 8192  # libsndfile's Vorbis encoder crashes on one long write


def loudness(sound: Samples) -> float:
    """Decibels in the loudest tenth of a second, weighted roughly as the ear is.

    Stereo is averaged, since the mixer plays a mono sound through both speakers.
    """
    span = dsp.frames(0.1)
    heard = (dsp.band(sound, 100) + dsp.band(sound, 2000)).reshape(len(sound), -1)
    energy = np.cumsum(np.pad((heard**2).mean(axis=1), span))
    return float(10 * np.log10((energy[span:] - energy[:-span]).max() / span))


def trim(sound: Samples, seconds: float, release: float) -> Samples:
    """Cut or padded to length, starting and ending in silence."""
    t = dsp.clock(seconds)
    ends = dsp.curve(t, {0: 0, LEAD_IN: 1, seconds - release: 1, t[-1]: 0})
    padded = dsp.mix(dsp.after(LEAD_IN, sound), np.zeros((len(t), *sound.shape[1:])))
    faded: Samples = (padded[: len(t)].T * np.sin(ends * np.pi / 2) ** 2).T
    return faded


def wrap(sound: Samples, seconds: float) -> Samples:
    """A loop with no seam: whatever overruns is added to the start."""
    length = dsp.frames(seconds)
    return dsp.mix(*(sound[start : start + length] for start in range(0, len(sound), length)))


def _limit(sound: Samples) -> Samples:
    room = CEILING - KNEE
    clean = sound.clip(-KNEE, KNEE)
    limited: Samples = clean + room * np.tanh((sound - clean) / room)
    return limited


def level(sound: Samples, decibels: float) -> Samples:
    """Brought to a loudness, with its peaks rounded off under the ceiling."""
    sound = sound * 10 ** ((decibels - loudness(sound)) / 20)
    if np.abs(sound).max() > KNEE:
        for _ in range(3):  # wins back what the limiter takes
            sound = sound * 10 ** ((decibels - loudness(_limit(sound))) / 20)
    return _limit(sound)


def ship(path: Path, sound: Samples, compression: float) -> str:
    """Writes an OGG, and gives a line of its figures."""
    with (
        path.open("wb") as file,
        soundfile.SoundFile(file, "w", dsp.RATE, sound.ndim, compression_level=compression) as ogg,
    ):
        for start in range(0, len(sound), BLOCK):
            ogg.write(sound[start : start + BLOCK])
    seconds, peak = len(sound) / dsp.RATE, np.abs(sound).max()
    return f"{path.stem:16} {seconds:5.2f} s  {loudness(sound):5.1f} dB  peak {peak:.2f}"

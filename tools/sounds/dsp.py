"""Signals, envelopes, filters and mixing. Times are in seconds and pitches in hertz."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Samples = NDArray[np.float64]  # (frames,) when mono, (frames, 2) when stereo
Rng = np.random.Generator
Points = dict[float, float]  # time: value


def frames(seconds: float, rate: int = RATE) -> int:
    return round(seconds * rate)


def clock(seconds: float, rate: int = RATE) -> Samples:
    return np.arange(frames(seconds, rate), dtype=np.float64) / rate


def curve(t: Samples, points: Points) -> Samples:
    return np.interp(t, list(points), list(points.values()))


def decay(t: Samples, ring: float) -> Samples:
    """Falls by 60 dB in `ring` seconds."""
    return np.exp(-6.9 * t / ring)


def wander(rng: Rng, t: Samples, speed: float) -> Samples:
    """A random drift around zero, about one wide, that turns `speed` times a second."""
    knots = np.arange(t[-1] * speed + 2) / speed
    return np.interp(t, knots, rng.standard_normal(len(knots)))


def phase(pitch: Samples, rate: int = RATE) -> Samples:
    return np.cumsum(pitch) * (2 * np.pi / rate)


def buzz(pitch: Samples, brightness: Samples | float, rate: int = RATE) -> Samples:
    """Lips or vocal folds: all harmonics, falling by 1/e every `brightness` hertz."""
    angle = phase(pitch, rate)
    fall = np.exp(-pitch / brightness)
    # The closed form of the sum of fall**k * sin(k * angle), scaled to constant power.
    wave: Samples = np.sin(angle) * np.sqrt(1 - fall**2) / (1 - 2 * fall * np.cos(angle) + fall**2)
    return wave


def unit(sound: Samples) -> Samples:
    """Scaled to a peak of one, so that the gains in a recipe mean what they say."""
    return sound / float(np.abs(sound).max())


def _fft_size(length: int) -> int:
    return min(odd << (length // odd).bit_length() for odd in (1, 3, 5))


def band(sound: Samples, low: float = 0, high: float = np.inf) -> Samples:
    """Cuts 12 dB an octave outside the band. Causal, so that an attack stays where it is."""
    size = _fft_size(len(sound) + frames(0.1))
    hertz = np.fft.rfftfreq(size, 1 / RATE).clip(1e-6)
    below, above = low / (1j * hertz), 1j * (hertz / high)
    response = 1 / ((1 + 1.414 * below + below**2) * (1 + 1.414 * above + above**2))
    return np.fft.irfft(np.fft.rfft(sound.T, size) * response, size).T[: len(sound)]


def convolve(sound: Samples, response: Samples) -> Samples:
    length = len(sound) + len(response) - 1
    size = _fft_size(length)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)[:length]


def sweep(
    sound: Samples, gain: Callable[[Samples, Samples], Samples], rate: int = RATE, hop: int = 128
) -> Samples:
    """A filter that moves: `gain` takes a column of times and a row of frequencies."""
    blocks = np.pad(sound, (hop, hop + -len(sound) % hop)).reshape(-1, hop)
    window = np.sin(np.pi * (np.arange(2 * hop) + 0.5) / (2 * hop))
    spectra = np.fft.rfft(np.hstack([blocks[:-1], blocks[1:]]) * window)
    times = np.arange(len(spectra), dtype=np.float64)[:, None] * hop / rate
    hertz = np.linspace(1, rate / 2, hop + 1)
    shaped = np.fft.irfft(spectra * gain(times, hertz)) * window
    return (shaped[:-1, hop:] + shaped[1:, :hop]).ravel()[: len(sound)]


def upsample(sound: Samples, factor: int) -> Samples:
    size = _fft_size(len(sound))
    spectrum = np.fft.rfft(sound, size, axis=0)
    return np.fft.irfft(spectrum, size * factor, axis=0)[: len(sound) * factor] * factor


def place(parts: Iterable[tuple[float, Samples]], rate: int = RATE) -> Samples:
    """Adds sounds together, each starting at its own time."""
    starts = [(frames(at, rate), sound) for at, sound in parts]
    length = max(start + len(sound) for start, sound in starts)
    total = np.zeros((length, *starts[0][1].shape[1:]))
    for start, sound in starts:
        total[start : start + len(sound)] += sound
    return total


def mix(*sounds: Samples) -> Samples:
    return place((0, sound) for sound in sounds)


def after(seconds: float, sound: Samples) -> Samples:
    return place([(seconds, sound)])


def pan(sound: Samples, side: float) -> Samples:
    """Mono to stereo at constant power: −1 is left and 1 is right."""
    angle = (side + 1) * np.pi / 4
    return np.outer(sound, [np.cos(angle), np.sin(angle)])

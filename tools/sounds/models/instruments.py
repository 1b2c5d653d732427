"""Instruments. Each plays one note: generator, pitch, seconds."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples
from tools.sounds.models.solids import board, burst, modes

KEY = 73.416  # D2: every tuned sound is a harmonic of it, so that any two agree


def trumpet(rng: Rng, pitch: float, seconds: float, force: float = 1) -> Samples:
    """Brass grows brighter with the breath, so a note opens as it swells and dulls as it dies."""
    t = dsp.clock(seconds + 0.05)
    tongue = dsp.curve(t, {0: 0, 0.004: 0.35, 0.02: 0.55, 0.045: 1, 0.12: 0.88})
    swell = dsp.curve(t, {0.15: 1, 0.7: 1.18}) * dsp.curve(t - seconds, {-0.025: 1, 0.05: 0})
    unsteady = 0.06 * dsp.wander(rng, t, 9) + 0.025 * dsp.wander(rng, t, 70)
    breath = force * tongue * swell * (1 + unsteady)
    # The lips start flat and rough, and lock on to the tube within a few hundredths of a second.
    settling = np.exp(-t / 0.016) * (-0.045 + 0.03 * dsp.wander(rng, t, 400))
    drift = 0.002 * dsp.wander(rng, t, 14) + 0.003 * dsp.wander(rng, t, 180)
    drift += rng.uniform(-0.002, 0.002)  # players in perfect tune would fuse into an organ
    lips = dsp.buzz(pitch * (1 + settling + drift), 400 + 2200 * breath**3)
    hiss = 0.012 * rng.standard_normal(len(t))
    # The bell lets out the high harmonics and holds in the low.
    return dsp.band(dsp.band((lips + hiss) * breath, 500), 1100, 3500)


def lute(rng: Rng, pitch: float, seconds: float) -> Samples:
    """A course of two gut strings, plucked near the bridge and heard through the belly."""
    harmonics = np.arange(1, 17)
    gains = np.sin(np.pi * harmonics * 0.17) / harmonics**1.15
    strings = (
        modes(pitch * tuning * harmonics, gains, 1.6 * seconds / harmonics**0.6)
        for tuning in (0.999, 1.001)
    )
    plucked = dsp.unit(dsp.mix(*strings, 0.4 * burst(rng, 200, 2500, 0.025)))
    belly = dsp.unit(dsp.convolve(plucked, board(rng, 130, 0.15)))
    return dsp.unit(dsp.mix(plucked, 0.7 * belly))


def drum(rng: Rng, pitch: float, seconds: float) -> Samples:
    """A small kettledrum."""
    ratios = np.array([1, 1.5, 1.98, 2.44, 2.9, 3.4])
    skin = modes(pitch * ratios, 1 / ratios, seconds / ratios**0.7)
    return dsp.unit(dsp.mix(skin, 0.6 * burst(rng, 120, 1800, 0.07)))

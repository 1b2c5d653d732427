"""Moving air, and the open ground that every sound crosses."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples


def rush(rng: Rng, level: Points, centre: Points, octaves: float = 0.6) -> Samples:
    """Turbulence in a band that follows `centre`. It lasts as long as `level` does."""
    t = dsp.clock(max(level))

    def gain(times: Samples, hertz: Samples) -> Samples:
        middle = dsp.curve(times, centre)
        return 1 / ((1 + (np.log2(hertz / middle) / octaves) ** 2) ** 2 * np.sqrt(hertz + middle))

    air = dsp.sweep(rng.standard_normal(len(t)), gain, hop=256)
    return dsp.unit(air * dsp.curve(t, level) ** 2)


def outdoors(rng: Rng, sound: Samples, wet: float = 0.15, ring: float = 0.6) -> Samples:
    """Adds dull slaps off the stands and the wall, and a thin scatter between them."""
    if sound.ndim == 2:
        return np.column_stack([outdoors(rng, side, wet, ring) for side in sound.T])
    t = dsp.clock(ring)
    echoes = rng.standard_normal(len(t)) * dsp.decay(t, ring) * dsp.curve(t, {0.01: 0, 0.03: 1})
    echoes /= np.linalg.norm(echoes)
    for delay, strength in ((0.075, 0.6), (0.16, 0.3)):
        echoes[dsp.frames(delay * rng.uniform(0.9, 1.1))] += strength
    return dsp.mix(sound, wet * dsp.convolve(sound, dsp.band(echoes, 200, 3800)))

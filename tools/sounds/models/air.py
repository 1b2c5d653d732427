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


def outdoors(rng: Rng, sound: Samples, wet: float = 0.5, ring: float = 0.7) -> Samples:
    """Adds the scatter off the ground and the tilt, and then off the stands, dulled by distance."""
    if sound.ndim == 2:
        return np.column_stack([outdoors(rng, side, wet, ring) for side in sound.T])
    t = dsp.clock(ring)

    def fading(times: Samples, hertz: Samples) -> Samples:
        far = dsp.decay(times * (1 + hertz / 7000), ring)
        return (far + 3 * dsp.decay(times, 0.06)) / np.hypot(1, hertz / 4000)

    echoes = dsp.band(dsp.sweep(rng.standard_normal(len(t)), fading), 120) * (t > 0.003)
    return dsp.mix(sound, wet * dsp.convolve(sound, echoes / np.sqrt(np.sum(echoes**2))))

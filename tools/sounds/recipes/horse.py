"""The horse and its harness."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY
from tools.sounds.models.solids import bell, board, burst, grit, jingle, leather, modes, steel, thud
from tools.sounds.models.voice import Throat, Utterance, cry


def _clop(rng: Rng, pitch: float) -> Samples:
    """A hoof is a cup of horn, and rings hollow for the moment that it is on the ground."""
    ratios = np.cumprod(np.append(1, rng.uniform(1.15, 1.5, 6)))
    horn = modes(pitch * ratios, rng.uniform(0.3, 1, 7) / ratios**1.2, 0.045 / ratios**0.5)
    return mix(horn, 0.3 * burst(rng, pitch, 3 * pitch, 0.02))


def hoof(rng: Rng) -> Samples:
    """Sixteen of these sound every second, so they are dry and leave the treble to the stride."""
    size = rng.uniform(0.88, 1.14)
    return mix(
        1.1 * thud(rng, 88 * size, 0.13),
        1.3 * dsp.unit(dsp.band(_clop(rng, 750 * size), high=1000)),
        after(rng.uniform(0.009, 0.016), 0.3 * burst(rng, 250, 900, 0.05)),  # the toe follows
        0.04 * grit(rng, {0: 1, 0.11: 0}, 2500, 900, 3500),
    )


def stride(rng: Rng) -> Samples:
    """The beat to spur on: a harder, brighter hoof, and the harness with it."""
    beat = mix(_clop(rng, 1000), 0.8 * _clop(rng, 520), 0.3 * thud(rng, 100, 0.15))
    return mix(beat, 0.2 * jingle(rng, 0.05, 5, 0.3))


def spur_good(rng: Rng) -> Samples:
    """The rowel rings clean and the horse surges."""
    return mix(
        bell(rng, KEY * 24, 0.3),
        0.4 * jingle(rng, 0.04, 5),
        0.4 * rush(rng, {0: 0.5, 0.06: 1, 0.22: 0}, {0: 600, 0.2: 1700}),
    )


def spur_bad(rng: Rng) -> Samples:
    """A boot scuffs the saddle."""
    return mix(
        dsp.band(board(rng, 280, 0.13), high=1300),
        0.45 * steel(rng, 640, 0.1),
        after(0.02, 0.45 * dsp.band(leather(rng, 0.13), high=1500)),
    )


def skid(rng: Rng) -> Samples:
    """Four hooves dig in, and plough up earth and stones in fits."""
    slide = {0: 0.4, 0.15: 1, 0.42: 0.85, 0.7: 0}
    earth = mix(
        0.5 * rush(rng, slide, {0: 1200, 0.7: 500}, 1.5),
        grit(rng, slide, 1400, 600, 4000),
        0.4 * grit(rng, slide, 300, 90, 420),
    )
    return mix(
        dsp.place((at, gain * hoof(rng)) for at, gain in ((0, 0.3), (0.07, 0.25), (0.53, 0.15))),
        earth * np.exp(0.4 * dsp.wander(rng, dsp.clock(0.7), 30)),
        after(0.05, 0.1 * jingle(rng, 0.4)),
    )


def neigh(rng: Rng) -> Samples:
    """A squeal that breaks into a falling, slowing shake, on two unrelated pitches at once."""
    t = np.linspace(0, 1.15, 400)
    beats = 13 * t - 1.8 * t**2 + 0.12 * dsp.wander(rng, t, 8)
    shake = np.sin(2 * np.pi * beats) * dsp.curve(t, {0.14: 0.1, 0.36: 1})
    level = dsp.curve(t, {0: 0, 0.05: 0.8, 0.2: 1, 0.6: 0.8, 1.0: 0.4, 1.15: 0})
    level *= 0.55 + 0.45 * shake
    tune = dsp.curve(t, {0: 0.7, 0.05: 1, 0.2: 1.12, 0.45: 1, 0.8: 0.75, 1.15: 0.5})
    tune *= 1 + 0.13 * shake
    mouth = {0: "eh", 0.25: "aa", 0.6: "eh", 1.1: "uh"}

    def folds(pitch: float, share: Samples, rough: float) -> Samples:
        loud, high = (dict(zip(t, values, strict=True)) for values in (level * share, tune))
        return cry(rng, Throat(pitch, 0.95), Utterance(loud, high, mouth, 3000, 0.15, rough))

    squeal = folds(1250, dsp.curve(t, {0.6: 1, 1.1: 0.15}), 0.1)
    chest = folds(440, dsp.curve(t, {0.1: 0.25, 0.7: 1}), 0.3)
    return outdoors(rng, mix(dsp.band(squeal, 900), 0.4 * chest))


def snort(rng: Rng) -> Samples:
    """A blast down a long nose, which sets the two nostrils flapping, each at its own pace."""
    level = {0: 0, 0.09: 1, 0.25: 0.8, 0.42: 0}
    blast = Utterance(level, {0: 1.25, 0.42: 0.75}, {0: "uh", 0.42: "aw"}, 900, 0.65, 0.5)
    nostrils = mix(*(cry(rng, Throat(pitch, 0.7), blast) for pitch in (33, 41)))
    air = rush(rng, level, {0: 2200, 0.3: 1200}, 1.4)
    return outdoors(rng, mix(nostrils, 0.5 * air), wet=0.25)

"""The horse and its harness."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY
from tools.sounds.models.solids import bell, board, burst, grit, jingle, leather, steel, thud
from tools.sounds.models.voice import Throat, Utterance, cry


def hoof(rng: Rng) -> Samples:
    """Sixteen of these sound every second, so they are dull and leave the treble to the stride."""
    size = rng.uniform(0.88, 1.14)
    return mix(
        thud(rng, 88 * size, 0.13),
        1.3 * dsp.unit(dsp.band(board(rng, 340 * size, 0.075), high=1000)),
        after(rng.uniform(0.009, 0.016), 0.3 * burst(rng, 250, 900, 0.05)),  # the toe follows
        0.07 * grit(rng, {0: 1, 0.11: 0}, 2500, 900, 3500),
    )


def stride(rng: Rng) -> Samples:
    return mix(
        0.7 * thud(rng, 100, 0.17),
        board(rng, 520, 0.11),
        0.7 * dsp.band(jingle(rng, 0.06, ring=0.26), high=6000),
    )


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
        0.45 * steel(rng, 640, 0.1, 8),
        after(0.02, 0.45 * dsp.band(leather(rng, 0.13), high=1500)),
    )


def skid(rng: Rng) -> Samples:
    slide = {0: 0.5, 0.1: 1, 0.4: 0.8, 0.7: 0}
    return mix(
        dsp.place((at, gain * hoof(rng)) for at, gain in ((0, 0.8), (0.07, 0.6), (0.53, 0.3))),
        0.6 * rush(rng, slide, {0: 1500, 0.7: 450}, 1.3),
        0.6 * grit(rng, slide, 1400, 700, 5000),
        0.5 * grit(rng, slide, 160, 90, 420),
        after(0.05, 0.2 * jingle(rng, 0.4)),
        after(0.15, 0.2 * leather(rng, 0.3)),
    )


def neigh(rng: Rng) -> Samples:
    """A squeal that breaks into a falling, slowing shake, on two unrelated pitches at once."""
    t = np.linspace(0, 1.15, 400)
    shake = np.sin(2 * np.pi * (13 * t - 2 * t**2)) * dsp.curve(t, {0.14: 0.1, 0.36: 1})
    level = dsp.curve(t, {0: 0, 0.05: 0.8, 0.2: 1, 0.6: 0.8, 1.0: 0.4, 1.15: 0})
    level *= 0.6 + 0.4 * shake
    tune = dsp.curve(t, {0: 0.6, 0.07: 1, 0.2: 1.12, 0.45: 0.95, 0.8: 0.62, 1.15: 0.36})
    tune *= 1 + 0.13 * shake
    mouth = {0: "uh", 0.1: "ah", 0.25: "uh", 0.6: "aa", 1.1: "uh"}

    def folds(pitch: float, share: Samples) -> Samples:
        loud, high = (dict(zip(t, values, strict=True)) for values in (level * share, tune))
        return cry(rng, Throat(pitch, 1.05), Utterance(loud, high, mouth, 1400, 0.3))

    squeal = folds(1150, dsp.curve(t, {0.5: 1, 1.1: 0.15}))
    chest = folds(440, dsp.curve(t, {0.1: 0.25, 0.7: 1}))
    return outdoors(rng, mix(dsp.band(squeal, 700), 0.5 * chest))


def snort(rng: Rng) -> Samples:
    """A blast of air that sets the nostrils flapping."""
    air = rush(rng, {0: 0.3, 0.03: 1, 0.2: 0.8, 0.44: 0}, {0: 1300, 0.1: 800, 0.44: 520}, 1.2)
    t = dsp.clock(0.44)
    flap = (0.5 + 0.5 * np.sin(dsp.phase(dsp.curve(t, {0: 46, 0.44: 27})))) ** 3
    depth = dsp.curve(t, {0.02: 0.2, 0.1: 0.88})
    nostrils = dsp.unit(dsp.band(flap, 90, 400)) * dsp.curve(t, {0: 0, 0.1: 1, 0.42: 0})
    return mix(air * (1 - depth + depth * flap), 0.15 * nostrils)

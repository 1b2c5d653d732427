"""The hunt: horn, hounds and quarry, and a rider's blunders."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY
from tools.sounds.models.solids import burst, grit, shower, stick, thud
from tools.sounds.models.voice import Throat, Utterance, cry


def _mote(rng: Rng, harmonic: int, seconds: float) -> Samples:
    """One note of an ox horn: dull and breathy, scooped up to and dropped from."""
    t = dsp.clock(seconds)
    breath = dsp.curve(t, {0: 0, 0.025: 1, seconds - 0.05: 0.9, seconds: 0})
    bend = dsp.curve(t, {0: 0.9, 0.045: 1, seconds - 0.05: 1, seconds: 0.95})
    pitch = KEY * harmonic * bend * (1 + 0.003 * dsp.wander(rng, t, 12))
    lips = dsp.buzz(pitch, 250 + 600 * breath**2) + 0.03 * rng.standard_normal(len(t))
    return dsp.band(lips * breath, 300, 2600)


def _call(rng: Rng, *motes: tuple[float, int, float]) -> Samples:
    blown = dsp.place((at, _mote(rng, harmonic, seconds)) for at, harmonic, seconds in motes)
    return outdoors(rng, blown, wet=0.45, ring=0.8)


def horn_found(rng: Rng) -> Samples:
    return _call(rng, (0, 4, 0.13), (0.15, 4, 0.13), (0.3, 6, 0.55))


def horn_mort(rng: Rng) -> Samples:
    return _call(rng, (0, 6, 0.5), (0.54, 5, 0.17), (0.74, 4, 0.62))


def hound(rng: Rng) -> Samples:
    level = {0: 0, 0.012: 1, 0.09: 0.8, 0.2: 0}
    tune = {0: 0.75, 0.035: 1.2, 0.1: 1.05, 0.2: 0.62}
    said = Utterance(level, tune, {0: "oh", 0.04: "ah", 0.18: "oo"}, 1300, 0.4)
    return outdoors(rng, cry(rng, Throat(rng.uniform(300, 440), 1.05), said), wet=0.25)


def yelp(rng: Rng) -> Samples:
    level, tune = {0: 0, 0.01: 1, 0.08: 0.7, 0.2: 0}, {0: 0.9, 0.03: 1.25, 0.2: 0.72}
    said = Utterance(level, tune, {0: "eh", 0.05: "aa", 0.2: "uh"}, 1400, 0.15)
    return cry(rng, Throat(880, 1.25), said)


def sniff(rng: Rng) -> Samples:
    breaths = (rush(rng, {0: 0, 0.04: 1, 0.065: 0}, {0: 1500, 0.065: 3000}) for _ in range(3))
    return dsp.place(zip((0, 0.09, 0.18), breaths, strict=True))


def _roar(rng: Rng, throat: Throat, said: Utterance, flutter: float) -> Samples:
    """A loose throat flaps, so many times a second."""
    voice = cry(rng, throat, said)
    t = np.arange(len(voice)) / dsp.RATE
    flap = np.sin(dsp.phase(flutter * (1 + 0.2 * dsp.wander(rng, t, 20))))
    return outdoors(rng, voice * (0.62 + 0.38 * flap))


def bell(rng: Rng) -> Samples:
    """As a stag does."""
    level, tune = {0: 0, 0.08: 0.9, 0.35: 1, 0.62: 0}, {0: 0.7, 0.18: 1.1, 0.42: 1, 0.62: 0.6}
    said = Utterance(level, tune, {0: "oo", 0.2: "aw", 0.6: "oh"}, 1200, 0.3)
    return _roar(rng, Throat(135, 0.75), said, 48)


def growl(rng: Rng) -> Samples:
    level, tune = {0: 0, 0.08: 0.7, 0.34: 1, 0.55: 0}, {0: 0.85, 0.34: 1.2, 0.55: 0.8}
    said = Utterance(level, tune, {0: "oh", 0.32: "ah", 0.55: "uh"}, 1100, 0.55)
    return _roar(rng, Throat(82, 0.8), said, 29)


def grunt(rng: Rng) -> Samples:
    level = {0: 0, 0.015: 1.0, 0.11: 0, 0.16: 0, 0.18: 1, 0.33: 0}
    said = Utterance(
        level, {0: 1.2, 0.11: 0.7, 0.17: 1.4, 0.33: 0.7}, {0: "uh", 0.33: "oh"}, 1000, 0.35
    )
    return _roar(rng, Throat(74, 0.9), said, 38)


def splash(rng: Rng) -> Samples:
    spray = rush(rng, {0: 0.7, 0.04: 1, 0.38: 0}, {0: 900, 0.1: 2600, 0.38: 3600}, 1.3)
    drops = grit(rng, {0: 0.4, 0.15: 1, 0.36: 0}, 160, 900, 2800)
    return mix(0.6 * thud(rng, 150, 0.12), spray, 0.5 * drops)


def crash(rng: Rng) -> Samples:
    """Through dead wood and leaves."""
    twigs = shower(rng, stick, 7, 0.18, (500, 1700), 0.05)
    leaves = grit(rng, {0: 1, 0.32: 0}, 3000, 1800, 7000)
    return mix(
        thud(rng, 115, 0.16),
        0.8 * twigs,
        after(0.01, 0.4 * leaves),
        0.4 * burst(rng, 400, 3000, 0.03),
    )

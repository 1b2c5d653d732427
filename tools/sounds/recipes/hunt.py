"""The hunt: horn, hounds and quarry, and a rider's blunders."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY
from tools.sounds.models.solids import fracture, grit, shower, thud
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
    return outdoors(rng, blown, wet=0.9, ring=0.8)


def horn_found(rng: Rng) -> Samples:
    return _call(rng, (0, 4, 0.13), (0.15, 4, 0.13), (0.3, 6, 0.55))


def horn_mort(rng: Rng) -> Samples:
    return _call(rng, (0, 6, 0.5), (0.54, 5, 0.17), (0.74, 4, 0.62))


def hound(rng: Rng) -> Samples:
    """A bark is over in a tenth of a second: the jaw drops, and the folds are driven to chaos."""
    level = {0: 0, 0.015: 0.8, 0.04: 1, 0.09: 0.6, 0.16: 0}
    tune = {0: 0.7, 0.03: 1.1, 0.07: 1.05, 0.16: 0.65}
    said = Utterance(level, tune, {0: "oo", 0.035: "aa", 0.09: "ah", 0.16: "oo"}, 1500, 0.25, 0.6)
    return outdoors(rng, cry(rng, Throat(rng.uniform(420, 540), 1.05), said), wet=0.4)


def yelp(rng: Rng) -> Samples:
    level, tune = {0: 0, 0.015: 1, 0.08: 0.7, 0.17: 0}, {0: 0.85, 0.03: 1.2, 0.09: 1.15, 0.17: 0.8}
    said = Utterance(level, tune, {0: "eh", 0.05: "aa", 0.17: "uh"}, 2000, 0.1, 0.25)
    return outdoors(rng, cry(rng, Throat(1000, 1.25), said))


def sniff(rng: Rng) -> Samples:
    breaths = (rush(rng, {0: 0, 0.04: 1, 0.065: 0}, {0: 1500, 0.065: 3000}) for _ in range(3))
    return dsp.place(zip((0, 0.09, 0.18), breaths, strict=True))


def bell(rng: Rng) -> Samples:
    """As a stag does."""
    level, tune = {0: 0, 0.08: 0.9, 0.35: 1, 0.62: 0}, {0: 0.7, 0.18: 1.1, 0.42: 1, 0.62: 0.6}
    said = Utterance(level, tune, {0: "oo", 0.2: "ah", 0.6: "oh"}, 1500, 0.2, 0.5)
    return outdoors(rng, cry(rng, Throat(135, 0.65), said))


def growl(rng: Rng) -> Samples:
    """Slack folds, which let through more air than tone."""
    level, tune = {0: 0, 0.08: 0.7, 0.34: 1, 0.55: 0}, {0: 0.85, 0.34: 1.2, 0.55: 0.8}
    said = Utterance(level, tune, {0: "oh", 0.32: "ah", 0.55: "uh"}, 500, 0.7, 0.7)
    return outdoors(rng, cry(rng, Throat(82, 0.8), said))


def grunt(rng: Rng) -> Samples:
    level = {0: 0, 0.035: 1.0, 0.11: 0, 0.16: 0, 0.2: 1, 0.33: 0}
    tune = {0: 1.2, 0.11: 0.7, 0.17: 1.4, 0.33: 0.7}
    said = Utterance(level, tune, {0: "oh", 0.2: "uh", 0.33: "oh"}, 900, 0.15, 0.5)
    return outdoors(rng, cry(rng, Throat(75, 0.8), said))


def _bubble(rng: Rng, pitch: float, ring: float) -> Samples:
    """Water is heard by the air that it traps. A bubble's note climbs as it nears the surface."""
    t = dsp.clock(ring * np.sqrt(1000 / pitch))
    return np.sin(dsp.phase(pitch * (1 + rng.uniform(0.1, 0.6) * t / t[-1]))) * dsp.decay(t, t[-1])


def splash(rng: Rng) -> Samples:
    spray = rush(rng, {0: 0.7, 0.04: 1, 0.38: 0.2}, {0: 900, 0.1: 2600, 0.38: 3600}, 1.3)
    bubbles = shower(rng, _bubble, 140, 0.36, (350, 6000), 0.05)
    return outdoors(rng, mix(0.3 * thud(rng, 150, 0.1), 0.4 * spray, after(0.02, bubbles)))


def crash(rng: Rng) -> Samples:
    """Through dead wood and leaves."""
    twigs = fracture(rng, {0: 1, 0.3: 0.3}, 50, 900)
    leaves = grit(rng, {0: 0.6, 0.08: 1, 0.34: 0.3}, 3000, 1800, 7000)
    return outdoors(rng, mix(0.4 * thud(rng, 115, 0.16), twigs, 0.4 * leaves))

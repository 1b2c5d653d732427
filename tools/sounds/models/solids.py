"""Struck and rubbed things, as sums of decaying modes and showers of grains. All peak at one."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples

Body = Callable[[Rng, float, float], Samples]  # generator, lowest mode, seconds of ring

BAR = np.array([1, 2.756, 5.404, 8.933, 13.34, 18.64])  # bending modes of a free bar
HIGHEST_MODE = 15_000


def modes(pitches: ArrayLike, gains: ArrayLike, rings: ArrayLike) -> Samples:
    """A body set ringing at time zero."""
    table = np.column_stack(np.broadcast_arrays(pitches, gains, rings))
    t = dsp.clock(table[:, 2].max())
    total = np.zeros(len(t))
    for pitch, gain, ring in table[table[:, 0] < HIGHEST_MODE]:
        heard = t[: dsp.frames(ring)]
        total[: len(heard)] += gain * np.sin(2 * np.pi * pitch * heard) * dsp.decay(heard, ring)
    return dsp.unit(total)


def burst(rng: Rng, low: float, high: float, ring: float) -> Samples:
    """The noise of contact."""
    t = dsp.clock(ring)
    return dsp.unit(dsp.band(rng.standard_normal(len(t)), low, high) * dsp.decay(t, ring))


def steel(rng: Rng, pitch: float, ring: float, count: int = 28) -> Samples:
    """A beaten plate: crowded modes in no harmony, the high ones dying first."""
    ratios = np.cumsum(np.append(1, rng.uniform(0.15, 0.75, count - 1)))
    gains = rng.uniform(0.3, 1, count) * rng.choice([-1, 1], count) / ratios**0.35
    return modes(pitch * ratios, gains, ring * rng.uniform(0.6, 1, count) / ratios**0.4)


def bell(rng: Rng, pitch: float, ring: float) -> Samples:
    """A dome. It is never quite round, so each mode is a pair that beats."""
    ratios = np.repeat([1, 2.0, 2.99, 4.17, 5.43, 6.79, 8.21], 2)
    split = np.tile([0, 1], 7) * rng.uniform(3, 9, 14)
    return modes(pitch * ratios + split, np.tile([1, 0.45], 7) / ratios, ring / ratios**0.55)


def stick(rng: Rng, pitch: float, ring: float) -> Samples:
    """A length of ash: the modes of a bar, soon damped."""
    ratios = BAR * rng.uniform(0.97, 1.03, len(BAR))
    return modes(pitch * ratios, rng.uniform(0.5, 1, len(BAR)) / BAR**0.3, ring / BAR**0.55)


def board(rng: Rng, pitch: float, ring: float) -> Samples:
    """A plank, a shield or a table top."""
    ratios = np.cumprod(np.append(1, rng.uniform(1.12, 1.4, 13)))
    gains = rng.uniform(0.5, 1, 14) * rng.choice([-1, 1], 14) / ratios**0.4
    knock = burst(rng, pitch * 2, pitch * 14, ring / 5)
    return dsp.unit(dsp.mix(modes(pitch * ratios, gains, ring / ratios**0.6), 0.4 * knock))


def thud(rng: Rng, pitch: float, ring: float) -> Samples:
    """Weight meeting something soft. The noise above it is what small speakers can play."""
    t = dsp.clock(ring)
    weight = np.sin(dsp.phase(pitch * (1 + 1.2 * np.exp(-t / 0.012)))) * dsp.decay(t, ring)
    return dsp.unit(dsp.mix(weight, 0.8 * burst(rng, pitch * 1.8, pitch * 6, ring * 0.7)))


def shower(
    rng: Rng, body: Body, count: int, seconds: float, pitches: tuple[float, float], ring: float
) -> Samples:
    """Many small bodies, the first at once, and then fewer and fainter."""
    shares = np.append(0, rng.random(count - 1) ** 1.7)
    strengths = np.append(1, rng.uniform(0.25, 1, count - 1)) * (1 - 0.85 * shares)
    sizes = rng.permutation(np.geomspace(*pitches, count))
    pieces = zip(shares, strengths, sizes, strict=True)
    return dsp.unit(
        dsp.place((share * seconds, gain * body(rng, size, ring)) for share, gain, size in pieces)
    )


def grit(rng: Rng, level: Points, grains: float, low: float, high: float) -> Samples:
    """Sand, fibres or parchment: so many `grains` a second, a few much louder than the rest."""
    t = dsp.clock(max(level))
    clicks = (rng.random(len(t)) < grains / dsp.RATE) * rng.laplace(size=len(t))
    return dsp.unit(dsp.band(clicks * dsp.curve(t, level) ** 2, low, high))


def rub(rng: Rng, level: Points, slips: Points, body: Samples) -> Samples:
    """Sticking and slipping, so many times a second, which rings `body`: a creak or a scrape."""
    t = dsp.clock(max(level))
    rate = dsp.curve(t, slips) * np.exp(0.15 * dsp.wander(rng, t, 120))
    slipped = np.diff(dsp.phase(rate) // (2 * np.pi), prepend=-1)
    force = slipped * rng.uniform(0.4, 1, len(t)) * dsp.curve(t, level)
    return dsp.unit(dsp.convolve(force, body))


def jingle(rng: Rng, seconds: float, count: int = 9, ring: float = 0.13) -> Samples:
    """Buckles, mail and harness bells."""
    return shower(rng, partial(steel, count=5), count, seconds, (2300, 4600), ring)


def leather(rng: Rng, seconds: float) -> Samples:
    """A strap taking the strain."""
    level = {0: 0.3, seconds * 0.4: 1, seconds: 0}
    creak = rub(rng, level, {0: 70, seconds: 190}, board(rng, 480, 0.014))
    return dsp.unit(dsp.band(creak, high=2400))

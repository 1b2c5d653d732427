"""Struck and rubbed things, as sums of decaying modes and showers of grains. All peak at one."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples

Body = Callable[[Rng, float, float], Samples]  # generator, lowest mode, seconds of ring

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


def _struck(rng: Rng, pitches: Samples, gains: Samples, ring: float, loss: float) -> Samples:
    """Hundreds of modes at the cost of one. The higher die sooner, by the power `loss` of pitch."""
    size = 1 << dsp.frames(max(ring, 0.02)).bit_length()
    spectrum = np.zeros(size // 2 + 1, complex)
    shapes = rng.standard_normal(len(pitches)) * np.exp(2j * np.pi * rng.random(len(pitches)))
    np.add.at(spectrum, (pitches * size / dsp.RATE).round().astype(int), gains * shapes)

    def dying(times: Samples, hertz: Samples) -> Samples:
        return dsp.decay(times * (hertz / pitches[0]).clip(1) ** loss, ring)

    return dsp.unit(dsp.sweep(np.fft.irfft(spectrum)[: dsp.frames(ring)], dying))


def _plate(rng: Rng, pitch: float, spacing: float) -> Samples:
    """A plate has as many modes in each kilohertz as in the last, to the top of hearing."""
    gaps = spacing * pitch * rng.rayleigh(0.8, int(HIGHEST_MODE / (spacing * pitch)))
    pitches = np.cumsum(np.append(pitch, gaps))
    return pitches[pitches < HIGHEST_MODE]


def steel(rng: Rng, pitch: float, ring: float) -> Samples:
    """A beaten plate."""
    pitches = _plate(rng, pitch, 0.16)
    return _struck(rng, pitches, 1 / np.hypot(1, pitches / min(6 * pitch, 5000)), ring, 0.3)


def bell(rng: Rng, pitch: float, ring: float) -> Samples:
    """A dome. It is never quite round, so each mode is a pair that beats."""
    ratios = np.repeat([1, 2.0, 2.99, 4.17, 5.43, 6.79, 8.21], 2)
    split = np.tile([0, 1], 7) * rng.uniform(3, 9, 14)
    return modes(pitch * ratios + split, np.tile([1, 0.45], 7) / ratios, ring / ratios**0.55)


def stick(rng: Rng, pitch: float, ring: float) -> Samples:
    """A rough length of ash. It bends both ways and twists, so it has no one note."""
    pitches = _plate(rng, pitch, 0.4)
    return _struck(rng, pitches, 1 / np.hypot(1, pitches / (5 * pitch)), ring, 0.6)


def board(rng: Rng, pitch: float, ring: float) -> Samples:
    """A plank, a shield or a table top."""
    pitches = _plate(rng, pitch, 0.15)
    return _struck(rng, pitches, 1 / (1 + (pitches / (4 * pitch)) ** 1.5), ring, 0.5)


def thud(rng: Rng, pitch: float, ring: float) -> Samples:
    """Weight meeting something soft: one push, and a shudder too damped to have a note."""
    t = dsp.clock(ring)
    push = 2 * np.pi * pitch * t * np.exp(-2 * np.pi * pitch * t)
    shudder = dsp.sweep(
        rng.standard_normal(len(t)),
        lambda times, hertz: (
            dsp.decay(times * np.sqrt(1 + hertz / (4 * pitch)), ring)
            / (1 + (hertz / (2.5 * pitch)) ** 1.6)
        ),
    )
    return dsp.unit(dsp.unit(dsp.band(push, pitch / 2)) + dsp.unit(shudder))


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


def fracture(rng: Rng, level: Points, fibres: int, pitch: float) -> Samples:
    """Wood giving way. Its `fibres` go in avalanches, and the thicker are rarer, lower, louder."""
    avalanches = max(level) * rng.random(fibres // 5) ** 1.5
    times = rng.choice(avalanches, fibres) + rng.exponential(0.008, fibres)
    sizes = (1 + rng.pareto(1.6, fibres)).clip(0, 8)
    snaps = (
        (at, size * force * burst(rng, pitch / size, 5 * pitch / size**0.5, 0.004 * size))
        for at, size, force in zip(times, sizes, dsp.curve(times, level), strict=True)
    )
    return dsp.unit(dsp.place(snaps))


def rub(rng: Rng, level: Points, slips: Points, body: Samples) -> Samples:
    """Sticking and slipping, so many times a second, which rings `body`: a creak or a scrape."""
    t = dsp.clock(max(level))
    rate = dsp.curve(t, slips) * np.exp(0.3 * dsp.wander(rng, t, 120))
    slipped = np.diff(dsp.phase(rate) // (2 * np.pi), prepend=-1)
    force = slipped * rng.uniform(0.4, 1, len(t)) * dsp.curve(t, level)
    return dsp.unit(dsp.convolve(force, body))


def jingle(rng: Rng, seconds: float, count: int = 9, ring: float = 0.13) -> Samples:
    """Buckles and mail."""
    return shower(rng, steel, 2 * count, seconds, (1800, 4600), ring * 0.6)


def leather(rng: Rng, seconds: float) -> Samples:
    """A strap taking the strain."""
    level = {0: 0.3, seconds * 0.4: 1, seconds: 0}
    creak = rub(rng, level, {0: 90, seconds: 110}, board(rng, 480, 0.014))
    return dsp.unit(dsp.band(creak, high=2400))

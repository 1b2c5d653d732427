"""The minstrels' instruments. Each plays a whole line, so that one note leads into the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples
from tools.sounds.models.instruments import drum
from tools.sounds.models.solids import burst, modes, shower


class Tone(NamedTuple):
    at: float
    seconds: float
    pitch: float
    force: float
    slurred: bool = False  # fingered from the last, with no new tongue or pluck


Instrument = Callable[[Rng, Sequence[Tone]], Samples]


def _body(seed: int, peaks: dict[float, tuple[float, float]], grain: float) -> Samples:
    """The ring of a box or a bell: broad peaks of (gain, seconds), and many small ones between."""
    t = dsp.clock(0.12)
    response = np.zeros(len(t))
    for pitch, (gain, ring) in peaks.items():
        envelope = dsp.decay(t, ring)
        response += 2 * gain * np.cos(2 * np.pi * pitch * t) * envelope / envelope.sum()
    scatter = np.random.default_rng(seed).standard_normal(len(t)) * dsp.decay(t, 0.02)
    response += grain * scatter / np.linalg.norm(scatter)
    response[0] += 1
    return response


_LUTE = _body(1, {125: (0.8, 0.11), 255: (1.1, 0.07), 430: (0.8, 0.04), 2300: (0.9, 0.004)}, 0.35)
_SHAWM = _body(2, {1150: (2.2, 0.005), 2700: (1.3, 0.003)}, 0.3)
_VIELLE = _body(3, {270: (1, 0.05), 470: (1.4, 0.03), 1050: (0.8, 0.01), 2400: (1, 0.004)}, 0.6)


def _blow(rng: Rng, tones: Sequence[Tone], gap: float) -> tuple[Samples, Samples, Samples]:
    """The pitch, the breath and the tongue's strokes, at every sample. `gap` parts two notes."""
    t = dsp.clock(tones[-1].at + tones[-1].seconds + 0.1)
    fingers, breath, held = {}, {0.0: 0.0}, {0.0: 0.0}
    tongue = np.zeros(len(t))
    stroke = dsp.decay(dsp.clock(0.08), 0.08)
    for tone, following in zip(tones, [*tones[1:], None], strict=True):
        at, end = tone.at, tone.at + tone.seconds
        fingers[at + 0.004] = fingers[end - 0.006] = tone.pitch
        if tone.slurred:
            breath |= {at: 0.7 * tone.force, at + 0.012: tone.force}
        else:
            breath |= {at: 0, at + 0.022: tone.force}
            tongue[dsp.frames(at) :][: len(stroke)] = stroke * tone.force
        if tone.seconds > 0.35:  # a long note leans, swells and sinks
            breath |= {at + 0.1: 0.9 * tone.force, at + 0.5 * tone.seconds: 1.06 * tone.force}
            held |= {at + 0.2: 0, at + 0.8 * tone.seconds: min(1, tone.seconds), end: 0}
        if following and following.slurred:
            breath[end - 0.01] = 0.95 * tone.force
        else:
            parting = min(gap + 0.05 * tone.seconds, 0.4 * tone.seconds)
            breath |= {end - parting: 0.84 * tone.force, end - 0.25 * parting: 0.08, end - 0.002: 0}
    tremor = np.sin(dsp.phase(5.1 + 0.4 * dsp.wander(rng, t, 2))) * dsp.curve(t, held)
    wind = dsp.curve(t, breath) * (1 + 0.03 * dsp.wander(rng, t, 9) + 0.07 * tremor)
    # Any pipe goes flat as the breath fails.
    drift = 0.0011 * dsp.wander(rng, t, 5) + 0.0007 * dsp.wander(rng, t, 70) + 0.003 * tremor
    sag = -0.03 * (0.6 - wind).clip(0)
    return dsp.curve(t, fingers) * (1 + drift + sag), wind, tongue


def recorder(rng: Rng, tones: Sequence[Tone]) -> Samples:
    """A jet on an edge: a strong fundamental, odd harmonics over even, breath, and a chiff."""
    pitch, breath, tongue = _blow(rng, tones, 0.025)
    t, angle = dsp.clock(len(pitch) / dsp.RATE), dsp.phase(pitch)
    pipe = np.zeros(len(t))
    for harmonic, gain in enumerate((1, 0.11, 0.2, 0.035, 0.05, 0.012, 0.012), 1):
        # The jet's turbulence is coloured by the pipe, so it gathers round each harmonic.
        rough = 0.012 * harmonic**0.3 * dsp.wander(rng, t, 260) * np.sqrt(gain)
        pipe += (gain * breath ** (0.3 * (harmonic - 1)) + rough) * np.sin(harmonic * angle)
    hiss = dsp.band(rng.standard_normal(len(t)), 1200, 4500)
    chiff = tongue * (1 - tongue).clip(0) * (0.5 * np.sin(2.08 * angle) + 0.6 * hiss)
    return dsp.mix((pipe + 0.035 * hiss) * breath, chiff)


def shawm(rng: Rng, tones: Sequence[Tone]) -> Samples:
    """A double reed on a cone: every harmonic, shaped by two nasal formants."""
    pitch, breath, tongue = _blow(rng, tones, 0.02)
    reed = dsp.buzz(pitch * (1 - 0.012 * tongue), 600 + 1300 * breath)
    hiss = rng.standard_normal(len(pitch)) * (0.02 + 0.06 * tongue) * np.abs(reed)
    return 0.42 * dsp.band(dsp.convolve((reed + hiss) * breath, _SHAWM), 280, 4600)


def vielle(rng: Rng, tones: Sequence[Tone]) -> Samples:
    """Bowed gut, for drones."""

    def string(tone: Tone) -> Samples:
        t = dsp.clock(tone.seconds + 0.25)
        bow = dsp.curve(t, {0: 0, 0.07: 0.8, 0.4: 1, tone.seconds - 0.1: 0.85, t[-1]: 0})
        bow *= 1 + 0.1 * dsp.wander(rng, t, 1.2) + 0.025 * dsp.wander(rng, t, 25)
        drift = 0.0006 * dsp.wander(rng, t, 3) + 0.0012 * dsp.wander(rng, t, 120)
        pitch = tone.pitch * (1 + drift)
        slips = dsp.buzz(pitch, tone.pitch * 1.5) + 0.5 * dsp.buzz(pitch, 500 + 800 * bow)
        return tone.force * bow * slips * (1 + 0.06 * rng.standard_normal(len(t)))

    strings = dsp.place((tone.at, string(tone)) for tone in tones)
    return 0.4 * dsp.band(dsp.convolve(strings, _VIELLE), 110, 4200)


def _course(rng: Rng, pitch: float) -> Samples:
    """Two gut strings, left to ring. In the bass the second is an octave above the first."""
    harmonics = np.arange(1, min(30, 7000 // pitch))
    strings = []
    for tuning, gain, ring in ((0.9994, 1, 3.4), (2.001 if pitch < 190 else 1.0008, 0.5, 2.2)):
        partials = pitch * tuning * harmonics * np.sqrt(1 + 1.5e-5 * harmonics**2)  # stiffness
        gains = np.sin(np.pi * harmonics * rng.uniform(0.12, 0.19)) / harmonics**1.3
        rings = ring / (1 + partials / 750 + (partials / 2100) ** 2)
        strings.append((rng.uniform(0, 0.003), gain * modes(partials, gains, rings)))
    return dsp.mix(dsp.place(strings), 0.2 * burst(rng, 150, 3000, 0.03))


def lute(rng: Rng, tones: Sequence[Tone]) -> Samples:
    """A string rings until its note is over, and the harder it is plucked the brighter it is."""
    takes = {
        pitch: [_course(rng, pitch) for _ in range(3)] for pitch in sorted({t.pitch for t in tones})
    }

    def pluck(tone: Tone) -> Samples:
        string = takes[tone.pitch][rng.integers(3)][: dsp.frames(tone.seconds + 0.14)]
        t = dsp.clock(len(string) / dsp.RATE)
        hand = dsp.curve(t, {0: 0, 0.012: 0.75} if tone.slurred else {0: 0, 0.001: 1})
        hand *= dsp.decay((t - tone.seconds).clip(0), 0.14)
        return tone.force * hand * dsp.band(string, high=1200 + 5000 * tone.force**2)

    return dsp.convolve(dsp.place((tone.at, pluck(tone)) for tone in tones), _LUTE)


def naker(rng: Rng, pitch: float) -> Samples:
    """A small kettledrum. The stick's slap and the high modes are what small speakers can play."""
    ratios = np.array([3.9, 4.6, 5.4, 6.3, 7.5, 8.8]) * rng.uniform(0.98, 1.02, 6)
    high = modes(pitch * ratios, rng.uniform(0.5, 1, 6), 0.9 / ratios)
    return dsp.unit(dsp.mix(drum(rng, pitch, 0.7), 0.5 * high, 0.45 * burst(rng, 400, 2400, 0.06)))


def tabor(rng: Rng) -> Samples:
    """A shallow drum with one gut snare."""
    skin = drum(rng, rng.uniform(172, 178), 0.2)
    return dsp.mix(0.7 * skin, dsp.after(0.003, 0.4 * burst(rng, 1100, 5200, 0.2)))


def _zil(rng: Rng, pitch: float, ring: float) -> Samples:
    """A disc of brass, so small that few of its modes can be heard."""
    ratios = np.cumsum(np.append(1, rng.uniform(0.15, 0.75, 4)))
    gains = rng.uniform(0.3, 1, 5) * rng.choice([-1, 1], 5) / ratios**0.35
    return modes(pitch * ratios, gains, ring * rng.uniform(0.6, 1, 5) / ratios**0.4)


def timbrel(rng: Rng) -> Samples:
    zils = shower(rng, _zil, 10, 0.035, (2300, 4600), 0.2)
    return 0.45 * dsp.mix(zils, 0.6 * burst(rng, 5000, 10_000, 0.16))

"""A throat: vocal folds and breath, shaped by a mouth that moves between vowels."""

from dataclasses import dataclass

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples

# Five formants fill a quarter of the band, and a crowd is four times quicker to make there.
SLOWER = 4
VOICE_RATE = dsp.RATE // SLOWER

# The first three formants of a man's vowels.
VOWELS = {
    "ah": (760, 1200, 2550),
    "aa": (680, 1700, 2450),
    "eh": (530, 1840, 2500),
    "ee": (300, 2250, 2950),
    "aw": (570, 880, 2450),
    "oh": (450, 800, 2500),
    "oo": (320, 760, 2300),
    "uh": (540, 1350, 2450),
}
UPPER_FORMANTS = (3400, 4300)
BANDWIDTHS = (100, 120, 180, 280, 400)


@dataclass(frozen=True)
class Throat:
    pitch: float  # at rest
    formants: float  # against a man's: a smaller head has higher ones


@dataclass(frozen=True)
class Utterance:
    level: Points
    tune: Points  # multiples of the throat's pitch at rest
    vowels: dict[float, str]
    effort: float = 900  # the brightness of the folds: 700 talks and 1300 shouts
    breath: float = 0.15  # the share of plain air: 1 whispers


def someone(rng: Rng) -> Throat:
    """A man, a woman or a child."""
    pitch, formants = rng.choice([(115, 1.0), (200, 1.15), (260, 1.27)], p=[0.56, 0.36, 0.08])
    return Throat(pitch * rng.lognormal(0, 0.13), formants * rng.uniform(0.95, 1.05))


def utter(rng: Rng, throat: Throat, said: Utterance, pace: float = 1) -> Samples:
    """Samples at `VOICE_RATE`, with a power of one."""
    t = dsp.clock(max(said.level) / pace, VOICE_RATE) * pace
    tremor = 0.018 * dsp.wander(rng, t, 9) + 0.008 * dsp.wander(rng, t, 110)
    pitch = throat.pitch * dsp.curve(t, said.tune) * (1 + tremor)
    level = dsp.curve(t, said.level)
    folds = dsp.buzz(pitch, said.effort * (0.6 + 0.4 * level), VOICE_RATE)
    source = (1 - said.breath) * folds + 0.4 * said.breath * rng.standard_normal(len(t))
    tracks = np.array([VOWELS[vowel] + UPPER_FORMANTS for vowel in said.vowels.values()]).T

    def mouth(times: Samples, hertz: Samples) -> Samples:
        delay = np.exp(-2j * np.pi * hertz / VOICE_RATE)
        gain = np.ones((len(times), len(hertz)))
        for track, width in zip(tracks, BANDWIDTHS, strict=True):
            centre = np.interp(times * pace, list(said.vowels), track) * throat.formants
            radius = np.exp(-np.pi * width / VOICE_RATE)
            pull = 2 * radius * np.cos(2 * np.pi * centre / VOICE_RATE)
            gain *= (1 - pull + radius**2) / np.abs(1 - pull * delay + (radius * delay) ** 2)
        # Closes the top of the band, where a small head's formants would pile up.
        return gain / (1 + (hertz / (3900 / throat.formants**2)) ** 4)

    sound = dsp.sweep(source, mouth, VOICE_RATE) * level
    return sound / float(sound.std())


def cry(rng: Rng, throat: Throat, said: Utterance) -> Samples:
    """One voice alone, at the full rate and with a peak of one."""
    return dsp.unit(dsp.upsample(utter(rng, throat, said), SLOWER))

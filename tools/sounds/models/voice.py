"""A throat: vocal folds and breath, shaped by a mouth that moves between vowels."""

from dataclasses import dataclass

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples

# A voice has next to nothing in the top half of the band, and a crowd is quicker made without it.
SLOWER = 2
VOICE_RATE = dsp.RATE // SLOWER

# The first three formants of a man's vowels, and of a plain tube as long as his throat.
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
TUBE = (500, 1500, 2500)


@dataclass(frozen=True)
class Throat:
    pitch: float  # at rest
    formants: float  # against a man's: a smaller head has higher ones


@dataclass(frozen=True)
class Utterance:
    level: Points
    tune: Points  # multiples of the throat's pitch at rest
    vowels: dict[float, str]
    effort: float = 900  # the hertz above which the folds fall away: 500 talks and 2000 shouts
    breath: float = 0.15  # the share of plain air: 1 whispers
    rough: float = 0.1  # how unlike one beat of the folds is to the next: 1 is a snarl


def someone(rng: Rng) -> Throat:
    """A man, a woman or a child."""
    pitch, formants = rng.choice([(115, 1.0), (200, 1.15), (260, 1.27)], p=[0.5, 0.38, 0.12])
    return Throat(pitch * rng.lognormal(0, 0.13), formants * rng.uniform(0.92, 1.08))


def _folds(rng: Rng, pitch: Samples, said: Utterance) -> Samples:
    """A snap as they close, and a puff while open. Strained, they beat strong and weak by turns."""
    t = np.arange(len(pitch), dtype=np.float64) / VOICE_RATE
    jitter = (0.005 + 0.06 * said.rough) * dsp.wander(rng, t, pitch.mean() / 2)
    pitch = pitch * np.exp(jitter)
    angle = dsp.phase(pitch, VOICE_RATE)
    limp = np.cos(angle / 2) * dsp.wander(rng, t, 12) + dsp.wander(rng, t, 130)
    snaps = dsp.buzz(pitch, 4000, VOICE_RATE) * np.exp(0.5 * said.rough * limp)
    puffs = rng.standard_normal(len(t)) * (1 - (1 - said.breath) * np.cos(angle))
    source: Samples = (1 - said.breath) * snaps + 0.5 * said.breath * puffs
    return source


def utter(rng: Rng, throat: Throat, said: Utterance, pace: float = 1) -> Samples:
    """Samples at `VOICE_RATE`, with a power of one."""
    t = dsp.clock(max(said.level) / pace, VOICE_RATE) * pace
    tremor = 0.03 * dsp.wander(rng, t, 5) + 0.012 * dsp.wander(rng, t, 22)
    source = _folds(rng, throat.pitch * dsp.curve(t, said.tune) * (1 + tremor), said)
    tracks = np.array([VOWELS[vowel] for vowel in said.vowels.values()]).T

    def mouth(times: Samples, hertz: Samples) -> Samples:
        """A tube that loses more the higher it rings, with its three lowest resonances moved."""
        lossy = hertz / throat.formants - 1j * (45 + hertz**2 / 130_000)
        tube = np.prod([1 - (lossy / formant) ** 2 for formant in TUBE], axis=0)
        gain = tube / np.cos(np.pi / 2 * lossy / TUBE[0])
        for track in tracks:
            centre = np.interp(times * pace, list(said.vowels), track)
            gain = gain / (1 - (lossy / centre) ** 2)
        effort = said.effort * (0.4 + 0.6 * dsp.curve(times * pace, said.level))
        shaped: Samples = gain / np.hypot(1, hertz / effort)
        return shaped

    sound = dsp.sweep(source, mouth, VOICE_RATE, hop=256) * dsp.curve(t, said.level)
    return sound / float(sound.std())


def cry(rng: Rng, throat: Throat, said: Utterance) -> Samples:
    """One voice alone, at the full rate and with a peak of one."""
    return dsp.unit(dsp.upsample(utter(rng, throat, said), SLOWER))

"""The stands: dozens of throats, each with its own size, timing, distance and place."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples, mix
from tools.sounds.models import voice
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.solids import burst
from tools.sounds.models.voice import Utterance

MURMUR = 6.0  # the length of the loop
ROWS = 7

YEAH = Utterance(
    level={0: 0, 0.1: 0.9, 0.3: 1, 0.9: 0.7, 1.3: 0},
    tune={0: 1.5, 0.2: 2.2, 0.8: 2.1, 1.3: 1.5},
    vowels={0: "ee", 0.15: "eh", 0.6: "aa", 1.3: "ah"},
    effort=1300,
)
HURRAH = Utterance(
    level={0: 0, 0.05: 0.7, 0.15: 0.35, 0.28: 1, 0.9: 0.8, 1.4: 0},
    tune={0: 1.5, 0.15: 1.6, 0.35: 2.3, 0.9: 2.1, 1.4: 1.4},
    vowels={0: "oo", 0.15: "uh", 0.3: "ah"},
    effort=1300,
)
WHOOP = Utterance(
    level={0: 0, 0.15: 1, 0.5: 0.8, 0.75: 0},
    tune={0: 1.7, 0.22: 3.1, 0.45: 3.0, 0.75: 2.0},
    vowels={0: "oo", 0.3: "oh"},
)
BELLOW = Utterance(
    level={0: 0, 0.12: 1, 1.2: 0.85, 1.9: 0},
    tune={0: 1.3, 0.25: 1.9, 1.2: 1.8, 1.9: 1.25},
    vowels={0: "aw", 0.25: "ah"},
    effort=1400,
    breath=0.3,
)
INTAKE = Utterance(
    level={0: 0, 0.05: 0.8, 0.17: 1, 0.32: 0},
    tune={0: 1.4, 0.32: 2.0},
    vowels={0: "uh", 0.2: "ah"},
    breath=0.92,
)
OH = Utterance(
    level={0: 0, 0.1: 0.5, 0.24: 1, 0.48: 0},
    tune={0: 1.3, 0.25: 1.9, 0.48: 1.8},
    vowels={0: "aw", 0.4: "oh"},
    breath=0.55,
)
AWW = Utterance(
    level={0: 0, 0.14: 1, 0.55: 0.7, 0.95: 0},
    tune={0: 1.55, 0.14: 1.7, 0.55: 1.15, 0.95: 0.85},
    vowels={0: "ah", 0.3: "aw", 0.95: "oh"},
    effort=1100,
)
BOO = Utterance(
    level={0: 0, 0.03: 0.3, 0.08: 1, 0.75: 0.85, 1.05: 0},
    tune={0: 1.05, 0.14: 1.3, 0.7: 1.22, 1.05: 1.0},
    vowels={0: "oo", 0.1: "oh", 0.35: "oo"},
    effort=1400,
    breath=0.08,
)


def _stands(rng: Rng, voices: Iterable[tuple[float, Utterance]], front: float = 3.5) -> Samples:
    """The front row is `front` times as loud. Without a few to pick out, a crowd is only noise."""

    def seated(seat: int, said: Utterance) -> Samples:
        sound = voice.utter(rng, voice.someone(rng), said, rng.uniform(0.8, 1.25))
        gain = front if seat % ROWS == 1 else rng.uniform(0.5, 1.2)
        return dsp.pan(gain * sound, rng.uniform(-0.9, 0.9))

    seats = ((at, seated(seat, said)) for seat, (at, said) in enumerate(voices))
    people = dsp.upsample(dsp.place(seats, voice.VOICE_RATE), voice.SLOWER)
    return dsp.unit(outdoors(rng, people, wet=0.4, ring=0.8))


def _react(rng: Rng, cries: Sequence[Utterance], people: int, lag: float) -> Samples:
    """Most cry out at once and a few up to `lag` late, each with more or less feeling."""

    def felt(said: Utterance) -> Utterance:
        feeling = rng.uniform(0.8, 1.15)
        return replace(said, tune={at: lift**feeling for at, lift in said.tune.items()})

    starts = lag * np.linspace(0, 1, people) ** 2
    return _stands(rng, ((at, felt(cries[n % len(cries)])) for n, at in enumerate(starts)))


def _phrase(rng: Rng) -> Utterance:
    """A few syllables of no language, sinking in pitch as speech does."""
    level: Points = {0: 0}
    tune: Points = {}
    vowels: dict[float, str] = {}
    at = 0.0
    for syllable in range(rng.integers(4, 10)):
        length, stress = rng.uniform(0.12, 0.28), rng.uniform(0.4, 1)
        level |= {at + length * 0.25: stress, at + length * 0.7: stress * 0.8, at + length: 0.1}
        tune[at + length / 2] = 0.98 + 0.35 * stress - 0.025 * syllable
        vowels[at + length / 2] = str(rng.choice(list(voice.VOWELS)))
        at += length
    return Utterance(level | {at + 0.04: 0}, tune, vowels, effort=1100)


def _applause(rng: Rng, people: int, seconds: float) -> Samples:
    def claps() -> Samples:
        hands = rng.uniform(700, 1700)
        clap = dsp.pan(burst(rng, hands, hands * 2, 0.035), rng.uniform(-0.9, 0.9))
        times = np.arange(rng.uniform(0.2, 0.6), seconds, rng.uniform(0.17, 0.27))
        return dsp.place(
            (at + rng.uniform(0, 0.02), clap * rng.uniform(0.4, 1) * np.sin(np.pi * at / seconds))
            for at in times
        )

    return dsp.unit(outdoors(rng, mix(*(claps() for _ in range(people))), wet=0.5))


def _whistle(rng: Rng, at: float, side: float) -> Samples:
    top = rng.uniform(2300, 2900)
    tune = {0: top * 0.7, 0.12: top, 0.35: top * 1.03, 0.55: top * 0.72}
    return dsp.after(at, dsp.pan(rush(rng, {0: 0, 0.08: 1, 0.4: 1, 0.55: 0}, tune, 0.02), side))


def murmur(rng: Rng) -> Samples:
    """Phrases start evenly round the loop; those that overrun are wrapped to its start."""
    starts = np.linspace(0, MURMUR, 98, endpoint=False)
    return _stands(rng, ((at, _phrase(rng)) for at in starts), front=1.7)


def cheer(rng: Rng) -> Samples:
    voices = _react(rng, (YEAH, HURRAH, YEAH, WHOOP), 40, 0.45)
    return mix(voices, 0.4 * _applause(rng, 16, 2.1), 0.1 * _whistle(rng, 0.5, 0.5))


def roar(rng: Rng) -> Samples:
    voices = _react(rng, (BELLOW, YEAH, BELLOW, HURRAH, WHOOP), 75, 0.85)
    whistles = mix(_whistle(rng, 0.55, -0.6), _whistle(rng, 1.3, 0.6))
    return mix(voices, 0.4 * _applause(rng, 30, 2.9), 0.12 * whistles)


def gasp(rng: Rng) -> Samples:
    return _react(rng, (INTAKE, INTAKE, OH), 36, 0.13)


def groan(rng: Rng) -> Samples:
    return _react(rng, (AWW,), 36, 0.18)


def boo(rng: Rng) -> Samples:
    return _react(rng, (BOO,), 32, 0.35)

"""The stands: dozens of throats, each with its own size, timing, distance and place."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples, mix
from tools.sounds.models import voice
from tools.sounds.models.air import outdoors
from tools.sounds.models.solids import burst
from tools.sounds.models.voice import Utterance

MURMUR = 6.0  # the length of the loop

# A shout is an octave and more above speech, and holds its pitch until the breath is gone.
YEAH = Utterance(
    level={0: 0, 0.1: 0.9, 0.3: 1, 1.0: 0.8, 1.3: 0},
    tune={0: 1.7, 0.2: 2.5, 1.0: 2.5, 1.3: 2.0},
    vowels={0: "ee", 0.15: "eh", 0.6: "aa"},
    effort=2500,
    rough=0.15,
)
HURRAH = Utterance(
    level={0: 0, 0.05: 0.7, 0.15: 0.35, 0.28: 1, 1.1: 0.8, 1.4: 0},
    tune={0: 1.7, 0.15: 1.8, 0.35: 2.6, 1.1: 2.5, 1.4: 1.9},
    vowels={0: "oo", 0.15: "uh", 0.3: "aa", 1.4: "eh"},
    effort=2500,
    rough=0.15,
)
WHOOP = Utterance(
    level={0: 0, 0.15: 1, 0.6: 0.9, 0.85: 0},
    tune={0: 2.2, 0.2: 4.2, 0.55: 4.3, 0.85: 3.0},
    vowels={0: "oo", 0.25: "aw"},
    effort=1500,
    breath=0.05,
    rough=0,
)
BELLOW = Utterance(
    level={0: 0, 0.12: 1, 1.4: 0.85, 1.9: 0},
    tune={0: 1.6, 0.25: 2.3, 1.5: 2.3, 1.9: 1.8},
    vowels={0: "ah", 0.4: "aa"},
    effort=2500,
    breath=0.3,
    rough=0.5,
)
INTAKE = Utterance(
    level={0: 0, 0.04: 0.8, 0.17: 1, 0.32: 0},
    tune={0: 1.8, 0.32: 2.4},
    vowels={0: "uh", 0.2: "aa"},
    effort=3000,
    breath=0.95,
)
OH = Utterance(
    level={0: 0, 0.1: 0.5, 0.24: 1, 0.48: 0},
    tune={0: 1.4, 0.25: 2.1, 0.48: 1.7},
    vowels={0: "aw", 0.4: "oh"},
    breath=0.2,
)
AWW = Utterance(
    level={0: 0, 0.14: 1, 0.55: 0.7, 0.95: 0},
    tune={0: 1.7, 0.14: 2.0, 0.55: 1.45, 0.95: 1.05},
    vowels={0: "ah", 0.3: "aw", 0.95: "oh"},
    effort=1400,
)
BOO = Utterance(
    level={0: 0, 0.03: 0.3, 0.08: 1, 0.85: 0.85, 1.1: 0},
    tune={0: 1.5, 0.14: 2.0, 0.8: 1.9, 1.1: 1.5},
    vowels={0: "oo", 0.1: "oh", 0.35: "oo"},
    effort=2500,
    breath=0.05,
    rough=0.05,
)


def _stands(rng: Rng, voices: Sequence[tuple[float, Samples]], depth: float = 8) -> Samples:
    """The back row is `depth` times as far as the front. With none near, a crowd is only noise."""
    distances = rng.permutation(np.sqrt(np.linspace(1, depth**2, len(voices))))
    seats = (
        (at, dsp.pan(sound / distance, rng.uniform(-0.9, 0.9)))
        for (at, sound), distance in zip(voices, distances, strict=True)
    )
    people = dsp.upsample(dsp.place(seats, voice.VOICE_RATE), voice.SLOWER)
    return dsp.unit(outdoors(rng, dsp.band(people, high=6500), wet=0.8, ring=0.8))


def _react(rng: Rng, cries: Sequence[Utterance], people: int, lag: float) -> Samples:
    """Most cry out at once and a few up to `lag` late, each with more or less feeling."""

    def felt(said: Utterance) -> Samples:
        feeling = rng.uniform(0.8, 1.15)
        said = replace(said, tune={at: lift**feeling for at, lift in said.tune.items()})
        return voice.utter(rng, voice.someone(rng), said, rng.uniform(0.8, 1.25))

    starts = lag * np.linspace(0, 1, people) ** 2
    return _stands(rng, [(at, felt(cries[n % len(cries)])) for n, at in enumerate(starts)])


def _phrase(rng: Rng) -> Samples:
    """Syllables of no language. Speech closes between vowels, hisses, and never holds a note."""
    level: Points = {0: 0}
    tune: Points = {}
    vowels: dict[float, str] = {}
    hisses, at = [], 0.0
    for syllable in range(rng.integers(4, 10)):
        stress, shut = rng.uniform(0.2, 1), rng.uniform(0.03, 0.09)
        opens, closes = at + shut, at + shut + 0.05 + 0.14 * stress
        if rng.random() < 0.3:
            hiss = rng.standard_normal(dsp.frames(shut, voice.VOICE_RATE))
            hisses.append((at, 0.3 * np.diff(hiss) * np.hanning(len(hiss) - 1)))
        level |= {opens - 0.01: 0.03, opens + 0.015: stress}
        level |= {closes - 0.03: 0.7 * stress, closes: 0.03}
        pitch, glide = 1.05 + 0.35 * stress - 0.03 * syllable, rng.normal(0.06, 0.13)
        tune |= {opens: pitch + glide, closes: pitch - glide}
        vowels[opens - 0.02] = str(rng.choice(["oo", "ee"]))
        vowels[opens + 0.035] = vowels[closes - 0.01] = str(rng.choice(list(voice.VOWELS)))
        at = closes
    said = Utterance(level | {at + 0.04: 0}, tune, vowels, effort=500, breath=0.1)
    return dsp.place([(0, voice.utter(rng, voice.someone(rng), said)), *hisses], voice.VOICE_RATE)


def _applause(rng: Rng, people: int, seconds: float) -> Samples:
    def claps() -> Samples:
        hands = rng.uniform(700, 1900)
        clap = dsp.pan(burst(rng, hands, hands * 1.6, 0.025), rng.uniform(-0.9, 0.9))
        times = np.arange(rng.uniform(0.1, 0.5), seconds, rng.uniform(0.17, 0.27))
        return dsp.place(
            (at + rng.uniform(0, 0.02), clap * rng.uniform(0.4, 1) * np.sin(np.pi * at / seconds))
            for at in times
        )

    return dsp.unit(outdoors(rng, mix(*(claps() for _ in range(people))), wet=1))


def _whistle(rng: Rng, at: float, side: float) -> Samples:
    top, t = rng.uniform(2300, 2900), dsp.clock(0.55)
    tune = top * dsp.curve(t, {0: 0.7, 0.12: 1, 0.35: 1.03, 0.55: 0.72})
    tone = np.sin(dsp.phase(tune * (1 + 0.008 * dsp.wander(rng, t, 40))))
    blown = tone * dsp.curve(t, {0: 0, 0.08: 1, 0.4: 1, 0.55: 0})
    return dsp.after(at, outdoors(rng, dsp.pan(blown, side), wet=0.8))


def murmur(rng: Rng) -> Samples:
    """Phrases start evenly round the loop; those that overrun are wrapped to its start."""
    starts = np.linspace(0, MURMUR, 98, endpoint=False)
    return _stands(rng, [(at, _phrase(rng)) for at in starts], depth=2)


def cheer(rng: Rng) -> Samples:
    voices = _react(rng, (YEAH, HURRAH, WHOOP), 30, 0.9)
    return mix(voices, 0.7 * _applause(rng, 30, 2.1), 0.08 * _whistle(rng, 0.5, 0.5))


def roar(rng: Rng) -> Samples:
    voices = _react(rng, (BELLOW, YEAH, WHOOP, HURRAH), 56, 1.2)
    whistles = mix(_whistle(rng, 0.55, -0.6), _whistle(rng, 1.3, 0.6))
    return mix(voices, 0.6 * _applause(rng, 45, 2.9), 0.08 * whistles)


def gasp(rng: Rng) -> Samples:
    """A throat wide open to draw breath loses its low resonance."""
    return mix(dsp.band(_react(rng, (INTAKE,), 16, 0.13), 700), _react(rng, (OH,), 24, 0.2))


def groan(rng: Rng) -> Samples:
    return _react(rng, (AWW,), 36, 0.18)


def boo(rng: Rng) -> Samples:
    return _react(rng, (BOO, BOO, BOO, AWW), 20, 0.45)

"""Dragons, the air that they fly through, and the way down."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY, lute
from tools.sounds.models.solids import bell, burst, jingle, thud
from tools.sounds.models.voice import Throat, Utterance, cry

WIND = 3.0
_OVERLAP = 0.6  # of the wind's end with its start


def wingbeat(rng: Rng) -> Samples:
    """The web gathers air from the press, flutters at its edge, and then bellies out taut."""
    size, t = rng.uniform(0.9, 1.1), dsp.clock(0.42)
    thrown = rush(rng, {0: 0.35, 0.1: 1, 0.2: 0.55, 0.42: 0}, {0: 300 * size, 0.42: 120}, 1.4)
    web = rush(rng, {0: 0.5, 0.1: 1, 0.2: 0.5, 0.42: 0.1}, {0: 1500, 0.42: 700}, 2)
    flutter = dsp.unit(web * np.exp(0.8 * dsp.wander(rng, t, 70)))
    taut = after(0.1, 0.6 * thud(rng, 90 * size, 0.15))
    snap = 0.4 * burst(rng, 250, 1900 * size, 0.04)  # so that the press is answered at once
    return mix(thrown, 0.3 * flutter, taut, snap)


def wind(rng: Rng) -> Samples:
    """Steady, so that the game can swell it with speed. Its ends cross at constant power."""
    length = WIND + _OVERLAP
    t = dsp.clock(length)
    moan = {float(at): 620 * rng.uniform(0.8, 1.25) for at in np.linspace(0, length, 7)}
    air = mix(
        rush(rng, {0: 1, length: 1}, {0: 380}, 1.5),
        0.45 * rush(rng, {0: 1, length: 1}, moan, 0.12),
    )
    ends = dsp.curve(t, {0: 0, _OVERLAP: 1, WIND: 1, length: 0})
    blown: Samples = dsp.band(air, high=3500) * np.sin(ends * np.pi / 2)
    return blown


def _whistle(rng: Rng, level: Points, pitch: Points) -> Samples:
    """Air over an edge: a tone that never quite settles."""
    t = dsp.clock(max(level))
    unsteady = dsp.curve(t, pitch) * (1 + 0.012 * dsp.wander(rng, t, 60))
    tone = np.sin(dsp.phase(unsteady)) * (1 + 0.25 * dsp.wander(rng, t, 35))
    return dsp.unit(mix(0.3 * tone * dsp.curve(t, level) ** 2, rush(rng, level, pitch, 0.14)))


def dive(rng: Rng) -> Samples:
    level = {0: 0.2, 0.5: 0.7, 1.05: 1, 1.4: 0}
    return mix(
        0.7 * _whistle(rng, level, {0: 700, 0.6: 1250, 1.4: 2100}),
        rush(rng, level, {0: 400, 1.4: 1400}, 1.1),
    )


def _bellow(rng: Rng, throat: Throat, seconds: float) -> Samples:
    """Three pairs of folds, out of tune and driven until they tear."""

    def timed(points: Points) -> Points:
        return {share * seconds: value for share, value in points.items()}

    level = timed({0: 0, 0.05: 0.6, 0.18: 1, 0.6: 0.9, 0.85: 0.45, 1: 0})
    tune = timed({0: 0.62, 0.16: 1.1, 0.35: 1.16, 0.7: 0.95, 1: 0.55})
    mouth = {0: "oh", 0.18 * seconds: "aa", 0.6 * seconds: "ah", seconds: "aw"}
    said = Utterance(level, tune, mouth, 2500, 0.35, 0.8)
    voices = mix(
        *(
            gain * cry(rng, Throat(throat.pitch * ratio, throat.formants * size), said)
            for ratio, size, gain in ((1, 1, 1), (0.51, 0.72, 0.8), (2.87, 1.3, 0.45))
        )
    )
    flame = rush(rng, level, timed({0: 400, 1: 900}), 1.2)
    return outdoors(rng, mix(dsp.band(np.tanh(2.2 * voices), high=6000), 0.4 * flame))


def roar(rng: Rng) -> Samples:
    return _bellow(rng, Throat(rng.uniform(88, 112), 0.68), 1.25)


def shriek(rng: Rng) -> Samples:
    return _bellow(rng, Throat(rng.uniform(620, 720), 1.3), 1.15)


def yelp(rng: Rng) -> Samples:
    """Of a dragon that flinches."""
    return _bellow(rng, Throat(190, 0.8), 0.36)


def plummet(rng: Rng) -> Samples:
    """A cry that drops away as the wind rises. It ends about when the ground comes."""
    wail = Utterance(
        {0: 0, 0.05: 1, 0.7: 0.8, 1.9: 0.2, 2.2: 0},
        {0: 1.3, 0.2: 2.0, 2.2: 1.2},
        {0: "aa", 1: "ah", 2.2: "aw"},
        2500,
        rough=0.3,
    )
    rising = {0: 0.3, 1.2: 0.65, 2.1: 1, 2.4: 0.8}
    return mix(
        0.5 * dsp.band(cry(rng, Throat(215, 1.08), wail), 300, 2400),  # muffled by the helm
        rush(rng, rising, {0: 350, 2.4: 1100}, 1.1),
        0.4 * _whistle(rng, rising, {0: 1900, 2.4: 650}),
        0.12 * jingle(rng, 0.9, 12),
    )


def charm(rng: Rng) -> Samples:
    """A harp runs up, and small bells rock down after it like a feather."""
    run = (
        (0.045 * step, 0.5 * lute(rng, KEY * note, 0.8))
        for step, note in enumerate((4, 5, 6, 8, 10, 12))
    )
    rocking = (
        (0.28 + 0.17 * step, 0.6 * 0.84**step * bell(rng, KEY * note, 0.9))
        for step, note in enumerate((24, 18, 20, 15, 16, 12))
    )
    breath = rush(rng, {0: 0.3, 0.25: 1, 1.5: 0}, {0: 2500, 1.5: 5000})
    return outdoors(rng, mix(dsp.place((*run, *rocking)), 0.07 * breath), wet=0.6)

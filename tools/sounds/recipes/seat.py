"""Keeping the seat, or losing it."""

import numpy as np

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY, lute
from tools.sounds.models.solids import board, grit, jingle, leather, rub, shower, steel, stick, thud
from tools.sounds.models.voice import Throat, Utterance, cry

REEL = 1.1  # from losing balance to the moment to press

WINDED = Utterance(
    {0: 0, 0.015: 1, 0.08: 0.7, 0.2: 0}, {0: 1.4, 0.2: 0.8}, {0: "uh", 0.2: "oo"}, breath=0.4
)


def reel(rng: Rng) -> Samples:
    """Two heartbeats, a straining girth, and a ringing in the helm played backwards."""
    beats = ((0, 1), (0.16, 0.65), (0.55, 1), (0.71, 0.65))
    heart = dsp.place((at, gain * dsp.band(thud(rng, 66, 0.24), high=600)) for at, gain in beats)
    rise = {0: 0.15, 0.6: 0.4, 0.9: 0.65, 1.06: 0.92, REEL: 1.1}
    ringing = steel(rng, 290, 2 * REEL)[: dsp.frames(REEL)][::-1]
    girth = rub(rng, {0: 0, 0.7: 1, REEL: 0.5}, {0: 16, REEL: 75}, board(rng, 330, 0.03))
    return mix(
        1.1 * heart,
        0.7 * ringing,
        0.14 * dsp.band(girth, high=2400),
        rush(rng, rise, {0: 220, 0.7: 600, REEL: 1600}, 0.4),
    )


def recover(rng: Rng) -> Samples:
    """Back into the saddle, to a rising fourth."""
    return mix(
        0.8 * thud(rng, 105, 0.16),
        0.5 * steel(rng, 520, 0.13),
        0.3 * leather(rng, 0.16),
        0.25 * jingle(rng, 0.15),
        after(0.03, 0.5 * lute(rng, KEY * 6, 0.5)),
        after(0.12, 0.7 * lute(rng, KEY * 8, 0.6)),
    )


def _landing(rng: Rng) -> Samples:
    return mix(
        0.8 * thud(rng, rng.uniform(58, 78), 0.36),
        steel(rng, rng.uniform(260, 400), 0.36),
        0.8 * shower(rng, steel, 6, 0.13, (420, 1300), 0.26),
        0.3 * grit(rng, {0: 1, 0.3: 0}, 3000, 500, 4500),
    )


def fall(rng: Rng) -> Samples:
    """Back, then legs, then an arm; he slides, and the loose plates settle."""
    bounces = np.cumsum([0, rng.uniform(0.17, 0.29), rng.uniform(0.14, 0.24)])
    crash = mix(
        dsp.place((at, 0.5**turn * _landing(rng)) for turn, at in enumerate(bounces)),
        after(0.04, 0.3 * cry(rng, Throat(rng.uniform(140, 175), 1.06), WINDED)),
        0.1 * rush(rng, {0: 0, 0.3: 1, 0.85: 0}, {0: 1300, 0.85: 500}, 1.3),
        after(0.1, 0.12 * jingle(rng, 0.6, 14)),
        after(bounces[-1] + 0.12, 0.24 * shower(rng, steel, 7, 0.4, (600, 1500), 0.3)),
    )
    return outdoors(rng, crash)


def clatter(rng: Rng) -> Samples:
    """Wood with steel fittings lands on one end, then the other, ever sooner."""
    bounces = dsp.place(
        (0.58 * (1 - 0.7**turn), 0.72**turn * stick(rng, (230, 305)[turn % 2], 0.16))
        for turn in range(8)
    )
    fittings = shower(rng, steel, 4, 0.3, (800, 1300), 0.16)
    return outdoors(rng, mix(bounces, 0.5 * board(rng, 200, 0.14), 0.35 * fittings))

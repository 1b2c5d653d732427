"""Swords, shields and the feet beneath them."""

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.solids import board, burst, grit, jingle, rub, shower, steel, thud
from tools.sounds.models.voice import Throat, Utterance, cry
from tools.sounds.recipes.lance import COUCH
from tools.sounds.recipes.seat import WINDED

YIELD = Utterance(
    {0: 0, 0.04: 0.8, 0.14: 1, 0.34: 0.8, 0.42: 0.3, 0.48: 0},
    {0: 1.1, 0.16: 1.9, 0.3: 1.6, 0.48: 0.9},
    {0: "ee", 0.07: "ee", 0.16: "eh", 0.33: "uh", 0.46: "oo"},
    effort=2000,
    rough=0.35,
)


def salute(rng: Rng) -> Samples:
    """Steel slides up the rim of a shield, and rings as it comes free."""
    slide, blade = {0: 0.5, 0.2: 1, 0.26: 0}, steel(rng, 1700, 0.7)
    drawn = mix(
        rub(rng, slide, {0: 700, 0.26: 2200}, blade),
        0.5 * rush(rng, slide, {0: 2600, 0.26: 6000}, 0.6),
        after(0.23, 0.6 * blade),
    )
    return outdoors(rng, drawn)


def wind_up(rng: Rng) -> Samples:
    """It swells as the couch does, to the moment to press, but is heard far more often."""
    rise = {0: 0.15, 0.3: 0.4, 0.5: 0.7, 0.57: 0.92, COUCH: 1.1}
    climb: Points = {0: 420, 0.3: 700, 0.5: 1200, COUCH: 1750}
    return mix(0.16 * jingle(rng, 0.14), rush(rng, rise, climb, 0.9), rush(rng, rise, climb, 0.1))


def swish(rng: Rng) -> Samples:
    level = {0: 0.4, 0.08: 1, 0.17: 0}
    passing: Points = {0: 900, 0.08: rng.uniform(2400, 3000), 0.17: 1100}
    return mix(rush(rng, level, passing, 0.7), 0.7 * rush(rng, level, passing, 0.1))


def feint(rng: Rng) -> Samples:
    return mix(
        rush(rng, {0: 0.8, 0.04: 1, 0.13: 0}, {0: 1900, 0.13: 800}, 0.4), 0.3 * jingle(rng, 0.08, 4)
    )


def parry(rng: Rng) -> Samples:
    """The edge meets the shield's iron rim, chatters on it, and slides off ringing."""
    blade = steel(rng, rng.uniform(1700, 2300), 0.9)
    clash = mix(
        blade,
        0.8 * shower(rng, steel, 3, 0.03, (600, 1100), 0.25),
        0.4 * board(rng, 270, 0.1),
        0.3 * rub(rng, {0: 0, 0.03: 1, 0.14: 0}, {0: 500, 0.14: 1500}, blade),
    )
    return outdoors(rng, clash)


def hit_sword(rng: Rng) -> Samples:
    """Mail crunches, and the blade is stopped dead."""
    blow = mix(
        0.9 * thud(rng, rng.uniform(74, 90), 0.26),
        1.2 * steel(rng, rng.uniform(380, 470), 0.24),
        0.8 * grit(rng, {0: 1, 0.12: 0}, 2600, 1800, 8000),
        0.6 * burst(rng, 700, 6000, 0.05),
        after(0.05, 0.35 * cry(rng, Throat(rng.uniform(150, 185), 1.06), WINDED)),
    )
    return outdoors(rng, blow)


def hit_flat(rng: Rng) -> Samples:
    """A slap, and a blade that wobbles."""
    blow = mix(
        1.2 * burst(rng, 400, 3200, 0.07),
        0.8 * thud(rng, 110, 0.18),
        0.7 * board(rng, 330, 0.12),
        0.7 * dsp.band(steel(rng, 300, 0.3), high=1600),
    )
    return outdoors(rng, blow)


def step(rng: Rng) -> Samples:
    return mix(
        thud(rng, rng.uniform(90, 115), 0.08),
        0.4 * grit(rng, {0: 1, 0.08: 0}, 2500, 700, 4500),
        0.25 * jingle(rng, 0.05, 4, 0.07),
    )


def challenge(rng: Rng) -> Samples:
    """One word, shouted from within a helm."""
    shout = cry(rng, Throat(165, 1.08), YIELD)
    return outdoors(rng, mix(shout, 0.3 * dsp.unit(dsp.convolve(shout, steel(rng, 480, 0.03)))))

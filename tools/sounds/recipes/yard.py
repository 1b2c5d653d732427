"""The practice yard: the quintain and the rings."""

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY
from tools.sounds.models.solids import bell, board, grit, jingle, rub, steel, stick, thud


def quintain(rng: Rng) -> Samples:
    """A plank on a post, and the rattle of its loose pin."""
    rattle = dsp.place((at, (0.4 - at) * stick(rng, 620, 0.05)) for at in (0.07, 0.125, 0.17))
    blow = mix(board(rng, 190, 0.26), 0.7 * thud(rng, 95, 0.18), 0.6 * stick(rng, 430, 0.14))
    return outdoors(rng, mix(blow, rattle))


def creak(rng: Rng) -> Samples:
    """The arm swings round on a dry pivot, and slows."""
    level = {0: 0.4, 0.08: 1, 0.26: 0.45, 0.4: 0.85, 0.66: 0}
    pivot = rub(
        rng, level, {0: 150, 0.12: 310, 0.3: 170, 0.42: 220, 0.66: 45}, board(rng, 390, 0.03)
    )
    return mix(dsp.band(pivot, high=3200), 0.25 * rush(rng, level, {0: 700, 0.66: 350}))


def sandbag(rng: Rng) -> Samples:
    sand = grit(rng, {0: 1, 0.08: 0.6, 0.3: 0}, 5000, 700, 3800)
    backplate = dsp.band(steel(rng, 340, 0.12), high=1800)
    return mix(thud(rng, 78, 0.26), 0.5 * backplate, 0.3 * sand, 0.15 * jingle(rng, 0.16))


def ring(rng: Rng) -> Samples:
    """It chimes on the point, and runs down the lance."""
    slide = rub(rng, {0: 0, 0.05: 1, 0.2: 0}, {0: 900, 0.2: 400}, steel(rng, 2600, 0.02))
    return mix(bell(rng, KEY * 16, 0.7), 0.12 * slide, after(0.11, 0.6 * bell(rng, KEY * 24, 0.5)))


def ring_miss(rng: Rng) -> Samples:
    tick = mix(steel(rng, 1700, 0.09), 0.6 * stick(rng, 900, 0.04))
    return mix(tick, after(0.06, 0.25 * jingle(rng, 0.18, 4)))

"""The Field: lances that shatter or pierce, a dodge, and the ways of coming down."""

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY, lute
from tools.sounds.models.solids import (
    bell,
    board,
    fracture,
    grit,
    jingle,
    leather,
    shower,
    steel,
    stick,
    thud,
)


def shatter(rng: Rng) -> Samples:
    """The whole shaft goes at once, in three reports, and rains down."""
    reports = dsp.place(
        (at, gain * stick(rng, pitch, 0.09))
        for at, gain, pitch in ((0, 1, 420), (0.035, 0.8, 240), (0.085, 0.7, 560))
    )
    fibres = 1.5 * fracture(rng, {0: 0.8, 0.15: 1, 0.45: 0.2}, 130, 650)
    rain = after(0.3, 0.07 * shower(rng, board, 14, 0.6, (250, 800), 0.05))
    return outdoors(rng, mix(reports, fibres, rain))


def pierce(rng: Rng) -> Samples:
    """A point that bites: rings of mail part, and nothing rings on."""
    bite = mix(
        0.9 * thud(rng, 84, 0.24),
        steel(rng, 1500, 0.09),
        0.8 * grit(rng, {0: 1, 0.12: 0.5, 0.17: 0}, 1400, 1500, 7000),
        after(0.03, 0.5 * leather(rng, 0.14)),
    )
    return outdoors(rng, bite)


def dodge(rng: Rng) -> Samples:
    swerve = rush(rng, {0: 0.3, 0.07: 1, 0.26: 0}, {0: 600, 0.1: 1500, 0.26: 700}, 0.6)
    return mix(swerve, 0.5 * leather(rng, 0.14), after(0.05, 0.25 * jingle(rng, 0.14)))


def land(rng: Rng) -> Samples:
    """Both feet, a short slide, and a rising fifth."""
    feet = dsp.place(
        (at, mix(thud(rng, 92, 0.18), 0.5 * steel(rng, 610, 0.14))) for at in (0, 0.05)
    )
    slide = 0.3 * grit(rng, {0: 1, 0.25: 0}, 2600, 500, 4000)
    tune = dsp.place((0.3 + 0.1 * n, lute(rng, KEY * note, 0.45)) for n, note in enumerate((4, 6)))
    return outdoors(rng, mix(feet, slide, 0.3 * jingle(rng, 0.25), 0.5 * tune))


def roll(rng: Rng) -> Samples:
    """Hip, back and shoulder, none of them hard."""
    bumps = dsp.place(
        (0.17 * turn, 0.7**turn * mix(thud(rng, 74 + 9 * turn, 0.2), 0.3 * steel(rng, 380, 0.12)))
        for turn in range(3)
    )
    grass = rush(rng, {0: 0.4, 0.25: 1, 0.75: 0}, {0: 1500, 0.75: 700}, 1.2)
    return outdoors(rng, mix(bumps, 0.25 * grass, after(0.05, 0.25 * jingle(rng, 0.55, 14))))


def daze(rng: Rng) -> Samples:
    """Little bells going round in a helm."""
    notes = (24, 20, 16, 20, 24, 20, 16)
    return dsp.place(
        (0.13 * n, 0.82**n * bell(rng, KEY * note, 0.5)) for n, note in enumerate(notes)
    )

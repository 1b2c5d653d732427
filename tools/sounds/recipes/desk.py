"""The herald's desk: dice, parchment and the menus."""

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples, after, mix
from tools.sounds.models.air import rush
from tools.sounds.models.instruments import KEY, lute
from tools.sounds.models.solids import board, burst, grit, leather, rub, stick, thud


def dice(rng: Rng) -> Samples:
    """Three bounces, a roll from face to face, and a last rock."""
    table = board(rng, 270, 0.08)
    times = (0, 0.125, 0.215, 0.28, 0.32, 0.355, 0.395, 0.44, 0.5, 0.575, 0.6)
    forces = (1, 0.75, 0.55, 0.35, 0.25, 0.3, 0.2, 0.24, 0.18, 0.36, 0.14)
    return dsp.place(
        (at, force * mix(0.7 * table, stick(rng, rng.uniform(1900, 2700), 0.028)))
        for at, force in zip(times, forces, strict=True)
    )


def scroll(rng: Rng) -> Samples:
    level = {0: 0.5, 0.1: 1, 0.32: 0.85, 0.45: 0}
    return mix(
        grit(rng, level, 420, 1200, 6000),
        0.4 * rush(rng, level, {0: 1100, 0.45: 2800}, 1.3),
        0.25 * rub(rng, level, {0: 22, 0.45: 55}, board(rng, 420, 0.03)),
        after(0.39, 0.5 * burst(rng, 300, 2200, 0.08)),  # pulled taut
    )


def seal(rng: Rng) -> Samples:
    return mix(
        thud(rng, 115, 0.16),
        0.9 * dsp.band(board(rng, 230, 0.13), high=2000),
        0.18 * grit(rng, {0: 0, 0.04: 1, 0.16: 0}, 700, 700, 2600),
        after(0.17, 0.1 * burst(rng, 900, 3000, 0.04)),  # the wax lets go
    )


def page(rng: Rng) -> Samples:
    level = {0: 0.6, 0.04: 0.6, 0.15: 1, 0.26: 0}
    return mix(
        0.6 * rush(rng, level, {0: 3400, 0.14: 2200, 0.26: 900}, 1.2),
        0.7 * grit(rng, level, 300, 1800, 7000),
        after(0.21, 0.5 * burst(rng, 220, 1500, 0.08)),
    )


def book(rng: Rng) -> Samples:
    """The spine creaks, and a board of oak and hide falls over."""
    air = rush(rng, {0: 0.3, 0.15: 1, 0.2: 0}, {0: 500, 0.2: 1100}, 1.2)
    cover = mix(thud(rng, 100, 0.16), 0.7 * dsp.band(board(rng, 170, 0.12), high=1500))
    return mix(0.25 * leather(rng, 0.15), 0.2 * air, after(0.17, cover))


def quill(rng: Rng) -> Samples:
    nib = stick(rng, 2600, 0.008)
    scratch = rub(rng, {0: 0.5, 0.025: 1, 0.075: 0}, {0: 600, 0.075: 1300}, nib)
    return mix(scratch, 0.7 * board(rng, 700, 0.025))


def menu_move(rng: Rng) -> Samples:
    return mix(stick(rng, KEY * 12, 0.07), 0.5 * board(rng, 420, 0.04))


def menu_choose(rng: Rng) -> Samples:
    return mix(0.7 * lute(rng, KEY * 6, 0.3), after(0.06, lute(rng, KEY * 8, 0.4)))


def menu_back(rng: Rng) -> Samples:
    return mix(lute(rng, KEY * 6, 0.2), after(0.06, 0.8 * lute(rng, KEY * 4, 0.3)))


def menu_refuse(rng: Rng) -> Samples:
    """Two damped strings a semitone apart, struck twice."""
    clash = mix(lute(rng, KEY * 3, 0.14), lute(rng, KEY * 3.18, 0.14), board(rng, 190, 0.07))
    return mix(clash, after(0.095, 0.8 * clash))

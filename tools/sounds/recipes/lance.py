"""Lance and shield, from the guard to the blow."""

from tools.sounds import dsp
from tools.sounds.dsp import Points, Rng, Samples, after, mix
from tools.sounds.models.air import outdoors, rush
from tools.sounds.models.instruments import KEY, trumpet
from tools.sounds.models.solids import (
    bell,
    board,
    burst,
    fracture,
    jingle,
    leather,
    rub,
    shower,
    steel,
    stick,
    thud,
)

COUCH = 0.6  # from the lance dropping into its rest to the moment to strike


def guard(rng: Rng) -> Samples:
    return mix(
        board(rng, 290, 0.13),
        0.25 * leather(rng, 0.13),
        0.15 * rush(rng, {0: 0.6, 0.04: 1, 0.16: 0}, {0: 700, 0.16: 1400}, 1),
        after(0.07, 0.35 * board(rng, 310, 0.08)),
    )


def couch(rng: Rng) -> Samples:
    """The narrow band climbs two octaves, so the ear can tell how near the end is."""
    rise = {0: 0.2, 0.2: 0.38, 0.45: 0.65, 0.57: 0.9, COUCH: 1.1}
    climb: Points = {0: 480, 0.3: 850, 0.5: 1450, COUCH: 2000}
    return mix(
        1.3 * steel(rng, 620, 0.36),
        0.7 * stick(rng, 210, 0.12),
        after(0.035, 0.6 * steel(rng, 980, 0.2)),
        0.8 * rush(rng, rise, climb, 1.1),
        rush(rng, rise, climb, 0.1),
    )


def thrust(rng: Rng) -> Samples:
    return mix(
        rush(rng, {0: 0.8, 0.03: 1, 0.18: 0}, {0: 2400, 0.18: 600}, 0.7),
        0.5 * burst(rng, 500, 3000, 0.025),
    )


def perfect(rng: Rng) -> Samples:
    return mix(bell(rng, KEY * 32, 0.55), after(0.045, 0.7 * bell(rng, KEY * 48, 0.5)))


def miss(rng: Rng) -> Samples:
    """The point goes by the ear, dropping in pitch as it passes."""
    level = {0: 0.55, 0.08: 1, 0.18: 0.65, 0.4: 0}
    passing: Points = {0: 1700, 0.07: 1500, 0.15: 650, 0.4: 380}
    return mix(rush(rng, level, passing, 1), 0.6 * rush(rng, level, passing, 0.15))


def glance(rng: Rng) -> Samples:
    pitch = rng.uniform(600, 800)
    slide = {0: 1, 0.14: 0.8, 0.24: 0}
    blow = mix(
        1.3 * steel(rng, pitch * 0.6, 0.3),
        0.5 * stick(rng, 330, 0.08),
        0.7 * rub(rng, slide, {0: 300, 0.24: 1200}, steel(rng, pitch * 2, 0.3)),
        after(0.16, 0.5 * steel(rng, pitch * 2, 0.8)),  # the point flicks off the edge
    )
    return outdoors(rng, blow)


def hit_body(rng: Rng) -> Samples:
    """A breastplate with a man inside it does not ring for long."""
    blow = mix(
        0.7 * thud(rng, rng.uniform(66, 80), 0.38),
        1.6 * steel(rng, rng.uniform(260, 340), 0.5),
        0.6 * stick(rng, 190, 0.14),
        0.7 * burst(rng, 600, 6000, 0.07),
        after(0.04, 0.2 * jingle(rng, 0.2)),
    )
    return outdoors(rng, blow)


def hit_helm(rng: Rng) -> Samples:
    """A dome rings on, and its visor chatters."""
    blow = mix(
        0.3 * bell(rng, KEY * 8, 1.6),
        1.4 * steel(rng, 480, 1.7),
        0.6 * thud(rng, 95, 0.2),
        0.7 * burst(rng, 1200, 8000, 0.04),
        after(0.02, 0.5 * shower(rng, steel, 5, 0.12, (700, 1400), 0.3)),
    )
    return outdoors(rng, blow)


def hit_shield(rng: Rng) -> Samples:
    blow = mix(
        1.5 * board(rng, 240, 0.28),
        0.7 * thud(rng, 82, 0.26),
        0.9 * stick(rng, 410, 0.24),
        0.7 * fracture(rng, {0: 1, 0.08: 0.3}, 20, 900),  # the point bites
        after(0.035, 0.3 * board(rng, 230, 0.14)),  # the shield slaps the breastplate
        0.15 * steel(rng, 1100, 0.22),
    )
    return outdoors(rng, blow)


def splinter(rng: Rng) -> Samples:
    """The shaft cracks, its fibres tear, and the pieces come down on turf."""
    torn = rng.uniform(0.25, 0.35)
    crack = mix(
        board(rng, 600, 0.04),
        0.3 * thud(rng, 110, 0.14),
        0.4 * stick(rng, rng.uniform(200, 280), 0.1),
        1.4 * fracture(rng, {0: 0.8, 0.12: 1, torn: 0.3}, 80, 650),
        after(rng.uniform(0.36, 0.46), 0.05 * shower(rng, board, 5, 0.25, (250, 600), 0.05)),
    )
    return outdoors(rng, crack)


def foul(rng: Rng) -> Samples:
    """A dead blow, and two trumpets a semitone apart."""
    sour = mix(*(trumpet(rng, KEY * partial, 0.4, 0.7) for partial in (3, 3.18)))
    blow = mix(thud(rng, 70, 0.3), 0.6 * dsp.band(board(rng, 170, 0.16), high=900))
    return outdoors(rng, mix(blow, after(0.14, 0.55 * dsp.unit(sour))))

"""Plays a piece through, in a hall, as one loop."""

import numpy as np

from tools.sounds import dsp, master
from tools.sounds.dsp import Rng, Samples
from tools.sounds.music.score import Piece

_WET = 0.3
_RINGS = {(120, 700): 1.6, (700, 2500): 1.25, (2500, 7000): 0.7}  # seconds, in each band


def _hall(rng: Rng) -> Samples:
    """Stone and timber, as one ear hears them: a few early echoes, then a tail that darkens."""
    t = dsp.clock(max(_RINGS.values()))
    tail = dsp.mix(
        *(
            dsp.band(rng.standard_normal(len(t)) * dsp.decay(t, ring), *band)
            for band, ring in _RINGS.items()
        )
    )
    tail *= dsp.curve(t, {0.015: 0, 0.05: 1})
    tail *= 0.62 * _WET / np.linalg.norm(tail)
    for delay in rng.uniform(0.011, 0.05, 5):
        tail[dsp.frames(delay)] += rng.choice([-1, 1]) * 0.2 * _WET
    return tail


def perform(piece: Piece) -> Samples:
    """Seeded by its name. The last verse's echo falls on the first."""
    rng = np.random.default_rng(list(piece.name.encode()))
    ears = _hall(rng), _hall(rng)
    verses, at = [], 0.0
    for strain, parts in piece.verses:
        dry = dsp.mix(*(part(rng, piece, strain) for part in parts))
        wet = np.column_stack([dsp.convolve(dry.sum(axis=1) * 0.7, ear) for ear in ears])
        verses.append((at, dsp.band(dsp.mix(dry, wet), master.RUMBLE)))
        at += piece.seconds(strain)
    loop = master.wrap(dsp.place(verses), at)
    return master.level(loop, piece.loudness)

"""How each player reads a strain: a melody, chords on its ground, a drone or a drum."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from tools.sounds import dsp
from tools.sounds.dsp import Rng, Samples
from tools.sounds.models import consort
from tools.sounds.models.consort import Instrument, Tone
from tools.sounds.models.instruments import KEY
from tools.sounds.models.solids import bell
from tools.sounds.music.notation import Note, read
from tools.sounds.music.score import Piece, Strain

_GRACE = 0.058  # seconds
_OCTAVE = 7  # steps


def _slip(rng: Rng, spread: float) -> float:
    """Nobody plays exactly on the beat."""
    return rng.triangular(-spread, 0, spread)


@dataclass(frozen=True)
class Melody:
    instrument: Instrument
    gain: float
    side: float
    line: str = "tune"
    octave: int = 0
    florid: bool = False  # adds cuts of its own, and turns where a mordent is written

    @property
    def second(self) -> "Melody":
        return replace(self, line="second", gain=0.6 * self.gain, side=-self.side - 0.25)

    @property
    def graced(self) -> "Melody":
        return replace(self, florid=True)

    @property
    def high(self) -> "Melody":
        return replace(self, octave=self.octave + 1, gain=0.84 * self.gain)

    def __call__(self, rng: Rng, piece: Piece, strain: Strain) -> Samples:
        tones = list(self.tones(rng, piece, strain))
        return dsp.pan(self.gain * self.instrument(rng, tones), self.side)

    def tones(self, rng: Rng, piece: Piece, strain: Strain) -> Iterator[Tone]:
        times = [
            piece.time(strain, at) + _slip(rng, 0.014) for at in range(piece.quavers(strain) + 1)
        ]
        for note in read(getattr(strain, self.line), piece.metre):
            at, end = times[note.at], times[note.at + note.length]
            force, step = piece.force(rng, strain, note.at), note.step + _OCTAVE * self.octave
            graces = self._graces(rng, note, end - at)
            for rank, neighbour in enumerate([*graces, 0]):
                pitch = piece.mode.pitch(step + neighbour, 0 if neighbour else note.shift)
                seconds = _GRACE if rank < len(graces) else end - at
                yield Tone(at, seconds, pitch * (1 + _slip(rng, 0.002)), force, slurred=rank > 0)
                at += seconds

    def _graces(self, rng: Rng, note: Note, seconds: float) -> tuple[int, ...]:
        """Steps from the note, played quickly before it settles."""
        if note.ornate:
            return (0, 1, 0, -1) if self.florid and seconds > 0.45 else (0, 1)
        return (1,) if self.florid and note.length > 1 and rng.random() < 0.3 else ()


@dataclass(frozen=True)
class Chords:
    """A lute on the ground, with a sign for each quaver of the bar.

    `v` strums down and `^` up, on the open fifth. 1, 5, 8 and 9 pluck that degree; T is the tenth
    and W the twelfth.
    """

    pattern: str
    gain: float
    side: float = -0.45

    def __call__(self, rng: Rng, piece: Piece, strain: Strain) -> Samples:
        tones = list(self._tones(rng, piece, strain))
        return dsp.pan(self.gain * consort.lute(rng, _fretted(tones)), self.side)

    def _tones(self, rng: Rng, piece: Piece, strain: Strain) -> Iterator[Tone]:
        for root in read(strain.ground, piece.metre):
            bass = (root.step + 3) % _OCTAVE - 3 - _OCTAVE  # from G2 to F3
            end = piece.time(strain, root.at + root.length)
            for quaver in range(root.at, root.at + root.length):
                steps, weight = _SIGNS[self.pattern[quaver % len(self.pattern)]]
                at = piece.time(strain, quaver) + _slip(rng, 0.012) - 0.004 * len(steps)
                for step in steps:
                    force = weight * piece.force(rng, strain, quaver)
                    yield Tone(at, end - at, piece.mode.pitch(bass + step), force)
                    at += rng.uniform(0.007, 0.014)


_SIGNS: dict[str, tuple[tuple[int, ...], float]] = {
    ".": ((), 0),
    "v": ((0, 4, 7, 11), 0.72),
    "^": ((11, 7, 4), 0.52),
    "1": ((0,), 1),
    "5": ((4,), 0.8),
    "8": ((7,), 0.8),
    "9": ((8,), 0.75),
    "T": ((9,), 0.75),
    "W": ((11,), 0.75),
}


def _fretted(tones: list[Tone]) -> list[Tone]:
    """A string that is plucked again stops sounding its last note."""
    again: dict[float, float] = {}
    stopped = []
    for tone in reversed(tones):
        seconds = min(tone.seconds, again.get(tone.pitch, float("inf")) - tone.at)
        stopped.append(tone._replace(seconds=seconds))
        again[tone.pitch] = tone.at
    return stopped


@dataclass(frozen=True)
class Drone:
    strings: str
    gain: float

    def __call__(self, rng: Rng, piece: Piece, strain: Strain) -> Samples:
        at, seconds = piece.time(strain, 0), piece.seconds(strain) - 0.12
        bowed = [
            Tone(at, seconds, piece.mode.pitch(read(string, 1)[0].step), 1 / rank)
            for rank, string in enumerate(self.strings.split(), 1)
        ]
        return dsp.pan(self.gain * consort.vielle(rng, bowed), 0.1)


# Each sign's stroke, its force and its place.
_STROKES: dict[str, tuple[Callable[[Rng], Samples], float, float]] = {
    "D": (partial(consort.naker, pitch=KEY), 1.7, -0.1),
    "G": (partial(consort.naker, pitch=KEY * 4 / 3), 1.6, -0.1),
    "A": (partial(consort.naker, pitch=KEY * 3 / 2), 1.3, 0.15),
    "T": (consort.tabor, 1.7, 0.3),
    "t": (consort.tabor, 0.95, 0.3),
    "x": (consort.timbrel, 1.5, 0.6),
    "b": (partial(bell, pitch=KEY * 16, ring=3), 0.8, 0.55),
}


@dataclass(frozen=True)
class Drums:
    """A sign for each quaver, over and over. `fill` ends a verse, with two to a quaver."""

    pattern: str
    gain: float
    fill: str = ""

    def __call__(self, rng: Rng, piece: Piece, strain: Strain) -> Samples:
        pattern, fill = self.pattern.replace(" ", ""), self.fill.replace(" ", "")
        plain = piece.quavers(strain) - len(fill) // 2
        signs = [(float(at), pattern[at % len(pattern)]) for at in range(plain)]
        signs += [(plain + half / 2, sign) for half, sign in enumerate(fill)]
        takes = {
            sign: [dsp.pan(force * strike(rng), side) for _ in range(5)]
            for sign, (strike, force, side) in _STROKES.items()
            if sign in pattern + fill
        }
        return self.gain * dsp.place(
            (
                piece.time(strain, at) + _slip(rng, 0.008),
                takes[sign][rng.integers(5)] * piece.force(rng, strain, int(at)),
            )
            for at, sign in signs
            if sign != "."
        )


SHAWM = Melody(consort.shawm, 0.72, 0.15)
RECORDER = Melody(consort.recorder, 0.62, 0.25)
LUTE = Melody(consort.lute, 0.95, 0.1)

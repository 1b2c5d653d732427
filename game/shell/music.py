"""Streams one piece at a time, fading from each to the next and ducking when asked."""

import sys
from concurrent.futures import Executor
from pathlib import Path

import pygame

from game.storage.files import ASSETS

RATE = 44_100
DUCKED = 0.25  # −12 dB: any louder, and its drum could be taken for the stride
FALLS, RISES = 450, 1300  # milliseconds, between silence and full volume

_PIECES = ASSETS / "music"


class Music:
    """Every call to the mixer is left to `worker`, since it may wait on the disk or the device."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._piece = ""
        self._level = self._volume = 0.0
        self._time = self._ducks_until = 0
        self._streaming = ""  # this and the places are the worker's
        self._places: dict[str, float] = {}  # seconds into each piece

    def give_way(self, seconds: float) -> None:
        """To a fanfare."""
        self._ducks_until = self._time + round(1000 * seconds)

    def follow(self, time: int, piece: str, hushed: bool, gain: float) -> None:
        """Called every frame. An empty name is silence."""
        elapsed, self._time = time - self._time, time
        piece = piece if gain else ""
        wanted = DUCKED if hushed or time < self._ducks_until else 1
        goal = wanted if piece and piece == self._piece else 0
        self._level = min(max(goal, self._level - elapsed / FALLS), self._level + elapsed / RISES)
        if (volume := self._level * gain) != self._volume:
            self._volume = volume
            self._worker.submit(pygame.mixer.music.set_volume, volume)
        if piece != self._piece and not volume:
            self._piece, self._level = piece, 0
            self._worker.submit(self._stream, piece)

    def _stream(self, piece: str) -> None:
        """A piece goes on from where it was left, so that its opening does not wear thin."""
        if self._streaming:
            self._places[self._streaming] += pygame.mixer.music.get_pos() / 1000
        self._streaming = ""
        pygame.mixer.music.unload()
        if not piece:
            return
        path = _PIECES / f"{piece}.ogg"
        try:
            pygame.mixer.music.load(path)
            place = self._places[piece] = self._places.get(piece, 0) % _seconds(path)
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(-1, place)
            self._streaming = piece
        except (OSError, pygame.error) as error:
            print(f"{path}: {error}", file=sys.stderr)


def _seconds(path: Path) -> float:
    """The last page of an Ogg file says how many samples there have been. pygame does not."""
    last_page = path.read_bytes().rpartition(b"OggS")[2]
    return int.from_bytes(last_page[2:10], "little") / RATE

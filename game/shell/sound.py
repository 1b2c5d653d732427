"""Plays the game's sounds. With no sound device, or before they are loaded, it is silent."""

import random
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame

from game.shell.music import RATE, Music
from game.shell.screen import Screen
from game.storage.files import ASSETS

OF_THE_CROWD = {"crowd", "cheer", "roar", "gasp", "groan", "boo"}

_SOUNDS = ASSETS / "sounds"
_LOOPS = ("crowd", "wind")
# The music gives way to these. The call to charge is short, and agrees with every piece.
_FANFARES = re.compile(r"trumpet-(?!charge)|horn-")
_CHANNELS = 28
_BUFFER = 512  # samples: about 12 ms
# Bytes on disk. A larger sound would hold too much memory, so it is decoded each time it is played.
_LARGEST_HELD = 7_000

_Take = pygame.mixer.Sound | Path


class Sound:
    def __init__(self) -> None:
        self._takes: dict[str, list[_Take]] = {}
        self._loops: dict[str, pygame.mixer.Sound] = {}
        self._decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sound")
        self._music = Music(self._decoder)
        self._murmur = 0.0
        self.set_volumes(1, 1, 1)

    def set_volumes(self, music: float, effects: float, crowd: float) -> None:
        """Each from 0 to 1, and squared, so that even steps of a slider sound about even."""
        self._music_gain, self._effects_gain, self._crowd_gain = music**2, effects**2, crowd**2

    def open(self) -> bool:
        try:
            pygame.mixer.init(RATE, buffer=_BUFFER)
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)
        return True

    def close(self) -> None:
        """The decoder must be done before the mixer goes, or it would wait on it for ever."""
        self._decoder.shutdown(cancel_futures=True)
        if self._takes:
            self._takes, self._loops = {}, {}
            pygame.mixer.quit()

    def load(self) -> None:
        """hoof-1 and hoof-2 are takes of one sound."""
        takes: dict[str, list[_Take]] = {}
        for path in sorted(_SOUNDS.glob("*.ogg")):
            take = path if path.stat().st_size > _LARGEST_HELD else pygame.mixer.Sound(path)
            takes.setdefault(re.sub(r"-\d+$", "", path.stem), []).append(take)
        self._loops = {name: pygame.mixer.Sound(_SOUNDS / f"{name}.ogg") for name in _LOOPS}
        self._takes = takes

    def play(self, name: str, volume: float = 1, pan: float = 0) -> None:
        """`pan` runs from -1 at the left to 1 at the right."""
        volume *= self._gain(name)
        if not (self._takes and volume):
            return
        take = random.choice(self._takes[name])
        if isinstance(take, Path):
            self._decoder.submit(lambda: self._start(name, pygame.mixer.Sound(take), volume, pan))
        else:
            self._start(name, take, volume, pan)

    def accompany(self, screens: Sequence[Screen], time: int) -> None:
        """Called every frame, for the murmur of the top screen and the music nearest the top."""
        if self._takes:
            top, named = screens[-1], (screen.music for screen in reversed(screens))
            piece = next((name for name in named if name is not None), "")
            self.murmur(top.crowd, top.murmur)
            self._music.follow(time, piece, top.hushed, self._music_gain)

    def murmur(self, volume: float, loop: str = "crowd") -> None:
        """The loop that runs under everything else."""
        if self._takes:
            channel, sound = pygame.mixer.Channel(0), self._loops[loop]
            if channel.get_sound() is not sound:
                channel.play(sound, loops=-1)
                self._murmur = 0
            self._murmur += (volume - self._murmur) * 0.08
            channel.set_volume(self._murmur * self._gain(loop))

    def _gain(self, name: str) -> float:
        return self._crowd_gain if name in OF_THE_CROWD else self._effects_gain

    def _start(self, name: str, sound: pygame.mixer.Sound, volume: float, pan: float) -> None:
        if channel := sound.play():
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))
        if _FANFARES.match(name):
            self._music.give_way(sound.get_length())

"""Plays the game's sounds. With no sound device, or before they are loaded, it is silent."""

import random
import re

import pygame

from game.storage.files import ASSETS

_CHANNELS = 28
_BUFFER = 512  # samples: about 12 ms


class Sound:
    def __init__(self) -> None:
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}

    def open(self) -> bool:
        try:
            pygame.mixer.init(44100, buffer=_BUFFER)
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)
        return True

    def load(self) -> None:
        """hoof-1 and hoof-2 are takes of one sound."""
        takes: dict[str, list[pygame.mixer.Sound]] = {}
        for path in sorted((ASSETS / "sounds").glob("*.ogg")):
            takes.setdefault(re.sub(r"-\d+$", "", path.stem), []).append(pygame.mixer.Sound(path))
        self._takes = takes

    def play(self, name: str, volume: float = 1, pan: float = 0) -> None:
        """`pan` runs from -1 at the left to 1 at the right."""
        if self._takes and (channel := random.choice(self._takes[name]).play()):
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def murmur(self, volume: float) -> None:
        """The crowd's loop, which runs under everything else."""
        if self._takes:
            channel = pygame.mixer.Channel(0)
            if not channel.get_busy():
                channel.play(self._takes["crowd"][0], loops=-1)
            channel.set_volume(channel.get_volume() + (volume - channel.get_volume()) * 0.08)

"""An animated GIF, made a frame at a time so that the frames are never all in memory."""

from pathlib import Path

import pygame
from PIL import GifImagePlugin, Image

from game.storage.files import write_whole

SIZE = (640, 338)
_COLOURS = 128
_TRAILER = b";"


class Gif:
    """All of it is slow, and so is for the oven."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def add(self, picture: pygame.Surface, lasts: int) -> None:
        """`lasts` is in milliseconds, and a multiple of ten."""
        pixels = pygame.image.tobytes(pygame.transform.smoothscale(picture, SIZE), "RGB")
        frame = Image.frombytes("RGB", SIZE, pixels).quantize(_COLOURS, Image.Quantize.FASTOCTREE)
        if not self._parts:
            self._parts += GifImagePlugin.getheader(frame, info={"loop": 0})[0]
        self._parts += GifImagePlugin.getdata(frame, duration=lasts, include_color_table=True)

    def write(self, path: Path) -> None:
        write_whole(path, b"".join([*self._parts, _TRAILER]))

"""Choosing where to ride."""

from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from game.arena.effects import effects_of
from game.art.canvas import MIDDLE, picture
from game.art.lettering import letter
from game.art.palette import RUBRIC
from game.art.pen import Pen
from game.art.scenery import miniature
from game.art.shapes import box
from game.art.typeset import bold, italic, paragraph, write
from game.shell.app import App
from game.storage.levels import DEFAULT_LEVEL, Level, load_level, shipped_lists
from game.storage.skies import DEFAULT_SKY, load_sky, shipped_skies
from game.ui import cards, panels
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import grid

_CARD, _VIEW = 384 + 264j, 364 + 146j


@lru_cache(maxsize=1)
def list_named(name: str) -> Level:
    return load_level(next((path for path in shipped_lists() if path.stem == name), DEFAULT_LEVEL))


@lru_cache(maxsize=1)
def sky_named(name: str) -> Level:
    return load_sky(
        next((path for path in shipped_skies() if path.stem == name), DEFAULT_SKY)
    ).level


class Lists(Page):
    def __init__(self, app: App, sky: bool = False) -> None:
        super().__init__(app)
        self._sky, self._setting = sky, "sky" if sky else "level"

    def compose(self) -> Iterator[Part]:
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(
            MIDDLE + 56j,
            picture(panels.heading, f"Where will you {'fly' if self._sky else 'ride'}?"),
        )
        paths, top = (shipped_skies(), 350j) if self._sky else (shipped_lists(), 234j)
        for at, path in zip(
            grid(MIDDLE + top, len(paths), 3, _CARD + 20 + 18j), paths, strict=True
        ):
            chosen = path.stem == getattr(self.app.file.settings, self._setting)
            hint = " ".join(words for _, words in _effects(path))
            if self._sky:
                hint = f"There are {len(_level(path).course.beats)} wingbeats to each climb."
            yield Choice(at, _CARD, picture(_card, path), partial(self._choose, path), hint, chosen)

    def _choose(self, path: Path) -> None:
        self.app.file.change(**{self._setting: path.stem})
        self.back()


def _level(path: Path) -> Level:
    return (sky_named if path in shipped_skies() else list_named)(path.stem)


@lru_cache
def _effects(path: Path) -> tuple[tuple[str, str], ...]:
    return effects_of(_level(path).course) or (("Firm and calm", "Nothing here will trouble you."),)


def _card(pen: Pen, path: Path) -> None:
    level, corner = _level(path), -_CARD / 2 + 10 + 10j
    cards.leaf(pen, _CARD)
    pixels = _VIEW * pen.scale
    pen.stamp(miniature(level, (round(pixels.real), round(pixels.imag))), pen.pixel(corner))
    pen.line(box(corner.real, corner.imag, _VIEW.real, _VIEW.imag), 2)
    letter(pen, 50j, level.name, 15, within=_VIEW.real)
    rides = " · ".join(title for title, _ in _effects(path))
    write(pen, 73j, bold(rides, 16, RUBRIC), align=0.5, within=_VIEW.real)
    paragraph(pen, 96j, italic(level.blurb, 16), _VIEW.real)

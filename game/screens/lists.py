"""Choosing where to ride. The page opens at once, and each picture is unveiled as it is painted."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from textwrap import shorten

import pygame

from game.arena.course import Course
from game.arena.effects import effects_of
from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import ARGENT, INK, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box
from game.art.drawing.tween import ease
from game.art.levels.scenery import miniature
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, roman, wrap, write
from game.art.things import badges, workbench
from game.campaign.miniature import Light, Setting
from game.screens.lookout import Chores
from game.shell.app import App
from game.shell.screen import Screen
from game.storage.files import BadFileError
from game.storage.grounds import (
    Ground,
    Survey,
    load_ground,
    own_grounds,
    shipped_grounds,
    survey,
    surveys,
)
from game.ui import cards, panels
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.vistas import vista
from game.ui.ways import Way, buttons, grid

_CARD, _VIEW, _BUTTON = 384 + 264j, 364 + 146j, 224 + 52j
_VIEW_AT = 10j + (_VIEW - _CARD).imag / 2 * 1j
_HANGING = picture(workbench.hanging, _VIEW)
_A_LEAF = 6
_UNVEILING = 420
_MOST_VIEWS = 15

# By map and scale, the oldest first. None for a map that was damaged since it was surveyed.
_views: dict[tuple[Ground, float], pygame.Surface | None] = {}


class Lists(Page):
    def __init__(self, app: App, sky: bool = False) -> None:
        super().__init__(app)
        self._sky, self._setting = sky, "sky" if sky else "level"
        self._leaf: int | None = None
        self._chores = Chores(app)
        self._veiled: dict[complex, bool] = {}  # by each card's place
        self._unveiled: dict[complex, float] = {}  # and when each ceased to be

    def compose(self) -> Iterator[Part]:
        chosen, shipped = getattr(self.app.file.settings, self._setting), shipped_grounds(self._sky)
        own = [g for g in own_grounds() if g not in surveys or surveys[g].suits(self._sky)]
        keys = [ground.key for ground in shipped + own]
        leaves = math.ceil(len(keys) / _A_LEAF)
        if self._leaf is None:
            self._leaf = keys.index(chosen) // _A_LEAF if chosen in keys else 0
        self._leaf %= leaves
        shown = (shipped + own)[self._leaf * _A_LEAF :][:_A_LEAF]
        heading = f"Where will you {'fly' if self._sky else 'ride'}?"
        if len(shown) > 3:
            yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        else:
            yield vista(Setting.PEAKS if self._sky else Setting.ROAD, Light.DAWN)
        yield Laid(MIDDLE + 56j, picture(panels.heading, heading))
        top = MIDDLE + (234j if len(shown) > 3 else 350j)
        places = grid(top, len(shown), min(3, len(shown)), _CARD + 20 + 18j)
        for at, ground in zip(places, shown, strict=True):
            found = survey(ground) if ground in shipped else surveys.get(ground)
            yield self._choice(at, ground, found)._replace(preferred=ground.key == chosen)
        yield from self._corners(self._leaf, leaves)
        self._plan(dict(zip(places, shown, strict=True)))

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        canvas.baked(_HANGING)

    def advance(self, elapsed: int) -> None:
        if not self.app.turning:
            for at, since in self._unveiled.items():
                self._unveiled[at] = since + elapsed
        if self._chores.advance():
            self.app.refresh()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for at, since in self._unveiled.items():
            if since < _UNVEILING and self.menu:
                lift = -4j * (self.menu.focus.at == at)
                _draw_parting(canvas, at + _VIEW_AT + lift, ease(since, 0, _UNVEILING))

    def _choice(self, at: complex, ground: Ground, found: Survey | None) -> Choice:
        if found is None:
            face = picture(_card, Survey(ground.key.rpartition("/")[2], "Reading the map…"), None)
            return Choice(at, _CARD, face, None)
        if found.course is None:
            hint = "Mend the file, and it will be here to ride."
            return Choice(at, _CARD, picture(_refusal, found), self._workshop, hint)
        hint = " ".join(words for _, words in _effects(found.course)[:2])
        if self._sky:
            hint = f"There are {len(found.course.beats)} wingbeats to each climb."
        face = picture(_card, found, _views.get((ground, self.app.canvas.scale)))
        return Choice(at, _CARD, face, partial(self._choose, ground), hint)

    def _corners(self, leaf: int, leaves: int) -> Iterator[Choice]:
        hint = "Any Tiled map in your own folder can be ridden."
        make = Way("Make your own", picture(workbench.tools), hint, self._workshop)
        yield from buttons(156 + 56j, _BUTTON, [make])
        if leaves > 1:
            hint, page = "Yours follow the game’s.", f"page {leaf + 1} of {leaves}"
            more = Way("More", picture(badges.pavilion), hint, partial(self._turn, leaf + 1), page)
            yield from buttons(1124 + 56j, _BUTTON, [more])

    def _plan(self, shown: dict[complex, Ground]) -> None:
        """Every map is read before any is painted, so that each can soon be chosen."""
        scale = self.app.canvas.scale
        unread = [ground for ground in shown.values() if ground not in surveys]
        veiled = {
            at: ground in unread or not (surveys[ground].fault or (ground, scale) in _views)
            for at, ground in shown.items()
        }
        fresh = {at: 0.0 for at in veiled if self._veiled.get(at) and not veiled[at]}
        self._veiled, self._unveiled = veiled, self._unveiled | fresh
        self._chores.waiting = [partial(survey, ground) for ground in unread] or [
            partial(_paint, ground, scale) for at, ground in shown.items() if veiled[at]
        ]

    def _turn(self, leaf: int) -> None:
        self._leaf, self._veiled, self._unveiled = leaf, {}, {}
        self.app.sound.play("page")
        self.app.refresh()

    def _choose(self, ground: Ground) -> None:
        self.app.file.change(**{self._setting: ground.key})
        self.back()

    def _workshop(self) -> None:
        def workshop() -> Screen:
            from game.screens.workshop import Workshop  # here, so that the title opens sooner

            return Workshop(self.app)

        self.app.push(workshop)


def _paint(ground: Ground, scale: float) -> None:
    view, pixels = None, _VIEW * scale
    with suppress(BadFileError):
        view = miniature(load_ground(ground), (round(pixels.real), round(pixels.imag)))
    _views[ground, scale] = view
    for stale in [*_views][:-_MOST_VIEWS]:
        del _views[stale]


def _draw_parting(canvas: Canvas, at: complex, share: float) -> None:
    left, top, half = (at - _VIEW / 2).real, (at - _VIEW / 2).imag, _VIEW.real / 2
    for way, start in ((-1, left), (1, at.real + share * half)):
        with canvas.clipped(pygame.FRect(start, top, (1 - share) * half, _VIEW.imag)):
            canvas.show(at + way * share * half, _HANGING)


def _effects(course: Course) -> tuple[tuple[str, str], ...]:
    return effects_of(course) or (("Firm and calm", "Nothing here will trouble you."),)


def _card(pen: Pen, found: Survey, view: pygame.Surface | None) -> None:
    cards.leaf(pen, _CARD)
    with pen.at(_VIEW_AT):
        if view:
            pen.stamp(view, pen.pixel(-_VIEW / 2))
            pen.line(box(-_VIEW.real / 2, -_VIEW.imag / 2, _VIEW.real, _VIEW.imag), 2)
        else:
            _HANGING(pen)
    letter(pen, 50j, found.name, 15, within=_VIEW.real)
    if found.course:
        rides = " · ".join(title for title, _ in _effects(found.course)[:3])
        write(pen, 73j, bold(rides, 16, RUBRIC), align=0.5, within=_VIEW.real)
    blurb = italic(found.blurb, 16)
    while len(wrap(blurb, _VIEW.real)) > 2:
        blurb = blurb._replace(text=f"{blurb.text.rpartition(' ')[0]}…")
    paragraph(pen, 96j, blurb, _VIEW.real)


def _refusal(pen: Pen, found: Survey) -> None:
    cards.leaf(pen, _CARD, ARGENT)
    with pen.at(-140 - 86j, scale=0.7):
        workbench.torn_leaf(pen)
    letter(pen, -96 - 88j, "Cannot be ridden", 15, align=0)
    write(pen, -96 - 64j, bold(found.name, 16, RUBRIC), within=274)
    cause = shorten(found.fault, 260, placeholder="…")
    paragraph(pen, -176 - 24j, roman(cause, 16, INK), _VIEW.real - 12, align=0)

"""A lesson's page: three moving pictures, with what to press under each."""

from collections.abc import Callable, Iterator

import pygame

from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import AZURE, GLOW, GULES, INK, PAPER
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.miniatures.theatre import miniature
from game.art.pages import codex, drolleries, illumination
from game.art.pages.ornament import gild
from game.art.text.lettering import letter
from game.art.text.typeset import paragraph, roman
from game.art.things import badges
from game.campaign.miniature import Cast, Miniature
from game.screens.halts import DEAF, asks_for_pause
from game.screens.pause import is_paused
from game.screens.rulebook import emblems
from game.screens.rulebook.reading import Rulebook, cast_of
from game.screens.teaching.lessons import LESSONS, Step
from game.screens.teaching.show import SIZE, Show
from game.screens.teaching.topics import Topic
from game.shell.app import App
from game.shell.inputs import Command, Device, Input
from game.shell.screen import Screen
from game.storage.backdrops import WIDTH
from game.ui import cards, panels, prompts
from game.ui.menu import Laid
from game.ui.page import EVERY_DEVICE, Page, Part
from game.ui.prompts import Control
from game.ui.ways import Way, buttons, row

_CARD, _BUTTON = 400 + 472j, 280 + 60j
_PLACES = row(MIDDLE + 332j, 3, _CARD.real + 10)
_PICTURE, _CONTROLS = -114j, 204j
_INNER = SIZE - 16 - 16j  # of a miniature, within its frame
_SNAIL = 160  # with its lance, and room for the pointing hand
_PRESSED = 220  # how long the prompts light up for
_REHEARSED = 20  # between the moments that are baked ahead


class Primer(Page):
    """`then` takes its place. Without that, it goes back to where it was asked for."""

    leaving = ""  # on a mouse or a gamepad, back is the shield that it tells the player to press
    music = "chronicle"

    def __init__(self, app: App, topic: Topic, then: Callable[[], Screen] | None) -> None:
        super().__init__(app)
        self.topic, self._lesson, self._then = topic, LESSONS[topic], then
        self._cast = cast_of(app)
        self._show: Show | None = None
        self._practised = False
        self._age = 0

    def compose(self) -> Iterator[Part]:
        lesson = self._lesson
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET, PAPER))
        for way in (-1, 1):
            yield Laid(MIDDLE + way * 404 + 54j, picture(_ivy, 380, 40))
            yield Laid(MIDDLE + way * (_CARD.real + 10) / 2 + 338j, picture(_stile))
        yield Laid(MIDDLE + 54j, picture(panels.heading, lesson.title))
        for number, (at, step) in enumerate(zip(_PLACES, lesson.steps, strict=True), 1):
            yield Laid(at, picture(_card, number, step.title, step.words))
            if not step.controls:
                yield Laid(at + _CONTROLS, picture(illumination.flourish, 240))
            yield Laid(at + _PICTURE, picture(_scene, step.scene, self._cast, bool(step.demo)))
        ways = [*self._ways()]
        yield from buttons(MIDDLE + 618j, _BUTTON, ways)
        bare = (panels.SHEET.real - len(ways) * (_BUTTON.real + 20)) / 2
        for way in (-1, 1):
            at = MIDDLE + way * (panels.SHEET.real - bare) / 2 + 654j
            yield Laid(at, picture(_bas_de_page, bare - 40, -way))

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        show = Show(self._cast, canvas.scale)
        for step in self._lesson.steps:
            if demo := step.demo:
                for time in range(0, demo.lasts, _REHEARSED):
                    demo.draw(show, canvas, 0, time)
            for device in EVERY_DEVICE:
                self._draw_controls(canvas, 0, step, device)
        canvas.sprite(_lit)
        self._show = show

    def back(self) -> None:
        self.app.file.teach(self.topic)
        self.app.pop(then=self._then)

    def handle(self, given: Input) -> None:
        """Deaf at first, so that a press meant for the contest does not skip it."""
        if asks_for_pause(given) and given.command is not Command.CHOOSE:
            self.back()
        elif self._age >= DEAF or given.command is not Command.CHOOSE:
            super().handle(given)

    def controls(self) -> list[tuple[Control, str]]:
        return [*super().controls(), (Control.PAUSE, "skip")]

    def shown(self) -> None:
        self._age = 0

    def advance(self, elapsed: int) -> None:
        self._age += elapsed

    def enliven(self, canvas: Canvas) -> None:
        assert self._show
        for at, step in zip(_PLACES, self._lesson.steps, strict=True):
            if demo := step.demo:
                time, corner = self._age % demo.lasts, at + _PICTURE - _INNER / 2
                area = pygame.FRect(corner.real, corner.imag, _INNER.real, _INNER.imag)
                with canvas.clipped(area):
                    demo.draw(self._show, canvas, at + _PICTURE, time)
                if step.controls and any(0 <= time - due < _PRESSED for due in demo.presses):
                    canvas.draw(at + _CONTROLS, _lit)
            self._draw_controls(canvas, at, step, self.app.device)

    def _draw_controls(self, canvas: Canvas, at: Point, step: Step, device: Device) -> None:
        if wanted := prompts.prompts(device, self.app.devices.labels, *step.controls):
            canvas.draw(at + _CONTROLS, prompts.prompt_row, wanted, 0.5, room=360)

    def _ways(self) -> Iterator[Way]:
        app, practice = self.app, self._lesson.practice
        if practice and not is_paused(app):

            def practise() -> None:
                self._practised = self.refocus = True
                app.file.teach(self.topic)
                app.push(lambda: practice(app))

            hint = "A short bout with nothing at stake, in which the clock waits for you."
            yield Way("Try it", emblems.STRIKE, hint, practise, preferred=not self._practised)
        hint = "The rulebook, in the pause, can show this again."
        yield Way("Go on", picture(badges.spur_on), hint, self.back, preferred=True)
        if self._then:
            art, hint = picture(codex.closed_book), "All the rules of it."
            yield Way("Rulebook", art, hint, lambda: app.push(lambda: Rulebook(app, self.topic)))


def _card(pen: Pen, number: int, title: str, words: str) -> None:
    with pen.at(-182 + 6j):
        illumination.initial(pen, str(number), 44, AZURE if number % 2 else GULES)
    letter(pen, -126 + 38j, title, 18, align=0, within=308)
    paragraph(pen, -182 + 78j, roman(words, 19, INK), _CARD.real - 36, align=0)


def _ivy(pen: Pen, length: float, breadth: float) -> None:
    with pen.at(-length / 2):
        illumination.rinceau(pen, length, breadth)


def _stile(pen: Pen) -> None:
    """Between two columns."""
    with pen.at(-228j, 90):
        illumination.bar(pen, 456)


def _bas_de_page(pen: Pen, length: float, facing: int) -> None:
    """A snail rides out of the ivy at the buttons, and at its fellow beyond them."""
    with pen.at(stretch=facing):
        if (ivy := length - _SNAIL) > 0:
            with pen.at(-length / 2 - 30j):
                illumination.rinceau(pen, ivy, 36)
        cards.placed(pen, picture(drolleries.snail), max(0, ivy) - length / 2 + 48 - 6j, 0.66)


def _scene(pen: Pen, scene: Miniature, cast: Cast, washed: bool) -> None:
    """Pale, where something is to move over it."""
    cards.placed(pen, picture(miniature, scene, cast), 0, SIZE.real / WIDTH)
    pen.fill(panels.area_of(_INNER), PAPER, 0.4 * washed)


def _lit(pen: Pen) -> None:
    gild(pen, cards.plaque(_CARD.real - 30 + 40j), 0.8)
    pen.fill(cards.plaque(_CARD.real - 38 + 32j), GLOW)

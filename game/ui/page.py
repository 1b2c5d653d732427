"""A screen that is a still composition with choices on it."""

from collections.abc import Iterable, Iterator

from game.art.drawing.canvas import MIDDLE, WIDTH, Canvas, Picture, picture
from game.art.drawing.palette import ARGENT, BINDING, Colour
from game.art.drawing.pen import Pen
from game.art.text.typeset import caption, italic
from game.shell.app import App
from game.shell.inputs import LEFT_KEYS, MOUSE, RIGHT_KEYS, Command, Device, Input, Kind
from game.shell.oven import Errand
from game.shell.screen import Screen
from game.ui import panels, prompts
from game.ui.menu import Choice, Laid, Menu
from game.ui.prompts import Control, Prompts

EVERY_DEVICE = (LEFT_KEYS, RIGHT_KEYS, MOUSE, Device(Kind.PAD))
_BLINK, _BLINK_EVERY = 130, 3900
_MARGIN = 22


Part = Laid | Choice


class Page(Screen):
    """`compose` runs in the oven. After changing what it would give, call `app.refresh`."""

    leaving = "back"  # what the prompt says of going back; empty where one cannot
    live = False  # so all that is still becomes one picture
    ink: Colour = ARGENT  # of the footer
    notice_at = MIDDLE + 12j

    def __init__(self, app: App) -> None:
        self.app = app
        self.menu: Menu | None = None
        self.refocus = False  # the next composition starts at its preferred choice
        self._laid: list[Laid] = []
        self._notice: Laid | None = None
        self._edition = object()
        self._hint_room = 0.0
        self._first_focus: Choice | None = None
        self._finishing: Errand[None] | None = None

    @property
    def finished(self) -> bool:
        """Whether the details of every choice have been baked, and all its `afterthoughts`."""
        return not self._finishing or self._finishing.done

    def compose(self) -> Iterator[Part]:
        raise NotImplementedError

    def afterthoughts(self) -> Iterable[Picture]:
        """Pictures that it can open without."""
        return ()

    def backdrop(self, canvas: Canvas) -> None:
        canvas.fill(BINDING)

    def enliven(self, canvas: Canvas) -> None:
        """Draws whatever moves, over the composition."""

    def controls(self) -> list[tuple[Control, str]]:
        return [(Control.MOVE, "move"), (Control.CHOOSE, "choose")]

    def back(self) -> None:
        self.app.pop()

    def rehearse(self, canvas: Canvas) -> None:
        parts = list(self.compose())
        laid = [part for part in parts if isinstance(part, Laid)]
        near = self.menu.focus.at if self.menu and not self.refocus else None
        menu = Menu([part for part in parts if isinstance(part, Choice)], near)
        trouble = self.app.take_trouble()
        notice = Laid(self.notice_at, picture(panels.notice, trouble)) if trouble else None
        extras = filter(None, [menu.focus.detail, notice])
        pictures = [
            *(each.picture for each in [*laid, *extras]),
            *(each.blinking for each in laid if each.blinking),
            *(choice.face for choice in menu.choices),
        ]
        for device in EVERY_DEVICE:  # first, so that the portfolio would lose these before the rest
            self._draw_prompts(canvas, device)
        widest = max(prompts.width(self._row(device)) for device in EVERY_DEVICE)
        self._hint_room = WIDTH - 3 * _MARGIN - widest * prompts.GROWTH**canvas.comfort.larger
        for choice in menu.choices:
            self._draw_hint(canvas, choice.hint)
        self.app.oven.share(canvas.baked, dict.fromkeys(pictures))
        edition = object()
        if not self.live:
            canvas.flatten_ahead(edition, lambda page: self._lay_out(page, laid, menu))
        menu.rehearse(canvas)
        details = (choice.detail.picture for choice in menu.choices if choice.detail)
        oven, rest = self.app.oven, [*details, *self.afterthoughts()]
        self._finishing = oven.send(lambda: oven.share(canvas.baked, rest)) if rest else None
        self._first_focus = menu.focus
        self._laid, self.menu, self._notice, self._edition = laid, menu, notice, edition
        self.refocus = False

    def closed(self) -> None:
        self.menu = self._first_focus = None  # whose choices hold this page, and so all its figures

    def handle(self, given: Input) -> None:
        if given.command is Command.BACK and self.leaving:
            self.app.sound.play("menu-back")
            self.back()
        elif self.menu and (sound := self.menu.handle(given, self.app.time)):
            self.app.sound.play(sound)

    def draw(self, canvas: Canvas) -> None:
        assert self.menu
        if self.live:
            self._lay(canvas)
        else:
            canvas.flatten(self._edition, self._lay)
        for at, _, blinking in self._laid:
            if blinking and (self.app.time + 7 * at.real) % _BLINK_EVERY < _BLINK:
                canvas.show(at, blinking)
        self.enliven(canvas)
        focus = self.menu.focus
        if focus.detail and (focus is self._first_focus or self.finished):
            canvas.show(focus.detail.at, focus.detail.picture)
        self.menu.draw_focus(canvas, self.app.time)
        self._draw_hint(canvas, focus.hint)
        self._draw_prompts(canvas, self.app.device)
        if self._notice:
            canvas.show(self._notice.at, self._notice.picture)

    def _lay(self, canvas: Canvas) -> None:
        assert self.menu
        self._lay_out(canvas, self._laid, self.menu)

    def _lay_out(self, canvas: Canvas, laid: list[Laid], menu: Menu) -> None:
        self.backdrop(canvas)
        for at, each, _ in laid:
            canvas.show(at, each)
        menu.draw(canvas)

    def _row(self, device: Device) -> Prompts:
        wanted = self.controls() + ([(Control.BACK, self.leaving)] if self.leaving else [])
        return prompts.prompts(device, self.app.devices.labels, *wanted)

    def _draw_prompts(self, canvas: Canvas, device: Device) -> None:
        row = self._row(device)
        canvas.draw(_MARGIN + panels.FOOT_LINE, prompts.prompt_row, row, 0, self.ink, WIDTH)

    def _draw_hint(self, canvas: Canvas, hint: str) -> None:
        if hint:
            canvas.draw(WIDTH - _MARGIN + panels.FOOT_LINE, _hint, hint, self.ink, self._hint_room)


def _hint(pen: Pen, words: str, colour: Colour, room: float) -> None:
    caption(pen, 6j, italic(words, 17, colour), room, align=1)

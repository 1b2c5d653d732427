"""What lies along the foot of the page in a hunt, and takes the player's presses."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arena.chase import Call, Chase
from game.arena.intents import Act, Intent
from game.art.drawing.canvas import MIDDLE, Canvas, Picture
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.shapes import Point
from game.art.pages import ornament
from game.screens.halts import DEAF
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.ui import panels, verdict
from game.ui.dice import TUMBLE
from game.ui.menu import Choice, Menu
from game.ui.prompts import Control
from game.ui.saving_rolls import Row, Telling

HEIGHT = 150
TOP = MIDDLE + (panels.FOOT - 6 - HEIGHT) * 1j

_SETTLES = 420  # after the last cue, so that its word can be read

Controls = tuple[tuple[Control, str], ...]
Then = Callable[[], object]


class Scroll:
    unrolled = True  # if not, the camera drops to show the ground that it would hide
    controls: Controls = ((Control.CHOOSE, "go on"),)
    hint = ""

    def __init__(self, app: App) -> None:
        self.app = app
        self.age = 0
        self._rubbing = Rubbing()

    @property
    def hints(self) -> list[str]:
        """All that it may come to give."""
        return [self.hint]

    @property
    def written(self) -> int:
        """For how long, up to when nothing more is to come."""
        return 0

    def advance(self, elapsed: int) -> None:
        self.age += elapsed

    def handle(self, given: Input) -> None:
        pass

    def draw(self, canvas: Canvas, at: Point) -> None:
        """`at` is `TOP`, once it has unrolled."""
        self._rubbing.lay(canvas, (at, self.written), partial(self.write, at=at))

    def write(self, canvas: Canvas, at: Point) -> None:
        canvas.draw(at, ornament.scroll, verdict.WIDTH, HEIGHT)

    def _pressed(self, given: Input) -> bool:
        return self.age >= DEAF and (given.act is Act.STRIKE or given.command is Command.CHOOSE)


class Notice(Scroll):
    """A picture to be read."""

    def __init__(self, app: App, shown: Picture, words: str, then: Then) -> None:
        super().__init__(app)
        self.controls = ((Control.CHOOSE, words),)
        self._shown, self._then = shown, then

    def handle(self, given: Input) -> None:
        if self._pressed(given):
            self.app.sound.play("menu-choose")
            self._then()

    def write(self, canvas: Canvas, at: Point) -> None:
        super().write(canvas, at)
        canvas.show(at, self._shown)


class Riding(Scroll):
    """Nothing but the footer: the cues are on the ground."""

    unrolled = False

    def __init__(self, app: App, chase: Chase, hint: str, then: Then) -> None:
        super().__init__(app)
        self.chase, self.hint, self._then = chase, hint, then
        self.controls = {
            Call.SIGN: ((Control.STRIKE, "mark the sign"),),
            Call.THRUST: ((Control.STRIKE, "thrust"),),
            Call.SPUR: ((Control.STRIKE, "spur, and leap"), (Control.SHIELD, "duck")),
        }[chase.trail[0].call]

    def advance(self, elapsed: int) -> None:
        if self.chase.now >= self.chase.ends + _SETTLES:
            self._then()

    def handle(self, given: Input) -> None:
        if given.act:
            self.chase.act(Intent(self.chase.now, given.act))

    def draw(self, canvas: Canvas, at: Point) -> None:
        pass


class Asking(Scroll):
    """With no `shown` picture there is no scroll, and the choices stand on the grass."""

    controls = ((Control.MOVE, "move"), (Control.CHOOSE, "choose"))

    def __init__(self, app: App, shown: Picture | None, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self._shown = shown
        self.menu = Menu(choices)
        self.hint = self.menu.focus.hint
        self.opens_at = 0

    @property
    def hints(self) -> list[str]:
        return [choice.hint for choice in self.menu.choices]

    @property
    def written(self) -> int:
        return min(self.age, self.opens_at)

    def handle(self, given: Input) -> None:
        if self.age >= self.opens_at + DEAF * (given.command is Command.CHOOSE):
            if sound := self.menu.handle(given, self.app.time):
                self.app.sound.play(sound)
            self.hint = self.menu.focus.hint

    def draw(self, canvas: Canvas, at: Point) -> None:
        super().draw(canvas, at)
        if not canvas.surface:
            self.menu.rehearse(canvas)
        elif self._is_open(at):
            self.menu.draw_focus(canvas, self.app.time)

    def write(self, canvas: Canvas, at: Point) -> None:
        if self._shown:
            super().write(canvas, at)
            canvas.show(at, self._shown)
        if not canvas.surface or self._is_open(at):
            self.menu.draw(canvas)

    def _is_open(self, at: Point) -> bool:
        return at == TOP and self.age >= self.opens_at


class Told(Scroll):
    """Rolls. `told` is called as the last is written, and `then` at the press after that."""

    def __init__(
        self, app: App, rows: Sequence[Row], headline: str, told: Then, then: Then, tip: str = ""
    ) -> None:
        super().__init__(app)
        self.rows, self.headline, self._tip = rows, headline, tip
        self._telling = Telling(rows, HEIGHT, headline)
        self._told, self._then = told, then
        self._played = 0

    @property
    def hints(self) -> list[str]:
        return [self._tip]

    @property
    def written(self) -> int:
        return self._played

    @property
    def finished(self) -> bool:
        return self._played >= self._telling.lasts

    def already_thrown(self) -> None:
        """The first throw is lying on the table."""
        self._played = TUMBLE

    def advance(self, elapsed: int) -> None:
        super().advance(elapsed)
        if self._telling.thrown_between(self._played, self._played + elapsed):
            self.app.sound.play("dice")
        self._play(elapsed)

    def handle(self, given: Input) -> None:
        if not self._pressed(given):
            return
        if self.finished:
            self.app.sound.play("menu-choose")
            self._then()
        else:
            self._play(self._telling.lasts)

    def write(self, canvas: Canvas, at: Point) -> None:
        super().write(canvas, at)
        self._telling.draw(canvas, at, self._played)

    def _play(self, elapsed: int) -> None:
        if not self.finished:
            self._played += elapsed
            if self.finished:
                self.age, self.hint = 0, self._tip
                self._told()

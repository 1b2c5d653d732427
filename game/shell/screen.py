"""What the app asks of a screen."""

from pathlib import Path

from game.art.drawing.canvas import Canvas
from game.shell.inputs import Input


class Screen:
    beneath: "Screen | None" = None  # what it lies over; the page is not turned between the two
    live = True  # whether its backdrop moves
    peopled = False  # whether a horse and rider move on it, though it is not `live`
    crowd = 0.25  # how loud the murmur is
    murmur = "crowd"  # or in the sky, "wind"
    music: str | None = None  # a piece in assets/music; with none, that of the screen below plays
    hushed = False  # while the player listens for cues, the music ducks

    @property
    def traced(self) -> bool:
        """Whether so little moves just now that only the changes should be repainted."""
        return not self.live

    @property
    def aiming(self) -> bool:
        """Whether the eye must be on a mark of the screen's own, so that the pointer is hidden."""
        return False

    def rehearse(self, canvas: Canvas) -> None:
        """Runs in the oven before the screen is shown, to bake all that it will need."""
        self.draw(canvas)

    def shown(self) -> None:
        """It has come to the top."""

    def hidden(self) -> None:
        """Another screen has taken the top."""

    def closed(self) -> None:
        """It has left the stack, and the oven is done with it: time to let go of its figures."""

    def interrupt(self) -> None:
        """The player cannot be attending: a stall, a lost focus, a resize or a lost gamepad."""

    def handle(self, given: Input) -> None:
        """Called after `advance` has brought the screen to the input's own moment."""

    def dropped(self, path: Path) -> None:
        """A file has been dropped on the window."""

    def advance(self, elapsed: int) -> None:
        """Time passes, in milliseconds."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

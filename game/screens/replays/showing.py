"""What every screen that plays a scene has in common: its sound, and the words beneath it."""

from game.art.drawing.canvas import WIDTH, Canvas
from game.art.drawing.palette import RUBRIC
from game.art.drawing.pen import Pen
from game.art.text.lettering import letter, width
from game.art.text.typeset import italic, write
from game.campaign.replays.replay import Replay
from game.screens.passing import music_for
from game.screens.replays.scenes import Glimpse, Item
from game.shell.app import App
from game.shell.screen import Screen
from game.ui import cards, panels
from game.ui.page import EVERY_DEVICE
from game.ui.prompts import Control, prompt_row, prompts

_ACTED_AT = 146 + 126j


class Showing(Screen):
    def __init__(self, app: App) -> None:
        self.app = app

    def sound(self, scene: Glimpse, start: int, end: int, volume: float = 1) -> None:
        for name, loudness, pan in scene.heard(start, end):
            self.app.sound.play(name, volume * loudness, pan)
        self.crowd = scene.murmur(end)

    def tune(self, replay: Replay, item: Item) -> None:
        match = None if item.swords else replay.match
        self.music = music_for(match) if match else "duel"
        self.murmur = "wind" if match and match.format.sky else "crowd"

    def draw_item(self, canvas: Canvas, item: Item, time: int, dice: bool = True) -> None:
        item.scene.draw(canvas, time, dice)
        if item.acted:
            canvas.draw(_ACTED_AT, acted_tag)

    def draw_caption(self, canvas: Canvas, caption: str, *wanted: tuple[Control, str]) -> None:
        """In the footer. A rehearsal bakes the prompts of every device."""
        for device in (self.app.device,) if canvas.surface else EVERY_DEVICE:
            row = prompts(device, self.app.devices.labels, *wanted)
            canvas.draw(WIDTH - 22 + panels.FOOT_LINE, prompt_row, row, 1)
        canvas.draw(26 + panels.FOOT_LINE, _caption, caption)


def acted_tag(pen: Pen) -> None:
    words = "Told from the rolls"
    cards.leaf(pen, width(words, 12) + 34 + 30j)
    letter(pen, 5.5j, words, 12, RUBRIC)


def _caption(pen: Pen, words: str) -> None:
    write(pen, 6j, italic(words, 20, RUBRIC), within=880)

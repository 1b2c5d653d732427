"""How loud the music, the contest and the crowd are."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from game.art.drawing.canvas import picture
from game.art.drawing.palette import PURPURE
from game.art.things import contrivances
from game.screens.settings.page import Field, SettingsPage, per_cent
from game.ui.page import Part

_VOLUMES = {
    "music": (contrivances.lute, "The minstrels. They always play softer while you charge."),
    "effects": (
        contrivances.bell,
        "Hooves, lances, swords and trumpets. Whatever they tell you is shown as well.",
    ),
    "crowd": (contrivances.crowd, "The murmur of the stands, and their cheers and groans."),
}
_SAMPLES = {"effects": "stride", "crowd": "cheer"}


class VolumesPage(SettingsPage):
    crowd = 0.4  # so that there is something to set it by

    def parts(self) -> Iterator[Part]:
        rows = []
        for name, (art, words) in _VOLUMES.items():
            field = Field("volumes", name)
            shown = picture(art, ceil(3 * field.of(self.settings) / 100))
            rows.append(self.dial(field, name.title(), words, shown, range(0, 101, 10), per_cent))
        return self.rack("Sound", rows, PURPURE)

    def change(self, field: Field, value: Any) -> None:
        super().change(field, value)
        if field.name in _SAMPLES:
            self.app.sound.play(_SAMPLES[field.name])

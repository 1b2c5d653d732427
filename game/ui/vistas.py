"""A painted place as the ground of a whole page, for one whose choices leave much of it bare."""

from game.art.drawing.canvas import Picture, picture
from game.art.drawing.pen import Pen
from game.art.miniatures import lights
from game.campaign.miniature import Light, Setting
from game.storage.backdrops import HEIGHT, WIDTH, backdrop_of
from game.ui import panels
from game.ui.menu import Laid

_SIZE = panels.SHEET.real / WIDTH


def room(art: Picture) -> Laid:
    """`art` is in the units of the page."""
    return Laid(panels.CENTRE, picture(_framed, art))


def vista(setting: Setting, light: Light = Light.DAY) -> Laid:
    return room(picture(painted_place, setting, light))


def _framed(pen: Pen, art: Picture) -> None:
    with pen.clip(panels.area_of(panels.SHEET)), pen.at(-panels.CENTRE):
        art(pen)
    panels.edged(pen, panels.SHEET)


def painted_place(pen: Pen, setting: Setting, light: Light) -> None:
    """In the units of the page."""
    with pen.at(panels.CENTRE, scale=_SIZE), pen.at(-complex(WIDTH, HEIGHT) / 2):
        if not setting.indoors:
            lights.sky(pen, light)
        pen.inlay(lights.lit(backdrop_of(setting), light, setting.indoors), lights.AREA.bounds)

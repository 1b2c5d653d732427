"""Small Tiled maps for tests, and pictures of them."""

import pygame

from game.art.drawing.canvas import Canvas
from game.art.levels.scenery import Mood, Plane, Scenery
from game.storage.levels import DEFAULT_LEVEL, load_level

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
WHITE = (255, 255, 255)

SHEET = """<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="2"
 columns="2"><image source="sheet.png" width="32" height="16"/></tileset>"""
# The middle is at x=640, so an unmoved camera shows the map's own top left.
LANES = """<objectgroup name="Far"><object id="90" name="right lane" x="5640" y="580"/>
</objectgroup><objectgroup name="Near"><object id="91" name="left lane" x="-4360" y="620"/>
</objectgroup>"""


def write_map(folder, body="", settings="", tilesets=SHEET, lanes=LANES):
    """A 4 by 2 map. Tile 1 has red, green, blue and yellow quarters; tile 2 is all blue."""
    sheet = pygame.Surface((32, 16))
    sheet.fill(BLUE)
    for colour, corner in ((RED, (0, 0)), (GREEN, (8, 0)), (YELLOW, (8, 8))):
        sheet.fill(colour, (corner, (8, 8)))
    pygame.image.save(sheet, folder / "sheet.png")
    pygame.image.save(sheet.subsurface(0, 0, 16, 16), folder / "one.png")
    path = folder / "yard.tmx"
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" orientation="orthogonal" '
        f'width="4" height="2" tilewidth="16" tileheight="16" backgroundcolor="#ffffff" '
        f"{settings}>\n{tilesets}\n{body}\n{lanes}\n</map>\n"
    )
    return path


def tiles(cells="1,0,0,0,0,0,0,0", settings="", form='encoding="csv"'):
    return (
        f'<layer name="Tiles" width="4" height="2" {settings}><data {form}>{cells}</data></layer>'
    )


def image(settings="", source="one.png", properties=""):
    return (
        f'<imagelayer name="Image" {settings}>{properties}<image source="{source}"/></imagelayer>'
    )


def objects(*settings):
    entries = "".join(f'<object id="{n}" {each}/>' for n, each in enumerate(settings, 1))
    return f'<objectgroup name="Things">{entries}</objectgroup>'


def properties(**values):
    entries = "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items())
    return f"<properties>{entries}</properties>"


def edited(path, old, new, target=None):
    text = path.read_text()
    assert old in text
    target = target or path
    target.write_text(text.replace(old, new))
    return target


def kingsmead_copy(folder):
    sources = f'source="{DEFAULT_LEVEL.parent.as_posix()}/'
    return edited(DEFAULT_LEVEL, 'source="', sources, folder / "copy.tmx")


def shot(scenery, camera=0j, time=0.0, mood=Mood.CALM, planes=Plane, scale=1, under="magenta"):
    surface = pygame.Surface((round(1280 * scale), round(720 * scale))).convert()
    surface.fill(under)
    for plane in planes:
        scenery.draw(Canvas(surface, scale), plane, camera, time, mood)
    return surface


def drawn(path, **options):
    return shot(Scenery(load_level(path), options.get("scale", 1)), **options)


def differing(one, other, tolerance=0):
    """How many pixels are further apart than `tolerance` in some channel."""
    alike = pygame.mask.from_threshold(one, 0, (tolerance + 1,) * 3 + (255,), other)
    return one.width * one.height - alike.count()


def count(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (1, 1, 1, 255)).count()

"""The sky, and what an hour or a weather does to a backdrop."""

import colorsys
import random
import re
from functools import lru_cache
from typing import NamedTuple

from game.art.drawing.palette import ARGENT, GLOW, GOLD, GOLD_SHADE, Colour, mix, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, box, disc, outline, segment, star, stroke, turn
from game.art.pages.ornament import diaper, gild
from game.campaign.miniature import Light
from game.storage.backdrops import HEIGHT, WIDTH

AREA = box(0, 0, WIDTH, HEIGHT)

# Stand-ins in a backdrop.
_PANE = "#a9d3e0"  # the sky, from indoors
_WINDOW = "#4a3a58"  # from outdoors: lit after dark
_FLAMES = ("#e8562a", "#f8a83a", "#ffd870", GLOW)

_FIRELIGHT = "#5c2420"
_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_ORB = 300 + 58j
_BOLT = outline(
    "300,30! 276,84! 292,82! 262,142! 276,140! 250,196! 296,126! 282,128! 316,68! 298,70! 322,30!"
)
_CLOUD = outline(
    "-50,0! -38,-10 -26,-9! -18,-22 -2,-22! 10,-30 24,-18! 36,-16 40,-7! 56,0! 20,3 -20,3"
)


class _Air(NamedTuple):
    sky: tuple[Colour, ...]  # from the zenith to the horizon
    cast: Colour
    depth: float  # how far the backdrop is mixed toward the cast
    clouds: Colour | None = None
    dark: bool = False


_AIRS = {
    Light.DAY: _Air(("#4a82c4", "#8fbfdc", "#e4eedc"), ARGENT, 0.04, ARGENT),
    Light.DAWN: _Air(("#8c9cd0", "#f0b8b0", "#fde8b0"), "#f4b8a0", 0.2, "#fde0d0"),
    Light.DUSK: _Air(("#4c3474", "#c8587c", "#f8a850"), "#84406c", 0.27, "#e8907c", True),
    Light.NIGHT: _Air(("#141c48", "#22347c", "#3c5498"), "#1c2458", 0.56, None, True),
    Light.RAIN: _Air(("#68788c", "#94a4b0", "#c4ccc8"), "#64788c", 0.28, "#7c8898"),
    Light.STORM: _Air(("#24243c", "#484868", "#8c8c94"), "#303050", 0.46, "#3c3c58", True),
    Light.SNOW: _Air(("#7c90b8", "#b0bcd4", "#dce0e8"), "#d4dcf0", 0.2, "#dce0ec"),
    Light.MIST: _Air(("#a4b4b8", "#ccd8d4", "#e4e8e0"), "#d4e0dc", 0.46),
    Light.GLORY: _Air((GOLD, GOLD, "#fde690"), GOLD, 0.1),
}


def lit(backdrop: str, light: Light, indoors: bool) -> str:
    return _COLOUR.sub(lambda found: _lit(found[0], light, indoors), backdrop)


@lru_cache(maxsize=1024)
def _lit(colour: Colour, light: Light, indoors: bool) -> Colour:
    air = _AIRS[light]
    if colour in _FLAMES:
        return colour
    if colour == _PANE:
        return air.sky[1]
    if colour == _WINDOW and air.dark:
        return _FLAMES[2]
    if light is Light.SNOW and not indoors:
        colour = _snowed_on(colour)
    if indoors:
        return mix(colour, _FIRELIGHT, 0.3) if air.dark else colour
    return mix(colour, air.cast, air.depth)


def _snowed_on(colour: Colour) -> Colour:
    """Whatever is green turns white, and keeps a little of its shading."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(colour[1:])))
    if 0.16 < hue < 0.46 and saturation > 0.08:
        return mix("#5c7494", "#ffffff", min(1, 1.75 * lightness))
    return colour


def sky(pen: Pen, light: Light) -> None:
    air, luck = _AIRS[light], random.Random(light)
    if light is Light.GLORY:
        gild(pen, AREA, 0)
        diaper(pen, AREA, GOLD_SHADE, 0.55, 16)
        pen.fill(star(WIDTH / 2 + 150j, 330, 90, 22), GLOW, 0.45)
        return
    pen.gradient(box(0, 0, WIDTH, 260), 0, 210j, air.sky)
    diaper(pen, box(0, 0, WIDTH, 220), ARGENT, 0.1)
    match light:
        case Light.DAY:
            _sun(pen, _ORB + 80 - 14j, 14, GOLD)
        case Light.DAWN:
            _sun(pen, 230 + 150j, 26, "#fdd870")
        case Light.DUSK:
            _sun(pen, 350 + 156j, 28, "#f8c060")
        case Light.NIGHT:
            stars = [star(_anywhere(luck, 180), size, size / 2.4) for size in (2.4, 3, 4.6) * 18]
            pen.fill(stars, "#fde690")
            moon = outline("4,-22! -16,-14 -20,6 -4,22 18,13! 0,10 -7,-6")
            pen.fill([disc(_ORB - 10j, radius) for radius in (30, 42)], GLOW, 0.08)
            pen.part(moon.moved(_ORB - 10j), GLOW, 0.6)
        case Light.STORM:
            pen.flat(_BOLT, GLOW, 1.4, GOLD)
    if air.clouds:
        heavy = light in (Light.RAIN, Light.STORM, Light.SNOW)
        for x in range(30, WIDTH, 84) if heavy else (150, 270, 480):
            with pen.at(complex(x, luck.uniform(38, 66)), scale=1.3 if heavy else 0.8):
                pen.flat(_CLOUD, air.clouds, 0.9, shade(air.clouds, 0.2))
                pen.line(stroke("-2,-22 4,-12 -4,-6 -10,-12"), 0.9, shade(air.clouds, 0.2))


def weather(pen: Pen, light: Light) -> None:
    """What falls or drifts in front of the figures."""
    luck = random.Random(light)
    if light in (Light.RAIN, Light.STORM):
        slant = 16 * turn(102 if light is Light.RAIN else 118)
        drops = (_anywhere(luck, HEIGHT) for _ in range(130))
        pen.line([segment(drop, drop + slant) for drop in drops], 0.9, "#e4f0f8", 0.55)
    elif light is Light.SNOW:
        flakes = [disc(_anywhere(luck, HEIGHT), size) for size in (1.1, 1.5, 2.2) * 40]
        pen.fill(flakes, "#ffffff", 0.9)
    elif light is Light.MIST:
        for y in (236, 268, 296, 318):
            wisp = outline("-260,0! -120,-13 20,-7 140,-15 280,0! 100,10 -90,8")
            pen.fill(wisp.moved(complex(luck.uniform(100, 460), y)), "#f0f4f0", 0.3)


def _sun(pen: Pen, at: Point, radius: float, colour: Colour) -> None:
    pen.fill(star(at, 2 * radius, radius, 16), colour, 0.7)
    pen.flat(disc(at, radius), mix(colour, GLOW, 0.5), 1, GOLD_SHADE)


def _anywhere(luck: random.Random, depth: float) -> Point:
    return complex(luck.uniform(0, WIDTH), luck.uniform(0, depth))

"""The manuscript's pigments. A colour is an SVG hex string."""

from functools import lru_cache

Colour = str

INK = "#2a1714"
FAR_INK = "#7b5638"
FAINT_INK = "#6a4a30"
RUBRIC = "#b32a18"
GREEN_INK = "#1c6a48"
VELLUM = "#f1e2bd"
PAPER = "#f8edd0"
PARCHMENT = "#d9bf8c"
BINDING = "#1c2a5e"
GLOW = "#fff3b0"
PLUM = "#3a1c3c"

ARGENT = "#fbf4e2"
GOLD = "#efb632"
GOLD_SHADE = "#c67f1e"
GULES = "#d23a22"
AZURE = "#234a9f"
VERT = "#2c8560"
SABLE = "#332b36"
PURPURE = "#7c3572"

STEEL = "#c3cdd3"
MAIL = "#8f9ca8"
WOOD = "#9a5c2e"
LEATHER = "#7a4a2c"
ROSE = "#e2a08e"
SKIN = "#f8dcba"


@lru_cache(maxsize=4096)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def shade(colour: Colour, depth: float = 0.26) -> Colour:
    """Toward plum, never black. Gold turns muddy that way, so it has its own."""
    return GOLD_SHADE if colour == GOLD else mix(colour, PLUM, depth)


def tint(colour: Colour, share: float = 0.4) -> Colour:
    return mix(colour, "#fff6d8", share)


def legible_on(ground: Colour) -> Colour:
    red, green, blue = bytes.fromhex(ground[1:])
    return INK if 0.3 * red + 0.6 * green + 0.1 * blue > 150 else ARGENT

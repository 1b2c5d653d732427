"""The map is painted in summer. Each other season swaps some of its colours."""

import re
from dataclasses import replace

from game.campaign.realm import Season
from game.storage.layers import Image

_ORDER = (Season.SUMMER, Season.AUTUMN, Season.WINTER, Season.SPRING)
PIGMENTS = {
    "sea": ("#3f9488", "#3a8488", "#46708c", "#46a094"),
    "shoal": ("#6cb4a0", "#64a49c", "#84a8bc", "#78c0a8"),
    "river": ("#5c9fc4", "#5c94b8", "#b4d4e8", "#5ca8d4"),
    "land": ("#efdfae", "#eed6a0", "#f4f2ee", "#ebe6b4"),
    "shore": ("#dcc488", "#d8b87c", "#ccd4e0", "#d8cc90"),
    "meadow": ("#d6d692", "#e2c484", "#e0e6f0", "#c4dc90"),
    "turf": ("#94b45c", "#b4a858", "#e8eef6", "#88c060"),
    "corn": ("#e8bc50", "#d8b078", "#fafafa", "#a8d070"),
    "hay": ("#b5c06c", "#c49a5c", "#dce2ec", "#8cc46c"),
    "plough": ("#cf9f68", "#a87850", "#c4bcc0", "#b88858"),
    "oak": ("#4a9854", "#d8782c", "#dce4f0", "#6cb858"),
    "beech": ("#2f8460", "#b8442c", "#c4d0e4", "#48a464"),
    "lime": ("#86ac44", "#e8b03c", "#f4f6fa", "#f4c4cc"),
    "leaf": ("#c4dc88", "#f8d878", "#7c6c70", "#fff8f0"),
    "pine": ("#23705a", "#286850", "#4c7c78", "#247858"),
    "pine tips": ("#3c8c6c", "#408060", "#f8fafc", "#50a070"),
    "thatch": ("#ddb458", "#d0a450", "#fcfcfc", "#ddb458"),
}

_COLOUR = re.compile(rb"#[0-9a-f]{6}\b")


def in_season(image: Image, season: Season) -> Image:
    """A PNG keeps its colours."""
    if image.view_box is None:
        return image
    swaps = {row[0].encode(): row[_ORDER.index(season)].encode() for row in PIGMENTS.values()}
    return replace(image, data=_COLOUR.sub(lambda hue: swaps.get(hue[0], hue[0]), image.data))

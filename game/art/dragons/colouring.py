"""The pigments of each breed."""

from typing import NamedTuple

from game.art.drawing.palette import Colour, mix, shade
from game.rules.dragons import Breed


class Colouring(NamedTuple):
    hide: Colour
    back: Colour
    belly: Colour
    horn: Colour
    ridge: Colour  # spines, frills and plumes
    web: Colour  # of the wing
    flush: Colour  # of the web, toward the wrist
    trim: Colour  # of the wing's edge
    eye: Colour
    breath: Colour

    def far(self) -> "Colouring":
        """For the limbs on the other side."""
        dusky = self._replace(web=mix(self.web, self.flush, 0.6), flush=shade(self.flush, 0.2))
        return Colouring(*(shade(colour, 0.24) for colour in dusky))


COLOURINGS = {
    Breed.IRONBACK: Colouring(
        "#667085", "#434a60", "#d9964a", "#e6d3a8", "#b9c2cc",
        "#d8541e", "#8e2a22", "#f8a83a", "#ffb02e", "#f07a1e",
    ),
    Breed.FIREDRAKE: Colouring(
        "#cf3622", "#92202a", "#f8dc94", "#fbf0d4", "#f2b632",
        "#f4b836", "#e8802a", "#fde9a0", "#ffe04a", "#e8431f",
    ),
    Breed.GREENWORM: Colouring(
        "#3c9a58", "#1e6a50", "#eee09a", "#d9ae6a", "#e0482c",
        "#9ccb58", "#52a556", "#e0482c", "#ffc93a", "#62bd3c",
    ),
    Breed.HALCYON: Colouring(
        "#fbf3df", "#f0cf7c", "#f3b449", "#f0b630", "#1fa0b4",
        "#2366c0", "#2ab4c0", "#f6c744", "#3cc8e0", "#f6be32",
    ),
    Breed.STORMWYRM: Colouring(
        "#7d4cc0", "#46308c", "#d6f0f4", "#eef8fb", "#48d8e0",
        "#ea6cae", "#a548b4", "#ffd9ec", "#c8fff4", "#48c4f0",
    ),
}  # fmt: skip

"""The pigments of skin, hair and eyes."""

from typing import NamedTuple

from game.art.drawing.palette import INK, SKIN, Colour, mix
from game.campaign.face import Face, Hair, Iris, Skin


class Complexion(NamedTuple):
    skin: Colour
    shadow: Colour
    blush: Colour
    lips: Colour

    @property
    def crease(self) -> Colour:
        return mix(self.shadow, INK, 0.55)


COMPLEXIONS = {
    Skin.PALE: Complexion("#fdebd6", "#e6c0b0", "#ee8f86", "#cf4a48"),
    Skin.FAIR: Complexion(SKIN, "#e0b096", "#ea8268", "#cb4636"),
    Skin.RUDDY: Complexion("#f2bd98", "#d79078", "#de5c48", "#b93a30"),
    Skin.OLIVE: Complexion("#dfb07c", "#be875e", "#d46c48", "#b24432"),
    Skin.BROWN: Complexion("#bd8352", "#99603f", "#bc5238", "#96332c"),
    Skin.DARK: Complexion("#8f5c3c", "#6e412f", "#a8452f", "#772a2a"),
}
HAIR = {
    Hair.BLACK: "#3b2f3a",
    Hair.BROWN: "#704428",
    Hair.AUBURN: "#96401f",
    Hair.RED: "#d2622a",
    Hair.GOLDEN: "#e0a333",
    Hair.FLAXEN: "#efd48a",
    Hair.GREY: "#9b979c",
    Hair.WHITE: "#ece7dd",
}
IRISES = {Iris.BROWN: "#5c3420", Iris.AMBER: "#b87a22", Iris.GREEN: "#3f8a55", Iris.BLUE: "#3f78c0"}


def brow_colour(face: Face) -> Colour:
    """Darker than the hair, so that a fair brow still shows its feeling."""
    return mix(HAIR[face.hair], INK, 0.42)


def strand_colour(hair: Colour) -> Colour:
    return mix(hair, INK, 0.62)

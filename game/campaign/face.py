"""What a person looks like with the helm off."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice


class Skin(StrEnum):
    PALE = auto()
    FAIR = auto()
    RUDDY = auto()
    OLIVE = auto()
    BROWN = auto()
    DARK = auto()


class Hair(StrEnum):
    BLACK = auto()
    BROWN = auto()
    AUBURN = auto()
    RED = auto()
    GOLDEN = auto()
    FLAXEN = auto()
    GREY = auto()
    WHITE = auto()


class Hairstyle(StrEnum):
    BOB = auto()
    BOWL = auto()
    CROPPED = auto()
    CURLS = auto()
    MANE = auto()
    SWEPT = auto()
    BALD = auto()
    TOPKNOT = auto()
    BRAID = auto()
    CORONET = auto()  # a plait wound round the head
    COILS = auto()  # plaits coiled over the ears
    FLOWING = auto()


class Beard(StrEnum):
    NONE = auto()
    STUBBLE = auto()
    MOUSTACHE = auto()
    WHISKERS = auto()  # a moustache with its ends turned up
    GOATEE = auto()
    SHORT = auto()
    FULL = auto()
    FORKED = auto()


class Age(StrEnum):
    YOUNG = auto()
    PRIME = auto()
    OLD = auto()


class Jaw(StrEnum):
    OVAL = auto()
    ROUND = auto()
    SQUARE = auto()
    LONG = auto()
    POINTED = auto()


class Nose(StrEnum):
    STRAIGHT = auto()
    SNUB = auto()
    HOOKED = auto()
    BROAD = auto()
    LONG = auto()
    BROKEN = auto()


class Eyes(StrEnum):
    ALMOND = auto()
    WIDE = auto()
    NARROW = auto()
    HOODED = auto()


class Iris(StrEnum):
    BROWN = auto()
    AMBER = auto()
    GREEN = auto()
    BLUE = auto()


class Brows(StrEnum):
    ARCHED = auto()
    LEVEL = auto()
    BUSHY = auto()
    PEAKED = auto()


class Mark(StrEnum):
    NONE = auto()
    FRECKLES = auto()
    MOLE = auto()
    SCAR = auto()
    PATCH = auto()
    WOAD = auto()
    CIRCLET = auto()


class Expression(StrEnum):
    CALM = auto()
    PROUD = auto()
    ANGRY = auto()
    DOWNCAST = auto()
    GLAD = auto()
    SLY = auto()
    DOUBTFUL = auto()
    STERN = auto()
    STARTLED = auto()
    FURIOUS = auto()
    ASLEEP = auto()


class Face(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    dame: bool = False
    skin: Skin = Skin.FAIR
    hair: Hair = Hair.BROWN
    hairstyle: Hairstyle = Hairstyle.BOB
    beard: Beard = Beard.NONE
    age: Age = Age.PRIME
    jaw: Jaw = Jaw.OVAL
    nose: Nose = Nose.STRAIGHT
    eyes: Eyes = Eyes.ALMOND
    iris: Iris = Iris.BROWN
    brows: Brows = Brows.ARCHED
    mark: Mark = Mark.NONE

    def of(self, dame: bool) -> "Face":
        """This face if it suits, or else that of a twin."""
        if dame == self.dame:
            return self
        if not dame:
            return replace(self, dame=False, hairstyle=Hairstyle.MANE, jaw=Jaw.SQUARE)
        softer = replace(self, jaw=Jaw.OVAL, nose=Nose.STRAIGHT, brows=Brows.ARCHED)
        return replace(softer, dame=True, hairstyle=Hairstyle.BRAID, beard=Beard.NONE)


_DAMES_STYLES = (Hairstyle.BRAID, Hairstyle.CORONET, Hairstyle.COILS, Hairstyle.FLOWING)
_ANYONES_STYLES = (Hairstyle.BOB, Hairstyle.CURLS, Hairstyle.TOPKNOT)
_GREYS = (Hair.GREY, Hair.WHITE)
_DARK_HAIR = (Hair.BLACK, Hair.BLACK, Hair.BROWN)


def random_face(dice: Dice, dame: bool) -> Face:
    """A face in the crowd. Patches, woad and circlets are left to those with a story."""
    skin = dice.pick([*Skin], "skin")
    age = dice.pick([Age.YOUNG, Age.PRIME] * 3 + [Age.OLD], "age")
    swarthy = skin in (Skin.OLIVE, Skin.BROWN, Skin.DARK)
    hairs = _DARK_HAIR if swarthy else [hair for hair in Hair if hair not in _GREYS]
    mens_styles = [style for style in Hairstyle if style not in _DAMES_STYLES]
    beardless = dame or age == Age.YOUNG
    return Face(
        dame=dame,
        skin=skin,
        hair=dice.pick(_GREYS if age == Age.OLD else hairs, "hair"),
        hairstyle=dice.pick(_DAMES_STYLES + _ANYONES_STYLES if dame else mens_styles, "hairstyle"),
        beard=Beard.NONE if beardless else dice.pick([*Beard], "beard"),
        age=age,
        jaw=dice.pick((Jaw.OVAL, Jaw.ROUND, Jaw.POINTED) if dame else [*Jaw], "jaw"),
        nose=dice.pick([nose for nose in Nose if not (dame and nose == Nose.BROKEN)], "nose"),
        eyes=dice.pick([*Eyes], "eyes"),
        iris=dice.pick((Iris.BROWN, Iris.AMBER) if swarthy else [*Iris], "iris"),
        brows=dice.pick([brows for brows in Brows if not (dame and brows == Brows.BUSHY)], "brows"),
        mark=dice.pick([Mark.NONE] * 4 + [Mark.FRECKLES, Mark.MOLE if dame else Mark.SCAR], "mark"),
    )


def ladys_face(name: str) -> Face:
    """The same wherever she is met."""
    return random_face(Dice(name), dame=True)

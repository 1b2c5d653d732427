"""A picture for a story, as a writer composes it. docs/art.md lists the words."""

from enum import StrEnum, auto
from itertools import takewhile

from msgspec import Struct

from game.campaign.face import Expression, Face
from game.campaign.knight import Knight
from game.rules.favors import Rank

MOST_FIGURES, MOST_PROPS = 4, 3


class Setting(StrEnum):
    HALL = auto()
    FEAST = auto()
    THRONE_ROOM = auto()
    CHAMBER = auto()
    CHAPEL = auto()
    FORGE = auto()
    TAVERN = auto()
    STABLE = auto()
    DUNGEON = auto()
    CAVE = auto()
    HERMITAGE = auto()
    MARKET = auto()
    VILLAGE = auto()
    MILL = auto()
    FORD = auto()
    FOREST = auto()
    ROAD = auto()
    GATE = auto()
    GARDEN = auto()
    PAVILIONS = auto()
    LISTS = auto()
    BATTLEFIELD = auto()
    GRAVEYARD = auto()
    QUAY = auto()
    PEAKS = auto()

    @property
    def indoors(self) -> bool:
        settings = list(Setting)
        return settings.index(self) <= settings.index(Setting.CAVE)


class Light(StrEnum):
    DAY = auto()
    DAWN = auto()
    DUSK = auto()
    NIGHT = auto()
    RAIN = auto()
    STORM = auto()
    SNOW = auto()
    MIST = auto()
    GLORY = auto()  # a sky of gold leaf, for triumphs and marvels


class Role(StrEnum):
    HERO = auto()
    RIVAL = auto()
    ALLY = auto()
    STRANGER = auto()  # a black knight who keeps the helm on
    LADY = auto()
    KING = auto()
    QUEEN = auto()
    BISHOP = auto()
    MONK = auto()
    NUN = auto()
    HERMIT = auto()
    PEASANT = auto()
    GOODWIFE = auto()
    CHILD = auto()
    MERCHANT = auto()
    SMITH = auto()
    MINSTREL = auto()
    HERALD = auto()
    JUDGE = auto()
    SQUIRE = auto()
    GUARD = auto()
    OUTLAW = auto()
    CRONE = auto()
    HUNTSMAN = auto()
    GHOST = auto()


KNIGHTS = (Role.HERO, Role.RIVAL, Role.ALLY, Role.STRANGER)


class Pose(StrEnum):
    STANDING = auto()
    SPEAKING = auto()
    POINTING = auto()
    OFFERING = auto()
    REFUSING = auto()
    THREATENING = auto()
    BLESSING = auto()
    REJOICING = auto()
    GRIEVING = auto()
    BOWING = auto()
    WALKING = auto()
    KNEELING = auto()
    PRAYING = auto()
    PLEADING = auto()
    SITTING = auto()
    LYING = auto()
    FALLING = auto()
    RIDING = auto()
    CHARGING = auto()


class Attire(StrEnum):
    ARMOUR = auto()
    HELM = auto()
    ROBES = auto()
    SHIRT = auto()


class Spot(StrEnum):
    FAR_LEFT = auto()
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()
    FAR_RIGHT = auto()


class Facing(StrEnum):
    LEFT = auto()
    RIGHT = auto()


class Prop(StrEnum):
    SWORD = auto()
    LANCE = auto()
    BROKEN_LANCE = auto()
    BANNER = auto()
    SPEAR = auto()
    STAFF = auto()
    CROSIER = auto()
    SCEPTRE = auto()
    HAMMER = auto()
    PITCHFORK = auto()
    BOW = auto()
    TORCH = auto()
    TRUMPET = auto()
    LUTE = auto()
    ROSE = auto()
    KEY = auto()
    SHIELD = auto()
    HELM = auto()
    GAUNTLET = auto()
    CROWN = auto()
    CUP = auto()
    PURSE = auto()
    LETTER = auto()
    BOOK = auto()
    RING = auto()
    KERCHIEF = auto()
    POTION = auto()
    LANTERN = auto()
    BASKET = auto()
    DICE = auto()
    EGG = auto()
    HATCHLING = auto()
    FALCON = auto()
    CHEST = auto()
    ANVIL = auto()
    FIRE = auto()
    TOMB = auto()
    HORSE = auto()
    HOUND = auto()
    HART = auto()
    WOLF = auto()
    BOAR = auto()
    DRAGON = auto()

    @property
    def portable(self) -> bool:
        return self in _PORTABLE


_PORTABLE = frozenset(takewhile(lambda prop: prop is not Prop.CHEST, Prop))


class Figure(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """Whatever is left out is chosen to suit the role, the pose and the company."""

    role: Role
    pose: Pose = Pose.STANDING
    mood: Expression | None = None
    at: Spot | None = None
    facing: Facing | None = None
    holding: Prop | None = None
    attire: Attire | None = None
    face: Face | None = None

    def __post_init__(self) -> None:
        if self.holding and not self.holding.portable:
            raise ValueError(f"nobody can hold the {self.holding}: list it under props")
        if self.role not in KNIGHTS and (self.attire or self.pose is Pose.CHARGING):
            raise ValueError(f"only a knight charges or has an attire, and not the {self.role}")


class Placed(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    prop: Prop
    at: Spot


class Miniature(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """Figures stand from left to right in the order given, unless `at` says otherwise."""

    setting: Setting
    light: Light = Light.DAY
    figures: tuple[Figure, ...] = ()
    props: tuple[Prop | Placed, ...] = ()

    def __post_init__(self) -> None:
        if len(self.figures) > MOST_FIGURES or len(self.props) > MOST_PROPS:
            raise ValueError(f"a miniature has room for {MOST_FIGURES} figures, {MOST_PROPS} props")
        spots = [figure.at for figure in self.figures if figure.at]
        if len(set(spots)) < len(spots):
            raise ValueError("two figures stand on one spot")


class Cast(Struct, frozen=True, gc=False):
    """Who plays the roles that differ from one telling to the next. A stock player fills a gap."""

    hero: Knight
    rival: Knight | None = None
    ally: Knight | None = None
    lady: Face | None = None
    rank: Rank = Rank.NOBILITY  # the lady's

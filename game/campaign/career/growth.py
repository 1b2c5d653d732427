"""What makes a knight's figures: a background, gear and lessons."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.knight import Harness, Saddle, Shaft, Steed
from game.campaign.story.facts import Background
from game.campaign.words import changed
from game.rules.kit import Item, Kind
from game.rules.sheet import CHARGE_AC, CHARGE_ATTACK, Sheet, modifier

FIRST_LEVEL = 2
EXPERIENCE = (40, 120, 260, 480, 780, 1_150)  # for each level after the first

LOOKS = {
    Kind.ARMOUR: ("harness", Harness),
    Kind.HORSE: ("steed", Steed),
    Kind.SADDLE: ("saddle", Saddle),
    Kind.LANCE: ("shaft", Shaft),
}

Boons = dict[str, int]  # what is added to each figure of a sheet


class Boon(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    text: str
    boons: Boons = {}

    def __post_init__(self) -> None:
        if unknown := self.boons.keys() - Sheet.__struct_fields__:
            raise ValueError(f"a sheet has no {min(unknown)}")


class Origin(Boon, frozen=True, kw_only=True):
    background: Background
    gold: int
    virtue: int
    hounds: int = 0
    retinue: int = 0
    land: int = 0


class Ware(Boon, frozen=True, kw_only=True):
    kind: Kind
    look: str
    price: int

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.kind not in LOOKS:
            raise ValueError(f"a ware is one of {', '.join(LOOKS)}")
        LOOKS[self.kind][1](self.look)

    @property
    def white(self) -> bool:
        return self.look == Harness.WHITE

    @property
    def item(self) -> Item:
        """As a forfeit, at its second-hand worth."""
        return Item(self.kind, self.price // 2)


class Lesson(Boon, frozen=True, kw_only=True):
    """A skill, or if it can be learnt but once, a feat."""

    times: int = 1
    level: int = 0  # the least at which it is taught


class Master(Boon, frozen=True, kw_only=True):
    """One who teaches dragon riders, for a fee."""

    price: int


def with_level(level: int) -> Boons:
    """What comes with reaching it, beside a lesson."""
    attack, dexterity = level % 2 == 0, 2 * (level == 7)
    return {
        "level": 1,
        "hit_points": 2,
        "ride_ranks": 1,
        "base_attack": attack,
        "dexterity": dexterity,
    }


def boosted(sheet: Sheet, boons: Iterable[Mapping[str, int]]) -> Sheet:
    for each in boons:
        sheet = replace(sheet, **{name: getattr(sheet, name) + n for name, n in each.items()})
    return sheet


def figures(sheet: Sheet) -> dict[str, int]:
    """As a player is shown them: attack and ACs with the charge."""
    return {
        "Attack": sheet.attack + CHARGE_ATTACK,
        "Damage": modifier(sheet.strength),
        "AC": sheet.ac + CHARGE_AC,
        "Touch AC": sheet.touch_ac + CHARGE_AC,
        "Ride": sheet.ride,
        "Hit points": sheet.hit_points,
        "Tumble": sheet.tumble + sheet.check_penalty,
        "Diplomacy": sheet.diplomacy,
        "Gather Information": sheet.gather_information,
        "Luck": sheet.luck,
        "Jousting": sheet.jousting,
        "Pure": sheet.pure,
        "Persuasion": sheet.persuasion,
        "Tactics": sheet.tactics,
    }


def risen(before: Sheet, after: Sheet) -> tuple[str, ...]:
    was = figures(before)
    return tuple(name for name, now in figures(after).items() if now > was[name])


def differences(before: Sheet, after: Sheet) -> tuple[str, ...]:
    was, now = figures(before), figures(after)
    return tuple(changed(name, was[name], n) for name, n in now.items() if n != was[name])

"""Knights and beasts as the Road sees them, and the totals that they throw."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.rolls import Modifier, Modifiers, summed
from game.rules.sheet import Sheet


class Weapon(Struct, frozen=True):
    name: str
    dice: int
    adds: int = 0


LANCE = Weapon("lance", 4)
SWORD = Weapon("sword", 3, 4)


class Mount(StrEnum):
    ROUNCY = auto()
    COURSER = auto()
    CHARGER = auto()
    DESTRIER = auto()


DAMAGE_BONUS = {Mount.ROUNCY: 4, Mount.COURSER: 8, Mount.CHARGER: 12, Mount.DESTRIER: 16}


class Effort(Struct, frozen=True):
    """What the hands, or the fortune of the day, bring to one side of a round."""

    save: Modifiers = ()
    adds: Modifiers = ()
    addless: bool = False  # the dice alone count


NO_EFFORT = Effort()


class Total(Struct, frozen=True):
    """One side's combat dice and adds."""

    faces: tuple[int, ...]
    modifiers: Modifiers

    @property
    def total(self) -> int:
        return max(0, summed(self.modifiers, sum(self.faces)))

    def __add__(self, other: "Total") -> "Total":
        return Total(self.faces + other.faces, self.modifiers + other.modifiers)


class Fighter(Struct, frozen=True):
    """With no sheet it is a beast or a pack, and its life is its monster rating."""

    life: int  # a knight's is what is left of Constitution
    sheet: Sheet | None = None
    weapon: Weapon = SWORD
    armour: int = 0  # how much it stops of each round's damage
    blessed: bool = False  # by a Pure roll

    @property
    def down(self) -> bool:
        return self.life <= 0

    @property
    def dice(self) -> int:
        return (self.weapon.dice if self.sheet else self.life // 10 + 1) + self.blessed

    def adds(self, mount: Mount | None = None) -> Modifiers:
        if self.sheet is None:
            return (Modifier("rating", self.life // 2),)
        own = Modifier("adds", personal_adds(self.sheet))
        if mount:
            own = Modifier(mount.value, DAMAGE_BONUS[mount])
        return (Modifier(self.weapon.name, self.weapon.adds), own) if self.weapon.adds else (own,)

    def throw(self, dice: Dice, effort: Effort = NO_EFFORT, mount: Mount | None = None) -> Total:
        faces = tuple(dice.roll(6, f"combat die {number}") for number in range(self.dice))
        return Total(faces, () if effort.addless else (*self.adds(mount), *effort.adds))

    def hurt(self, damage: int) -> "Fighter":
        return replace(self, life=max(0, self.life - damage))


def knight(sheet: Sheet, wounds: int = 0, weapon: Weapon = SWORD, blessed: bool = False) -> Fighter:
    """In armour and with a shield. `wounds` are in hit points."""
    armour = stops(sheet.armour + sheet.shield)
    return Fighter(life_left(sheet, wounds), sheet, weapon, armour, blessed)


def personal_adds(sheet: Sheet) -> int:
    scores = (sheet.strength, sheet.dexterity, sheet.luck)
    return sum(max(0, score - 12) - max(0, 9 - score) for score in scores)


def stops(ac_bonus: int) -> int:
    return ac_bonus * 3 // 2


def life_left(sheet: Sheet, wounds: int) -> int:
    """Constitution, less the share of it that these wounds are of the hit points."""
    return max(0, sheet.constitution - wounds * sheet.constitution // sheet.hit_points)


def wounds_of(sheet: Sheet, life: int) -> int:
    """In hit points. Rounded up, so that going to and fro between the codes heals nothing."""
    return -((life - sheet.constitution) * sheet.hit_points // sheet.constitution)

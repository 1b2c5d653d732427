"""A knight's figures."""

from msgspec import Struct

CHARGE_ATTACK = 2
CHARGE_AC = -2
MILITARY_SADDLE = 2


def modifier(score: int) -> int:
    return (score - 10) // 2


class Sheet(Struct, frozen=True, kw_only=True, cache_hash=True):
    level: int
    strength: int
    dexterity: int
    constitution: int
    charisma: int
    luck: int
    hit_points: int
    base_attack: int
    ride_ranks: int
    tumble_ranks: int
    armour: int
    shield: int
    check_penalty: int
    saddle: int = MILITARY_SADDLE
    dodge: int = 0  # from the feat or a master, to both ACs
    gather_information_ranks: int = 0
    diplomacy_ranks: int = 0
    # The Road's traits: 0 for one that the knight lacks.
    jousting: int = 0
    pure: int = 0
    persuasion: int = 0
    tactics: int = 0
    unshriven: bool = False  # since failing a Pure roll

    @property
    def attack(self) -> int:
        return self.base_attack + modifier(self.strength)

    @property
    def touch_ac(self) -> int:
        return 10 + modifier(self.dexterity) + self.dodge

    @property
    def ac(self) -> int:
        return self.touch_ac + self.armour + self.shield

    @property
    def ride(self) -> int:
        """To stay seated, which armour does not hinder."""
        return self.ride_ranks + modifier(self.dexterity) + self.saddle

    @property
    def tumble(self) -> int:
        return self.tumble_ranks + modifier(self.dexterity)

    @property
    def gather_information(self) -> int:
        return self.gather_information_ranks + modifier(self.charisma)

    @property
    def diplomacy(self) -> int:
        return self.diplomacy_ranks + modifier(self.charisma)


# The steps between tiers are small on purpose: larger ones let gear beat hands.
# fmt: off
SHEETS = {
    "squire": Sheet(
        level=2, strength=16, dexterity=12, constitution=13, charisma=11, luck=12, hit_points=104,
        base_attack=2, ride_ranks=5, tumble_ranks=5, armour=8, shield=2, check_penalty=-5,
        gather_information_ranks=5, diplomacy_ranks=3,
        jousting=17, pure=13, persuasion=12, tactics=12,
    ),
    "knight": Sheet(
        level=4, strength=16, dexterity=13, constitution=14, charisma=13, luck=13, hit_points=108,
        base_attack=3, ride_ranks=8, tumble_ranks=7, armour=9, shield=2, check_penalty=-4,
        gather_information_ranks=7, diplomacy_ranks=4,
        jousting=17, pure=15, persuasion=14, tactics=14,
    ),
    "champion": Sheet(
        level=6, strength=16, dexterity=14, constitution=15, charisma=14, luck=14, hit_points=112,
        base_attack=4, ride_ranks=10, tumble_ranks=8, armour=9, shield=2, check_penalty=-3,
        gather_information_ranks=8, diplomacy_ranks=5,
        jousting=18, pure=15, persuasion=16, tactics=16,
    ),
}
# fmt: on

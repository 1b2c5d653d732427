"""The two knights of a combat, as it finds them."""

from msgspec import Struct
from msgspec.structs import replace

from game.arena.computer import Computer
from game.arena.skill import HANDS
from game.arena.swordplay.computer import Swordsman
from game.arena.swordplay.temper import Temper
from game.arena.tactics import Habit
from game.campaign.face import random_face
from game.campaign.knight import Knight, Nature
from game.campaign.names import random_name
from game.campaign.rivals import Rival, rider_of
from game.rules.dice import Dice
from game.rules.dragons import Dragon
from game.rules.edges import NO_EDGE, Edge, handicap
from game.rules.favors import Favor, lasting
from game.rules.melee.health import UNHURT, Wounds
from game.rules.road.fighters import Mount
from game.rules.rolls import Modifiers
from game.rules.sheet import SHEETS, Sheet, modifier

FEWEST, MOST = 2, 16  # in a retinue
_HOUSEHOLD = 4  # who follow a knight whose Leadership is 0
_ASSETS_A_LEVEL = 2_500


class Party(Struct, frozen=True, omit_defaults=True):
    knight: Knight
    sheet: Sheet = SHEETS["knight"]
    skill: str = "average"  # for a person, the hands with which things are left to the dice
    person: bool = True  # who is asked; anyone else answers in character
    temper: Temper = Temper()
    habit: Habit | None = None
    wounds: Wounds = UNHURT
    assets: int = 10_000  # gold, goods and land, in gp
    losses: int = 0  # in a whole career, since every third one tells
    dishonor: int = 0  # on Leadership: 0 or less
    opinion: Modifiers = ()  # countrymen's, on Persuasion
    handicap: int = 0
    edge: Edge = NO_EDGE  # from gear, in the passes
    favor: Favor | None = None  # for this match alone
    lasting: Favor | None = None
    # In the sky.
    dragon: Dragon | None = None
    charm: bool = False  # of feather-fall

    def __post_init__(self) -> None:
        if self.skill not in HANDS:
            raise ValueError(f"{self.knight.name}: no such skill as {self.skill!r}")

    @property
    def otherworldly(self) -> bool:
        return self.knight.look.nature is not Nature.MORTAL

    @property
    def mount(self) -> Mount:
        return Mount(self.knight.look.steed)

    @property
    def leadership(self) -> int:
        return self.sheet.level + modifier(self.sheet.charisma) + self.dishonor

    @property
    def retinue(self) -> int:
        return max(FEWEST, min(MOST, _HOUSEHOLD + self.leadership))

    @property
    def mounted_edge(self) -> Edge:
        worn = lasting(self.lasting) if self.lasting else NO_EDGE
        return handicap(self.handicap) + self.edge + worn

    def rider(self) -> Computer:
        """Who holds the reins when no player does."""
        return rider_of(self.skill, self.habit)

    def swordsman(self) -> Swordsman:
        return Swordsman(HANDS[self.skill], self.temper)


def party_of(rival: Rival) -> Party:
    """The merciless are the slowest to yield, unless they are the sort who would buy a judge."""
    sheet = SHEETS[rival.sheet]
    stubbornness = max(0, 0.8 - 0.5 * rival.mercy - 0.5 * rival.bribes)
    return Party(
        rival.knight,
        sheet,
        rival.skill,
        person=False,
        temper=Temper(rival.mercy, round(stubbornness, 2)),
        habit=rival.habit,
        assets=_ASSETS_A_LEVEL * sheet.level,
    )


def band_of(captain: Party, dice: Dice) -> tuple[Party, ...]:
    """Who may be met in a skirmish: the captain, or one of two followers in the same livery."""

    def follower(sheet: str) -> Party:
        own = dice.within(sheet)
        dame = own.chance("dame") < 0.3
        knight = replace(captain.knight, name=random_name(own, dame), face=random_face(own, dame))
        return Party(knight, SHEETS[sheet], captain.skill, person=False)

    return (captain,) if captain.person else (captain, follower("knight"), follower("squire"))

"""How a combat stands: all that has been rolled and chosen, and what is waited for."""

from msgspec import Struct
from msgspec.structs import replace

from game.arena.course import Course
from game.campaign.combats.parties import Party
from game.campaign.combats.steps import Over, Step
from game.campaign.combats.terms import Terms
from game.rules.dice import Dice
from game.rules.favors import Favor
from game.rules.match import Match
from game.rules.melee.fight import Fight
from game.rules.road.saves import Save
from game.rules.road.skirmish import Skirmish
from game.rules.sides import LEFT, Pair, Side


class Combat(Struct, frozen=True, omit_defaults=True):
    terms: Terms
    parties: Pair[Party]
    course: Course
    dice: Dice
    steps: tuple[Step, ...] = ()
    match: Match | None = None
    fight: Fight | None = None
    dismounted: Side | None = None
    stayed_up: Side | None = None
    paid: bool | None = None  # whether a surrender cost a tenth, rather than dishonor
    gift: Favor | None = None  # the lady's, which lasts
    # By the wayside.
    prayers: Pair[Save | None] = (None, None)
    haggles: Pair[Save | None] = (None, None)
    forgiven: bool = False
    shriven: Pair[bool] = (False, False)
    # In a skirmish.
    skirmish: Skirmish | None = None
    drawn: Party | None = None  # the follower who is met in place of the captain
    day: Save | None = None
    # The rolls of a second player, who leads on the right.
    rival_plan: Save | None = None
    rival_day: Save | None = None

    @property
    def step(self) -> Step:
        return self.steps[0] if self.steps else Over()

    @property
    def fighters(self) -> Pair[Party]:
        """The two who cross swords."""
        return (self.parties[LEFT], self.drawn) if self.drawn else self.parties

    def unshriven(self, side: Side) -> bool:
        prayer = self.prayers[side]
        failed = self.parties[side].sheet.unshriven or (prayer is not None and not prayer.made)
        return failed and not self.shriven[side]

    def asking(self, *steps: Step) -> "Combat":
        """Before whatever else is waiting."""
        return replace(self, steps=(*steps, *self.steps))

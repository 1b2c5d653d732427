"""A fight: whose turn it is, what a turn may be spent on, and how it all ends."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.edges import NO_EDGE, Edge
from game.rules.meeting import quickness
from game.rules.melee.cuts import Cut, Swing, against, cut_with, effort_of, worst_cut
from game.rules.melee.health import DEAD_AT, UNHURT, Health, Wounds
from game.rules.road import combat
from game.rules.road.combat import EFFORTLESS, Round
from game.rules.road.fighters import Effort, Fighter, knight, wounds_of
from game.rules.road.saves import Save
from game.rules.road.traits import persuade
from game.rules.rolls import Modifier, Modifiers, Roll, summed
from game.rules.sheet import Sheet
from game.rules.sides import LEFT, RIGHT, Pair, Side, both, foe, leader

PULLED = Modifier("pulled", -4)
DEFENSIVE = Modifier("defensive", -4)
FROM_THE_SADDLE = Modifier("mounted", 1)
DAUNTED = Modifier("daunted", -2)
DEFENSIVE_AC = 2
STUNNED_AC = -2

_QUARTERS = 4


class Code(StrEnum):
    D20 = auto()  # the Lists and the Field
    ROAD = auto()


class Terms(Struct, frozen=True, omit_defaults=True):
    to_the_death: bool = False  # no blow is pulled, and no attendant may help the fallen
    rounds: int | None = None  # after which the fighters are parted
    all_out: bool = True  # on the Road, whether they may agree to it
    may_yield: bool = True


class Ending(StrEnum):
    KNOCKOUT = auto()
    FELLED = auto()  # at 0 hit points or below, and saved by the attendants
    DEATH = auto()
    YIELD = auto()
    PARTED = auto()


class Outcome(Struct, frozen=True):
    winner: Side | None  # None if both fall, or are parted on even terms
    ending: Ending


class Turn(Struct, frozen=True, omit_defaults=True):
    """With neither a swing nor a call, it was lost to a stun."""

    side: Side
    swing: Swing | None = None
    call: Save | None = None
    cut: Cut | None = None
    round: Round | None = None  # on the Road, thrown at the end of its second turn


class Fight(Struct, frozen=True, kw_only=True):
    sheets: Pair[Sheet]
    dice: Dice
    code: Code = Code.D20
    terms: Terms = Terms()
    wounds: Pair[Wounds] = (UNHURT, UNHURT)  # carried in or taken
    mounted: Pair[bool] = (False, False)
    stuns: Pair[int] = (0, 0)  # in rounds, from the first
    edges: Pair[Edge] = (NO_EDGE, NO_EDGE)
    unseen: tuple[str, ...] = ()  # the names of edges that are not told until the end
    opinions: Pair[Modifiers] = ((), ())  # countrymen's, on a call to yield
    # The Road's. Without `fighters`, each is a knight with these sheets and wounds.
    fighters: Pair[Fighter] | None = None
    opening: Pair[Effort] = EFFORTLESS  # for the first round alone
    turns: tuple[Turn, ...] = ()
    yielded: Side | None = None

    @property
    def initiative(self) -> Pair[Roll]:
        def roll(side: Side) -> Roll:
            return Roll(self.dice.d20(f"initiative {side}"), quickness(self.sheets[side].dexterity))

        return both(roll)

    @property
    def up(self) -> Side:
        """Whose turn it is. Equal initiative goes to the higher Dexterity, and then to lot."""
        if self.turns:
            return foe(self.turns[-1].side)
        rolls = self.initiative
        ranks = both(lambda side: (rolls[side].total, self.sheets[side].dexterity))
        if ranks[LEFT] == ranks[RIGHT]:
            return LEFT if self.dice.roll(2, "lot") == 1 else RIGHT
        return LEFT if ranks[LEFT] > ranks[RIGHT] else RIGHT

    @property
    def round(self) -> int:
        """How many have been fought."""
        return len(self.turns) // 2

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The Road's."""
        return tuple(turn.round for turn in self.turns if turn.round)

    @property
    def may_pull(self) -> bool:
        return self.code is Code.D20 and not self.terms.to_the_death

    @property
    def may_be_defensive(self) -> bool:
        return self.code is Code.D20 or self.terms.all_out

    def fighter(self, side: Side) -> Fighter:
        if self.fighters:
            return self.fighters[side]
        return knight(self.sheets[side], self.wounds[side].total)

    def health(self, side: Side) -> Health:
        if self.code is Code.D20:
            return Health(self.sheets[side].hit_points, self.wounds[side])
        now = self.fighter(side)
        first = next((turn.round.before[side] for turn in self.turns if turn.round), now)
        whole = now.sheet.constitution if now.sheet else max(1, first.life)
        return Health(whole, Wounds(whole - now.life))

    def stunned(self, side: Side) -> bool:
        return self.round < self.stuns[side]

    def defensive(self, side: Side) -> bool:
        """From one of a fighter's own turns until the next."""
        swings = [turn.swing for turn in self.turns[-2:] if turn.side == side]
        return any(swing and swing.manner.defensive for swing in swings)

    def calls(self, side: Side) -> list[Save]:
        return [turn.call for turn in self.turns if turn.call and turn.side == side]

    def daunted(self, side: Side) -> bool:
        return any(call.made for call in self.calls(foe(side)))

    def call_level(self, side: Side) -> int:
        """A level for each quarter that the foe has left, and one for each earlier call.

        It is one more for a caller who is no better off.
        """
        own, theirs = self.health(side), self.health(foe(side))
        quarters = max(1, -(-_QUARTERS * theirs.left // theirs.whole))
        return quarters + (own.share <= theirs.share) + len(self.calls(side))

    def in_peril(self, side: Side) -> bool:
        """Whether the next blow could kill."""
        health, other = self.health(side), foe(side)
        if self.code is Code.ROAD:
            return self.terms.to_the_death
        worst = worst_cut(self.sheets[other], self.edges[other].damage)
        if self.terms.to_the_death:
            return health.left <= worst
        return health.hit_points - worst <= DEAD_AT

    @property
    def outcome(self) -> Outcome | None:
        if self.yielded is not None:
            return Outcome(foe(self.yielded), Ending.YIELD)
        healths = both(self.health)
        if fallen := [health for health in healths if health.out]:
            winner = leader(both(lambda side: not healths[side].out))
            if self.terms.to_the_death or fallen[0].dead:
                return Outcome(winner, Ending.DEATH)
            return Outcome(winner, Ending.FELLED if fallen[0].felled else Ending.KNOCKOUT)
        if self.round == self.terms.rounds:
            return Outcome(leader(both(self._merit)), Ending.PARTED)
        return None

    def told(self, modifiers: Modifiers) -> Modifiers:
        """With whatever is unseen counted silently into the first, which is the sheet's."""
        if not (hidden := tuple(each for each in modifiers if each.name in self.unseen)):
            return modifiers
        first, *rest = (each for each in modifiers if each not in hidden)
        return (Modifier(first.name, summed(hidden, first.value)), *rest)

    def secrets(self, side: Side) -> Modifiers:
        """What was unseen, to be revealed with the outcome."""
        edge = self.edges[side]
        return tuple(m for m in edge.attack + edge.ac + edge.damage if m.name in self.unseen)

    def after_cut(self, swing: Swing) -> "Fight":
        side, struck = self._acting(), foe(self.up)
        if swing.manner.pulled and not self.may_pull:
            raise ValueError("no blow may be pulled in this fight")
        if self.code is Code.ROAD:
            return self._after(Turn(side, swing))
        cut = self._cut(side, swing)
        dealt = Wounds(0, cut.damage) if swing.manner.pulled else Wounds(cut.damage)
        wounds = both(lambda s: self.wounds[s] + (dealt if s == struck else UNHURT))
        return replace(self, wounds=wounds, turns=(*self.turns, Turn(side, swing, cut=cut)))

    def after_call(self) -> "Fight":
        """Made, it daunts the foe, who may yield or fight on."""
        side = self._acting()
        call = persuade(
            self.sheets[side], self._turn_dice, self.call_level(side), self.opinions[side]
        )
        return self._after(Turn(side, call=call))

    def after_daze(self) -> "Fight":
        return self._after(Turn(self._acting(stunned=True)))

    def after_yield(self, side: Side) -> "Fight":
        """At any time, in turn or out of it."""
        if self.outcome:
            raise ValueError("the fight is over")
        if not self.terms.may_yield:
            raise ValueError("nobody may yield in this fight")
        return replace(self, yielded=side)

    @property
    def _turn_dice(self) -> Dice:
        return self.dice.within(f"turn {len(self.turns)}")

    def _acting(self, stunned: bool = False) -> Side:
        if self.outcome:
            raise ValueError("the fight is over")
        if self.stunned(side := self.up) != stunned:
            raise ValueError("a turn is lost by the stunned, and by nobody else")
        return side

    def _edge(self, side: Side) -> Modifiers:
        return self.edges[side].attack + (DAUNTED,) * self.daunted(side)

    def _cut(self, side: Side, swing: Swing) -> Cut:
        struck = foe(side)
        modifiers = (
            *(FROM_THE_SADDLE,) * (self.mounted[side] and not self.mounted[struck]),
            *(PULLED,) * swing.manner.pulled,
            *(DEFENSIVE,) * swing.manner.defensive,
            *self._edge(side),
            *swing.cut,
            *against(swing.parry),
        )
        stance = DEFENSIVE_AC * self.defensive(struck) + STUNNED_AC * self.stunned(struck)
        sheet, edge = self.sheets[struck], self.edges[struck]
        ac = summed(edge.ac, sheet.ac + stance)
        touch_ac = summed(edge.touch_ac, sheet.touch_ac + stance)
        damage = self.edges[side].damage
        return cut_with(self.sheets[side], modifiers, ac, touch_ac, damage, self._turn_dice)

    def _after(self, turn: Turn) -> "Fight":
        if self.code is Code.D20 or len(self.turns) % 2 == 0:
            return replace(self, turns=(*self.turns, turn))
        fought = self._throw_round({each.side: each.swing for each in (self.turns[-1], turn)})

        def wounds(side: Side) -> Wounds:
            before, after = fought.before[side], fought.fighters[side]
            if not (before.sheet and fought.damage[side]):
                return self.wounds[side]
            nonlethal = self.wounds[side].nonlethal
            return Wounds(max(0, wounds_of(before.sheet, after.life) - nonlethal), nonlethal)

        turns = (*self.turns, replace(turn, round=fought))
        return replace(self, wounds=both(wounds), fighters=fought.fighters, turns=turns)

    def _throw_round(self, swings: dict[Side, Swing | None]) -> Round:
        declined = any(swing and swing.manner.defensive for swing in swings.values())
        all_out = self.terms.all_out and not declined

        def effort(side: Side) -> Effort:
            own, theirs = swings[side], swings[foe(side)]
            hands = effort_of(own.cut if own else (), theirs.parry if theirs else (), all_out)
            plan = EFFORTLESS[side] if self.round else self.opening[side]
            adds = plan.adds + self._edge(side) + hands.adds
            return Effort(plan.save + hands.save, adds, plan.addless or own is None)

        dice = self.dice.within(f"round {self.round}")
        return combat.fight(both(self.fighter), (all_out, all_out), dice, both(effort))

    def _merit(self, side: Side) -> int:
        """Rounds won on the Road, and damage dealt under the d20."""
        won = sum(fought.winner == side for fought in self.rounds)
        return won + sum(turn.cut.damage for turn in self.turns if turn.cut and turn.side == side)

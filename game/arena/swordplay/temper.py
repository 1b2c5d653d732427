"""A computer fighter's character: when to show mercy, and when to give in."""

from msgspec import Struct

from game.arena.swordplay.swordplay import Resolve, Word
from game.rules.melee.cuts import Manner
from game.rules.melee.fight import Code, Fight
from game.rules.sides import Side, foe

# As a share of a whole fighter's health. On the Road one blow takes half, so leads mean less.
_FAR_AHEAD = {Code.D20: 0.3, Code.ROAD: 0.6}
_AHEAD = 0.5  # of that: lead enough to spare a life in peril, or to be yielded to
_SPENT = 0.4  # of health, at which the meekest gives up a lost fight unasked
_TIMID = 0.5


class Temper(Struct, frozen=True):
    """Each runs from 0, which is never, to 1, which is always."""

    mercy: float = 0.7  # how readily blows are pulled, and a beaten foe is called on to yield
    stubbornness: float = 0.4  # how readily a lost fight is fought on

    def resolve(self, fight: Fight, side: Side) -> Resolve:
        """A mood lasts the whole fight, so that nobody wavers from blow to blow."""
        dice, other = fight.dice.within(f"temper {side}"), foe(side)
        own = fight.health(side).share
        lead = (own - fight.health(other).share) / _FAR_AHEAD[fight.code]
        if lead > 0:
            merciful = dice.chance("mercy") < self.mercy
            calls = lead >= 1 and not fight.calls(side) and fight.call_level(side) == 1
            pulls = lead >= (_AHEAD if fight.in_peril(other) else 1)
            calls &= fight.terms.may_yield
            return Resolve(Manner(merciful and pulls), Word.CALL if merciful and calls else None)
        meekness = 1 - self.stubbornness - dice.chance("pride")
        pressed = lead <= -_AHEAD and (fight.daunted(side) or fight.in_peril(side))
        if (
            meekness > 0
            and fight.terms.may_yield
            and (pressed or (lead <= -1 and own <= _SPENT * meekness))
        ):
            return Resolve(word=Word.YIELD)
        return Resolve(Manner(defensive=meekness > _TIMID and lead <= -1))

"""What a sensible hunter would do, and so a hunt that is left to the dice."""

from game.arena import chase
from game.arena.skill import Hands
from game.campaign.hunt import day
from game.campaign.hunt.state import WORTH, Hunt
from game.campaign.hunt.steps import (
    AtBay,
    Chasing,
    Checked,
    Choose,
    Command,
    Covert,
    GiveUp,
    GoOn,
    Harboured,
    Home,
    Keep,
    Loose,
    Lost,
    Ridden,
    Seek,
    StepIn,
    Swapping,
    Thrusting,
    Tracking,
)
from game.rules.road import saves
from game.rules.road.fighters import Fighter
from game.rules.road.hunt import QUARRY, Beast, hunter, mauled
from game.rules.road.saves import Throw
from game.rules.rolls import Modifier, summed

_WORTH_GOING_ON = 0.25


def usual_total(fighter: Fighter) -> int:
    return summed(fighter.adds(), round(3.5 * fighter.dice))


def chance(hunt: Hunt, step: Tracking | Chasing, hands: int = 0) -> float:
    """Of a roll that is still to come, if the hands earn this much."""
    tried = day.attempt(hunt, step, (Modifier("hands", hands),))
    return saves.prior_odds(tried.modifiers, tried.level, len(tried.cast.bonus))


def ranked(step: Swapping) -> list[Throw]:
    """The throws that may be kept, from the best. Of equals, the one that fell comes first."""
    tried = step.attempt

    def merit(throw: Throw) -> tuple[float, float]:
        odds = saves.odds(throw, tried.modifiers, tried.level)
        if step.ridden == Tracking(None):
            return saves.prospect(throw) * bool(odds), 0
        return odds, 0 if odds == 1 else saves.prospect(throw)

    return sorted(tried.cast.choices, key=merit, reverse=True)


def counsel(hunt: Hunt) -> Command:
    """It never looks at dice that are still to be thrown."""
    match hunt.step:
        case Covert():
            fair_game = [b for b in Beast if b not in hunt.bag and _dares(hunt, QUARRY[b].rating)]
            return Seek() if fair_game else Home()
        case Swapping() as step:
            return Keep(ranked(step)[0])
        case Harboured(beasts):
            dared = [beast for beast in beasts if _dares(hunt, QUARRY[beast].rating)]
            best = max(dared, key=lambda b: WORTH[b] * chance(hunt, Chasing(b), 2), default=None)
            return Seek(best) if best else GiveUp()
        case Checked(beast, failures):
            hopeful = chance(hunt, Chasing(beast, failures), 2) >= _WORTH_GOING_ON
            return GoOn() if hopeful else GiveUp()
        case AtBay(_, rating):
            if _hounds_suffice(hunt, rating):
                return Loose()
            return StepIn() if _dares(hunt, rating) else GiveUp()
        case Lost():
            return Choose(1)
    return day.choices(hunt)[0]


def left_to_the_dice(hunt: Hunt, hands: Hands) -> Hunt:
    """The rest of the day, by `counsel`, with a computer rider's hands."""
    while day.choices(hunt):
        command = counsel(hunt)
        if isinstance(hunt.step, Tracking | Chasing | Thrusting):
            ridden = chase.ride(day.trail(hunt), hands, hunt.next_dice.within("hands"))
            command = Ridden(ridden.modifiers)
        hunt, _ = day.obey(hunt, command)
    return hunt


def _dares(hunt: Hunt, rating: int) -> bool:
    """Whether hunter and pack together are a match for it."""
    party = hunt.party
    ours = usual_total(hunter(party.sheet, party.life))
    ours += usual_total(Fighter(sum(party.pack))) * any(party.pack)
    return ours >= usual_total(Fighter(rating))


def _hounds_suffice(hunt: Hunt, rating: int) -> bool:
    """Whether they should end it in one round, and at no cost that a whole hunter could spare."""
    party = hunt.party
    if not any(party.pack) or usual_total(Fighter(sum(party.pack))) < rating:
        return False
    after = mauled(party.pack, usual_total(Fighter(rating)))
    return bool(party.wounds) or after.count(0) == party.pack.count(0)

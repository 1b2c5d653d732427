"""How a computer rider conducts a career, through the player's own commands."""

from collections.abc import Iterator

from game.campaign.career import contests
from game.campaign.career.hero import Hero
from game.campaign.career.market import market
from game.campaign.career.state import Career
from game.campaign.career.steps import (
    Advancing,
    Billing,
    Buy,
    Choose,
    Command,
    Ended,
    Fallen,
    Jousting,
    Offer,
    Option,
    Planning,
    Play,
    Return,
    Taming,
    Telling,
)
from game.campaign.career.steward import choices, obey
from game.campaign.career.world import World
from game.campaign.realm import Occasion
from game.campaign.tournament import marshal
from game.campaign.tournament import steps as lists
from game.campaign.tournament.state import Tournament

_LESSONS = ("Feat: Mighty Arm", "Feat: Cat’s Grace", "The lance", "The seat")
_GEAR = ("armour", "horse", "saddle", "lance")
_STALLS = (*_GEAR, "eyrie/charm", "eyrie/master", "house/surgeon", "house/alms")
_MANORS_UNTIL = 10  # months before the end: a later one would not pay for itself
_RESERVE = (200, 1_500, 5_000)  # by chapter, for wagers and ransoms
_NOVELTY = 2
_PACK = 4
_BRIBE = 4  # lances
_LIKING = {Occasion.GRAND: 3, Occasion.SKY: 2, Occasion.TOURNAMENT: 2, Occasion.DEFENCE: 2}


def lived(career: Career, world: World, bribing: bool = False) -> Iterator[Career]:
    """The career after each command, to its end."""
    while not isinstance(career.step, Ended):
        yield (career := obey(career, counsel(career, world, bribing), world))


def counsel(career: Career, world: World, bribing: bool = False) -> Command:
    """It never looks at dice that are still to be thrown, nor at how a tale turns out."""
    allowed = choices(career, world)
    match step := career.step:
        case Planning(who, offers):
            if wanted := _wanted(career, who, world):
                return Buy(wanted.key)
            whims = career.dice_for(f"counsel {who} {career.returns}")
            merits = [_merit(o, career.heroes[who]) + 2 * whims.chance(o.title) for o in offers]
            return Choose(merits.index(max(merits)))
        case Telling():
            return career.dice_for(f"counsel {step.title} {career.returns}").pick(allowed, "whim")
        case Advancing():
            keys = [None if option.barred else option.key for option in step.options]
            return next((Choose(keys.index(key)) for key in _LESSONS if key in keys), allowed[0])
        case Taming():
            return allowed[-1]
        case Jousting() if bribing and not contests.is_over(step):
            return Play(contests.ridden_out(step.contest, _corrupt))
        case Fallen():
            return Return()
    return allowed[0]


def _wanted(career: Career, who: int, world: World) -> Option | None:
    hero = career.heroes[who]
    stalls = _STALLS + ("house/manor",) * (career.months_left > _MANORS_UNTIL) + ("sell",)
    stalls += ("house/hound",) * (len(hero.hounds) < _PACK)
    spare = max(0, hero.gold - _RESERVE[hero.chapter - 1])
    options = [o for o in market(career, who, world) if o.key.startswith(stalls) and not o.barred]
    return min((o for o in options if o.price <= spare), key=lambda o: o.price, default=None)


def _merit(offer: Offer, hero: Hero) -> float:
    if offer.billing is Billing.DRAGON:
        return 10
    if offer.to_the_death:
        return -1
    if offer.occasion not in hero.ridden:
        return _NOVELTY
    quiet = not (offer.event or offer.rivals)
    return _LIKING.get(offer.occasion, 0 if quiet else 1) - 0.5 * (
        offer.occasion in hero.ridden[-2:]
    )


def _corrupt(t: Tournament) -> lists.Command:
    bribe = lists.Bribe(_BRIBE)
    return bribe if bribe in marshal.choices(t) else contests.mannerly(t)

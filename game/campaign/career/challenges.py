"""Two players: whoever chooses second may take the place of the other's opponent."""

from msgspec.structs import replace

from game.campaign.career.hero import Hero
from game.campaign.career.state import Career
from game.campaign.career.steps import Billing, Offer
from game.campaign.realm import Occasion
from game.campaign.rivals import Rival, generate_rival
from game.rules.dice import Dice

# A lady's cause and a charge at law have an accuser of their own.
_OPEN = (Occasion.EXHIBITION, Occasion.DUEL, Occasion.WAR, Occasion.WAYSIDE, Occasion.SKIRMISH)


def may_challenge(hero: Hero, plan: Offer) -> bool:
    if plan.billing is not Billing.COMMON or plan.marvel or (plan.aloft and not hero.flies):
        return False
    return plan.rules.friendly if plan.event else plan.occasion in _OPEN


def facing(offer: Offer, career: Career, other: int) -> Offer:
    """The same contest, against this player's knight."""
    return replace(offer, rivals=(_as_rival(career.heroes[other]),), against=other)


def planned(career: Career, who: int, offer: Offer) -> Career:
    plans = career.plans | {who: offer}
    if (other := offer.against) is not None:
        answer = facing(plans[other], career, who)
        plans[other] = replace(answer, title=offer.title, text=offer.text)
    return replace(career, plans=plans)


def _as_rival(hero: Hero) -> Rival:
    rival = generate_rival(Dice(hero.knight.name))
    return replace(rival, knight=hero.knight, skill=hero.form.skill, reputation=hero.reputation)

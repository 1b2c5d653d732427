"""Opening the contest that an offer names, and leaving one to the dice."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.arena.skill import HANDS
from game.campaign.career.field import rivals_of
from game.campaign.career.growth import LOOKS, boosted
from game.campaign.career.hero import Hero
from game.campaign.career.market import assets
from game.campaign.career.reckonings import opinion
from game.campaign.career.stakes import wager_of
from game.campaign.career.state import Career
from game.campaign.career.steps import Billing, Contest, Feud, Fighting, Hunting, Jousting, Offer
from game.campaign.career.world import World
from game.campaign.combats import constable
from game.campaign.combats import steps as combat
from game.campaign.combats.marvels import marvel
from game.campaign.combats.parties import Party, party_of
from game.campaign.combats.terms import Kind, Terms, is_innocent
from game.campaign.hunt import day
from game.campaign.hunt import state as hunt
from game.campaign.hunt.counsel import left_to_the_dice
from game.campaign.hunt.steps import Wayside
from game.campaign.realm import Occasion
from game.campaign.rivals import Rival
from game.campaign.story.facts import Deed
from game.campaign.story.tales import Folk
from game.campaign.tournament import marshal
from game.campaign.tournament import steps as lists
from game.campaign.tournament.annals import Courtesy
from game.campaign.tournament.entrants import LIKE_STANDING, Entrant, Person, levelled
from game.campaign.tournament.ladies import Lady
from game.campaign.tournament.state import Tournament
from game.rules.dice import Dice
from game.rules.dragons import Dragon
from game.rules.favors import Token
from game.rules.kit import kit_for
from game.rules.melee.health import Wounds
from game.rules.sides import RIGHT, both


def jousting(career: Career, offers: dict[int, Offer], world: World) -> Jousting:
    """For every hero who has entered the one event."""
    (who, offer), *_ = offers.items()
    assert offer.level
    event = offer.rules.titled(wager_of(offer)) if offer.rules.friendly else offer.rules
    people = [_person(career.heroes[rider], own, world) for rider, own in offers.items()]
    rivals = offer.rivals if event.friendly else _invited(career, who, offer, world)
    course, dice = world.courses[offer.level], _dice(career, who, offer)
    t = marshal.open_tournament(event, offer.fee, people, rivals, course, dice, True, world.dragons)
    t = replace(t, entrants=tuple(_fielded(each, offer, rivals) for each in t.entrants))
    for number, rider in enumerate(offers):
        hero = career.heroes[rider]
        t = t.amended(number, lethal=hero.wounds, charm=hero.charm and event.sky)
    return Jousting(who, offer, t, tuple(offers))


def fighting(
    career: Career, who: int, offer: Offer, world: World, feud: Feud | None = None
) -> Fighting:
    assert offer.level
    dice = _dice(career, who, offer, feud)
    terms = Terms(
        Kind.ROAD if offer.occasion is Occasion.WAYSIDE else Kind(offer.occasion),
        offer.fee,
        Lady(offer.lady.name, offer.lady.rank, offer.lady.face) if offer.lady else None,
        feud.quarrel.innocent if feud else is_innocent(dice),
        offer.to_the_death,
    )
    parties = _party(career.heroes[who], offer, world), _foe(career, offer, dice, world)
    opened = constable.open_combat(terms, parties, world.courses[offer.level], dice)
    return Fighting(who, offer, opened, feud)


def hunting(career: Career, who: int, offer: Offer, feud: Feud | None = None) -> Hunting:
    hero = career.heroes[who]
    known = opinion(hero, Folk.LOCALS)
    party = hunt.Party(hero.sheet, hero.hounds, hero.huntsman, hero.wounds, known)
    return Hunting(who, offer, day.open_hunt(party, _dice(career, who, offer, feud), True), feud)


def is_turned_aside(step: Contest) -> bool:
    """Whether a lost hunter has struck the shield on the thorn."""
    return isinstance(step, Hunting) and step.contest.step == Wayside()


def is_over(step: Contest) -> bool:
    match step:
        case Jousting():
            return step.contest.step == lists.Over()
        case Fighting():
            return step.contest.step == combat.Over()
    return not day.choices(step.contest)


def thrown(career: Career, step: Contest) -> Contest:
    """At the skill that has been seen by now, which may not be what the contest opened with."""
    skill = career.heroes[step.who].form.skill
    match step:
        case Jousting(contest=t):
            for number, who in enumerate(step.riders):
                t = t.amended(number, skill=career.heroes[who].form.skill)
            return replace(step, contest=ridden_out(t, mannerly))
        case Fighting(contest=c):
            skills = [career.heroes[who].form.skill for who in step.riders]
            skills.append(c.parties[RIGHT].skill)
            c = replace(c, parties=both(lambda side: replace(c.parties[side], skill=skills[side])))
            return replace(step, contest=constable.obey(c, combat.Skip()))
    return replace(step, contest=left_to_the_dice(step.contest, HANDS[skill]))


def ridden_out(t: Tournament, counsel: Callable[[Tournament], lists.Command]) -> Tournament:
    while t.step != lists.Over():
        t, _ = marshal.obey(t, counsel(t))
    return t


def mannerly(t: Tournament) -> lists.Command:
    """Takes the first favor, bribes nobody, and sells and buys back."""
    match t.step:
        case lists.Interval():
            own = (n for n, bout in enumerate(t.bouts) if bout.featured and not bout.done)
            return next(map(lists.Begin, own), lists.Skip())
        case lists.Offer(bound=False):
            return lists.Accept(Token.COLOURS)
        case lists.Spoils():
            return lists.Treat(Courtesy.SELL)
    return marshal.choices(t)[0]


def _dice(career: Career, who: int, offer: Offer, feud: Feud | None = None) -> Dice:
    dice = career.dice_for(f"{offer.occasion} {who} {career.returns}")
    return dice.within(feud.telling.tale.id) if feud else dice


def _invited(career: Career, who: int, offer: Offer, world: World) -> list[Rival]:
    hero = career.heroes[who]
    rivals = rivals_of(career, hero, world)
    if offer.billing is Billing.FINAL:
        # Or a knight who kept a low reputation would never meet the best.
        most = hero.reputation + LIKE_STANDING
        rivals = [replace(rival, reputation=min(most, rival.reputation)) for rival in rivals]
    return rivals + levelled(world.guests, hero.reputation)


def _fielded(entrant: Entrant, offer: Offer, invited: Sequence[Rival]) -> Entrant:
    """Before the king, no stranger who only fills the field has a head start on the player."""
    entrant = replace(entrant, sheet=boosted(entrant.sheet, [{"hit_points": offer.padding}]))
    if offer.billing is not Billing.FINAL or entrant.person or entrant.rival in invited:
        return entrant
    renown = entrant.renown - LIKE_STANDING
    return replace(entrant, renown=renown, reputation=renown)


def _party(hero: Hero, offer: Offer, world: World) -> Party:
    return Party(
        hero.knight,
        hero.sky_sheet if offer.aloft else hero.sheet,
        hero.form.skill,
        wounds=Wounds(hero.wounds),
        assets=assets(hero),
        losses=hero.done(Deed.LOSSES),
        dishonor=hero.dishonor,
        opinion=opinion(hero, Folk.COUNTRYMEN),
        handicap=hero.difficulty.handicap,
        lasting=hero.lasting,
        dragon=_dragon(hero, offer, world),
        charm=hero.charm and offer.aloft,
    )


def _foe(career: Career, offer: Offer, dice: Dice, world: World) -> Party:
    if offer.against is not None:
        return _party(career.heroes[offer.against], offer, world)
    rival = offer.rivals[0]
    if offer.marvel:
        return marvel(rival.knight, rival.skill)
    dragon = dice.pick(world.dragons, "dragon") if offer.aloft else None
    return replace(party_of(rival), dragon=dragon)


def _dragon(hero: Hero, offer: Offer, world: World) -> Dragon | None:
    """One who has yet to win a dragon is lent the steadiest."""
    return (hero.dragon or world.dragons[0]) if offer.aloft else None


def _person(hero: Hero, offer: Offer, world: World) -> Person:
    sheet = hero.sky_sheet if offer.aloft else hero.sheet
    known = hero.standing(Folk.LOCALS)
    sundries = (item for item in kit_for(sheet.level) if item.kind not in LOOKS)
    return Person(
        hero.knight,
        hero.means + offer.fee * offer.patron,
        boosted(sheet, [{"diplomacy_ranks": known, "gather_information_ranks": known}]),
        hero.form.skill,
        hero.difficulty.handicap,
        hero.reputation,
        hero.virtue,
        hero.done(Deed.LOSSES),
        (*(ware.item for ware in hero.gear), *sundries),
        hero.lasting,
        _dragon(hero, offer, world),
    )

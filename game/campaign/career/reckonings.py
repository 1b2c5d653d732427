"""What a combat, a hunt or a quiet month leaves behind it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign.career.casting import Stage, company_of
from game.campaign.career.debts import provide, tenth
from game.campaign.career.field import moved
from game.campaign.career.hero import Hero, Mark
from game.campaign.career.offers import ACCUSED, call_of
from game.campaign.career.pages import Matter, Topic
from game.campaign.career.scribe import Scribe
from game.campaign.career.stakes import TRAINING
from game.campaign.career.state import Career
from game.campaign.career.steps import Billing, Fighting, Hunting, Offer
from game.campaign.career.world import World
from game.campaign.combats.findings import How
from game.campaign.combats.reckonings import LARGESSE, MERCY, Reckoning, reckoning
from game.campaign.hunt.state import Hound
from game.campaign.realm import Occasion
from game.campaign.rivals import Rival
from game.campaign.story.facts import Deed
from game.campaign.story.tales import NEMESIS, Folk
from game.rules.dice import Dice
from game.rules.road.hunt import Beast
from game.rules.road.saves import Save
from game.rules.road.traits import persuade, shriven
from game.rules.rolls import Modifier, Modifiers, summed
from game.rules.sides import LEFT, Side, foe

SPENT = "The feather-fall charm is spent"
_VICTORY, _DEFEAT, _A_BEAST = 25, 15, 8  # in experience
_SORE, _GRACIOUS = 0.35, 0.85  # rivals with less mercy resent a defeat, and with more admire it


def concluded(
    scribe: Scribe,
    offer: Offer,
    won: bool,
    world: World,
    foes: Sequence[Rival] = (),
    roll: Save | None = None,
) -> Career:
    """With the month's event written down and reported."""
    scribe.count(f"won.{offer.occasion}", won)
    scribe.amend(ridden=(*scribe.hero.ridden, offer.occasion), won=won)
    career, who = scribe.career.with_hero(scribe.who, scribe.hero), scribe.who
    company = company_of(career, who, world, foes[-1] if foes else None, offer.lady)
    call = world.lore.calls[key := call_of(offer)]
    scene = call.won if won else call.lost or call.won
    before = (page for page in career.pages if (page.who, page.call) == (who, key))
    scene = scene.retold(sum(page.won == won or not call.lost for page in before))
    page = Stage(career, who, world, company).page(Topic.EVENT, scene)
    names = tuple(dict.fromkeys(each.knight.name for each in foes))
    page = replace(page, occasion=offer.occasion, call=key, choice=offer.title)
    career = scribe.reported(replace(page, won=won, rivals=names, roll=roll))
    return replace(career, plans={each: o for each, o in career.plans.items() if each != who})


def met(scribe: Scribe, rival: Rival | None, won: bool | None) -> None:
    """Counts a match, which a named rival remembers."""
    scribe.count(Deed.WINS, won is True)
    scribe.count(Deed.LOSSES, won is False)
    if rival is None or all(peer.name != rival.knight.name for peer in scribe.career.field):
        return
    scribe.amend(last_met=rival.knight.name)
    if rival.knight.name == NEMESIS and won is not None:
        scribe.count(Deed.NEMESIS_WINS if won else Deed.NEMESIS_LOSSES)
    if won:
        first = rival.knight.name not in scribe.hero.regard
        scribe.regard(
            rival.knight.name, (first and rival.mercy > _GRACIOUS) - (rival.mercy < _SORE)
        )


def fought(career: Career, step: Fighting, world: World, side: Side = LEFT) -> Scribe:
    """The page is left for whoever knows why it was fought."""
    c, offer = step.contest, step.offer
    own, theirs = reckoning(c, side), reckoning(c, foe(side))
    rival = offer.rivals[0] if offer.against is None else None
    if rival:
        career = moved(career, {rival.knight.name: summed(theirs.reputation)})
    scribe = Scribe(career, step.riders[side])
    provide(scribe, summed(own.gold))
    scribe.add_all(Matter.GOLD, (*own.gold, Modifier("the purse", offer.purse * own.won)))
    tenth(scribe, own.tenth, "a tenth of all assets", world)
    if own.dead:
        scribe.note("You are given up for dead, and live", good=False)
    else:
        scribe.add_all(Matter.REPUTATION, own.reputation)
    scribe.add_all(Matter.VIRTUE, own.virtue)
    tried = bool((c.match and c.match.passes) or (c.fight and c.fight.turns))
    scribe.add(Matter.EXPERIENCE, _VICTORY if own.won else _DEFEAT * tried, "a deed of arms")
    scribe.add(Matter.WOUNDS, own.wounds.lethal - scribe.hero.wounds, "sharp steel")
    shrift(scribe, own.unshriven)
    for each in own.standings:
        mark = Mark(each.name.capitalize(), Folk.COUNTRYMEN, each.charisma, each.months)
        scribe.mark(replace(mark, leadership=each.leadership, sentence=True))
    if c.parties[side].charm:
        scribe.note(SPENT, False, charm=False)
    if own.lasting:
        scribe.favor(own.lasting)
    if not c.skirmish:
        met(scribe, rival, own.won if own.won or own.lost else None)
    merciful = MERCY in own.virtue or LARGESSE in own.virtue
    name = c.parties[foe(side)].knight.name
    scribe.regard(name, merciful and bool(rival))
    scribe.count(Deed.MERCIES, merciful)
    scribe.count(Deed.SURRENDERS, own.lost and own.finding.how is How.SURRENDER)
    scribe.count(Deed.MARVELS, own.won and offer.marvel)
    if theirs.dead and any(peer.name == name for peer in career.field):
        scribe.note(f"{name} is given up for dead, and lives")
    else:
        scribe.count(Deed.KILLS, theirs.dead)
    if rival:
        _settle(scribe, offer, own)
    return scribe


def hunted(career: Career, step: Hunting) -> Scribe:
    """The page is left for whoever knows why it was hunted."""
    scribe, hunt = Scribe(career, step.who), step.contest
    scribe.add(Matter.GOLD, hunt.winnings, ", ".join(hunt.bag) or "the forest")
    scribe.add(Matter.REPUTATION, Beast.HART in hunt.bag, "the white hart")
    scribe.add(Matter.EXPERIENCE, _A_BEAST * (1 + len(hunt.bag)), "the hunt")
    scribe.add(Matter.WOUNDS, hunt.party.wounds - scribe.hero.wounds, "the hunt")
    scribe.count(Deed.BEASTS, len(hunt.bag))
    scribe.count(Deed.HARTS, Beast.HART in hunt.bag)
    shrift(scribe, hunt.party.sheet.unshriven)
    for hound in hunt.lost_hounds:
        scribe.note(f"{hound.name} does not come home", good=False)
    scribe.amend(hounds=tuple(Hound(hound.name) for hound in hunt.party.hounds if hound.rating))
    return scribe


def passed(career: Career, who: int, offer: Offer, world: World) -> Career:
    """A month with no contest in it."""
    scribe, roll = Scribe(career, who), None
    hero = scribe.hero
    if offer.occasion is Occasion.REST:
        scribe.add(Matter.WOUNDS, -hero.wounds, "rest")
        scribe.add(Matter.EXPERIENCE, TRAINING, "the quintain")
    elif offer.occasion is Occasion.SHRINE:
        shrift(scribe, False)
        scribe.add(Matter.VIRTUE, 1, "a pilgrimage")
        for mark in hero.marks:
            if mark.pardonable:
                scribe.note(f"Forgotten: {mark.title}")
        scribe.amend(marks=tuple(mark for mark in hero.marks if not mark.pardonable))
    elif offer.billing is not Billing.FINAL:
        roll = _suit(hero, career.dice_for(f"court {who}"))
        scribe.add(Matter.GOLD, offer.purse * roll.made, "the king’s gift")
        scribe.add(Matter.REPUTATION, roll.made, "the king’s ear")
    return concluded(scribe, offer, roll is None or roll.made, world, roll=roll)


def opinion(hero: Hero, among: Folk) -> Modifiers:
    marks = (mark for mark in hero.marks if mark.among is among)
    return tuple(Modifier(mark.title.lower(), mark.charisma) for mark in marks)


def _suit(hero: Hero, dice: Dice) -> Save:
    return persuade(hero.sheet, dice, hands=opinion(hero, Folk.COUNTRYMEN))


def shrift(scribe: Scribe, unshriven: bool) -> None:
    bare = scribe.hero.bare
    if unshriven and not bare.unshriven:
        scribe.note("Unshriven: no Pure rolls", False, bare=replace(bare, unshriven=True))
    elif bare.unshriven and not unshriven:
        scribe.note("Shriven", bare=shriven(bare))


def _settle(scribe: Scribe, offer: Offer, own: Reckoning) -> None:
    hero, name = scribe.hero, offer.rivals[0].knight.name
    if offer.occasion is Occasion.DUEL and own.finding.settled and name not in hero.settled:
        scribe.note(f"The dispute with {name} is settled", settled=(*hero.settled, name))
    if offer.occasion is Occasion.TRIAL and own.finding.settled:
        scribe.amend(marks=tuple(mark for mark in hero.marks if mark.title != ACCUSED))
        verdict = ("Upheld by combat", 2) if own.won else ("Found against by combat", -2)
        scribe.mark(Mark(verdict[0], Folk.COUNTRYMEN, verdict[1], 3))

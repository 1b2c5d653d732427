"""Where a combat or a hunt leads: to its page, on with a tale or a hunt, or to a death."""

from msgspec.structs import replace

from game.campaign.career import contests, debts, reckonings, telling
from game.campaign.career.casting import Stage, company_of
from game.campaign.career.market import assets
from game.campaign.career.offers import Crier, stranger
from game.campaign.career.pages import Page, Topic
from game.campaign.career.scribe import Scribe
from game.campaign.career.stakes import stakes_of
from game.campaign.career.state import Career, Phase
from game.campaign.career.steps import Fallen, Fighting, Hunting
from game.campaign.career.world import World
from game.campaign.combats.bills import STAKES
from game.campaign.combats.reckonings import reckoning
from game.campaign.combats.terms import Kind
from game.campaign.hunt import day
from game.campaign.hunt.steps import Return
from game.campaign.realm import Occasion
from game.rules.sides import LEFT, SIDES


def fought(career: Career, step: Fighting, world: World) -> Career:
    own = reckoning(step.contest, LEFT)
    if own.dead and step.mortal:
        return career.asking(_fallen(career, step, world))
    if step.feud:
        scribe = reckonings.fought(career, step, world)
        return telling.after_the_fight(scribe, step.feud, own.won, world)
    if step.hunt:
        return _hunting_on(reckonings.fought(career, step, world), step, step.hunt, own.won, world)
    for side, who in zip(SIDES, step.riders, strict=False):
        offer, won = career.plans[who], reckoning(step.contest, side).won
        scribe = reckonings.fought(career, step, world, side)
        career = reckonings.concluded(scribe, offer, won, world, offer.rivals)
    return career


def hunted(career: Career, step: Hunting, world: World) -> Career:
    if contests.is_turned_aside(step):
        return career.asking(_at_the_thorn(career, step, world))
    scribe, hunt = reckonings.hunted(career, step), step.contest
    if step.feud:
        won = bool(hunt.bag) and hunt.winnings - hunt.gold >= step.feud.quarrel.stake
        return telling.after_the_fight(scribe, step.feud, won, world)
    return reckonings.concluded(scribe, step.offer, bool(hunt.bag), world)


def returned(career: Career, death: Fallen, world: World) -> Career:
    """The fight will have fresh dice, if it is dared again."""
    who, feud = death.who, death.feud
    career = replace(_unplanned(career, who), returns=career.returns + 1)
    if feud:
        hero = replace(feud.hero, form=career.heroes[who].form)
        career = replace(career.with_hero(who, hero), pages=career.pages[: feud.pages])
    scribe = Scribe(career, who)
    debts.tenth(scribe, -death.price, "the chronicler’s fee", world)
    career = scribe.written(Page(Topic.MARKET, "A page turned back", "Vellum is dear."))
    if feud:
        return career.asking(feud.telling)
    return replace(career, agenda=((Phase.PLAN, who), (Phase.RIDE, who), *career.agenda))


def buried(career: Career, death: Fallen) -> Career:
    scribe = Scribe(_unplanned(career, death.who), death.who)
    scribe.note("Died with honor", False, dead=True)
    return scribe.written(Page(Topic.EVENT, death.title, death.text, death.picture, death.cast))


def _fallen(career: Career, step: Fighting, world: World) -> Fallen:
    """A return costs as much as a surrender, or it would pay to die rather than to yield."""
    scene, stage = world.lore.scenes["death"], Stage(career, step.who, world)
    title, text = stage.said(scene.title), stage.said(scene.text)
    price = assets(step.feud.hero if step.feud else career.heroes[step.who]) // 10
    return Fallen(step.who, title, text, scene.picture, stage.cast, price, step.feud)


def _unplanned(career: Career, who: int) -> Career:
    return replace(career, plans={each: o for each, o in career.plans.items() if each != who})


def _at_the_thorn(career: Career, step: Hunting, world: World) -> Fighting:
    hunt, scene = step.contest, world.lore.scenes["thorn"]
    hero = replace(career.heroes[step.who], wounds=hunt.party.wounds)
    hero = replace(hero, bare=replace(hero.bare, unshriven=hunt.party.sheet.unshriven))
    foe = stranger(None, hunt.next_dice.pick(tuple(world.marvels), "nature"), hunt.dice, world)
    offer = replace(
        Crier(career, step.who, world).at(Occasion.WAYSIDE),
        title=scene.title,
        text=scene.text,
        place=step.offer.place,
        rivals=(foe,),
        fee=STAKES[Kind.ROAD] * hero.chapter,
    )
    offer = replace(offer, stakes=stakes_of(offer, hero))
    fight = contests.fighting(career.with_hero(step.who, hero), step.who, offer, world)
    return replace(fight, hunt=step)


def _hunting_on(scribe: Scribe, step: Fighting, hunt: Hunting, won: bool, world: World) -> Career:
    scribe.count(f"won.{Occasion.WAYSIDE}", won)
    company = company_of(scribe.career, step.who, world, step.offer.rivals[0])
    scene = world.lore.scenes["thorn-won" if won else "thorn-lost"]
    page = Stage(scribe.career, step.who, world, company).page(Topic.TALE, scene)
    career = scribe.reported(replace(page, occasion=Occasion.WAYSIDE, won=won))
    back, _ = day.obey(hunt.contest, Return(scribe.hero.sheet, scribe.hero.wounds))
    return career.asking(replace(hunt, contest=back))

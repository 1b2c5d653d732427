"""Which tale is told, and what a choice in it does."""

from msgspec.structs import replace

from game.campaign.career import contests
from game.campaign.career.casting import Stage, company_of, facts_of
from game.campaign.career.debts import provide
from game.campaign.career.field import ENEMY, FRIEND, rivals_of
from game.campaign.career.hero import Hero, Mark
from game.campaign.career.offers import Crier, stranger
from game.campaign.career.pages import Matter, Page, Topic
from game.campaign.career.reckonings import opinion, shrift
from game.campaign.career.scribe import Scribe
from game.campaign.career.stakes import stakes_of, warning_of
from game.campaign.career.state import MONTHS, Career
from game.campaign.career.steps import Company, Feud, Offer, Option, Telling
from game.campaign.career.world import World
from game.campaign.realm import Occasion
from game.campaign.rivals import Rival
from game.campaign.story.facts import Facts, Measure, hold
from game.campaign.story.tales import NEMESIS, Choice, Damsel, Outcome, Part, Quarrel, Tale
from game.rules.favors import Favor, Rank, lasting_bonus
from game.rules.kit import Kind
from game.rules.road.saves import prior_odds, save
from game.rules.road.traits import Score, best, married
from game.rules.rolls import Modifiers

_NEAR = 4  # rivals, of whom one plays a part that any might
_PROMISES = {"hunt": "A hunt", "exhibition": "Blunted lances", "skirmish": "A skirmish"}


def told(career: Career, who: int, world: World, road: bool = False) -> Career:
    """Asks this month's tale, or the one of its `road`, if any fits."""
    hero, facts = career.heroes[who], facts_of(career, who)
    rivals, dice = rivals_of(career, hero, world), career.dice_for(f"tale {who} {road}")
    fitting, grounded = [], hero.dragon and not hero.flies
    for tale in world.book.tales:
        if tale.sequel or tale.road != road or f"told.{tale.id}" in hero.flags:
            continue
        if not (tale.urgent or road or 0 < career.month < MONTHS - 1):
            continue
        if grounded and any(each.fight and each.fight.aloft for each in tale.outcomes()):
            continue
        able = _able(tale, hero, rivals)
        fits = {
            regard: hold(tale.when, {**facts, Measure.REGARD: regard})
            for regard in {hero.regard.get(rival.knight.name, 0) for rival in able}
        }
        able = [rival for rival in able if fits[hero.regard.get(rival.knight.name, 0)]]
        if able:
            fitting += [(tale, dice.pick(able[:_NEAR], "rival"))] * (1 + len(tale.when))
    if not fitting:
        return career
    tale, rival = dice.pick([each for each in fitting if each[0].urgent] or fitting, "tale")
    return asking(career, who, tale, company_of(career, who, world, rival, tale.lady), world)


def chosen(career: Career, step: Telling, number: int, world: World) -> Career:
    scribe, option = Scribe(career, step.who), step.options[number]
    hero, choice = scribe.hero, step.tale.choices[int(option.key)]
    scribe.flag(f"told.{step.tale.id}")
    scribe.add(Matter.GOLD, -choice.cost, step.title)
    outcome, roll = choice.outcome, None
    if choice.roll and choice.failure:
        dice = career.dice_for(f"{step.tale.id} {option.key} {step.who}")
        roll = save(_modifiers(hero, choice), dice, choice.level)
        if not roll.made:
            outcome = choice.failure
            shrift(scribe, hero.bare.unshriven or choice.roll is Score.PURE)
    page = Page(Topic.TALE, step.title, "", choice=option.title, roll=roll)
    return _came_of_it(scribe, outcome, page, step, (hero, len(career.pages)), world)


def after_the_fight(scribe: Scribe, feud: Feud, won: bool, world: World) -> Career:
    """The tale goes on from its fight."""
    outcome = feud.quarrel.won if won else feud.quarrel.lost
    page = Page(Topic.TALE, feud.telling.title, "", occasion=Occasion(feud.quarrel.kind), won=won)
    scribe.count(f"won.{feud.quarrel.kind}", won)
    return _came_of_it(scribe, outcome, page, feud.telling, (feud.hero, feud.pages), world)


def _came_of_it(
    scribe: Scribe, outcome: Outcome, page: Page, step: Telling, eve: tuple[Hero, int], world: World
) -> Career:
    _enact(scribe, outcome, step, world)
    who, company = step.who, step.company
    stage = Stage(scribe.career.with_hero(who, scribe.hero), who, world, company)
    picture = outcome.picture or step.picture
    career = scribe.reported(
        replace(page, text=stage.said(outcome.text), picture=picture, cast=stage.cast)
    )
    if quarrel := outcome.fight:
        offer = replace(_bout(career, who, quarrel, company, world), title=step.title)
        feud = Feud(quarrel, step, *eve)
        if offer.occasion is Occasion.HUNT:
            return career.asking(contests.hunting(career, who, offer, feud))
        return career.asking(contests.fighting(career, who, offer, world, feud))
    # A player's own tale may have lost its sequel since it was saved.
    sequel, hero = world.book.tale(outcome.then) if outcome.then else None, scribe.hero
    if sequel and f"told.{sequel.id}" not in hero.flags:
        able = (
            [] if sequel.rival == Part.ANY else _able(sequel, hero, rivals_of(career, hero, world))
        )
        company = Company(next(iter(able), company.rival), sequel.lady or company.lady)
        return asking(career, who, sequel, company, world)
    return career


def asking(career: Career, who: int, tale: Tale, company: Company, world: World) -> Career:
    """This tale, whether or not it fits."""
    hero, stage = career.heroes[who], Stage(career, who, world, company)
    facts = _beside(facts_of(career, who), hero, company.rival)
    options = []
    for number, choice in enumerate(tale.choices):
        if not hold(choice.when, facts):
            continue
        effects, barred, warning = [], None, None
        if choice.cost > hero.gold:
            barred = f"You lack {choice.cost - hero.gold:,} gp"
        if choice.roll is Score.PURE and (hero.bare.unshriven or not hero.bare.pure):
            continue
        if choice.roll:
            odds = prior_odds(_modifiers(hero, choice), choice.level)
            effects.append(f"{choice.roll} roll: {odds:.0%}")
        for outcome in (choice.outcome, choice.failure):
            if outcome and outcome.fight:
                unless = ", if it fails" * (outcome is choice.failure)
                effects.append(_promise(outcome.fight) + unless)
                warning = _bout(career, who, outcome.fight, company, world).warning or warning
        label = stage.said(choice.label)
        options.append(Option(str(number), label, "", (*effects,), choice.cost, barred, warning))
    title, text = stage.said(tale.title), stage.said(tale.text)
    return career.asking(
        Telling(who, title, text, tale.picture, stage.cast, tuple(options), tale, company)
    )


def _promise(quarrel: Quarrel) -> str:
    return _PROMISES.get(quarrel.kind, "A fight") + " in the sky" * quarrel.aloft


def _able(tale: Tale, hero: Hero, rivals: list[Rival]) -> list[Rival]:
    """Who might play its rival. The nemesis plays only himself."""
    last = None if hero.last_met == NEMESIS else hero.last_met
    named = {Part.NEMESIS.value: NEMESIS, Part.LAST.value: last}.get(tale.rival, tale.rival)
    if tale.rival not in (Part.ANY, Part.FRIEND, Part.ENEMY):
        return [rival for rival in rivals if rival.knight.name == named]
    regards = [(r, hero.regard.get(r.knight.name, 0)) for r in rivals if r.knight.name != NEMESIS]
    if tale.rival == Part.FRIEND:
        return [rival for rival, regard in regards if regard >= FRIEND]
    return [rival for rival, regard in regards if regard <= ENEMY or tale.rival == Part.ANY]


def _beside(facts: Facts, hero: Hero, rival: Rival) -> Facts:
    return {**facts, Measure.REGARD: hero.regard.get(rival.knight.name, 0)}


def _modifiers(hero: Hero, choice: Choice) -> Modifiers:
    assert choice.roll
    spoken = choice.roll in (Score.CHARISMA, Score.PERSUASION)
    return (best(hero.sheet, choice.roll), *(opinion(hero, choice.among) if spoken else ()))


def _bout(career: Career, who: int, quarrel: Quarrel, company: Company, world: World) -> Offer:
    foe, hero = company.rival, career.heroes[who]
    if quarrel.foe:
        foe = stranger(quarrel.foe, quarrel.nature, career.dice.within(quarrel.foe), world)
    crier, occasion = Crier(career, who, world), Occasion(quarrel.kind)
    offer = replace(
        crier.aloft(occasion) if quarrel.aloft else crier.at(occasion),
        rivals=() if occasion is Occasion.HUNT else (foe,),
        fee=quarrel.stake,
        lady=company.lady if quarrel.kind == "defence" else None,
        to_the_death=quarrel.to_the_death,
    )
    return replace(offer, stakes=stakes_of(offer, hero), warning=warning_of(offer))


def _enact(scribe: Scribe, outcome: Outcome, step: Telling, world: World) -> None:
    provide(scribe, outcome.gold)
    for matter in Matter:
        if matter not in (Matter.REGARD, Matter.NOTE, Matter.AFFECTION):
            scribe.add(matter, getattr(outcome, matter), step.title)
    scribe.regard(step.company.rival.knight.name, outcome.regard)
    scribe.regard(NEMESIS, outcome.nemesis_regard)
    scribe.hounds(outcome.hounds)
    scribe.jail(outcome.jail)
    if name := outcome.name:
        scribe.mark(Mark(name.title, name.among, name.charisma, name.months))
    if outcome.favor:
        given, worn = Favor(step.company.lady.rank, outcome.favor), scribe.hero.lasting
        if worn and lasting_bonus(worn) >= lasting_bonus(given):
            scribe.note(f"You thank her, and keep the {worn.name} that you wear")
        else:
            scribe.favor(given)
    if outcome.gift:
        for ware in world.better(scribe.hero, Kind(outcome.gift))[:1]:
            scribe.wear(ware, f"A gift: {ware.title}")
    if outcome.retires:
        gone = step.company.rival.knight.name
        scribe.note(f"{gone} rides against you no more", retired=(*scribe.hero.retired, gone))
    if outcome.shrive:
        shrift(scribe, False)
    _court(scribe, outcome, step, world)
    scribe.flag(*outcome.set)
    scribe.amend(flags={f: at for f, at in scribe.hero.flags.items() if f not in outcome.clear})


def _court(scribe: Scribe, outcome: Outcome, step: Telling, world: World) -> None:
    if not scribe.hero.beloved and (outcome.affection > 0 or outcome.marry):
        knight = step.company.rival.knight
        wooed = step.tale.lady is None and step.tale.rival in world.rivals
        beloved = Damsel(knight.name, Rank.ARISTOCRAT, knight.face) if wooed else step.company.lady
        scribe.amend(beloved=beloved)
    if not (loved := scribe.hero.beloved):
        return
    scribe.add(Matter.AFFECTION, outcome.affection, loved.name)
    hero = scribe.hero
    if outcome.marry and not hero.married:
        words = f"Married to {loved.name}" + ", and Pure no longer" * bool(hero.bare.pure)
        scribe.note(words, married=True, bare=married(hero.bare))
        if hero.worn(Kind.ARMOUR).white:
            scribe.wear(world.wares(Kind.ARMOUR)[-1], "Your white armour is gilded for the wedding")
    elif not (hero.affection or hero.married):
        scribe.note(f"You and {loved.name} have parted", False, beloved=None)

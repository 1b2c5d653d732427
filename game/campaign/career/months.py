"""The order of a month, from its rents to its close, and of a career from month to month."""

from msgspec.structs import replace

from game.campaign.career import advances, contests, field, reckonings, telling
from game.campaign.career.casting import Stage, facts_of
from game.campaign.career.consequences import NIGHTS, STIPEND
from game.campaign.career.debts import repay
from game.campaign.career.hero import Hero
from game.campaign.career.making import endow
from game.campaign.career.market import rents, wages
from game.campaign.career.offers import DEEDS_OF_ARMS, offers_for
from game.campaign.career.pages import Matter, Page, Topic
from game.campaign.career.scribe import Scribe
from game.campaign.career.state import Career, Phase
from game.campaign.career.steps import Ended, Legend, Offer, Planning
from game.campaign.career.world import World
from game.campaign.realm import Occasion
from game.campaign.story.endings import ending_for, epilogue_for
from game.rules.wounds import mended

_CIRCUIT_REPUTATION = 8
_FEWEST_ERRANT, _MOST_ERRANT = 6, 10  # months
_MORNING = (Phase.MORNING, Phase.TALE, Phase.GROWTH, Phase.PLAN)


def begun(career: Career) -> Career:
    """With the month's agenda. Two knights take it in turns to choose first."""
    living = [who for who, hero in enumerate(career.heroes) if not hero.dead]
    order = living[::-1] if career.month % 2 else living
    agenda = [(phase, who) for who in order for phase in _MORNING]
    agenda += [(phase, who) for phase in (Phase.RIDE, Phase.ROAD) for who in order]
    return replace(career, agenda=(*agenda, (Phase.CLOSE, 0)))


def moved_on(career: Career, world: World) -> Career:
    """To the next thing that a player is asked."""
    while not career.steps:
        (phase, who), *rest = career.agenda
        career = replace(career, agenda=tuple(rest))
        if phase is Phase.CLOSE:
            career = _closed(career, world)
        elif not career.heroes[who].dead:
            career = _PHASES[phase](career, who, world)
    return career


def _morning(career: Career, who: int, world: World) -> Career:
    scribe = Scribe(career, who)
    if career.month:
        _upkeep(scribe)
        career = scribe.written(Page(Topic.MONTH, career.date.words, _tidings(career)))
        scribe = Scribe(career, who)
    else:
        endow(scribe, world)
    if (chapter := _chapter(scribe.hero, career.month)) > scribe.hero.chapter:
        scribe.amend(chapter=chapter)
        scene = world.lore.chapters[chapter - 1]
        return scribe.reported(Stage(career, who, world).page(Topic.CHAPTER, scene))
    return career


def _upkeep(scribe: Scribe) -> None:
    hero = scribe.hero
    scribe.add(
        Matter.WOUNDS, mended(hero.wounds, hero.bare, NIGHTS) - hero.wounds, "a month’s healing"
    )
    scribe.add(Matter.GOLD, rents(hero.land), "rents")
    scribe.add(Matter.GOLD, STIPEND * (scribe.career.rank(scribe.who) == 1), "the king’s favor")
    if scribe.hero.means < wages(hero):
        if hero.retinue:
            scribe.add(Matter.RETINUE, -1, "unpaid")
        else:
            scribe.note("Your huntsman leaves, unpaid", False, huntsman=None)
    scribe.add(Matter.GOLD, -wages(hero), "wages")
    repay(scribe)
    for mark in hero.marks:
        if not mark.months:
            scribe.note(f"Forgotten: {mark.title}", mark.charisma < 0)
    scribe.amend(marks=tuple(replace(m, months=m.months - 1) for m in hero.marks if m.months))


def _tidings(career: Career) -> str:
    ranking = list(enumerate(career.ranking, 1))
    first = ranking[0][1]
    if first.was != 1:
        return f"{first.name} is now the king’s favourite."
    rank, riser = max(ranking, key=lambda row: row[1].was - row[0])
    if riser.was > rank:
        return f"{riser.name} rises from {riser.was} to {rank} in the heralds’ roll."
    return f"{first.name} is still the king’s favourite."


def _chapter(hero: Hero, month: int) -> int:
    if hero.dragon:
        return 3
    proven = month >= _FEWEST_ERRANT and hero.reputation >= _CIRCUIT_REPUTATION
    return 2 if proven or month >= _MOST_ERRANT else 1


def _tale(career: Career, who: int, world: World) -> Career:
    return career if career.heroes[who].jail else telling.told(career, who, world)


def _road(career: Career, who: int, world: World) -> Career:
    """A month that had no deed of arms in it may have one on the way home."""
    hero, page = career.heroes[who], next(p for p in reversed(career.pages) if p.who == who)
    if career.last or hero.jail or page.occasion in (None, *DEEDS_OF_ARMS):
        return career
    return telling.told(career, who, world, road=True)


def _plan(career: Career, who: int, world: World) -> Career:
    scribe = Scribe(career, who)
    if jail := scribe.hero.jail:
        scribe.amend(jail=0 if career.last else jail - 1)
        scene = world.lore.scenes["pardon" if career.last else "jail"]
        career = scribe.reported(Stage(career, who, world).page(Topic.EVENT, scene))
        if not career.last:
            return career
    return career.asking(Planning(who, offers_for(career, who, world)))


def _ride(career: Career, who: int, world: World) -> Career:
    if not (offer := career.plans.get(who)):
        return career
    if offer.event:
        entered = {each: o for each, o in career.plans.items() if each == who or _same(o, offer)}
        return career.asking(contests.jousting(career, dict(sorted(entered.items())), world))
    if offer.occasion is Occasion.HUNT:
        return career.asking(contests.hunting(career, who, offer))
    if offer.rivals:
        return career.asking(contests.fighting(career, who, offer, world))
    return reckonings.passed(career, who, offer, world)


def _same(one: Offer, other: Offer) -> bool:
    if other.against is not None:
        return True
    tournament = one.event is not None and not one.rules.friendly
    return tournament and (one.event, one.place, one.fee) == (other.event, other.place, other.fee)


def _closed(career: Career, world: World) -> Career:
    if career.last or all(hero.dead for hero in career.heroes):
        legends = (_legend(career, who, world) for who in range(len(career.heroes)))
        return career.asking(Ended(tuple(legends)))
    career = field.moved(field.ranked(career), field.seasons(career, world))
    return begun(replace(career, month=career.month + 1))


def _legend(career: Career, who: int, world: World) -> Legend:
    heroes = {hero.knight.name for hero in career.heroes}
    foremost = next(peer.name for peer in career.ranking if peer.name not in heroes)
    career = replace(career, champion=career.champion or foremost)
    facts, stage = facts_of(career, who), Stage(career, who, world)
    ending = ending_for(world.book.endings, facts)
    epilogue = tuple(stage.said(each.text) for each in epilogue_for(world.book.epilogue, facts))
    title, text = stage.said(ending.title), stage.said(ending.text)
    return Legend(ending.id, title, text, ending.picture, stage.cast, epilogue)


_PHASES = {
    Phase.MORNING: _morning,
    Phase.TALE: _tale,
    Phase.GROWTH: advances.advancing,
    Phase.PLAN: _plan,
    Phase.RIDE: _ride,
    Phase.ROAD: _road,
}

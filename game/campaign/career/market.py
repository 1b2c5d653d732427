"""What gold buys, and what a knight's goods are worth."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign.career.growth import LOOKS, Master, Ware, boosted
from game.campaign.career.hero import Hero
from game.campaign.career.pages import Matter, Page, Topic
from game.campaign.career.scribe import MOST_LAND, MOST_RETINUE, MOST_VIRTUE, Scribe
from game.campaign.career.state import Career
from game.campaign.career.steps import Option
from game.campaign.career.world import World
from game.campaign.hunt.state import DEFAULT_PARTY, HOUND_PRICE, MOST_HOUNDS
from game.campaign.words import changed
from game.rules.dragons import Dragon
from game.rules.kit import Item, Kind
from game.rules.sky import CHARM_PRICE

MANOR, RENT = 3_000, 400  # the nth manor costs n times as much, and pays n times as much
WAGE = 15  # a month, for a follower or a huntsman
_FOLLOWER, _HUNTSMAN, _SURGEON = 150, 120, 5  # the last for each hit point
_ALMS = 25  # times the square of the virtue that it brings the giver to
_DRAGON = 40_000

Deal = tuple[Option, Callable[[Scribe], None]]


def market(career: Career, who: int, world: World) -> list[Option]:
    """Gear first. Each key is a stall and a name, as in "armour/plate"."""
    return [option for option, _ in _deals(career.heroes[who], world)]


def bought(career: Career, who: int, key: str, world: World) -> Career:
    scribe = Scribe(career, who)
    option, deliver = next(deal for deal in _deals(scribe.hero, world) if deal[0].key == key)
    scribe.add(Matter.GOLD, -option.price, option.title)
    deliver(scribe)
    return scribe.written(Page(Topic.MARKET, option.title, option.text))


def rents(land: int) -> int:
    return RENT * land * (land + 1) // 2


def wages(hero: Hero) -> int:
    return WAGE * (hero.retinue + bool(hero.huntsman))


def assets(hero: Hero) -> int:
    gear = sum(ware.item.worth for ware in hero.gear)
    return hero.means + gear + rents(hero.land) * MANOR // RENT


def dragon_option(dragon: Dragon) -> Option:
    ways = (("Climb", dragon.climb), ("Dive", dragon.dive), ("Steadiness", dragon.steadiness))
    effects = (
        f"Flies {dragon.fly_speed} ft: +{dragon.fly_speed // 10} AC",
        *(f"{name} {share:.0%}" for name, share in ways),
    )
    return Option(dragon.name, dragon.name, dragon.character, effects)


def _deals(hero: Hero, world: World) -> Iterator[Deal]:
    for option, deliver in (*_gear(hero, world), *_household(hero), *_eyrie(hero, world)):
        if option.price > hero.gold and not option.barred:
            option = replace(option, barred=f"You lack {option.price - hero.gold:,} gp")
        yield option, deliver
    for number, item in enumerate(hero.trophies):
        text = "Won in the lists, and doing nothing in a chest."
        sale = Option(f"sell/{number}", f"Sell a spare {item.kind}", text, price=-item.worth)
        yield sale, partial(_sell, item)


def _gear(hero: Hero, world: World) -> Iterator[Deal]:
    for kind in LOOKS:
        for ware in world.better(hero, kind):
            effects = ("Strikes harder by the wayside",) * (kind is Kind.HORSE)
            option = Option(f"{kind}/{ware.look}", ware.title, ware.text, effects, ware.price)
            option = option.changing(hero.sheet, hero.wearing(ware).sheet)
            yield option, partial(_wear, ware, option.effects)


def _household(hero: Hero) -> Iterator[Deal]:
    if hero.wounds:
        text, effect = "He has warm hands, for a surgeon.", f"Heals {hero.wounds} hit points"
        surgeon = Option("house/surgeon", "A surgeon", text, (effect,), _SURGEON * hero.wounds)
        yield surgeon, lambda scribe: scribe.add(Matter.WOUNDS, -hero.wounds, "the surgeon")
    if (pack := len(hero.hounds)) < MOST_HOUNDS:
        text, effect = "A good nose, and no opinions.", f"A pack of {pack + 1}, to chase and kill"
        hound = Option("house/hound", "A hound", text, (effect,), HOUND_PRICE)
        yield hound, lambda scribe: scribe.hounds(1)
    if not hero.huntsman:
        effects = ("A bonus die in the search and the chase", f"{WAGE} gp a month")
        text = "He can tell a stag’s age from what it leaves behind."
        hired = Option("house/huntsman", "A huntsman", text, effects, _HUNTSMAN)
        yield hired, lambda s: s.note("A huntsman joins you", huntsman=DEFAULT_PARTY.huntsman)
    if hero.retinue < MOST_RETINUE:
        effects = ("+1 Tactics, and more plunder in a skirmish", f"{WAGE} gp a month")
        barred = (
            f"Your Leadership is {hero.leadership}" if hero.retinue >= hero.leadership else None
        )
        text = "A spear, a helmet and an appetite."
        follower = Option("house/follower", "A follower", text, effects, _FOLLOWER, barred)
        yield follower, lambda scribe: scribe.add(Matter.RETINUE, 1, "a follower")
    if (manors := hero.land + 1) <= MOST_LAND:
        effect = f"Rents of {rents(manors):,} gp a month, from {rents(hero.land):,}"
        text = "A moat, a dovecote, and tenants who will not be hurried."
        manor = Option("house/manor", "A manor", text, (effect,), MANOR * manors)
        yield manor, lambda scribe: scribe.add(Matter.LAND, 1, "a manor")
    if (virtue := hero.virtue + 1) <= MOST_VIRTUE:
        effect = f"{changed('Virtue', hero.virtue, virtue)}: favors from greater ladies"
        text = "The more you are known for giving, the more is looked for."
        alms = Option("house/alms", "Alms", text, (effect,), _ALMS * virtue**2 * hero.chapter)
        yield alms, lambda scribe: scribe.add(Matter.VIRTUE, 1, "alms")


def _eyrie(hero: Hero, world: World) -> Iterator[Deal]:
    if not hero.dragon:
        return
    if not hero.charm:
        text, effect = (
            "One grey feather, on a string.",
            "No harm from falls, at your next event in the sky",
        )
        charm = Option("eyrie/charm", "A feather-fall charm", text, (effect,), CHARM_PRICE)
        yield charm, lambda scribe: scribe.note("You will fall like a feather", charm=True)
    for master in [each for each in world.lore.masters if each.title not in hero.lessons][:1]:
        hired = Option("eyrie/master", master.title, master.text, price=master.price)
        hired = hired.changing(hero.sheet, boosted(hero.sheet, [master.boons]))
        yield hired, partial(_study, master, hired.effects)
    for dragon in world.dragons:
        if dragon != hero.dragon:
            option = replace(dragon_option(dragon), key=f"eyrie/{dragon.name}", price=_DRAGON)
            yield option, partial(mount, dragon)


def mount(dragon: Dragon, scribe: Scribe) -> None:
    scribe.note(f"{dragon.name} will bear you", dragon=dragon)


def _wear(ware: Ware, effects: tuple[str, ...], scribe: Scribe) -> None:
    scribe.wear(ware, ", ".join(effects))


def _study(master: Master, effects: tuple[str, ...], scribe: Scribe) -> None:
    bare, lessons = boosted(scribe.hero.bare, [master.boons]), (*scribe.hero.lessons, master.title)
    scribe.note(", ".join(effects), bare=bare, lessons=lessons)


def _sell(item: Item, scribe: Scribe) -> None:
    trophies = list(scribe.hero.trophies)
    trophies.remove(item)
    scribe.amend(trophies=tuple(trophies))

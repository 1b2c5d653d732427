"""What a tournament or a wager leaves behind it."""

from msgspec.structs import replace

from game.campaign.career.advances import taming
from game.campaign.career.field import moved
from game.campaign.career.growth import LOOKS
from game.campaign.career.hero import Mark
from game.campaign.career.offers import ACCUSED
from game.campaign.career.pages import Matter
from game.campaign.career.reckonings import SPENT, concluded, met
from game.campaign.career.scribe import Scribe
from game.campaign.career.stakes import OWN_SHARE
from game.campaign.career.state import Career
from game.campaign.career.steps import Billing, Jousting, Offer
from game.campaign.career.world import World
from game.campaign.story.facts import Deed
from game.campaign.story.tales import Folk
from game.campaign.tournament.annals import Cause, Courtesy, Gift, Treated
from game.campaign.tournament.reports import Fortune, fortune
from game.campaign.tournament.standings import bouts_of, places
from game.campaign.tournament.state import Tournament
from game.rules.bribes import DISHONOR
from game.rules.kit import Item

_ALSO_RAN = 5
_PLACES = ("First", "Second", "Third", "Fourth")
_REGARD = {Courtesy.FORGIVE: 2, Courtesy.SELL: 0, Courtesy.KEEP: -2}
_WIN, _LOSS = 10, 5  # in experience


def awarded(career: Career, step: Jousting, world: World) -> Career:
    t = step.contest
    gains = {e.knight.name: e.reputation - e.renown for e in t.entrants if e.rival}
    career = moved(career, gains)
    if step.offer.billing is Billing.FINAL:
        first = next(who for who in places(t) if who is not None)
        career = replace(career, champion=t.entrants[first].knight.name)
    for number, who in enumerate(step.riders):
        career = _awarded(Scribe(career, who), career.plans[who], t, number, world)
    return career


def _awarded(scribe: Scribe, offer: Offer, t: Tournament, number: int, world: World) -> Career:
    luck, entrant = fortune(t, number), t.entrants[number]
    won, record = luck.place == 1, luck.record
    if not t.event.friendly:
        turn, _ = bouts_of(t, number)[-1]
        out = f"Last ridden: {t.event.rounds[turn].title}"
        placed = f"{_PLACES[luck.place - 1]} of {t.event.field}" if luck.place else out
        scribe.note(placed, good=luck.place is not None)
    elif not (record.wins or record.losses):
        scribe.note("A draw: the stakes go back")
    _goods(scribe, offer, t, number, luck, world)
    scribe.add_all(Matter.REPUTATION, luck.reputation)
    scribe.add_all(Matter.VIRTUE, luck.virtue)
    scribe.add(Matter.EXPERIENCE, _WIN * record.wins + _LOSS * record.losses, "matches ridden")
    scribe.count(Deed.UNHORSINGS, record.unhorsings)
    scribe.count(Deed.FALLS, record.falls)
    scribe.count(Deed.BRIBES, entrant.bribes)
    scribe.count(Deed.TITLES, won and not t.event.friendly)
    if months := luck.dishonor_months:
        scribe.mark(Mark("Caught bribing", Folk.LOCALS, DISHONOR.value, months, sentence=True))
        scribe.mark(Mark(ACCUSED, Folk.COUNTRYMEN, -2, months))
    scribe.jail(luck.jail_months)
    if entrant.charm:
        scribe.note(SPENT, False, charm=False)
    if offer.billing is Billing.FINAL:
        scribe.amend(final_place=luck.place or _ALSO_RAN)
    foes = []
    for _, bout in bouts_of(t, number):
        foe = t.entrants[sum(bout.riders) - number]
        if bout.result:
            foes.append(foe.rival)
            met(scribe, foe.rival, None if bout.winner is None else bout.winner == number)
    _courtesies(scribe, t, number)
    rivals = offer.rivals if t.event.friendly else [foe for foe in foes if foe]
    career = concluded(scribe, offer, won, world, rivals)
    return taming(career, scribe.who, won, world) if offer.billing is Billing.DRAGON else career


def _goods(
    scribe: Scribe, offer: Offer, t: Tournament, number: int, luck: Fortune, world: World
) -> None:
    scribe.add(Matter.GOLD, offer.fee * offer.patron, "the patron’s stake")
    scribe.add_all(Matter.GOLD, luck.gold)
    paid = [each for each in t.ledger if each.payee == number]
    prize = sum(each.gold for each in paid if each.cause is Cause.PRIZE)
    returned = sum(each.gold for each in paid if each.cause is Cause.WAGER)  # after a draw
    for gift in t.annals:
        if isinstance(gift, Gift) and gift.giver == number:
            _lose(scribe, gift.item, world)
        elif isinstance(gift, Gift) and gift.taker == number:
            item = gift.item
            if offer.patron and gift.cause is Cause.PRIZE:
                item = replace(item, worth=item.worth // OWN_SHARE)
            _gain(scribe, item, world)
    share = prize - prize // OWN_SHARE + returned
    scribe.add(Matter.GOLD, -share * offer.patron, "the patron’s share")


def _gain(scribe: Scribe, item: Item, world: World) -> None:
    """A piece is worn if it is better than the knight's own, as it is seldom for sale so cheap."""
    better = world.better(scribe.hero, item.kind) if item.kind in LOOKS else []
    if wares := [ware for ware in better if ware.item.worth <= item.worth]:
        scribe.wear(wares[-1], f"Won: {wares[-1].title}")
        scribe.add(Matter.GOLD, max(0, item.worth - wares[-1].price), "the rest of the prize")
    else:
        words = f"Won: a spare {item.kind}, worth {item.worth:,} gp"
        scribe.note(words, trophies=(*scribe.hero.trophies, item))


def _lose(scribe: Scribe, item: Item, world: World) -> None:
    trophies = list(scribe.hero.trophies)
    if item.kind in LOOKS and (worn := scribe.hero.worn(item.kind)).item == item:
        old = world.plainer(worn)
        instead = "The host finds you the like" if old == worn else f"Back to: {old.title}"
        scribe.wear(old, f"Forfeit: {worn.title}. {instead}", good=False)
    elif item in trophies:
        trophies.remove(item)
        scribe.note(f"Forfeit: a spare {item.kind}", False, trophies=tuple(trophies))
    else:
        scribe.add(Matter.GOLD, -item.worth, f"a new {item.kind}")


def _courtesies(scribe: Scribe, t: Tournament, number: int) -> None:
    for annal in t.annals:
        if isinstance(annal, Treated) and annal.victor == number:
            scribe.count(Deed.MERCIES, annal.courtesy is Courtesy.FORGIVE)
            scribe.count(Deed.SEIZURES, annal.courtesy is Courtesy.KEEP)
            if (fallen := t.entrants[annal.fallen]).rival:
                scribe.regard(fallen.knight.name, _REGARD[annal.courtesy])

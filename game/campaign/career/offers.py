"""What a month offers: one event in the lists, one deed of arms, and one quieter way."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.campaign.career.casting import Stage, company_of, stranger_lady
from game.campaign.career.challenges import facing, may_challenge
from game.campaign.career.field import ENEMY, rivals_of
from game.campaign.career.stakes import stakes_of, warning_of
from game.campaign.career.state import Career
from game.campaign.career.steps import Billing, Offer
from game.campaign.career.world import World
from game.campaign.knight import Nature
from game.campaign.realm import Occasion, Site
from game.campaign.rivals import Rival, generate_rival
from game.campaign.tournament.entrants import LIKE_STANDING
from game.rules.dice import Dice
from game.rules.events import EVENTS, SKY_REPUTATION, SKY_STAKES
from game.rules.sheet import SHEETS

ACCUSED = "Accused"
_LIKELY = 4  # rivals named on an offer
_PURSES = (300, 1_500, 6_000)  # by chapter
_DUELS_PURSE = 1_500  # at most, on the ground: the sky multiplies it
# By chapter. Blows grow with skill and favors, and would end most long matches early.
_PADDING = (20, 40, 70)

# Each chapter's round of events in the lists, with the fee.
_WAGER, _SIXTEEN, _THIRTY_TWO = "friendly", "elimination-16", "elimination-32"
_LISTS = (
    ((_WAGER, 200), (_WAGER, 300), (_SIXTEEN, 1_000)),
    ((_SIXTEEN, 2_000), (_THIRTY_TWO, 3_000), (_WAGER, 500), ("grand", 8_000), (_SIXTEEN, 1_500)),
    (
        ("sky-friendly", 4_000),
        ("sky-elimination-16", 10_000),
        (_THIRTY_TWO, 5_000),
        ("sky-friendly", 5_000),
        ("sky-elimination-16", 20_000),
        ("grand", 15_000),
    ),
)
_GREAT = (Occasion.DUEL, Occasion.DEFENCE, Occasion.WAR, Occasion.TRIAL)
_MAIDEN = (Occasion.EXHIBITION, Occasion.SKIRMISH)  # new hands lose most wayside challenges
_ERRANT = (Occasion.EXHIBITION, Occasion.WAYSIDE, Occasion.SKIRMISH)
DEEDS_OF_ARMS = _ERRANT + _GREAT
_ALOFT = 0.6  # of a dragon rider's duels and defences
_QUIET = (Occasion.HUNT, Occasion.COURT, Occasion.HUNT, Occasion.SHRINE, Occasion.REST)
_SITES = {
    Occasion.EXHIBITION: Site.LISTS,
    Occasion.DUEL: Site.LISTS,
    Occasion.DEFENCE: Site.LISTS,
    Occasion.TRIAL: Site.FIELD,
    Occasion.WAR: Site.FIELD,
    Occasion.WAYSIDE: Site.FORD,
    Occasion.SKIRMISH: Site.MARCHES,
    Occasion.HUNT: Site.FOREST,
    Occasion.REST: Site.MANOR,
    Occasion.SHRINE: Site.SHRINE,
    Occasion.COURT: Site.TOWER,
}


def offers_for(career: Career, who: int, world: World) -> tuple[Offer, ...]:
    crier = Crier(career, who, world)
    return tuple(crier.cried(offer) for offer in crier.offers())


def call_of(offer: Offer) -> str:
    """Which of the lore's calls has the words for it."""
    if offer.billing is not Billing.COMMON:
        return offer.billing if offer.event else "stands"
    if offer.against is not None:
        return "challenge"
    if offer.occasion is Occasion.SKY and offer.rules.friendly:
        return "sky-wager"
    if offer.flown:
        return f"sky-{offer.occasion}"
    return "marvel" if offer.marvel else offer.occasion


def stranger(name: str | None, nature: Nature, dice: Dice, world: World) -> Rival:
    rival = replace(generate_rival(dice), skill="average", sheet="knight")
    if marvel := world.marvels.get(nature):
        rival = replace(rival, knight=marvel.knight, skill=marvel.skill)
    elif name and (style := name.split()[0]) in ("Sir", "Dame"):
        rival = replace(rival, knight=rival.knight.styled(style == "Dame"))
    return replace(rival, knight=replace(rival.knight, name=name or rival.knight.name))


class Crier:
    def __init__(self, career: Career, who: int, world: World) -> None:
        self._career, self._who, self._world = career, who, world
        self._hero = hero = career.heroes[who]
        self._dice = career.dice_for("offers")  # the same for two knights, so that they may meet
        self._rivals = rivals_of(career, hero, world)
        # Two months of a kind are enough.
        self._stale = hero.ridden[-1] if hero.ridden[-2:-1] == hero.ridden[-1:] != () else None

    def offers(self) -> Iterator[Offer]:
        hero = self._hero
        if self._career.last:
            stands = replace(self.at(Occasion.COURT), billing=Billing.FINAL)
            yield self._lists("sky-grand", 80_000, Billing.FINAL) if hero.flies else stands
            return
        joined = [plan for plan in self._career.plans.values() if self._may_join(plan)]
        if hero.reputation >= SKY_REPUTATION and not hero.dragon:
            yield self._lists("sky-friendly", 2_000, Billing.DRAGON)
        rounds = _LISTS[hero.chapter - 1 if hero.flies else min(1, hero.chapter - 1)]
        due = (self._lists(*row) for row in _from(rounds, self._career.month))
        yield joined[0] if joined else next(o for o in due if o.occasion is not self._stale)
        yield self._arms()
        for other, plan in self._career.plans.items():
            if may_challenge(hero, plan) and plan.occasion is not self._stale:
                yield replace(facing(plan, self._career, other), title="", text="")
        if hero.bare.unshriven and self._stale is not Occasion.SHRINE:
            yield self.at(Occasion.SHRINE)
        else:
            quiet = self._dealt(_QUIET)
            yield replace(self.at(quiet), purse=_PURSES[hero.chapter - 1] // 2)

    def cried(self, offer: Offer) -> Offer:
        """With its words, and with a patron if the fee is beyond the knight."""
        offer = replace(offer, patron=bool(offer.event) and offer.fee > self._hero.means)
        career, who, world = self._career, self._who, self._world
        company = company_of(career, who, world, next(iter(offer.rivals), None), offer.lady)
        stage, place = Stage(career, who, world, company), world.realm.place(offer.place).name
        notices = self._dice.shuffled(world.lore.calls[call := call_of(offer)].notices, call)
        taken = [page.choice for page in career.pages if (page.who, page.call) == (who, call)]
        notice = min(notices, key=lambda each: taken.count(stage.said(each.title, place=place)))
        return replace(
            offer,
            title=offer.title or stage.said(notice.title, place=place),
            text=offer.text or stage.said(notice.text, place=place),
            stakes=stakes_of(offer, self._hero),
            warning=warning_of(offer),
        )

    def at(self, occasion: Occasion, site: Site | None = None, grandeur: int = 0) -> Offer:
        """Of several such places, the humblest serve the first chapter."""
        places = self._world.realm.sites(site or _SITES[occasion])
        nearby = places[(grandeur or self._hero.chapter) - 1 :][:3] or places[-1:]
        place = self._dice.pick(nearby, f"place of {occasion}")
        level = self._dice.pick(place.levels, "level") if place.levels else None
        return Offer(occasion=occasion, title="", text="", place=place.key, level=level)

    def aloft(self, occasion: Occasion) -> Offer:
        return replace(self.at(occasion, Site.EYRIE), flown=True)

    def _lists(self, key: str, fee: int, billing: Billing = Billing.COMMON) -> Offer:
        name = key.removeprefix("sky-")
        event, hero = EVENTS[name], self._hero
        if name != key:
            offer = self.at(Occasion.SKY, Site.EYRIE if event.friendly else Site.TOWER)
        elif key == "grand":
            offer = self.at(Occasion.GRAND, Site.LISTS, grandeur=4)
        else:
            offer = self.at(Occasion.WAGER if event.friendly else Occasion.TOURNAMENT, Site.LISTS)
        like = [r for r in self._rivals if abs(r.reputation - hero.reputation) <= LIKE_STANDING]
        if event.friendly:
            fresh = [rival for rival in like if rival.knight.name != hero.last_met]
            made_up = replace(generate_rival(self._dice), reputation=hero.reputation)
            like = [self._dice.pick(self._fitting(fresh) or [made_up], "challenger")]
        else:
            offer = replace(offer, padding=_PADDING[hero.chapter - 1])
        return replace(offer, event=name, fee=fee, rivals=tuple(like[:_LIKELY]), billing=billing)

    def _may_join(self, plan: Offer) -> bool:
        if not plan.event or plan.rules.friendly or plan.occasion is self._stale:
            return False
        return self._hero.flies or plan.occasion is not Occasion.SKY

    def _arms(self) -> Offer:
        hero, dice = self._hero, self._dice.within(self._who)
        enemies = [r for r in self._rivals if hero.regard.get(r.knight.name, 0) <= ENEMY]
        disputes = [rival for rival in enemies if rival.knight.name not in hero.settled]
        errant = _MAIDEN if hero.maiden else _ERRANT
        occasion = self._dealt(errant if hero.chapter == 1 else DEEDS_OF_ARMS)
        if any(mark.title == ACCUSED for mark in hero.marks) and self._stale is not Occasion.TRIAL:
            occasion = Occasion.TRIAL
        elif disputes and self._career.month % 3 == 0 and self._stale is not Occasion.DUEL:
            occasion = Occasion.DUEL
        near = [rival for rival in self._rivals[:5] if rival.knight.name != hero.last_met]
        unsettled = [rival for rival in self._rivals if rival.knight.name not in hero.settled]
        accusers = sorted(self._rivals[:8], key=lambda rival: rival.mercy)[:3]
        foes = {
            Occasion.DUEL: disputes or [rival for rival in near if rival in unsettled] or unsettled,
            Occasion.TRIAL: enemies or accusers,
            Occasion.DEFENCE: accusers,
        }.get(occasion)
        purse = _PURSES[hero.chapter - 1]
        of_honor = occasion in (Occasion.DUEL, Occasion.DEFENCE)
        flown = hero.flies and of_honor and dice.chance("aloft") < _ALOFT
        offer = self.aloft(occasion) if flown else self.at(occasion)
        offer = replace(offer, rivals=(dice.pick(foes or self._fitting(near), "foe"),), purse=purse)
        match occasion:
            case Occasion.WAYSIDE:
                if dice.chance("marvel") < 0.4:
                    nature = dice.pick(tuple(self._world.marvels), "nature")
                    offer = replace(offer, rivals=(stranger(None, nature, dice, self._world),))
                return replace(offer, fee=purse, purse=0)
            case Occasion.SKIRMISH:
                plunder = purse * (4 + hero.following) // 4
                return replace(offer, rivals=(generate_rival(dice),), fee=plunder, purse=0)
            case Occasion.DUEL:
                purse = min(purse, _DUELS_PURSE)
                return replace(offer, purse=purse * SKY_STAKES if flown else purse)
            case Occasion.DEFENCE:
                return replace(offer, lady=stranger_lady(hero, dice), purse=0)
            case Occasion.WAR:
                return replace(offer, purse=2 * purse)
            case Occasion.TRIAL if not enemies and dice.chance("death") < 0.3:
                accuser = (generate_rival(dice),)
                return replace(offer, rivals=accuser, to_the_death=True, purse=4 * purse)
        return offer

    def _fitting(self, rivals: list[Rival]) -> list[Rival]:
        """A maiden knight is matched with the worst armed novice, if there is any."""
        novices = [rival for rival in rivals if rival.skill == "novice"]
        if not (novices and self._hero.maiden):
            return rivals
        return [min(novices, key=lambda rival: SHEETS[rival.sheet].level)]

    def _dealt(self, deck: Sequence[Occasion]) -> Occasion:
        """Every card comes up before any comes again."""
        deal, card = divmod(self._career.month, len(deck))
        cards = self._career.dice.shuffled(deck, f"deal {deal} of {len(deck)}")
        return next(each for each in cards[card:] + cards if each is not self._stale)


def _from(rounds: tuple[tuple[str, int], ...], month: int) -> tuple[tuple[str, int], ...]:
    return rounds[month % len(rounds) :] + rounds

"""What may be won and lost by an offer, in the player's words."""

from game.campaign.career.hero import Hero
from game.campaign.career.steps import Billing, Offer
from game.campaign.realm import Occasion

OWN_SHARE = 4  # under a patron, a knight keeps one part in so many
TRAINING = 20  # experience, from a month at home
SHARP = "Sharp steel: you may be killed, unless you yield in time."
UNYIELDING = "Nobody may yield, and a hard cut may kill."
FALLING = "A long fall, and sharp steel: you may be killed."
MORTAL = "To the death, and nobody may yield."


def wager_of(offer: Offer) -> str:
    return f"A wager of {offer.fee:,} gp"


def stakes_of(offer: Offer, hero: Hero) -> tuple[str, ...]:
    if offer.event:
        return _in_the_lists(offer)
    if offer.billing is Billing.FINAL:
        return ("Your career ends here",)
    purse = (f"{offer.purse:,} gp to the victor",) * bool(offer.purse)
    wager = (wager_of(offer),) * bool(offer.fee)
    tenth = "Who yields pays a tenth of all they own"
    ransom = f"{offer.fee:,} gp of old gold" if offer.marvel else f"The loser pays {offer.fee:,} gp"
    plunder = f"Plunder of {offer.fee:,} gp, doubled in a triumph"
    bag = f"To win, take {offer.fee:,} gp of game" if offer.fee else "Up to 600 gp a beast"
    pack = f"Hounds: {len(hero.hounds)}" + (", with a huntsman" if hero.huntsman else "")
    pardon = ("Ill rumor is forgotten",) * any(mark.pardonable for mark in hero.marks)
    stakes: dict[Occasion, tuple[str, ...]] = {
        Occasion.EXHIBITION: (*purse, *(wager or ("Nothing to pay",))),
        Occasion.DUEL: (*purse, *wager, "Ends the quarrel for good", tenth),
        Occasion.DEFENCE: ("Her lasting favor", "+2 virtue", tenth),
        Occasion.TRIAL: (*purse, "The victor’s name is cleared"),
        Occasion.WAR: (*purse, *wager),
        Occasion.WAYSIDE: (ransom if offer.fee else "No ransom is asked",),
        Occasion.SKIRMISH: (plunder if offer.fee else "There is nothing to plunder",),
        Occasion.HUNT: (bag, pack),
        Occasion.REST: ("All wounds mend", f"+{TRAINING} experience"),
        Occasion.SHRINE: ("You are shriven", "+1 virtue", *pardon),
        Occasion.COURT: (f"A Persuasion roll for {offer.purse:,} gp and +1 reputation",),
    }
    return stakes[offer.occasion]


def warning_of(offer: Offer) -> str | None:
    if offer.against is not None:
        return None
    if offer.flown:
        return FALLING
    if offer.to_the_death:
        return MORTAL
    if offer.occasion is Occasion.TRIAL:
        return UNYIELDING
    if offer.occasion in (Occasion.DUEL, Occasion.DEFENCE, Occasion.WAR, Occasion.WAYSIDE):
        return SHARP
    return None


def _in_the_lists(offer: Offer) -> tuple[str, ...]:
    event, fee = offer.rules, offer.fee
    if event.friendly:
        stakes = [wager_of(offer)]
    else:
        prizes = ", ".join(f"{share * fee:,}" for share in event.prizes)
        stakes = [f"{event.field} knights, at {fee:,} gp each", f"Prizes of {prizes} gp"]
    stakes += [f"All ride padded: +{offer.padding} hp"] * bool(offer.padding)
    stakes += ["A patron stakes you, and keeps three parts in four"] * offer.patron
    stakes += ["A dragon, win or lose: the victor has the pick"] * (offer.billing is Billing.DRAGON)
    return (*stakes, *["Your career ends here"] * (offer.billing is Billing.FINAL))

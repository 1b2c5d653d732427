"""The first page of a combat: what it is about, and what is at stake."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import RUBRIC
from game.art.people.expressions import Expression
from game.art.things import badges, items, symbols, treasures
from game.campaign.combats.fighting import numbers
from game.campaign.combats.state import Combat
from game.campaign.combats.steps import Proceed, Skip
from game.campaign.combats.terms import Kind
from game.campaign.knight import Knight, Nature
from game.campaign.words import numeral
from game.rules.sides import LEFT, RIGHT, SIDES, Side, both
from game.screens.combats import pictures
from game.screens.combats.entries import Entry, lines
from game.screens.combats.page import PICTURE_AT, WORDS_AT, CombatPage, caption
from game.screens.tournament.words import gold, listed
from game.ui.likeness import stall
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons

_CAUSES = {
    Kind.DUEL: "{right} has called {left} a liar before the whole county. Neither will unsay it.",
    Kind.DEFENCE: "{right} accuses {lady} of poison. Only {left} will ride for her, "
    "and only heaven knows whether she did it.",
    Kind.EXHIBITION: "The stands are full, and have come to see courtesy as much as lances.",
    Kind.WAR: "Under a day’s truce, {left} and {right} ride out between the armies.",
    Kind.TRIAL: "{left} and {right} have each sworn that the other forged the will. "
    "The judge leaves it to heaven.",
    Kind.ROAD: "{right} has vowed that nobody shall cross this water without a joust.",
    Kind.SKIRMISH: "{right} is driving off the valley’s cattle, and {left} rides to bar the way.",
}
_GREETINGS = {
    Kind.DUEL: "I said it, and I shall say it again over your body.",
    Kind.DEFENCE: "Ask her what was in the cup. Or ask my lance.",
    Kind.EXHIBITION: "Let us give them something to talk about.",
    Kind.WAR: "I have had my point ground especially.",
    Kind.TRIAL: "Heaven knows the truth. I have been practising, all the same.",
    Kind.ROAD: "There is a bridge nine miles up. Or there is me.",
    Kind.SKIRMISH: "Cattle? These are following me of their own free will.",
}
_UNCANNY = {
    Nature.WILDWOOD: "I held this ford before it had a river.",
    Nature.BARROW: "Nobody has told me that the war is over.",
}

_LANCE, _SWORD = picture(items.item, "lance"), picture(items.item, "sword")
_FLAG, _PURSE = picture(symbols.white_flag), picture(treasures.purse)


def greeting(knight: Knight, usual: str) -> str:
    """The otherworldly have words of their own."""
    return _UNCANNY.get(knight.look.nature, usual)


_PASSES = Entry(_LANCE, "Passes until a fall,", "and then swords, which can kill.")
_YIELDING = Entry(_FLAG, "To yield", "costs a tenth of all you own, or your good name.")


class Opening(CombatPage):
    def shown(self) -> None:
        self.app.sound.play("challenge")

    def compose(self) -> Iterator[Part]:
        c, host, knights = self.c, self.affair.host, self.affair.knights
        kind, lady = c.terms.kind, c.terms.lady
        left, right = both(lambda side: knights[side].called)
        cause = _CAUSES[kind].format(left=left, right=right, lady=lady and lady.name)
        yield from self.opened(c.terms.format.title if c.terms.format else c.terms.custom.title)
        yield Laid(PICTURE_AT, self.painted(pictures.opening(c)))
        yield Laid(WORDS_AT - 4j, picture(caption, host.cause or cause))
        yield Laid(MIDDLE + 518j, picture(lines, 588 + 136j, tuple(_stakes(c))))
        for side, mood in zip(SIDES, (Expression.STERN, Expression.PROUD), strict=True):
            said = greeting(knights[RIGHT], host.greeting or _GREETINGS[kind]) * (side == RIGHT)
            yield from stall(side, knights[side], mood, _note(c, side), said)
        go, die = self.affair.go, picture(badges.steady_die, False)
        title = "Give the order" if c.skirmish else "Take wing" if c.course.air else "To horse"
        ways = [Way(title, picture(badges.spur_on), "Fight it yourself.", partial(go, Proceed()))]
        if not host.dice_declined:
            hint = "The dice fight it, and choose for you."
            ways.append(Way("To the dice", die, hint, partial(go, Skip())))
        yield from buttons(MIDDLE + 627j, 284 + 54j, ways)


def _note(c: Combat, side: Side) -> str:
    party = c.parties[side]
    sheet = party.sheet
    if c.skirmish:
        return f"Leadership {numeral(party.leadership)}: a band of {party.retinue}"
    if c.terms.kind is Kind.ROAD:
        score = f"Jousting {sheet.jousting}" if sheet.jousting else f"Strength {sheet.strength}"
        pure = "unshriven" if sheet.unshriven else f"Pure {sheet.pure}"
        return f"{score}, {pure}" if sheet.pure else score
    return f"{sheet.hit_points - party.wounds.total} of {sheet.hit_points} hit points"


def _stakes(c: Combat) -> Iterator[Entry]:
    terms, stake = c.terms, gold(c.terms.stake)
    match terms.kind:
        case Kind.DUEL:
            yield _PASSES
            yield Entry(picture(symbols.scales), "The winner is right,", "and for good.")
            yield _YIELDING
        case Kind.DEFENCE:
            yield _PASSES
            words = "if she is innocent: +2, unseen until the end."
            yield Entry(picture(symbols.dove), "Heaven helps", words)
            yield _YIELDING
        case Kind.EXHIBITION:
            yield Entry(_LANCE, "Three passes,", "with blunted lances. Most lances wins.")
            yield Entry(picture(symbols.laurel), "A dodge", "or a blow to a horse costs honor.")
        case Kind.WAR:
            yield Entry(picture(symbols.blood), "Sharp lances:", "every wound is lethal.", RUBRIC)
            yield Entry(_LANCE, "The first to fall alone", "loses. Nobody may dodge.")
            yield Entry(_FLAG, "You may yield", "between passes, from the pause.")
        case Kind.TRIAL:
            yield Entry(_LANCE, "Passes until a fall,", "and then swords. Dodge as you please.")
            if terms.to_the_death:
                yield Entry(
                    picture(symbols.blood), "To the death:", "the loser will not rise.", RUBRIC
                )
            else:
                yield Entry(_SWORD, "To the knock-out,", "as the judge has set it.")
            yield Entry(_FLAG, "Nobody may yield.", "The winner has told the truth.")
        case Kind.ROAD:
            yield Entry(_LANCE, "All-out:", "fail a Jousting roll, and take the whole blow.")
            yield Entry(_SWORD, "Then afoot,", "until one of you falls or yields.")
        case Kind.SKIRMISH:
            odds = f", at {listed(numbers(c))}" * bool(numbers(c))
            plan = f"is rolled for the plan, and again for the day{odds}."
            if c.rival_plan:
                plan = "is rolled by both: the higher carries the day."
            yield Entry(picture(badges.pavilion), "Tactics", plan)
            yield Entry(_SWORD, "Two to four rounds:", "each won is +2 on the roll for the day.")
    if not terms.stake:
        return
    if c.skirmish:
        yield Entry(_PURSE, f"{stake} of plunder,", "or twice that for a triumph.")
    elif terms.kind is not Kind.ROAD:
        yield Entry(_PURSE, stake, "is wagered on it.")
    elif c.parties[LEFT].otherworldly or c.parties[RIGHT].otherworldly:
        yield Entry(_PURSE, f"{stake} of old gold", "lies under the thorn.")
    else:
        yield Entry(_PURSE, f"A ransom of {stake},", "which Persuasion may move.")

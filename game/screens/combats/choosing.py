"""Each choice that a combat puts to a knight, as a row of cards."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.arena import course
from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import VERT
from game.art.miniatures.players import player
from game.art.people.expressions import Expression
from game.art.realm.emblems import emblem
from game.art.things import badges, favors, items, symbols, treasures
from game.campaign.combats import reckonings, steps
from game.campaign.combats.reckonings import ALMS, DISHONORED, HONORED, LARGESSE, SCORNED
from game.campaign.combats.state import Combat
from game.campaign.miniature import Figure, Light, Miniature, Pose, Prop, Role
from game.campaign.realm import Occasion
from game.campaign.words import signed
from game.rules.favors import Favor, Token
from game.rules.road.saves import prior_odds
from game.rules.road.traits import Score, best
from game.rules.sides import LEFT, SIDES, Side, foe
from game.screens.combats import pictures
from game.screens.combats.affair import Affair
from game.screens.combats.page import PICTURE_AT, WORDS_AT, CombatPage, caption
from game.screens.combats.words import lasting_gift
from game.screens.tournament.words import gold, is_mimed
from game.ui import panels
from game.ui.cards import placed
from game.ui.dice import Die, throw_picture
from game.ui.likeness import stall
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, cards

_DICE = picture(throw_picture, (Die(3), Die(5)), 22)
_ONWARD = picture(badges.spur_on)


class Option(NamedTuple):
    title: str
    art: Picture
    words: str
    hint: str
    command: steps.Command


class Dilemma(NamedTuple):
    heading: str
    scene: Miniature
    words: str
    options: list[Option]
    moods: tuple[Expression, Expression]  # of the one who chooses, and of the other
    said: str = ""  # by the other
    guest: Figure | None = None  # who stands in the other's place


class Choosing(CombatPage):
    def __init__(self, affair: Affair, step: steps.Choice) -> None:
        super().__init__(affair)
        self._who, self._dilemma = step.who, _DILEMMAS[type(step)](affair.c, step.who)

    def compose(self) -> Iterator[Part]:
        heading, scene, words, options, moods, said, guest = self._dilemma
        if self._who == LEFT and is_mimed(self.affair.host.greeting):
            said = "(Not a word.)"
        yield from self.opened(heading)
        yield Laid(PICTURE_AT, self.painted(scene))
        yield Laid(WORDS_AT - 4j, picture(caption, words))
        for side in SIDES:
            own, knight = side == self._who, self.affair.knights[side]
            if guest and not own:
                yield from self._niche(side, guest)
            else:
                yield from stall(side, knight, moods[not own], "chooses" * own, said * (not own))
        ways = [
            Way(each.title, each.art, each.hint, partial(self.affair.go, each.command), each.words)
            for each in options
        ]
        yield from cards(MIDDLE + 553j, complex(min(230, 610 / len(ways) - 22), 200), ways, 2)

    def _niche(self, side: Side, guest: Figure) -> Iterator[Laid]:
        x = MIDDLE - course.heading(side) * 470
        yield Laid(x + panels.CENTRE.imag * 1j, picture(panels.niche, 312 + 654j, VERT, 90))
        standing = picture(player, guest, self.cast)
        yield Laid(x + 632j, picture(placed, standing, 0, 1.8, course.heading(side)))


def _called(c: Combat, side: Side) -> str:
    return c.parties[side].knight.called


def _saddle(c: Combat, who: Side) -> Dilemma:
    fair, foul = "+1 virtue, for an even fight", "+1 to cut, and −1 reputation"
    if c.terms.custom.of_honor:
        fair = f"{signed(HONORED.charisma)} with countrymen for {HONORED.months} months"
        foul = f"−1 reputation, and {signed(SCORNED.charisma)} with countrymen"
    sword, horse = picture(items.item, "sword"), picture(items.item, "horse")
    scorn = f" Countrymen remember for {SCORNED.months} months." * c.terms.custom.of_honor
    return Dilemma(
        f"Will {_called(c, who)} dismount?",
        pictures.between(c, who, Pose.RIDING, Pose.THREATENING),
        f"{_called(c, foe(who))} is down, and up again with a drawn sword.",
        [
            Option("Dismount", sword, fair, "Fight on equal terms.", steps.Dismount()),
            Option("Stay up", horse, foul, f"+1 on every cut from above.{scorn}", steps.StayUp()),
        ],
        (Expression.PROUD, Expression.FURIOUS),
        "Come down here, if you are what you say you are.",
    )


def _surrender(c: Combat, who: Side) -> Dilemma:
    shame = f"{signed(DISHONORED.charisma)} with countrymen and on Leadership"
    return Dilemma(
        "The price of yielding",
        pictures.between(c, who, Pose.KNEELING, Pose.POINTING, holding=Prop.SWORD),
        f"{_called(c, who)} has yielded, and must give up a tenth of everything, or be shamed.",
        [
            Option(
                "Pay a tenth",
                picture(treasures.coins, 9),
                f"{gold(reckonings.tenth(c, who))} in gold, goods or land",
                "It is soon forgotten.",
                steps.Pay(),
            ),
            Option(
                "Be dishonored",
                picture(symbols.padlock),
                shame,
                f"For {DISHONORED.months} months, few will listen to you, and fewer follow.",
                steps.Refuse(),
            ),
        ],
        (Expression.DOWNCAST, Expression.PROUD),
        "My steward will call. He is very good at tenths.",
    )


def _vigil(c: Combat, who: Side) -> Dilemma:
    score = best(c.parties[who].sheet, Score.PURE)
    odds = f"Pure {score.value}: {prior_odds((score,), 1):.0%} for one more combat die"
    risk = "Fail, and there is no new try until you are shriven."
    return Dilemma(
        "No mortal foe",
        pictures.between(c, who, Pose.PRAYING, Pose.CHARGING, Light.MIST),
        f"{_called(c, foe(who))} casts no shadow on the water. The Pure may ask for help.",
        [
            Option("Pray", picture(symbols.dove), odds, risk, steps.Pray()),
            Option("Trust the lance", _ONWARD, "Ask nothing, risk nothing", "", steps.Proceed()),
        ],
        (Expression.DOUBTFUL, Expression.STERN),
        "Pray, by all means. I have time.",
    )


def _haggle(c: Combat, who: Side, victor: bool) -> Option:
    score = best(c.parties[who].sheet, Score.PERSUASION, Score.CHARISMA)
    made, failed = (
        gold(reckonings.ransom(c) + reckonings.haggled(c.terms.stake, victor, made))
        for made in (True, False)
    )
    odds = f"{score.name}: {prior_odds((score, *c.parties[who].opinion), 1):.0%} to make it {made}"
    return Option("Haggle", _DICE, odds, f"Fail, and it is {failed}.", steps.Haggle())


def _captive(c: Combat, who: Side) -> Dilemma:
    purse, hand = picture(treasures.purse), picture(symbols.open_hand)
    virtue = f"No gold, and {signed(LARGESSE.value)} virtue"
    return Dilemma(
        "A prisoner",
        pictures.between(c, who, Pose.SPEAKING, Pose.PLEADING),
        f"By the custom of the road, {_called(c, foe(who))} is held to ransom.",
        [
            Option("Demand it", purse, gold(c.terms.stake), "The usual sum.", steps.Demand()),
            _haggle(c, who, victor=True),
            Option("Forgive it", hand, virtue, "Virtue draws favors.", steps.Forgive()),
        ],
        (Expression.PROUD, Expression.DOWNCAST),
        "I should mention that I am very poor.",
    )


def _ransom(c: Combat, who: Side) -> Dilemma:
    asked = gold(reckonings.ransom(c))
    return Dilemma(
        "Held to ransom",
        pictures.between(c, who, Pose.PLEADING, Pose.POINTING),
        f"{_called(c, who)} may go free for {asked}, or may try to talk it down.",
        [
            Option("Pay", picture(treasures.purse), asked, "And ride on.", steps.Pay()),
            _haggle(c, who, victor=False),
        ],
        (Expression.DOUBTFUL, Expression.SLY),
        "That is a fine horse. You cannot be so very poor.",
    )


def _thanks(c: Combat, who: Side) -> Dilemma:
    lady, worn = c.terms.lady, c.parties[who].lasting
    assert lady
    options = [
        Option(
            favor.token.capitalize(),
            picture(favors.token, favor),
            lasting_gift(favor),
            f"Her {favor.name} works in every match, beside any other favor."
            + " Touch AC counts only in the Lists." * (favor.token is Token.HANDKERCHIEF),
            steps.Accept(favor.token),
        )
        for favor in (Favor(lady.rank, token) for token in Token)
    ]
    if worn:
        art, hint = picture(favors.token, worn), "One lasting favor is worn at a time."
        options.append(Option("Keep yours", art, lasting_gift(worn), hint, steps.Proceed()))
    words = f"{lady.name} goes free. “Take one, {_called(c, who)}, and never ride without it.”"
    moods = Expression.GLAD, Expression.ANGRY
    guest = Figure(Role.LADY, Pose.SPEAKING, Expression.GLAD)
    return Dilemma("Her lasting favor", pictures.thanks(), words, options, moods, guest=guest)


def _shrift(c: Combat, who: Side) -> Dilemma:
    alms, shrine = f"{gold(-ALMS.value)} in alms, and Pure is restored", Occasion.SHRINE
    return Dilemma(
        "The hermit of the ford",
        pictures.shrift(who),
        "“I heard that prayer, and so did nobody else. Take off the iron and tell me why.”",
        [
            Option("Be shriven", picture(emblem, shrine), alms, "", steps.Confess()),
            Option("Ride on", _ONWARD, "No Pure roll until you are shriven", "", steps.Proceed()),
        ],
        (Expression.DOWNCAST, Expression.CALM),
        guest=Figure(Role.HERMIT, mood=Expression.SLY),
    )


_DILEMMAS: dict[type, Callable[[Combat, Side], Dilemma]] = {
    steps.Saddle: _saddle,
    steps.Surrender: _surrender,
    steps.Vigil: _vigil,
    steps.Captive: _captive,
    steps.Ransom: _ransom,
    steps.Thanks: _thanks,
    steps.Shrift: _shrift,
}

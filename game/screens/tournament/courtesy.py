"""The courtesy gift, from the victor's side and from the fallen's."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import ARGENT, GOLD
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc
from game.art.miniatures.theatre import miniature
from game.art.pages.ornament import gild
from game.art.people.expressions import Expression
from game.art.text.typeset import bold, italic, write
from game.art.things import badges, items, symbols, treasures
from game.campaign.miniature import Cast, Figure, Light, Miniature, Pose, Prop, Role, Setting, Spot
from game.campaign.tournament import steps
from game.campaign.tournament.annals import Courtesy
from game.campaign.tournament.courtesy import MERCY, may_buy
from game.campaign.tournament.entrants import Entrant
from game.campaign.words import signed
from game.rules.kit import Item
from game.rules.reputation import WITHHELD
from game.rules.sides import LEFT, RIGHT
from game.screens.tournament import words
from game.screens.tournament.proceedings import Proceedings, TournamentPage
from game.ui import panels
from game.ui.cards import placed, roundel
from game.ui.likeness import BETWEEN_STALLS, said, stall
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, cards

_CARDS_AT, _CARD = MIDDLE + 544j, 180 + 208j
_MIMED = {
    Courtesy.SELL: "(A finger writes in the dust: {price}.)",
    Courtesy.FORGIVE: "(It is put back into your hands, without a word.)",
    Courtesy.KEEP: "(It is strapped to a saddle, without a word.)",
}


class Spoils(TournamentPage):
    def __init__(self, proceedings: Proceedings, step: steps.Spoils) -> None:
        super().__init__(proceedings)
        self._step = step

    def compose(self) -> Iterator[Part]:
        item, victor, fallen = (
            self._step.item,
            self.t.entrants[self._step.who],
            self.t.entrants[self._step.fallen],
        )
        yield from _table(item, fallen, victor, 1)
        yield from stall(LEFT, victor.knight, Expression.PROUD, words.gold(victor.purse))
        yield from stall(RIGHT, fallen.knight, Expression.DOWNCAST)

        def treat(courtesy: Courtesy) -> partial[None]:
            return partial(self.proceedings.go, steps.Treat(courtesy))

        ways = [
            Way(
                "Sell it back",
                picture(treasures.coins, 6),
                "Good manners: it goes back at half its worth.",
                treat(Courtesy.SELL),
                f"for {words.gold(item.ransom)}",
            ),
            Way(
                "Forgive it",
                picture(symbols.open_hand),
                "Virtue draws more favors, from greater ladies.",
                treat(Courtesy.FORGIVE),
                f"{signed(MERCY.value)} virtue",
            ),
            Way(
                "Keep it",
                picture(symbols.padlock),
                "Your right, but it will be held against you.",
                treat(Courtesy.KEEP),
                f"{signed(WITHHELD.value)} reputation",
            ),
        ]
        speech = fallen.rival and fallen.rival.speech
        replies = (speech.courtesy, speech.courtesy, speech.withheld) if speech else ("",) * 3
        for choice, reply in zip(cards(_CARDS_AT, _CARD, ways), replies, strict=True):
            yield choice._replace(detail=said(RIGHT, reply) if reply else None)


class Forfeit(TournamentPage):
    def __init__(self, proceedings: Proceedings, step: steps.Forfeit) -> None:
        super().__init__(proceedings)
        self._step = step

    def compose(self) -> Iterator[Part]:
        step, item = self._step, self._step.item
        fallen, victor = self.t.entrants[step.who], self.t.entrants[step.victor]
        price, lent = (
            words.gold(item.ransom),
            f"The host lends a plainer {item.kind}, which will tell in the rolls.",
        )
        said_so, mood = {
            Courtesy.SELL: (f"You may have it back for {price}.", Expression.CALM),
            Courtesy.FORGIVE: ("Keep it, and ride well with it.", Expression.GLAD),
            Courtesy.KEEP: ("I have taken a liking to it. It is not for sale.", Expression.SLY),
        }[step.courtesy]
        if victor.rival and words.is_mimed(victor.rival.speech.victory):
            said_so = _MIMED[step.courtesy].format(price=price)
        yield from _table(item, fallen, victor, -1)
        feeling = (
            Expression.GLAD
            if step.courtesy is Courtesy.FORGIVE
            else Expression.ANGRY
            if step.courtesy is Courtesy.KEEP
            else Expression.DOWNCAST
        )
        yield from stall(LEFT, fallen.knight, feeling, words.gold(fallen.purse))
        yield from stall(RIGHT, victor.knight, mood, words=said_so)
        ways = [Way("Let it go", picture(badges.gate), lent, self.proceed, "borrow another")]
        if step.courtesy is Courtesy.FORGIVE:
            ways = [
                Way("Give thanks", picture(symbols.open_hand), "Nothing is lost.", self.proceed)
            ]
        elif step.courtesy is Courtesy.SELL:
            buy = partial(self.proceedings.go, steps.Buy()) if may_buy(self.t, step) else None
            ways.insert(
                0,
                Way(
                    "Buy it back",
                    picture(treasures.coins, 6),
                    "At half its worth.",
                    buy,
                    f"for {price}",
                ),
            )
        yield from cards(_CARDS_AT, _CARD, ways)


def _table(item: Item, fallen: Entrant, victor: Entrant, facing: int) -> Iterator[Laid]:
    """The victor is `facing` as in the stall beside it."""
    forfeit = f"{fallen.knight.called}’s {item.kind} is forfeit to {victor.knight.called}"
    yield Laid(panels.CENTRE, picture(panels.panel, BETWEEN_STALLS))
    figures = (
        Figure(Role.HERO, Pose.STANDING, Expression.PROUD, Spot.FAR_LEFT, holding=Prop.LANCE),
        Figure(Role.RIVAL, Pose.PLEADING, Expression.DOWNCAST, Spot.FAR_RIGHT),
    )
    cast = Cast(victor.knight, fallen.knight)
    scene = picture(miniature, Miniature(Setting.PAVILIONS, Light.DUSK, figures), cast)
    yield Laid(MIDDLE + 212j, picture(placed, scene, 0, 0.92, facing))
    yield Laid(MIDDLE + 52j, picture(panels.heading, "The courtesy gift"))
    yield Laid(MIDDLE + 222j, picture(_shown, item, f"By that fall, {forfeit}."))


def _shown(pen: Pen, item: Item, told: str) -> None:
    panels.glory(pen, 104)
    gild(pen, disc(0, 74))
    roundel(pen, picture(items.item, item.kind), 68)
    write(pen, 168j, italic(told, 20, ARGENT), align=0.5, within=600)
    worth = italic("It is worth ", 20, ARGENT), bold(f"{words.gold(item.worth)}.", 20, GOLD)
    write(pen, 195j, *worth, align=0.5)

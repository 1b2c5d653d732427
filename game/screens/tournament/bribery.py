"""A word with the judge: the sums and their odds, and then his answer."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.art.arms.heraldry import PIGMENTS
from game.art.drawing.canvas import picture
from game.art.drawing.palette import ARGENT, GOLD, GULES, MAIL, RUBRIC, SABLE, VERT, legible_on
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box
from game.art.people.expressions import Expression
from game.art.people.judges import Manner
from game.art.text.typeset import bold, italic, roman, write
from game.art.things import badges, symbols, tokens, treasures
from game.campaign.knight import Knight
from game.campaign.tournament import steps
from game.campaign.tournament.bouts import BRIBERY
from game.campaign.words import numeral
from game.rules.bribes import OFFER_DC, POINTS, SEARCH_DC, Attempt, Fate, Terms
from game.rules.judges import Temperament
from game.screens.tournament import bench, words
from game.screens.tournament.proceedings import Proceedings, TournamentPage
from game.ui import cards, panels
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.modifiers import modifier_runs
from game.ui.page import Part
from game.ui.ways import Way, buttons, grid


class _Replies(NamedTuple):
    accepting: str
    refusing: str
    outraged: str
    away: str


_X = bench.BESIDE_AT.real
_SUM, _ODDS = 94 + 122j, 728 + 232j
_FATES = {
    Fate.ACCEPTED: ("accepted", VERT),
    Fate.REFUSED: ("refused", GOLD),
    Fate.EXPOSED: ("exposed", GULES),
    Fate.JAILED: ("jailed", SABLE),
    Fate.UNFOUND: ("not found", MAIL),
}
_MANNERS = {Fate.ACCEPTED: Manner.POCKETING, Fate.REFUSED: Manner.REFUSING}
_REPLIES = {
    Temperament.HONEST: _Replies(
        "God forgive me. The abbey roof does leak.",
        "Put that away, and I shall forget it.",
        "You dare? Guards! Take this knight away!",
        "His note says “At prayers.” His deputy is not to be bought.",
    ),
    Temperament.CYNICAL: _Replies(
        "Naturally. I had wondered when you would come.",
        "Is that what I am worth to you? No.",
        "How clumsy. Now I must be seen to be shocked.",
        "His note says “Whatever it is, I am out.” His deputy agrees.",
    ),
    Temperament.BIASED: _Replies(
        "I always said that you had quality.",
        "My good opinion is not for sale. Not to you.",
        "The insolence! Every pavilion shall hear of this.",
        "His note says “Dining with friends.” His deputy has none.",
    ),
    Temperament.GREEDY: _Replies(
        "Oh, how it chinks. Leave it with me.",
        "A pretty sum, but there are eyes about.",
        "Not here, fool! I mean: a bribe! Shame!",
        "His note says “At the counting house.” His deputy takes only fish.",
    ),
}
_CONSEQUENCES = {
    Fate.UNFOUND: "Nothing is paid, and nobody is the wiser.",
    Fate.REFUSED: "Nothing is paid, and he keeps it to himself.",
    Fate.EXPOSED: "Dishonor: −1 on Charisma checks here for 3 months.",
    Fate.JAILED: "Jail: the event is forfeit, and a month lost.",
}


class Bribery(TournamentPage):
    """`first` passes over anyone whose turn it was before."""

    leaving = "think better of it"

    def __init__(
        self, proceedings: Proceedings, tempted: steps.Temptation, first: list[steps.Proceed]
    ):
        super().__init__(proceedings)
        self._tempted, self._first = tempted, first

    def back(self) -> None:
        self.proceedings.go()

    def compose(self) -> Iterator[Part]:
        judge, terms = self.t.bout.judge, self._tempted.terms
        briber = self.t.entrants[self._tempted.who]
        yield from bench.chambers(judge)
        yield bench.seated(judge, Manner.WEIGHING)
        yield Laid(
            _X + 62j, picture(panels.heading, f"What will {briber.knight.called} offer?", 17)
        )
        yield Laid(_X + 534j, picture(cards.leaf, _ODDS))
        yield Laid(_X + 534j, picture(_terms, terms, briber.purse))
        *places, last = grid(_X + 182j, len(POINTS) + 1, 7, _SUM + 11 + 14j)
        for at, points in zip(places, POINTS, strict=True):
            offer = partial(self.proceedings.go, *self._first, steps.Bribe(points))
            afforded = terms.price(points) <= briber.purse
            hint = "Gold is paid only if he accepts." if afforded else "Your purse is too light."
            detail = Laid(_X + 534j, picture(_odds, terms, points))
            yield Choice(
                at,
                _SUM,
                picture(_sum, points, terms.price(points)),
                offer if afforded else None,
                hint,
                detail=detail,
            )
        art = picture(cards.placed, picture(symbols.dove), 0, 0.7)
        nothing, unchosen = picture(cards.tile, _SUM, art, False, "Nothing"), picture(_unchosen)
        yield Choice(
            last, _SUM, nothing, self.back, "Keep your honor.", True, Laid(_X + 534j, unchosen)
        )


class Answer(TournamentPage):
    def __init__(self, proceedings: Proceedings, step: steps.Answer) -> None:
        super().__init__(proceedings)
        self._step = step

    def shown(self) -> None:
        attempt = self._step.attempt
        self.app.sound.play("dice")
        self.app.sound.play(
            "boo" if attempt.public else "seal" if attempt.fate is Fate.ACCEPTED else "menu-refuse"
        )

    def compose(self) -> Iterator[Part]:
        judge, attempt = self.t.bout.judge, self._step.attempt
        knight, replies = self.proceedings.knight(self._step.who), _REPLIES[judge.temperament]
        yield from bench.chambers(judge)
        if attempt.fate is Fate.UNFOUND:
            yield bench.vacated(judge)
            speaker, reply = "The judge is nowhere to be found", replies.away
        else:
            yield bench.seated(judge, _MANNERS.get(attempt.fate, Manner.OUTRAGED))
            private = replies.refusing if attempt.fate is Fate.REFUSED else replies.accepting
            speaker, reply = judge.name, replies.outraged if attempt.public else private
        yield Laid(_X + 106j, picture(panels.speech, 700 + 116j, reply, -440 + 70j, speaker))
        yield Laid(_X + 372j, picture(_outcome, knight, attempt))
        yield from buttons(
            _X + 616j, 260 + 58j, [Way("Go on", picture(badges.spur_on), "", self.proceed)]
        )


def _sum(pen: Pen, points: int, price: int) -> None:
    cards.leaf(pen, _SUM)
    with pen.at(-24j, scale=0.64):
        treasures.coins(pen, points - 1)
    write(pen, 30j, roman(words.gold(price), 16), align=0.5, within=88)
    write(pen, 51j, bold(words.lances(points), 16, RUBRIC), align=0.5, within=88)


def _terms(pen: Pen, terms: Terms, purse: int) -> None:
    times = terms.format.bribe_price
    dearer = f" Prices are ×{times} in this round." if times != 1 else ""
    cost = f"Any offer that he hears costs {-BRIBERY.value} virtue."
    write(
        pen,
        98j,
        italic(f"Your purse holds {words.gold(purse)}. {cost}{dearer}", 18),
        align=0.5,
        within=700,
    )
    skill = (
        bold(f"{terms.briber.gather_information:+} ", 18),
        italic("Gather Information against DC ", 18),
    )
    write(pen, -340 - 82j, roman("Find him:  d20 ", 18), *skill, bold(str(SEARCH_DC), 18))


def _unchosen(pen: Pen) -> None:
    cards.placed(pen, picture(symbols.scales), -286 + 6j, 1.05)
    lines = (
        "A judge who is bought adds lances to your score in this match.",
        "One who is offended may tell the world, or have you jailed.",
    )
    for index, line in enumerate(lines):
        write(pen, -212 + (26 * index - 24) * 1j, roman(line, 18), within=556)
    write(pen, -212 + 40j, italic("Point at a sum to see its odds.", 20, RUBRIC))


def _odds(pen: Pen, terms: Terms, points: int) -> None:
    skill = (
        bold(f"{terms.briber.diplomacy - terms.exposed:+} ", 18),
        italic("Diplomacy against DC ", 18),
    )
    dc = bold(str(terms.dc(points)), 18), italic(f"  =  {OFFER_DC} ", 18)
    added = italic(words.listed(terms.difficulties(points)), 18)
    write(pen, -340 - 54j, roman("Sway him:  d20 ", 18), *skill, *dc, added, within=680)
    odds, x = terms.odds(points), -340.0
    for index, (fate, (name, colour)) in enumerate(_FATES.items()):
        pen.flat(box(x, -32, 680 * odds[fate], 34), colour, 1.2)
        if odds[fate] > 0.13:
            write(pen, x + 340 * odds[fate] - 9j, italic(name, 18, legible_on(colour)), align=0.5)
        x += 680 * odds[fate]
        at = 136 * (index - 2)
        pen.flat(box(at - 46, 22, 16, 16), colour)
        write(pen, at - 22 + 39j, bold(f"{odds[fate]:.0%}", 24))
        write(pen, at + 62j, italic(name, 18), align=0.5)


def _outcome(pen: Pen, knight: Knight, attempt: Attempt) -> None:
    cards.leaf(pen, 728 + 372j)
    cards.window(pen, 246 - 42j, 206 + 256j, ARGENT, picture(_briber, knight, attempt))
    verb, bought = "offers" if attempt.offer else "would offer", words.lances(attempt.points)
    offered = f"{knight.called} {verb} {words.gold(attempt.price)} for {bought}"
    write(pen, -336 - 144j, bold(offered, 22), within=466)
    for y, deed, check in (
        (-84j, "Finding him", attempt.search),
        (4j, "Swaying him", attempt.offer),
    ):
        if check:
            with pen.at(y - 308):
                tokens.d20(pen, 28, check.natural, PIGMENTS[knight.look.arms.field])
            total = (
                roman(f"{deed}: ", 21),
                bold(numeral(check.total), 25),
                italic(" against DC ", 20),
                bold(str(check.target), 22),
            )
            write(pen, y - 264 - 4j, *total)
            write(pen, y - 264 + 20j, *modifier_runs(check.modifiers), within=390)
        else:
            with pen.at(y - 308, scale=0.5):
                treasures.purse(pen)
            write(pen, y - 264 - 4j, roman(f"{deed}: ", 21), italic("never tried", 20))
            write(pen, y - 264 + 20j, italic("The purse stays shut.", 18))
    upshot = _CONSEQUENCES.get(attempt.fate, f"He will add {bought} to the score.")
    write(pen, 130j, bold(upshot, 24, RUBRIC), align=0.5, within=690)
    if attempt.offer:
        write(pen, 160j, italic(f"Virtue: {words.listed((BRIBERY,))}", 19), align=0.5)


def _briber(pen: Pen, knight: Knight, attempt: Attempt) -> None:
    private = Expression.SLY if attempt.fate is Fate.ACCEPTED else Expression.DOUBTFUL
    with pen.at(128j, scale=1.04):
        likeness(pen, knight, Expression.STARTLED if attempt.public else private, 1, -1)
        if attempt.fate is Fate.JAILED:
            symbols.jail_bars(pen)

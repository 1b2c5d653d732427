"""A lady of the gallery offers her favor."""

import math
from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import Canvas, picture
from game.art.drawing.palette import ARGENT, AZURE, GOLD, GULES, PAPER, PURPURE, ROSE, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, segment, star
from game.art.pages import ornament
from game.art.pages.ornament import gild
from game.art.people import ladies
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.things import favors, symbols
from game.campaign.face import ladys_face
from game.campaign.tournament.ladies import Lady
from game.campaign.tournament.steps import Accept, Offer
from game.campaign.words import HELPS
from game.rules.favors import Favor, Rank, Token
from game.rules.sides import foe
from game.screens.tournament import scouting
from game.screens.tournament.proceedings import Proceedings, TournamentPage
from game.ui import panels
from game.ui.menu import Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons, cards, row

_RAIL, _X = 206 + 540j, 730
_SWINGS = 4
_HINTS = {
    Token.HANDKERCHIEF: "more of your foe’s blows miss altogether.",
    Token.CHARM: "you keep your seat more often.",
    Token.COLOURS: "your lances break more often, and throw harder.",
}
_GROUNDS = dict(zip(Rank, (AZURE, AZURE, GULES, GULES, AZURE, VERT), strict=True))
_SPEECHES = {
    Rank.PEASANT: "It is not much, {}, but I made it myself. Knock {} flat for me.",
    Rank.TRADESWOMAN: "Good honest work, {}, from my own shop. Let {} get a close look at it.",
    Rank.MERCHANT: "Call it an investment, {}. I have laid good money against {}.",
    Rank.ARISTOCRAT: "Wear this, {}. I should dearly like to see {} taken down a peg.",
    Rank.NOBILITY: "Take a token, {}, and bear it against {}. My best falcon is staked on you.",
    Rank.ROYALTY: "We have heard you well spoken of, {}. Show {} whom the crown prefers.",
}


def gift_of(favor: Favor) -> str:
    return f"+{favor.bonus} {HELPS[favor.token]}"


class Gallery(TournamentPage):
    def __init__(self, proceedings: Proceedings, offer: Offer) -> None:
        super().__init__(proceedings)
        self._offer = offer

    def compose(self) -> Iterator[Part]:
        t, offer, lady = self.t, self._offer, self._offer.lady
        rival = t.entrants[t.bout.riders[foe(t.bout.side(offer.who))]]
        yield Laid(224 + 341j, picture(panels.niche, 420 + 654j, _GROUNDS[lady.rank]))
        yield Laid(_X + 341j, picture(panels.panel, 592 + 654j))
        yield Laid(1146 + 341j, picture(panels.panel, 240 + 654j, PAPER))
        yield Laid(1146 + 341j, picture(scouting.leaflet, rival))
        yield Laid(_X + 104j, picture(_ranks, lady))
        yield Laid(224 + 540j, picture(_rail, lady))
        mood = Expression.DOWNCAST if offer.bound else Expression.GLAD
        face = ladys_face(lady.name)
        blinks = (picture(ladies.lady, lady.rank, face, mood, shut) for shut in (False, True))
        yield Laid(_RAIL, *blinks)
        called = self.proceedings.knight(offer.who).called
        speech = _SPEECHES[lady.rank].format(called, rival.knight.called)
        if offer.bound:
            speech = (
                f"I had meant this for you, {called}. But I see that another has been before me."
            )
        yield Laid(_X + 262j, picture(panels.speech, 548 + 104j, speech, -340 - 10j))
        yield from cards(
            _X + 452j,
            168 + 214j,
            [*map(self._token, Token)],
            grounds=(GULES, VERT, AZURE) if lady.rank is Rank.ROYALTY else (PURPURE,),
        )
        title = (
            "Refuse her, as honor demands"
            if offer.bound
            else "Decline, and hope for a greater lady"
        )
        hint = (
            "The first favor accepted binds." if offer.bound else "Another may offer, or none may."
        )
        yield from buttons(
            _X + 616j,
            548 + 54j,
            [Way(title, picture(symbols.open_hand), hint, self.proceed, preferred=offer.bound)],
        )

    def _token(self, token: Token) -> Way:
        favor = Favor(self._offer.lady.rank, token)
        accept = None if self._offer.bound else partial(self.proceedings.go, Accept(token))
        hint = f"The {favor.name}: {_HINTS[token]}" if accept else "You already wear a favor."
        return Way(token.capitalize(), picture(favors.token, favor), hint, accept, gift_of(favor))

    def rehearse(self, canvas: Canvas) -> None:
        for token in Token:
            for swing in range(-_SWINGS, _SWINGS + 1):
                canvas.sprite(_held, Favor(self._offer.lady.rank, token), swing)
        super().rehearse(canvas)

    def enliven(self, canvas: Canvas) -> None:
        assert self.menu
        token = list(Token)[self.menu.choices.index(self.menu.focus) % len(Token)]
        swing = round(_SWINGS * math.sin(self.app.time / 260))
        canvas.draw(_RAIL + ladies.LADY_HAND, _held, Favor(self._offer.lady.rank, token), swing)


def _held(pen: Pen, favor: Favor, swing: int) -> None:
    with pen.at(angle=1.6 * swing), pen.at(-favors.TOKEN_LOOP):
        favors.token(pen, favor)


def _rail(pen: Pen, lady: Lady) -> None:
    pen.part(box(-205, 0, 410, 123), ROSE, 1)
    pen.part(box(-205, 0, 410, 16), ARGENT, 1)
    hanging = box(-170, 0, 340, 106)
    pen.line([segment(complex(x, 104), complex(x, 118)) for x in range(-168, 170, 7)], 3.4, GOLD)
    with pen.inside(hanging, VERT, 1.2):
        ornament.diaper(pen, hanging, GOLD, 0.4, 14)
        pen.line(hanging, 12, GOLD)
    with pen.at(50j):
        ornament.banner(pen, 270, 38)
    letter(pen, 57j, lady.name, 14, within=250)
    for index, at in enumerate(row(88j, len(Rank), 24)):
        pen.flat(star(at, 9, 7, 2), GOLD if index <= list(Rank).index(lady.rank) else "#28483c")


def _ranks(pen: Pen, lady: Lady) -> None:
    for at, rank in zip(row(0, len(Rank), 97), Rank, strict=True):
        arch = box(-47, -84, 94, 140)
        with pen.at(at):
            with pen.inside(arch, _GROUNDS[rank], 1):
                if rank is lady.rank:
                    ornament.sunburst(pen, -14j, 84, GOLD)
                with pen.at(58j, scale=0.88):
                    ladies.lady_bust(
                        pen, rank, ladys_face(lady.name if rank is lady.rank else rank)
                    )
                pen.flood(panels.WINE, 0 if rank is lady.rank else 0.4)
            if rank is lady.rank:
                gild(pen, box(-47, 56, 94, 26), 1)
            else:
                pen.part(box(-47, 56, 94, 26), PAPER, 1)
            letter(pen, 74j, rank.capitalize(), 10.5, within=88)

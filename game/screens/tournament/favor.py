"""A lady of the gallery offers her favor."""

import math
from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import Canvas, picture
from game.art.drawing.palette import AZURE, GULES, INK, PAPER, PURPURE, RUBRIC, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point
from game.art.pages import illumination
from game.art.people import ladies
from game.art.people.expressions import Expression
from game.art.rooms import loggia
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, roman, write
from game.art.things import favors, symbols, treasures
from game.campaign.face import ladys_face
from game.campaign.tournament.entrants import Entrant
from game.campaign.tournament.steps import Accept, Offer
from game.campaign.words import HELPS
from game.rules.favors import Favor, Rank, Token
from game.rules.sides import foe
from game.screens.tournament import prospects, scouting
from game.screens.tournament.proceedings import Proceedings, TournamentPage
from game.ui import cards, panels
from game.ui.likeness import sitter
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons, row

_RAIL, _X, _MARGIN = 206 + 520j, 730, 1146 + 341j
_NICHE, _SPEECH, _CARD = 420 + 654j, 556 + 118j, 176 + 204j
_SWINGS = 4
_HINTS = {
    Token.HANDKERCHIEF: "more of your foe’s blows miss altogether.",
    Token.CHARM: "you keep your seat more often.",
    Token.COLOURS: "your lances break more often, and throw harder.",
}
_TOKEN_GROUNDS = (GULES, VERT, PURPURE, AZURE)  # less that of her cloth, which would vanish on it
_SPEECHES = {  # how she addresses the knight, and what she says of the foe
    Rank.PEASANT: (
        "It is not much, {},",
        "but I made it myself. Knock {} flat for me, if you would be so kind.",
    ),
    Rank.TRADESWOMAN: ("Good honest work, {},", "from my own shop. Let {} get a close look at it."),
    Rank.MERCHANT: ("Call it an investment, {}.", "I have laid good money against {}."),
    Rank.ARISTOCRAT: ("Wear this, {}.", "I should dearly like to see {} taken down a peg."),
    Rank.NOBILITY: (
        "Take a token, {},",
        "and bear it against {}. My best falcon is staked on you.",
    ),
    Rank.ROYALTY: ("We hear well of you, {}.", "Show {} whom the crown prefers."),
}
_TOO_LATE = ("This was for you, {}.", "But I see that another has been before me.")


def gift_of(favor: Favor) -> str:
    return f"+{favor.bonus} {HELPS[favor.token]}"


class Gallery(TournamentPage):
    def __init__(self, proceedings: Proceedings, offer: Offer) -> None:
        super().__init__(proceedings)
        self._offer = offer
        self._studying = False

    def compose(self) -> Iterator[Part]:
        t, offer, lady = self.t, self._offer, self._offer.lady
        rival = t.entrants[t.bout.riders[foe(t.bout.side(offer.who))]]
        knight, ground = self.proceedings.knight(offer.who), loggia.GROUNDS[lady.rank]
        yield Laid(224 + 341j, picture(panels.niche, _NICHE, ground))
        yield Laid(224 + 341j, picture(loggia.damask, ground))
        yield Laid(_X + 341j, picture(panels.panel, 592 + 654j))
        yield Laid(_MARGIN, picture(panels.panel, 240 + 654j, PAPER))
        yield Laid(_X + 19j, picture(loggia.arcade, lady))
        yield Laid(224 + _RAIL.imag * 1j, picture(loggia.parapet, lady))
        hope = Expression.DOUBTFUL if offer.bound else Expression.GLAD
        yield sitter(366 + 663j, knight, hope, 0.56, -1)
        mood = Expression.DOWNCAST if offer.bound else Expression.GLAD
        face = ladys_face(lady.name)
        blinks = (picture(ladies.lady, lady.rank, face, mood, shut) for shut in (False, True))
        yield Laid(_RAIL, *blinks)
        address, rest = _TOO_LATE if offer.bound else _SPEECHES[lady.rank]
        speech = address.format(knight.called), rest.format(rival.knight.called)
        yield Laid(_X + 284j, picture(_speech, *speech))
        cloth, _ = favors.favor_colours(lady.rank)
        grounds = (each for each in _TOKEN_GROUNDS if each != cloth)
        yield from map(self._token, Token, row(_X + 470j, len(Token), 190), grounds)
        title = (
            "Refuse her, as honor demands"
            if offer.bound
            else "Decline, and hope for a greater lady"
        )
        hint = (
            "The first favor accepted binds." if offer.bound else "Another may offer, or none may."
        )
        yield from buttons(
            _X + 622j,
            556 + 54j,
            [Way(title, picture(symbols.open_hand), hint, self.proceed, preferred=offer.bound)],
        )
        yield from self._margin(rival)

    def _token(self, token: Token, at: Point, ground: Colour) -> Choice:
        favor = Favor(self._offer.lady.rank, token)
        accept = None if self._offer.bound else partial(self.proceedings.go, Accept(token))
        hint = f"The {favor.name}: {_HINTS[token]}" if accept else "You already wear a favor."
        face = picture(_token_card, token.capitalize(), favor, ground)
        return Choice(at, _CARD, face, accept, hint)

    def _margin(self, rival: Entrant) -> Iterator[Part]:
        """Where the knight stands in the field, or else what is known of the foe."""
        if not prospects.charted(self.t):
            yield Laid(_MARGIN, picture(scouting.leaflet, rival))
            return
        if self._studying:
            yield Laid(_MARGIN, picture(scouting.leaflet, rival, "Your foe", foot=266))
            way = Way("The field", picture(treasures.cup), "See where you stand.", self._turn_over)
        else:
            yield from prospects.chart(self.t, self._offer.who, _MARGIN - 6j)
            hint = f"Study {rival.knight.called} before you choose."
            way = Way("Your foe", picture(symbols.eye), hint, self._turn_over)
        yield from buttons(_MARGIN + 293j, 204 + 42j, [way])

    def _turn_over(self) -> None:
        self._studying = not self._studying
        self.app.refresh()

    def rehearse(self, canvas: Canvas) -> None:
        for token in Token:
            for swing in range(-_SWINGS, _SWINGS + 1):
                canvas.sprite(_held, Favor(self._offer.lady.rank, token), swing)
        super().rehearse(canvas)

    def enliven(self, canvas: Canvas) -> None:
        assert self.menu
        place = self.menu.choices.index(self.menu.focus)
        token = list(Token)[place if place < len(Token) else 0]
        swing = round(_SWINGS * math.sin(self.app.time / 260))
        canvas.draw(_RAIL + ladies.LADY_HAND, _held, Favor(self._offer.lady.rank, token), swing)


def _speech(pen: Pen, address: str, rest: str) -> None:
    panels.speech(pen, _SPEECH, "", -340 - 10j)
    with pen.at(-262 - 47j):
        illumination.initial(pen, address[0], 94)
    letter(pen, -160 - 18j, address[1:], 19, align=0, within=418)
    paragraph(pen, -158 + 13j, italic(rest, 20, INK), 418, align=0, depth=32)


def _token_card(pen: Pen, title: str, favor: Favor, ground: Colour) -> None:
    cards.leaf(pen, _CARD)
    cards.window(pen, -30j, _CARD - 20 - 78j, ground, picture(favors.token, favor))
    letter(pen, 59j, title, 15, within=_CARD.real - 20)
    gift = bold(f"+{favor.bonus} ", 22, RUBRIC), roman(HELPS[favor.token], 18)
    write(pen, 86j, *gift, align=0.5, within=_CARD.real - 16)


def _held(pen: Pen, favor: Favor, swing: int) -> None:
    with pen.at(angle=1.6 * swing), pen.at(-favors.TOKEN_LOOP):
        favors.token(pen, favor)

"""Choosing what a new level teaches, or a dragon."""

from collections.abc import Iterator
from functools import partial

from game.art.dragons import portraits
from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GREEN_INK,
    GULES,
    PARCHMENT,
    PURPURE,
    RUBRIC,
    VERT,
    Colour,
)
from game.art.drawing.pen import Pen
from game.art.text.lettering import letter, width
from game.art.text.typeset import bold, caption, italic, roman, write
from game.campaign.career import steps
from game.campaign.career.steps import Choose, Option
from game.campaign.face import Expression
from game.campaign.miniature import Attire, Figure, Pose, Prop, Role
from game.screens.campaign.glossary import gains
from game.screens.campaign.session import HeroPage, Session
from game.screens.campaign.standing import strip
from game.screens.campaign.wares import art_for, dragon_for
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import row

_GROUNDS = (VERT, AZURE, GULES, PURPURE)
_MOST = 5
_NICHE, _NICHE_AT = 340 + 566j, 200 + 371j
_UNDERFOOT = _NICHE_AT.real - 6 + 622j
_BILLS, _BILLS_AT = 866 + 524j, 820 + 398j
_TALLEST, _GAP = 140, 10
_ROOMY = 90  # a lower card leaves it to the footer to say what its effects mean
_WINDOW, _TITLE = 116, 240
_TRIUMPHANT = Figure(Role.HERO, Pose.REJOICING, holding=Prop.SWORD)
# How the knight tries a lesson on, by the first figure that it raises.
_PRACTICE = {
    "Attack": Figure(Role.HERO, mood=Expression.PROUD, holding=Prop.LANCE),
    "Ride": Figure(Role.HERO, mood=Expression.GLAD, holding=Prop.BANNER),
    "Diplomacy": Figure(Role.HERO, Pose.OFFERING, holding=Prop.ROSE, attire=Attire.ROBES),
    "Luck": Figure(Role.HERO, mood=Expression.SLY, holding=Prop.FALCON),
    "AC": Figure(Role.HERO, holding=Prop.SHIELD, attire=Attire.HELM),
    "Hit points": Figure(Role.HERO, mood=Expression.STERN, holding=Prop.HELM),
}


class Growing(HeroPage):
    def __init__(self, session: Session, step: steps.Advancing | steps.Taming) -> None:
        super().__init__(session, step.who)
        self._step = step

    def shown(self) -> None:
        self.app.sound.play("trumpet-victory")

    def compose(self) -> Iterator[Part]:
        step = self._step
        # With many to choose from, those that cannot yet be had give up their room.
        shown = [
            n
            for n, option in enumerate(step.options)
            if len(step.options) <= _MOST or not option.barred
        ]
        count = len(shown)
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield strip(MIDDLE + 52j, self.career, self.who)
        yield Laid(_NICHE_AT, picture(panels.niche, _NICHE, AZURE, 96))
        yield Laid(_NICHE_AT.real + 390j, picture(panels.glory, 160))
        yield Laid(_NICHE_AT.real + 162j, picture(panels.heading, step.title, within=210))
        yield Laid(_BILLS_AT.real + 114j, picture(_told, step.text))
        size = complex(_BILLS.real, min(_TALLEST, _BILLS.imag / count) - _GAP)
        for number, at in zip(shown, row(_BILLS_AT, count, (size.imag + _GAP) * 1j), strict=True):
            option = step.options[number]
            art = art_for(option, self.hero, self.session.world)
            choose = None if option.barred else partial(self.session.go, Choose(number))
            if option.barred:  # or the panel would muddy its faint card
                yield Laid(at, picture(cards.leaf, size, PARCHMENT))
            yield Choice(
                at,
                size,
                picture(_bill, size, _GROUNDS[number % 4], art, option),
                choose,
                option.barred or ("" if size.imag >= _ROOMY else gains(option)),
                detail=self._tried(option),
            )

    def _tried(self, option: Option) -> Laid:
        """In the niche: the dragon itself, or the knight at the lesson."""
        if dragon := dragon_for(option, self.session.world):
            whole = picture(cards.placed, picture(portraits.card, dragon.breed), 0, 1.3)
            return Laid(_NICHE_AT + 40j, whole)
        figure = _PRACTICE.get(next(iter(option.raises), ""), _TRIUMPHANT)
        return extra(_UNDERFOOT, figure, self.hero.knight, 1.3)


def _told(pen: Pen, text: str) -> None:
    caption(pen, 0, italic(text, 19, ARGENT), _BILLS.real)


def _bill(pen: Pen, size: complex, ground: Colour, art: Picture, option: Option) -> None:
    """A wide card, with room to say all that a thing changes."""
    cards.leaf(pen, size)
    pane = complex(_WINDOW, size.imag - 12)
    art = picture(cards.placed, art, 0, min(_WINDOW, pane.imag + 10) / 116)
    cards.window(pen, 8 + (_WINDOW - size.real) / 2, pane, ground, art)
    left, room = _WINDOW + 24 - size.real / 2, size.real - _WINDOW - 40
    roomy = size.imag >= _ROOMY
    top = left - (17j if roomy else 4j)
    letter(pen, top, option.title, 15, align=0, within=_TITLE)
    beside = min(_TITLE, width(option.title, 15)) + 16
    write(pen, top + beside, italic(option.text, 16), within=room - beside)
    write(pen, top + 25j, bold(" · ".join(option.effects), 17, GREEN_INK), within=room)
    if roomy:
        meaning = bold(option.barred, 16, RUBRIC) if option.barred else roman(gains(option), 16)
        write(pen, top + 49j, meaning, within=room)

"""The list of contests, and the choice of a foe and of terms for one."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from game.arena.skill import HANDS
from game.art.drawing.canvas import MIDDLE, picture
from game.art.drawing.palette import AZURE, SABLE, VERT
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import disc
from game.art.miniatures.theatre import miniature
from game.art.realm.emblems import emblem
from game.art.text.lettering import letter
from game.art.text.typeset import italic, paragraph
from game.art.things import badges, items, symbols
from game.campaign.combats.bills import Bill
from game.campaign.combats.marvels import marvel
from game.campaign.combats.parties import Party
from game.campaign.combats.terms import CUSTOMS, Kind
from game.campaign.knight import Harness
from game.campaign.miniature import Cast, Miniature
from game.campaign.realm import Occasion
from game.rules.dice import Dice
from game.rules.road.traits import married
from game.rules.sides import LEFT, RIGHT
from game.screens import options
from game.screens.challenge import Foe, foe_cards, usual_foes
from game.screens.combats import pictures
from game.screens.combats.hunting import day_out
from game.screens.combats.series import Rematches
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.storage.content import challengers
from game.storage.grounds import list_named
from game.storage.levels import OPEN_FIELD, OWN_GROUNDS, Level, load_level
from game.storage.otherworld import otherworldly_knights
from game.ui import cards, panels
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import Way, buttons, grid

_CARD = 292 + 274j
_OF_THE_FIELD = (Kind.EXHIBITION, Kind.WAR, Kind.TRIAL)


class Notice(NamedTuple):
    occasion: Occasion
    words: str


_NOTICES = {
    Kind.DUEL: Notice(Occasion.DUEL, "Ride until one of you falls, and finish it with swords."),
    Kind.DEFENCE: Notice(Occasion.DEFENCE, "Champion an accused lady. Heaven may be with you."),
    Kind.TRIAL: Notice(Occasion.TRIAL, "No yielding, on the judge’s terms. Dodge if you can."),
    Kind.WAR: Notice(Occasion.WAR, "Sharp lances, until one rider is left in the saddle."),
    Kind.EXHIBITION: Notice(Occasion.EXHIBITION, "Three courteous passes, and three ways to land."),
    Kind.ROAD: Notice(Occasion.WAYSIDE, "All-out at the ford, against knights and worse."),
    Kind.SKIRMISH: Notice(Occasion.SKIRMISH, "Lay a plan, lead your retinue in, and win the day."),
}
_HUNT = Notice(Occasion.HUNT, "Find, chase and take what you can before nightfall.")


class Contests(Page):
    def compose(self) -> Iterator[Part]:
        app = self.app
        cast = Cast(app.file.settings.knights[LEFT], challengers()["expert"].knight)
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 52j, picture(panels.heading, "Which contest?"))
        *places, last = grid(MIDDLE + 228j, len(_NOTICES) + 1, 4, _CARD + 14 + 14j)
        for at, (kind, notice) in zip(places, _NOTICES.items(), strict=True):
            face = picture(_card, CUSTOMS[kind].title, notice, pictures.OPENINGS[kind], cast)
            yield Choice(at, _CARD, face, partial(self._choose, kind), "For one player or two.")
        face = picture(_card, "The hunt", _HUNT, pictures.HUNT, cast)
        yield Choice(last, _CARD, face, lambda: app.push(partial(day_out, app)), "For one player.")

    def _choose(self, kind: Kind) -> None:
        self.app.push(Foes(self.app, kind))


class Foes(Page):
    music = "duel"

    def __init__(self, app: App, kind: Kind) -> None:
        super().__init__(app)
        self._kind = kind
        self._chosen = {"open": False, "death": False, "wedded": False}

    def compose(self) -> Iterator[Part]:
        app, title = self.app, CUSTOMS[self._kind].title
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 62j, picture(panels.heading, f"{title}: against whom?"))
        *foes, second = usual_foes(app, self._meet)
        if self._kind is Kind.ROAD:
            for entry, ground in zip(otherworldly_knights(), cycle((VERT, SABLE))):
                party = marvel(entry.knight, entry.skill)
                fight = partial(self._fight, party)
                title, stars = entry.look.nature.capitalize(), 1 + [*HANDS].index(party.skill)
                foes.append(Foe(title, entry.knight, ground, entry.repute, stars, fight))
        yield from foe_cards([*foes, second], _NOTICES[self._kind].words)
        ways = [options.knight(app, LEFT, "Your knight"), *self._terms()]
        if self._kind not in OWN_GROUNDS:
            ways.append(options.dice(app))
        if len(ways) < 4:
            ways.insert(1, options.knight(app, RIGHT, "Second knight"))
        yield from buttons(MIDDLE + 606j, 280 + 64j, ways)

    def _terms(self) -> Iterator[Way]:
        chosen = self._chosen
        if self._kind in _OF_THE_FIELD:
            title, words = ("Barrier", self._level().name)
            if chosen["open"]:
                title, words = "Open field", "Pick a line, and wheel"
            hint = "Ride along a barrier, or on an open field within bounds."
            yield Way(title, picture(badges.pavilion), hint, self._swap("open"), words)
        elif self._kind not in OWN_GROUNDS:
            yield options.level(self.app)
        if self._kind is Kind.TRIAL:
            title = "To the death" if chosen["death"] else "To the knock-out"
            hint = "To the death, lances are sharp and no blow may be pulled."
            yield Way(
                title, picture(symbols.scales), hint, self._swap("death"), "The judge’s terms"
            )
        if self._kind is Kind.ROAD:
            title, words, art = "Pure", "In white armour", picture(symbols.dove)
            if chosen["wedded"]:
                title, words, art = "Wedded", "No longer Pure", picture(items.item, "armour")
            hint = "Only the Pure may wear white, or pray against the otherworldly."
            yield Way(title, art, hint, self._swap("wedded"), words)

    def _swap(self, term: str) -> Callable[[], None]:
        def swap() -> None:
            self._chosen[term] = not self._chosen[term]
            self.app.refresh()

        return swap

    def _level(self) -> Level:
        path = OPEN_FIELD if self._chosen["open"] else OWN_GROUNDS.get(self._kind)
        return load_level(path) if path else list_named(self.app.file.settings.level)

    def _meet(self, skill: str | None) -> None:
        if skill:
            self._fight(Party(challengers()[skill].knight, skill=skill, person=False))
        else:
            self._fight(self._player(RIGHT))

    def _player(self, number: int) -> Party:
        player = self.app.file.settings.players[number]
        return Party(player.knight, skill=player.skill)

    def _fight(self, foe: Party) -> None:
        app, own = self.app, self._player(LEFT)
        if self._chosen["wedded"]:
            own = replace(own, sheet=married(own.sheet))
        elif self._kind is Kind.ROAD:
            white = replace(own.knight.look, harness=Harness.WHITE)
            own = replace(own, knight=replace(own.knight, look=white))
        dice = Dice(fresh_seed(), app.file.settings.steady_dice)
        bill = Bill(self._kind, (own, foe), dice, self._chosen["death"])
        app.push(lambda: Rematches(app, bill, self._level()).screen())


def _card(pen: Pen, title: str, notice: Notice, scene: Miniature, cast: Cast) -> None:
    cards.leaf(pen, _CARD)
    cards.placed(pen, picture(miniature, scene, cast), -46j, 0.49)
    pen.part(disc(-112 + 86j, 26), AZURE, 1.2)
    cards.placed(pen, picture(emblem, notice.occasion), -112 + 86j, 0.44)
    letter(pen, -80 + 70j, title, 14.5, align=0, within=216)
    paragraph(pen, -80 + 94j, italic(notice.words, 16), 220, align=0)

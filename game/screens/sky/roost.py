"""The way into the sky: a dragon, a sky, and a foe."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial

from game.arena.computer import Computer
from game.art.dragons import portraits
from game.art.dragons.flyer import rig_of
from game.art.dragons.shots import WIDE
from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import AZURE, GULES, PURPURE, VERT, Colour
from game.art.drawing.pen import Pen
from game.art.passes.joust import scenery_of
from game.art.people.expressions import Expression
from game.art.realm.emblems import emblem
from game.art.riders.figure import stable_figures
from game.art.text.lettering import letter
from game.art.text.typeset import italic, write
from game.art.things import badges, tokens, treasures
from game.campaign.combats.bills import Bill
from game.campaign.combats.parties import Party
from game.campaign.combats.terms import Kind
from game.campaign.knight import Knight
from game.campaign.realm import Occasion
from game.rules.dice import Dice
from game.rules.dragons import Breed
from game.rules.formats import FRIENDLY
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, RIGHT, Side, both
from game.screens.bout import Fixture
from game.screens.combats.series import Rematches
from game.screens.series import Series
from game.screens.sky import eyrie
from game.screens.sky.eyrie import Eyrie
from game.screens.sky.lesson import Lesson
from game.screens.teaching.topics import Topic, after_teaching
from game.screens.tournament.entry import Entry
from game.shell.luck import fresh_seed
from game.shell.screen import Screen
from game.storage.content import challengers
from game.storage.dragons import dragon_of, dragons
from game.storage.grounds import sky_named
from game.ui import cards, panels
from game.ui.likeness import likeness
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import Way, buttons, row

_FOE, _BUTTON = 286 + 112j, 226 + 62j
_FRIENDLY = "Fly three passes. Most lances wins."
_DUEL = "Fly until one of you falls, and finish it on the ground with swords."


class Roost(Page):
    murmur, music = "wind", "sky"
    _duel = False
    _saddled: Future[object] | None = None  # only held, for the match to find

    def compose(self) -> Iterator[Part]:
        app, settings = self.app, self.app.file.settings
        yield Laid(panels.CENTRE, picture(panels.panel, panels.SHEET))
        yield Laid(MIDDLE + 50j, picture(panels.heading, "Choose a dragon, and then a foe"))
        yield from eyrie.dragon_cards(app, MIDDLE + 258j, LEFT, self._mounted)
        hint = _DUEL if self._duel else _FRIENDLY
        *places, last = row(MIDDLE + 504j, 4, _FOE.real + 16)
        foes = zip(places, challengers().items(), (VERT, AZURE, GULES), strict=True)
        for stars, (at, (skill, entry), ground) in enumerate(foes, 1):
            face = picture(_foe, entry.knight, ground, skill.capitalize(), stars)
            yield Choice(
                at, _FOE, face, partial(self._fly, skill), hint, skill == settings.last_foe
            )
        face = picture(_foe, settings.knights[RIGHT], PURPURE, "Second player", 0)
        yield Choice(last, _FOE, face, partial(self._fly, None), hint)
        tournaments = Way(
            "Tournaments",
            picture(treasures.grand_cup),
            "Every event of the lists, with stakes and prizes ten times as great.",
            lambda: app.push(lambda: Entry(app, sky=True)),
            "stakes ×10",
        )
        lesson = Way(
            "First flight",
            picture(portraits.emblem, Breed.GREENWORM),
            "Two passes, with the dragon-master at your ear.",
            self._learn,
            "a short lesson",
        )
        charm = eyrie.charm(app, "Here the host lends them.")
        ways = [self._contest(), eyrie.sky(app), charm, tournaments, lesson]
        yield from buttons(MIDDLE + 612j, _BUTTON, ways)

    def shown(self) -> None:
        super().shown()
        self._saddle()

    def hidden(self) -> None:
        super().hidden()
        self._saddled = None

    def _saddle(self) -> None:
        """Bakes the sky and the player's dragon ahead, which is half of the wait for a match."""
        settings = self.app.file.settings
        breed, look = settings.players[LEFT].dragon, settings.knights[LEFT].look

        def bake(canvas: Canvas) -> object:
            stable_figures()
            scenery_of(sky_named(settings.sky), canvas.scale)
            return rig_of(LEFT, breed, look, WIDE, canvas.scale)

        self._saddled = self.app.rehearse(bake)

    def _mounted(self) -> None:
        self.app.refresh()
        self._saddle()

    def _contest(self) -> Way:
        def swap() -> None:
            self._duel = not self._duel
            self.app.refresh()

        hint = "A friendly challenge, or a duel."
        if self._duel:
            return Way("Duel", picture(emblem, Occasion.DUEL), hint, swap, "to a fall, and swords")
        left, right = both(lambda side: self.app.file.settings.knights[side].look.arms)
        art = picture(badges.crossed_lances, left, right)
        return Way("Friendly", art, hint, swap, "three passes")

    def _learn(self) -> None:
        self.app.file.teach(Topic.SKY)
        self.app.push(lambda: Lesson(self.app))

    def _fly(self, skill: str | None) -> None:
        app = self.app
        app.file.change(last_foe=skill or app.file.settings.last_foe)
        joust = partial(after_teaching, app, [Topic.SKY], partial(self._joust, skill))
        app.push(joust if skill else Eyrie(app, [RIGHT], lambda: app.pop(then=joust)))

    def _joust(self, skill: str | None) -> Screen:
        settings = self.app.file.settings
        dice = Dice(fresh_seed(), settings.steady_dice)
        mine, second = both(lambda side: dragon_of(settings.players[side].dragon))
        theirs = dice.pick([d for d in dragons() if d is not mine], "dragon") if skill else second
        foe = challengers()[skill].knight if skill else settings.knights[RIGHT]
        knights, mounts = (settings.knights[LEFT], foe), (mine, theirs)
        level, charm = sky_named(settings.sky), settings.charm

        def party(side: Side) -> Party:
            person = side == LEFT or not skill
            hands = skill if skill and not person else settings.players[side].skill
            return Party(
                knights[side], skill=hands, person=person, dragon=mounts[side], charm=charm
            )

        if self._duel:
            return Rematches(self.app, Bill(Kind.DUEL, both(party), dice), level).screen()
        sheets = both(lambda _: SHEETS["knight"])
        match = Match(FRIENDLY.flown(), sheets, dice, dragons=mounts, charms=(charm, charm))
        riders = (None, Computer.standard(skill) if skill else None)
        return Series(self.app, Fixture(level, knights, riders, match)).joust()


def _foe(pen: Pen, knight: Knight, ground: Colour, title: str, stars: int) -> None:
    cards.leaf(pen, _FOE)
    face = picture(cards.placed, picture(likeness, knight, Expression.CALM, 0.42, -1), 54j)
    cards.window(pen, -87, 96 + 96j, ground, face)
    letter(pen, 50 - 14j, title, 16, within=164)
    write(pen, 50 + 12j, italic(knight.called, 16), align=0.5, within=164)
    if stars:
        tokens.pips(pen, 50 + 34j, stars, 3)

"""The title, over a joust that the computer really rides."""

from collections.abc import Iterator
from concurrent.futures import Future

from game.arena.computer import Computer
from game.art import badges, treasures
from game.art.canvas import MIDDLE, Canvas, picture
from game.art.dragons import portraits
from game.art.palette import AZURE, GULES, INK, PURPURE, VERT
from game.art.realm.emblems import emblem
from game.art.tween import ease
from game.campaign.realm import Occasion
from game.rules.dice import Dice
from game.rules.formats import FORMATS
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, both
from game.screens.armoury import Armoury
from game.screens.bout import Bout, Fixture
from game.screens.challenge import Challenge, challenge
from game.screens.tournament.entry import Entry
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.luck import fresh_seed
from game.shell.screen import Screen
from game.storage.content import challengers
from game.storage.levels import DEFAULT_LEVEL, load_level
from game.storage.shelf import campaign_folders
from game.ui import panels
from game.ui.masthead import MASTHEAD_AT, masthead
from game.ui.menu import Laid
from game.ui.page import Page, Part
from game.ui.ways import Way, buttons, cards

_CARD, _ROW = 176 + 148j, 1240
_BUTTON = 168 + 50j
_TILT = 72
_LINGER = 900
_QUIET = 0.45


class Title(Page):
    leaving = ""
    live = True
    ink = INK
    music = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._bout: Bout | None = None
        self._coming: Future[Bout] | None = None

    def compose(self) -> Iterator[Part]:
        app = self.app
        left, right = both(lambda side: app.file.settings.knights[side].look)
        foe = challengers()["expert"].look
        saved = bool(campaign_folders())
        ways = [
            Way(
                "Campaign",
                picture(emblem, Occasion.COURT),
                "A whole career, for one knight or two: from errant to champion of the sky.",
                lambda: app.push(lambda: _campaign(app, resumed=False)),
            ),
            Way(
                "Challenge",
                picture(badges.crossed_lances, left.arms, foe.arms),
                "A friendly joust of three passes against a computer knight.",
                lambda: app.push(Challenge(app)),
                preferred=not saved,
            ),
            Way(
                "Two players",
                picture(badges.rival_helms, left, right),
                "Joust a friend: share the keyboard, or bring a mouse or gamepads.",
                lambda: challenge(app, None),
            ),
            Way(
                "Tournament",
                picture(treasures.grand_cup),
                "Brackets, rivals, ladies and judges, for 1 to 16 players.",
                lambda: app.push(lambda: Entry(app)),
            ),
            Way(
                "Contests",
                picture(emblem, Occasion.DUEL),
                "Duels, trials, the open field, the road, the skirmish and the hunt.",
                lambda: app.push(lambda: _contests(app)),
            ),
            Way(
                "The sky",
                picture(portraits.emblem, app.file.settings.players[LEFT].dragon),
                "Joust on dragons, a hundred feet above the realm.",
                lambda: app.push(lambda: _roost(app)),
            ),
        ]
        if saved:
            art, hint = picture(badges.spur_on), "Take up the campaign that you played last."
            ways.insert(
                0,
                Way("Continue", art, hint, lambda: app.push(lambda: _campaign(app, resumed=True))),
            )
        yield Laid(0, picture(panels.footer))
        yield Laid(MASTHEAD_AT, picture(masthead))
        size = complex(min(_CARD.real, _ROW / len(ways) - 22), _CARD.imag)
        yield from cards(MIDDLE + 590j, size, ways, grounds=(AZURE, VERT, PURPURE, GULES))
        armoury = Way(
            "Armoury",
            picture(badges.painted_shield, left.arms),
            "Choose your name, arms, crest and horse.",
            lambda: app.push(Armoury.for_player(app, LEFT)),
        )
        yield from buttons(134 + 48j, _BUTTON, [armoury])
        yield from buttons(
            1166 + 48j, _BUTTON, [Way("Quit", picture(badges.gate), "Leave the tiltyard.", app.pop)]
        )

    def rehearse(self, canvas: Canvas) -> None:
        panels.draw_frame(canvas)
        super().rehearse(canvas)
        coming = self._coming  # it may have been staged for another size of window
        if bout := coming.result() if coming else self._bout:
            bout.bake(canvas)
            bout.picture.warm(canvas)

    def shown(self) -> None:
        self._coming = self.app.rehearse(self._stage)

    def hidden(self) -> None:
        self._bout = self._coming = None

    def handle(self, given: Input) -> None:
        if given.command is Command.BACK and self.menu:
            self.menu.focus = self.menu.choices[-1]  # a second press quits; a stray one does not
        super().handle(given)

    def advance(self, elapsed: int) -> None:
        if self._coming and self._coming.done():
            self._bout, self._coming = self._coming.result(), None
            self.app.wipe()
        if bout := self._bout:
            bout.advance(elapsed)
            self.crowd = bout.crowd
            if bout.since_verdict > _LINGER:
                self.app.wipe()
                bout.begin(_exhibition())

    def backdrop(self, canvas: Canvas) -> None:
        if bout := self._bout:
            moment = bout.stage(_TILT + 40 * ease(bout.since_verdict, -900, 0))
            bout.picture.draw_backdrop(canvas, moment)
            bout.picture.draw_riders(canvas, moment)
        else:
            panels.draw_curtain(canvas)

    def enliven(self, canvas: Canvas) -> None:
        panels.draw_frame(canvas)

    def _stage(self, canvas: Canvas) -> Bout:
        rider = Computer.standard("expert")
        knights = self.app.file.settings.knights
        bout = Bout(
            self.app,
            Fixture(load_level(DEFAULT_LEVEL), knights, (rider, rider), _exhibition()),
            _QUIET,
        )
        bout.bake(canvas)
        bout.picture.warm(canvas)
        moment = bout.stage(_TILT)
        bout.picture.draw_backdrop(canvas, moment)
        bout.picture.draw_riders(canvas, moment)
        return bout


def _campaign(app: App, resumed: bool) -> Screen:
    from game.screens.campaign.shelf import Shelf, latest  # here, so that the title opens sooner

    return latest(app) if resumed else Shelf(app)


def _contests(app: App) -> Page:
    from game.screens.combats.contests import Contests  # here, so that the title opens sooner

    return Contests(app)


def _roost(app: App) -> Page:
    from game.screens.sky.roost import Roost  # here, so that the title opens sooner

    return Roost(app)


def _exhibition() -> Match:
    return Match(FORMATS["friendly"], both(lambda _: SHEETS["knight"]), Dice(fresh_seed()))

"""The title, over a joust that the computer really rides."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.arena.computer import Computer
from game.art.dragons import portraits
from game.art.drawing.canvas import MIDDLE, Canvas, Picture, picture
from game.art.drawing.palette import AZURE, GULES, INK, PURPURE, VERT
from game.art.drawing.tween import ease
from game.art.pages import codex
from game.art.realm.emblems import emblem
from game.art.things import badges, contrivances, treasures, workbench
from game.art.yard.emblems import quintain_badge
from game.campaign.realm import Occasion
from game.rules.dice import Dice
from game.rules.formats import FORMATS
from game.rules.match import Match
from game.rules.sheet import SHEETS
from game.rules.sides import LEFT, both
from game.screens import doors
from game.screens.bout import Bout, Fixture
from game.screens.lookout import Lookout
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.shell.luck import fresh_seed
from game.shell.oven import Errand
from game.shell.screen import Screen
from game.storage.content import challengers
from game.storage.levels import DEFAULT_LEVEL, load_level
from game.storage.shelf import campaign_folders
from game.ui import panels
from game.ui.masthead import MASTHEAD_AT, masthead
from game.ui.menu import Laid
from game.ui.page import Page, Part
from game.ui.pennants import pennants
from game.ui.ways import Way, cards

_CARD, _ROW = 176 + 148j, 1240
_PENNANTS = 428  # from the middle
_TILT = 72
_LINGER = 900
_QUIET = 0.45


class Title(Page):
    leaving = ""
    live = True
    ink = INK
    music = "title"
    notice_at = MIDDLE + 150j  # below the pennants

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._bout: Bout | None = None
        self._coming: Errand[Bout] | None = None
        self._lookout = Lookout(app)

    def compose(self) -> Iterator[Part]:
        contests = self._contests()
        size = complex(min(_CARD.real, _ROW / len(contests) - 22), _CARD.imag)
        yield Laid(0, picture(panels.footer))
        yield Laid(MASTHEAD_AT, picture(masthead))
        yield from cards(MIDDLE + 590j, size, contests, grounds=(AZURE, VERT, PURPURE, GULES))
        others = self._others()
        yield from pennants(MIDDLE - _PENNANTS, others[:4])
        yield from pennants(MIDDLE + _PENNANTS, others[4:])

    def rehearse(self, canvas: Canvas) -> None:
        panels.draw_curtain(canvas)
        panels.draw_frame(canvas)
        super().rehearse(canvas)
        coming = self._coming  # it may have been staged for another size of window
        if bout := coming.wait() if coming else self._bout:
            bout.bake(canvas)
            bout.picture.warm(canvas)

    def shown(self) -> None:
        app = self.app
        if app.welcoming and "welcome" not in app.file.settings.taught:
            app.push(lambda: doors.welcome(app))
        else:
            self._coming = app.foresee(self._stage)
            self._lookout.begin()

    def hidden(self) -> None:
        self._bout = self._coming = None

    def handle(self, given: Input) -> None:
        if given.command is Command.BACK and self.menu:
            self.menu.focus = self.menu.choices[-1]  # a second press quits; a stray one does not
        super().handle(given)

    def dropped(self, path: Path) -> None:
        doors.drop(self.app, path)

    def advance(self, elapsed: int) -> None:
        self._lookout.advance()
        if self._coming and self._coming.done:
            self._bout, self._coming = self._coming.wait(), None
            self.app.wipe()
        if bout := self._bout:
            bout.advance(elapsed)
            self.crowd = bout.crowd
            if bout.since_verdict > _LINGER:
                self.app.wipe()
                bout.begin(_exhibition())

    def backdrop(self, canvas: Canvas) -> None:
        if bout := self._bout:
            result = bout.record.result
            for_the_fallen = 40 if result and result.fell(LEFT) else 0
            moment = bout.stage(_TILT + for_the_fallen * ease(bout.since_verdict, -900, 0))
            bout.picture.draw_backdrop(canvas, moment)
            bout.picture.draw_riders(canvas, moment)
        else:
            panels.draw_curtain(canvas)

    def enliven(self, canvas: Canvas) -> None:
        panels.draw_frame(canvas)

    def _way(self, title: str, art: Picture, door: Callable[[App], Screen], hint: str) -> Way:
        return Way(title, art, hint, lambda: self.app.push(lambda: door(self.app)))

    def _contests(self) -> list[Way]:
        settings, way = self.app.file.settings, self._way
        left, right = both(lambda side: settings.knights[side].look)
        resume = way(
            "Continue",
            picture(badges.spur_on),
            doors.latest_campaign,
            "Take up the campaign that you played last.",
        )
        saved = bool(campaign_folders())
        return [resume] * saved + [
            way(
                "Campaign",
                picture(emblem, Occasion.COURT),
                doors.campaigns,
                "A whole career, for one knight or two: from errant to champion of the sky.",
            ),
            way(
                "Challenge",
                picture(badges.crossed_lances, left.arms, challengers()["expert"].look.arms),
                doors.challenge,
                "A friendly joust of three passes against a computer knight.",
            )._replace(preferred=not saved),
            way(
                "Two players",
                picture(badges.rival_helms, left, right),
                doors.two_players,
                "Joust a friend: share the keyboard, or bring a mouse or gamepads.",
            ),
            way(
                "Tournament",
                picture(treasures.grand_cup),
                doors.tournament,
                "Brackets, rivals, ladies and judges, for 1 to 16 players.",
            ),
            way(
                "Contests",
                picture(emblem, Occasion.DUEL),
                doors.contests,
                "Duels, trials, the open field, the road, the skirmish and the hunt.",
            ),
            way(
                "The sky",
                picture(portraits.emblem, settings.players[LEFT].dragon),
                doors.sky,
                "Joust on dragons, a hundred feet above the realm.",
            ),
        ]

    def _others(self) -> list[Way]:
        arms, way = self.app.file.settings.knights[LEFT].look.arms, self._way
        return [
            way(
                "Practice",
                picture(quintain_badge),
                doors.yard,
                "The lesson, rings and the quintain, with medals to win.",
            ),
            way(
                "Armoury",
                picture(badges.painted_shield, arms),
                doors.armoury,
                "Choose your name, arms, crest and horse.",
            ),
            way(
                "Chronicles",
                picture(badges.open_book, arms),
                doors.library,
                "Read a campaign’s book, or watch a match again.",
            ),
            way(
                "Workshop",
                picture(workbench.tools),
                doors.workshop,
                "Add lists, knights and tales of your own.",
            ),
            way(
                "Rulebook",
                picture(codex.closed_book),
                doors.rulebook,
                "How every contest is ridden and judged.",
            ),
            way(
                "Settings",
                picture(contrivances.cogs),
                doors.settings,
                "Keys, gamepads, sound, picture, timing and assists.",
            ),
            way(
                "Credits",
                picture(badges.quill),
                doors.credits,
                "Where the rules come from, and what the game is built on.",
            ),
            Way("Quit", picture(badges.gate), "Leave the tiltyard.", self.app.pop),
        ]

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


def _exhibition() -> Match:
    return Match(FORMATS["friendly"], both(lambda _: SHEETS["knight"]), Dice(fresh_seed()))

"""The hunt's screen: the forest and its figures, with a scroll and the footer over them."""

from collections.abc import Callable
from functools import partial

from game.arena.chase import Chase, going, sounded
from game.arena.computer import HANDS
from game.arena.intents import Act
from game.art import badges, symbols
from game.art.canvas import WIDTH, Canvas, picture
from game.art.hunt import daylight
from game.art.hunt.casting import Casting
from game.art.hunt.daylight import Woods, watch_at
from game.art.hunt.pursuit import Pursuit
from game.art.hunt.ridden import Ridden
from game.art.hunt.troupe import Troupe
from game.art.joust import leave_the_lists
from game.art.palette import INK
from game.art.pen import Pen
from game.art.tween import ease
from game.art.typeset import caption, italic
from game.campaign.hunt import day
from game.campaign.hunt.state import Hunt, Party
from game.campaign.hunt.steps import Covert, Home, Over, Return
from game.campaign.knight import Knight
from game.rules.dice import Dice
from game.rules.road.hunt import Beast
from game.rules.sides import LEFT
from game.screens.halts import CountIn, asks_for_pause
from game.screens.hunt.scenes import Hooks, Scene, Scenes
from game.screens.hunt.scrolls import HEIGHT, TOP, Asking, Riding
from game.screens.hunt.standing import draw_standing
from game.screens.pace import FORESEEN, Pace
from game.screens.pause import Pause
from game.shell import rumble
from game.shell.app import App
from game.shell.inputs import Device, Input, Kind
from game.shell.screen import Screen
from game.storage.forests import DEFAULT_FOREST, Forest, load_forest
from game.ui import hud, panels, prompts
from game.ui.page import EVERY_DEVICE
from game.ui.prompts import Control
from game.ui.ways import Way

TILT = 88
_UNROLL = 260
_NEXT_COVERT = 2900
_SUN_GLIDES = 0.06  # minutes of daylight in a millisecond
_FELT = {"stride": rumble.STRIDE, "crash": rumble.TAKEN, "splash": rumble.TAKEN}

Hear = Callable[[Hunt], object]
Wayside = Callable[[Hunt, Callable[[Return], None]], object]


def hunt_screen(
    app: App, knight: Knight, party: Party, dice: Dice, done: Hear, wayside: Wayside | None = None
) -> "Hunting":
    """A fresh day's hunting. See `Hunting`, which also takes up a hunt that was saved."""
    return Hunting(app, knight, day.open_hunt(party, dice, bool(wayside)), done, wayside)


class Hunting(Screen):
    """`done` is given the finished hunt, and must take this screen off the stack.

    `wayside` must push a challenge. When that is over, it pops back to here and calls its second
    argument. `changed` hears of every step, and `skill` rides whatever is left to the dice.
    Where the hunt can be taken up again, `leaving` names a way out of the pause.
    """

    crowd = 0
    music = "hunt"

    def __init__(
        self,
        app: App,
        knight: Knight,
        hunt: Hunt,
        done: Hear,
        wayside: Wayside | None = None,
        changed: Hear = lambda _: None,
        skill: str = "average",
        forest: Forest | None = None,
        leaving: str = "",
    ) -> None:
        self.app = app
        self._knight, self._skill, self._wayside = knight, skill, wayside
        self._leaving = leaving
        self._forest = forest or load_forest(DEFAULT_FOREST)
        hooks = Hooks(self._turn, self._told, changed, self._turn_aside, done)
        self._scenes = Scenes(app, knight, hunt, self._forest.name, hooks)
        self.scene = self._scenes.opening()
        self._making: Callable[[], Scene] | None = None
        self._coming: tuple[Scene, Woods] | None = None
        self._due: Callable[[], object] | None = None  # once this screen is on top again
        self._figures: Troupe | None = None
        self._woods: Woods | None = None
        self._unrolled = _UNROLL * self.scene.scroll.unrolled
        self._sun: float = hunt.daylight
        self._covert = 0.0  # how far into the forest this page is
        self._counting = CountIn(app.sound)
        self._pace = Pace(app, (True, False))

    @property
    def hunt(self) -> Hunt:
        """With every roll that has been made, told or not."""
        return self._scenes.hunt

    def rehearse(self, canvas: Canvas) -> None:
        if not self._woods or self._woods.scale != canvas.scale:
            leave_the_lists()
            watch = self._woods.watch if self._woods else watch_at(self.hunt.daylight)
            self._woods = Woods(self._forest, watch, canvas.scale)
            self._figures = Troupe(self._knight, self.hunt.party, canvas.scale)
            self._warm(canvas, self.scene)
        if scene := self._making() if self._making else self._coming and self._coming[0]:
            woods, watch = self._woods, watch_at(scene.hunt.daylight)
            if scene.turns_page and watch is not woods.watch:
                woods = Woods(self._forest, watch, canvas.scale)
            self._warm(canvas, scene)
            self._coming, self._making = (scene, woods), None

    def shown(self) -> None:
        if self._figures and self.hunt.step == Covert():
            self.app.rehearse(partial(_warm_ahead, self.hunt, self._figures))
        if isinstance(self.scene.scroll, Riding) and not self._due:
            self._counting.start()

    def closed(self) -> None:
        self._figures = self._woods = self._coming = None

    def interrupt(self) -> None:
        self._arrive()
        if isinstance(self.scene.scroll, Riding) and not self.app.turning:
            self._pause(asked=False)

    def handle(self, given: Input) -> None:
        self._arrive()
        if self.app.turning:  # what was due has moved the hunt on from the scene that is showing
            return
        if asks_for_pause(given):
            self._pause()
        elif not (self._counting or self._due):
            if given.act is Act.STRIKE and not isinstance(self.scene.scroll, Asking):
                self.app.devices.switch.spend()
            self.scene.scroll.handle(given)

    def advance(self, elapsed: int) -> None:
        self._arrive()
        self.hushed = isinstance(self.scene.scroll, Riding)
        if self._counting:
            self._counting.advance(elapsed)
            return
        scroll = self.scene.scroll
        halted = self.app.turning and not (self._making or self._coming)
        if not halted:
            self._move_on(elapsed)
        if not self.app.turning:
            scroll.advance(elapsed)
        self._unrolled = max(
            0, min(_UNROLL, self._unrolled + elapsed * (1 if scroll.unrolled else -1))
        )
        behind = self.scene.hunt.daylight - self._sun
        self._sun += max(-_SUN_GLIDES * elapsed, min(_SUN_GLIDES * elapsed, behind))

    def draw(self, canvas: Canvas) -> None:
        assert self._woods and self._figures
        scene, unrolled = self.scene, ease(self._unrolled, 0, _UNROLL)
        tableau = scene.tableau
        camera = complex(self._covert + tableau.camera, TILT * unrolled)
        lane = (self._forest.lane - camera.imag) * 1j
        with canvas.clipped(panels.ABOVE_FOOTER):
            self._woods.draw_behind(canvas, camera, self.app.time / 1000, self._sun)
        tableau.draw(canvas, self._figures, lane)
        self._woods.draw_before(canvas, camera, self.app.time / 1000)
        if isinstance(tableau, Ridden) and not scene.scroll.unrolled:
            tableau.draw_cues(canvas, lane)
        scene.scroll.draw(canvas, TOP + (HEIGHT + 40) * (1 - unrolled) * 1j)
        canvas.draw(0, panels.footer)
        self._draw_prompts(canvas, scene, self.app.device)
        _draw_hint(canvas, scene.scroll.hint)
        draw_standing(canvas, self._knight, scene.hunt, scene.heading)
        if self.app.device.kind is Kind.MOUSE:
            hud.draw_pause_button(canvas)
        panels.draw_frame(canvas)
        self._counting.draw(canvas)

    def _move_on(self, elapsed: int) -> None:
        tableau, scroll, pace = self.scene.tableau, self.scene.scroll, self._pace
        start = tableau.time
        if isinstance(scroll, Riding):
            pace.follow()
            scroll.chase.aids, elapsed = pace.aids[LEFT], pace.slowed(elapsed)
        tableau.advance(elapsed)
        heard = [*tableau.heard(start)]
        pace.rumble({}, lambda _: (_FELT[name] for name in heard if name in _FELT))
        if isinstance(scroll, Riding) and pace.lead:
            heard = [name for name in heard if name not in FORESEEN] + [
                name
                for at, name in sounded(scroll.chase.trail)
                if start < at - pace.lead <= tableau.time
            ]
        for name in heard:
            self.app.sound.play(name)

    def _draw_prompts(self, canvas: Canvas, scene: Scene, device: Device) -> None:
        controls = scene.scroll.controls
        if self.app.devices.labels.one_button and Control.SHIELD in dict(controls):
            controls = ((Control.STRIKE, "spur, leap and duck"),)
        wanted = (*controls, (Control.PAUSE, "pause"))
        row = prompts.prompts(device, self.app.devices.labels, *wanted)
        canvas.draw(22 + panels.FOOT_LINE, prompts.prompt_row, row, room=470)

    def _warm(self, canvas: Canvas, scene: Scene) -> None:
        assert self._figures
        tableau, scroll = scene.tableau, scene.scroll
        self._figures.courser.warm_standing()
        tableau.warm(canvas, self._figures)
        tableau.draw(canvas, self._figures, 0)
        if isinstance(tableau, Ridden) and not scroll.unrolled:
            tableau.warm_cues(canvas)
            self._counting.warm(canvas)
        scroll.draw(canvas, TOP)
        for hint in scroll.hints:
            _draw_hint(canvas, hint)
        for device in EVERY_DEVICE:
            self._draw_prompts(canvas, scene, device)
        for hunt in (scene.hunt, scene.told):
            draw_standing(canvas, self._knight, hunt, scene.heading)
        daylight.warm(canvas)
        canvas.sprite(panels.footer)
        hud.draw_pause_button(canvas)
        panels.draw_frame(canvas)

    def _turn(self, make: Callable[[], Scene]) -> None:
        self._making = make
        self.app.refresh()

    def _arrive(self) -> None:
        """The app tells a screen nothing when a refresh is done, so this looks for itself."""
        if self.app.turning:
            return
        if self._coming:
            (self.scene, self._woods), self._coming = self._coming, None
            if self.scene.turns_page:
                self.app.wipe()
                self._covert += _NEXT_COVERT
                self.app.sound.play("page")
                self._unrolled = _UNROLL * self.scene.scroll.unrolled
                self._sun = self.scene.hunt.daylight
        if self._due:
            due, self._due = self._due, None
            due()

    def _told(self) -> None:
        self.scene = self.scene._replace(hunt=self.scene.told)

    def _turn_aside(self, hunt: Hunt) -> None:
        def come_back(returned: Return) -> None:
            self._due = partial(self._scenes.obey, None, returned)

        if self._wayside:
            self._wayside(hunt, come_back)
        else:
            come_back(Return(hunt.party.sheet, hunt.party.wounds))

    def _pause(self, asked: bool = True) -> None:
        def leave(by: Callable[[], object]) -> Callable[[], None] | None:
            def choose() -> None:
                self._due = by
                self._counting.stop()
                self.app.pop()

            return None if isinstance(self.hunt.step, Over) else choose

        exits = [
            Way(
                "To the dice",
                picture(badges.steady_die, False),
                "The rest of the day is hunted for you.",
                leave(partial(self._scenes.leave_to_the_dice, HANDS[self._skill])),
            ),
            Way(
                "Go home",
                picture(badges.gate),
                "End the day. You keep what you have taken.",
                leave(partial(self._scenes.obey, None, Home())),
            ),
        ]
        if self._leaving:
            art, hint = picture(symbols.hourglass), "The hunt will wait for you."
            exits.append(Way(self._leaving.capitalize(), art, hint, partial(self.app.pop, 2)))
        pause = Pause(self.app, self, exits, lambda _: None, asked)
        pause.crowd = 0
        self.app.push(pause)


def _warm_ahead(hunt: Hunt, figures: Troupe, canvas: Canvas) -> None:
    """What every search and chase will need, while the player reads."""
    chase = Chase(going(1, hunt.dice))
    Casting(hunt.party, None, chase).warm(canvas, figures)
    Pursuit(hunt.party, Beast.STAG, chase).warm(canvas, figures)


def _draw_hint(canvas: Canvas, hint: str) -> None:
    if hint:
        canvas.draw(WIDTH - 24 + panels.FOOT_LINE, _hint, hint)


def _hint(pen: Pen, words: str) -> None:
    caption(pen, 6j, italic(words, 17, INK), 740, align=1)

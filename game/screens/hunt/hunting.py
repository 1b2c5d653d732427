"""The hunt's screen: its clock, its sounds, and the turn from one scene to the next."""

from collections.abc import Callable
from functools import partial

from game.arena.chase import sounded
from game.arena.intents import Act
from game.arena.skill import HANDS
from game.art.drawing.canvas import Canvas, picture
from game.art.things import badges, symbols
from game.campaign.hunt import day
from game.campaign.hunt.state import Hunt, Party
from game.campaign.hunt.steps import Home, Over, Return
from game.campaign.knight import Knight
from game.rules.dice import Dice
from game.rules.sides import LEFT
from game.screens.contest import Contest
from game.screens.halts import asks_for_pause
from game.screens.hunt.scenes import Hooks, Scene, Scenes
from game.screens.hunt.scrolls import Asking, Riding
from game.screens.hunt.spectacle import HuntSpectacle
from game.screens.pace import FORESEEN, Pace
from game.shell import rumble
from game.shell.app import App
from game.shell.inputs import Input
from game.storage.forests import DEFAULT_FOREST, Forest, load_forest
from game.ui.ways import Way

_FELT = {"stride": rumble.STRIDE, "crash": rumble.TAKEN, "splash": rumble.TAKEN}

Hear = Callable[[Hunt], object]
Wayside = Callable[[Hunt, Callable[[Return], None]], object]


def hunt_screen(
    app: App, knight: Knight, party: Party, dice: Dice, done: Hear, wayside: Wayside | None = None
) -> "Hunting":
    """A fresh day's hunting. See `Hunting`, which also takes up a hunt that was saved."""
    return Hunting(app, knight, day.open_hunt(party, dice, bool(wayside)), done, wayside)


class Hunting(Contest):
    """`done` is given the finished hunt, and must take this screen off the stack.

    `wayside` must push a challenge. When that is over, it pops back to here and calls its second
    argument. `changed` hears of every step, and `skill` rides whatever is left to the dice.
    Where the hunt can be taken up again, `leaving` names a way out of the pause.
    """

    crowd = 0
    music = "hunt"
    traced = True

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
        super().__init__(app)
        self._skill, self._wayside, self._leaving = skill, wayside, leaving
        forest = forest or load_forest(DEFAULT_FOREST)
        hooks = Hooks(self._turn, self._told, changed, self._turn_aside, done)
        self._scenes = Scenes(app, knight, hunt, forest.name, hooks)
        self.scene = self._scenes.opening()
        self.spectacle = HuntSpectacle(app, knight, forest, self.scene)
        self._making: Callable[[], Scene] | None = None
        self._coming: Scene | None = None
        self._due: Callable[[], object] | None = None  # once this screen is on top again
        self._pace = Pace(app, (True, False))

    @property
    def hunt(self) -> Hunt:
        """With every roll that has been made, told or not."""
        return self._scenes.hunt

    @property
    def at_stake(self) -> bool:
        return isinstance(self.scene.scroll, Riding) and not self.app.turning

    def rehearse(self, canvas: Canvas) -> None:
        self.spectacle.bake(canvas, self.scene)
        if scene := self._making() if self._making else self._coming:
            self.spectacle.prepare(canvas, scene)
            self._coming, self._making = scene, None
        else:  # or a pause would oust what is showing
            self.spectacle.warm(canvas, self.scene)
        self.draw_halts(canvas)

    def warm(self, canvas: Canvas) -> None:
        self.spectacle.warm_ahead(canvas, self.hunt)

    def shown(self) -> None:
        self.warm_up()
        if isinstance(self.scene.scroll, Riding) and not self._due:
            self.counting.start()

    def closed(self) -> None:
        del self.spectacle, self._scenes, self.scene  # whose hooks hold this screen

    def interrupt(self) -> None:
        self._arrive()
        super().interrupt()

    def handle(self, given: Input) -> None:
        self._arrive()
        if self.app.turning:  # what was due has moved the hunt on from the scene that is showing
            return
        if asks_for_pause(given):
            self.pause()
        elif self.heeds(given) and not self._due:
            if given.act is Act.STRIKE and not isinstance(self.scene.scroll, Asking):
                self.app.devices.switch.spend()
            self.scene.scroll.handle(given)

    def advance(self, elapsed: int) -> None:
        self._arrive()
        self.hushed = isinstance(self.scene.scroll, Riding)
        if self.counting:
            self.counting.advance(elapsed)
            return
        scroll = self.scene.scroll
        halted = self.app.turning and not (self._making or self._coming)
        if not halted:
            self._move_on(elapsed)
        if not self.app.turning:
            scroll.advance(elapsed)
        self.spectacle.advance(self.scene, elapsed)

    def draw(self, canvas: Canvas) -> None:
        self.spectacle.draw(canvas, self.scene)
        self.draw_halts(canvas)

    def exits(self) -> list[Way]:
        def leave(by: Callable[[], object]) -> Callable[[], None] | None:
            def choose() -> None:
                self._due = by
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
        return exits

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

    def _turn(self, make: Callable[[], Scene]) -> None:
        self._making = make
        self.app.refresh()

    def _arrive(self) -> None:
        """The app tells a screen nothing when a refresh is done, so this looks for itself."""
        if self.app.turning:
            return
        if self._coming:
            self.scene, self._coming = self._coming, None
            if self.scene.turns_page:
                self.app.wipe()
                self.app.sound.play("page")
                self.spectacle.turn_to(self.scene)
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

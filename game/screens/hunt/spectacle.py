"""All that is seen of a hunt: the forest and its figures, under a scroll and the border."""

from functools import partial

from game.arena.chase import Chase, going
from game.art.drawing.canvas import Canvas
from game.art.drawing.rubbing import Rubbing
from game.art.drawing.tween import ease
from game.art.hunt import daylight
from game.art.hunt.casting import Casting
from game.art.hunt.daylight import Woods, watch_at
from game.art.hunt.pursuit import Pursuit
from game.art.hunt.ridden import Ridden
from game.art.hunt.troupe import Troupe
from game.art.passes.joust import leave_the_lists
from game.campaign.hunt.state import Hunt
from game.campaign.hunt.steps import Covert
from game.campaign.knight import Knight
from game.rules.road.hunt import Beast
from game.screens.hunt import border
from game.screens.hunt.scenes import Scene
from game.screens.hunt.scrolls import HEIGHT, TOP
from game.shell.app import App
from game.storage.forests import Forest
from game.ui import panels
from game.ui.page import EVERY_DEVICE

_TILT = 88
_UNROLL = 260
_NEXT_COVERT = 2900
_SUN_GLIDES = 0.06  # minutes of daylight in a millisecond


class HuntSpectacle:
    def __init__(self, app: App, knight: Knight, forest: Forest, scene: Scene) -> None:
        self._app, self._knight, self._forest = app, knight, forest
        self.troupe: Troupe | None = None
        self._woods: Woods | None = None
        self._next_woods: Woods | None = None  # over the page
        self._unrolled = _UNROLL * scene.scroll.unrolled
        self._sun: float = scene.hunt.daylight
        self._covert = 0.0  # how far into the forest this page is
        self._border = Rubbing()

    def bake(self, canvas: Canvas, showing: Scene) -> None:
        """In the oven, as are the three that follow."""
        if not self._woods or self._woods.scale != canvas.scale:
            leave_the_lists()
            watch = self._woods.watch if self._woods else watch_at(showing.hunt.daylight)
            self._woods = Woods(self._forest, watch, canvas.scale)
            self.troupe = Troupe(self._knight, showing.hunt.party, canvas.scale)
            self.warm(canvas, showing)

    def prepare(self, canvas: Canvas, coming: Scene) -> None:
        assert self._woods
        watch = watch_at(coming.hunt.daylight)
        changes = coming.turns_page and watch is not self._woods.watch
        self._next_woods = Woods(self._forest, watch, canvas.scale) if changes else None
        (self._next_woods or self._woods).backcloth.warm(canvas.scale)
        self.warm(canvas, coming)

    def warm(self, canvas: Canvas, scene: Scene) -> None:
        assert self.troupe
        tableau, scroll = scene.tableau, scene.scroll
        self.troupe.courser.warm_standing()
        tableau.warm(canvas, self.troupe)
        tableau.draw(canvas, self.troupe, 0)
        if isinstance(tableau, Ridden) and not scroll.unrolled:
            tableau.warm_cues(canvas)
        scroll.draw(canvas, TOP)
        self._draw_border(scene, canvas)
        for hint in scroll.hints:
            border.draw_hint(canvas, hint)
        for device in EVERY_DEVICE:
            border.draw_prompts(canvas, scroll.controls, device, self._app.devices.labels)
        border.draw_standing(canvas, self._knight, scene.told, scene.heading)
        daylight.warm(canvas)

    def warm_ahead(self, canvas: Canvas, hunt: Hunt) -> None:
        """While a quarry is being chosen, that is all that every search and chase will need."""
        assert self._woods and self.troupe
        self._woods.backcloth.warm(canvas.scale)
        if hunt.step == Covert():
            chase = Chase(going(1, hunt.dice))
            Casting(hunt.party, None, chase).warm(canvas, self.troupe)
            Pursuit(hunt.party, Beast.STAG, chase).warm(canvas, self.troupe)

    def turn_to(self, scene: Scene) -> None:
        """One that has been prepared, in another part of the forest."""
        self._woods, self._next_woods = self._next_woods or self._woods, None
        self._covert += _NEXT_COVERT
        self._unrolled, self._sun = _UNROLL * scene.scroll.unrolled, scene.hunt.daylight

    def advance(self, scene: Scene, elapsed: int) -> None:
        unrolled = self._unrolled + elapsed * (1 if scene.scroll.unrolled else -1)
        self._unrolled = max(0, min(_UNROLL, unrolled))
        behind = scene.hunt.daylight - self._sun
        self._sun += max(-_SUN_GLIDES * elapsed, min(_SUN_GLIDES * elapsed, behind))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        assert self._woods and self.troupe
        app, tableau, scroll = self._app, scene.tableau, scene.scroll
        unrolled, seconds = ease(self._unrolled, 0, _UNROLL), app.time / 1000
        camera = complex(self._covert + tableau.camera, _TILT * unrolled)
        lane = (self._forest.lane - camera.imag) * 1j
        with canvas.clipped(panels.ABOVE_FOOTER):
            self._woods.draw_behind(canvas, camera, seconds, self._sun)
            tableau.draw(canvas, self.troupe, lane)
            self._woods.draw_before(canvas, camera, seconds)
            if isinstance(tableau, Ridden) and not scroll.unrolled:
                tableau.draw_cues(canvas, lane)
        scroll.draw(canvas, TOP + (HEIGHT + 40) * (1 - unrolled) * 1j)
        edition = scene, scroll.hint, app.device, app.devices.labels
        self._border.lay(canvas, edition, partial(self._draw_border, scene))

    def _draw_border(self, scene: Scene, canvas: Canvas) -> None:
        canvas.draw(0, panels.footer)
        border.draw_prompts(
            canvas, scene.scroll.controls, self._app.device, self._app.devices.labels
        )
        border.draw_hint(canvas, scene.scroll.hint)
        border.draw_standing(canvas, self._knight, scene.hunt, scene.heading)
        panels.draw_frame(canvas)

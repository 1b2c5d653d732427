"""A replay, with all that can be done to it."""

from collections.abc import Callable
from functools import partial

from game.art.drawing.canvas import MIDDLE, Canvas
from game.art.drawing.shapes import Point
from game.art.drawing.tween import ease, ease_out
from game.art.passes import cues
from game.campaign.replays.replay import Replay
from game.rules.sides import both
from game.screens.replays import words
from game.screens.replays.actions import actions
from game.screens.replays.playhead import Playhead
from game.screens.replays.programme import Programme
from game.screens.replays.scenes import Item
from game.screens.replays.showing import Showing, acted_tag
from game.screens.replays.taking import sides
from game.shell.app import App
from game.shell.inputs import Command, Input, Kind
from game.shell.oven import Errand
from game.ui import panels, transport
from game.ui.page import EVERY_DEVICE
from game.ui.scrub_bar import ScrubBar, Span
from game.ui.transport import Button, Dials
from game.ui.ways import Way

_CURTAIN = 600  # after the last scene, in which the result comes down
_HELPS, _RISES = 2200, 160
_RESULT_AT = MIDDLE + 190j
_PRESSED = {
    Command.CHOOSE: Button.PLAY,
    Command.UP: Button.FASTER,
    Command.DOWN: Button.SLOWER,
    Command.PREVIOUS: Button.PREVIOUS,
    Command.NEXT: Button.NEXT,
    Command.ERASE: Button.DICE,
    Command.REMATCH: Button.MORE,
    Command.PAUSE: Button.MORE,
    Command.BACK: Button.LEAVE,
}


class Viewer(Showing):
    """Make it in the oven.

    `take_over` is given a chapter, while this is at the top. By default a contest begins there.
    """

    def __init__(
        self,
        app: App,
        replay: Replay,
        chapter: int = 0,
        take_over: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.replay, self._take_over = replay, take_over
        self._returned: Callable[[], object] | None = None
        self.programme = programme = Programme(replay)
        self.head = Playhead(programme.starts, programme.length + _CURTAIN)
        self.head.seek(programme.start_of(chapter))
        self.dice = True
        signs = cues.signs_of(both(lambda side: replay.knights[side].look.arms))
        self.bar = ScrubBar(_spans(programme), self.head.length, signs)
        self._result = words.result(replay)
        self._pointer: Point | None = None
        self._helping, self._risen = 2 * _HELPS, 1.0
        self._dragging = False
        self._edition = object()
        self._pulled: Button | None = None  # the last of the levers
        self._warming: Errand[None] | None = None
        self._warm_at = 0.0  # the scale
        self._warmed = programme.index(self.head.place)
        self.tune(replay, programme.items[self._warmed])

    @property
    def ready(self) -> bool:
        """Until then it stands still, as the horses wait at the line for their gallop."""
        return self._warming is not None and self._warming.done

    @property
    def traced(self) -> bool:
        item, time = self._showing
        return self._standing or item.scene.is_traced(time)

    @property
    def _showing(self) -> tuple[Item, int]:
        return self.programme.at(min(self.head.place, self.programme.length))

    @property
    def _standing(self) -> bool:
        head = self.head
        return not (self._dragging or head.shuttling or (head.playing and self.ready))

    def rehearse(self, canvas: Canvas) -> None:
        self.programme.bake(canvas)
        self._draw_controls(canvas, risen=1)
        self.draw(canvas)

    def shown(self) -> None:
        if returned := self._returned:
            self._returned = None
            returned()

    def closed(self) -> None:
        self.programme.release()

    def interrupt(self) -> None:
        self._dragging = False

    def hidden(self) -> None:
        self._dragging, self._warm_at = False, 0
        self._risen = 0  # or its keys would show beside those of the page above

    def handle(self, given: Input) -> None:
        if given.scanning and given.command is Command.RIGHT:
            self._press(Button.MORE)
        elif given.point is not None and given.command not in (Command.BACK, Command.PAUSE):
            self._point(given.point, given.command)
        elif given.command in (Command.LEFT, Command.RIGHT):
            self.head.nudge(1 if given.command is Command.RIGHT else -1)
        elif given.command in _PRESSED:
            if given.command not in (Command.PREVIOUS, Command.NEXT):
                self._helping = _HELPS
            self._press(_PRESSED[given.command])

    def advance(self, elapsed: int) -> None:
        head, programme = self.head, self.programme
        self._help(elapsed)
        if self.app.turning:
            return
        if self._warm_at != self.app.canvas.scale:
            self._warm_at = self.app.canvas.scale
            self._warming = self.app.foresee(self._warm)
        if self._dragging or not self.ready:
            return
        before, start = programme.at(head.place)
        playing = head.playing and not head.shuttling
        head.advance(elapsed)
        item, time = programme.at(head.place)
        self.tune(self.replay, item)
        self.hushed = playing and time < item.scene.settles
        if playing and head.ended:
            self._helping = 2 * _HELPS
        if not self._standing:
            self.app.canvas.drop_still()
        if not playing:
            self.crowd = 0.05
        elif item is before:
            self.sound(item.scene, start, time, min(1, 1.5 / head.speed))
        else:
            self.app.wipe()
        self._warm_about(programme.index(head.place))

    def draw(self, canvas: Canvas) -> None:
        head, (item, time), dice = self.head, self._showing, self.dice
        if self._standing:
            edition = self._edition, head.place, dice
            canvas.flatten(edition, lambda page: self.draw_item(page, item, time, dice))
        else:
            self.draw_item(canvas, item, time, dice)
        if fallen := ease_out(head.place - self.programme.length, 0, _CURTAIN * 0.7):
            result = canvas.sprite(panels.heading, self._result, 22, 900)
            canvas.fade(result, _RESULT_AT - 40j * (1 - fallen), fallen)
        self._draw_controls(canvas, self._risen)

    def _draw_controls(self, canvas: Canvas, risen: float) -> None:
        head, app = self.head, self.app
        dials = Dials(head.playing, head.ended, head.speed, self.dice)
        transport.draw_state(canvas, dials)
        if risen:
            labels = app.devices.labels
            transport.draw_strip(
                canvas, app.device, labels, dials, self._pointer, ease(risen, 0, 1)
            )
        self.bar.draw(canvas, head.place, self._dragging or self.bar.covers(self._pointer))

    def _help(self, elapsed: int) -> None:
        """The strip of controls would hide the foot of a verdict, so it stays only while wanted."""
        mouse = self._pointer if self.app.device.kind is Kind.MOUSE else None
        self._helping -= elapsed * self.ready
        wanted = self._helping > 0 or (mouse and transport.on_the_strip(mouse))
        self._risen = max(0, min(1, self._risen + (elapsed if wanted else -elapsed) / _RISES))

    def _point(self, point: Point, command: Command | None) -> None:
        self._pointer = point
        if not (self._dragging or self.bar.covers(point)):
            self._helping = _HELPS
        if command is Command.RELEASE:
            self._dragging = False
        elif command is Command.CHOOSE:
            self._dragging = self.bar.covers(point)
            button = transport.button_at(point) if transport.on_the_strip(point) else Button.PLAY
            if button and not self._dragging:
                self._press(button)
        if self._dragging:
            self.head.seek(self.bar.place_at(point.real))

    def _press(self, button: Button) -> None:
        head, app = self.head, self.app
        app.sound.play("menu-back" if button is Button.LEAVE else "menu-move")
        match button:
            case Button.PLAY:
                head.toggle()
            case Button.BACKWARD | Button.FORWARD:
                head.step(1 if button is Button.FORWARD else -1)
            case Button.PREVIOUS | Button.NEXT:
                head.turn(1 if button is Button.NEXT else -1)
            case Button.SLOWER | Button.FASTER:
                head.quicken(1 if button is Button.FASTER else -1)
            case Button.DICE:
                self.dice = not self.dice
            case Button.MORE:
                item, _ = self.programme.at(head.place)
                take = partial(self._take, item.chapter)
                levers = self._levers() if app.devices.labels.one_button else []
                app.push(partial(actions, app, self, self.replay, item, self.dice, take, levers))
            case Button.LEAVE:
                app.pop()

    def _levers(self) -> list[Way]:
        """What the one button cannot do for itself."""
        dials = Dials(self.head.playing, self.head.ended, self.head.speed, self.dice)
        return [
            Way(title, art, hint, partial(self._pull, button), preferred=button is self._pulled)
            for button, title, art, hint in transport.levers(dials)
        ]

    def _pull(self, button: Button) -> None:
        self._pulled = button
        if button in (Button.BACKWARD, Button.FORWARD):
            self.head.nudge(1 if button is Button.FORWARD else -1)
        else:
            self._press(button)
        self.app.pop()

    def _take(self, chapter: int) -> None:
        """From the page of actions."""
        self.head.playing = False
        if self._take_over:
            self._returned = partial(self._take_over, chapter)
            self.app.pop()
        else:
            self.app.pop(then=partial(sides, self.app, self, self.replay, chapter))

    def _warm(self, canvas: Canvas) -> None:
        """All of it before it plays, since a seek may land anywhere."""
        app, programme = self.app, self.programme
        app.begin_scene(canvas, programme.weight)
        programme.warm_backcloth()
        for item in programme.about(self._warmed):
            item.scene.warm(canvas)
        self.bar.warm(canvas)
        transport.warm(canvas, app.devices.labels, EVERY_DEVICE)
        canvas.sprite(acted_tag)
        canvas.sprite(panels.heading, self._result, 22, 900)

    def _warm_about(self, index: int) -> None:
        """Not every verdict of a very long match can be held at once."""
        if index != self._warmed and not self.app.busy:
            self._warmed = index
            for item in self.programme.items[max(0, index - 1) : index + 2]:
                self.app.foresee(item.scene.warm)


def _spans(programme: Programme) -> tuple[Span, ...]:
    return tuple(
        Span(
            programme.starts[index],
            None if swords else chapter + 1,
            tuple(mark._replace(at=programme.place(index, mark.at)) for mark in scene.marks),
        )
        for index, (chapter, scene, _, swords) in enumerate(programme.items)
    )

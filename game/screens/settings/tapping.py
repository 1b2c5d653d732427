"""Tapping along, by eye or by ear, to find how late that sense is served."""

from collections.abc import Iterator
from statistics import median

from game.arena.intents import Act
from game.art.drawing.canvas import MIDDLE, Canvas, picture
from game.art.drawing.palette import GOLD, GULES, INK, PARCHMENT, VERT, shade
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import box, disc, polygon, segment
from game.art.drawing.tween import share
from game.art.pages.ornament import diaper, gild
from game.art.passes import cues
from game.art.text.typeset import italic, paragraph, write
from game.art.things import badges, contrivances, tokens
from game.campaign.face import Expression
from game.campaign.miniature import Figure, Light, Pose, Role, Setting
from game.rules.sides import LEFT
from game.screens.settings.page import BUTTON, Field
from game.shell.app import App
from game.shell.inputs import Command, Input
from game.storage.settings import LONGEST_DELAYS
from game.ui import cards, panels
from game.ui.extras import extra
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.prompts import Control
from game.ui.vistas import vista
from game.ui.ways import Way, buttons, row

BEAT, FIRST_BEAT = 750, 1500  # long enough that a late tap cannot be taken for an early one
TAPS, _WARMING_UP = 14, 4
_EARLIEST = -200
_UNEVEN = 45  # the median distance of a tap from the middle one
_DEAF = 700  # after the last tap, so that one more chooses nothing

_STAGE, _STAGE_AT = 1080 + 270j, MIDDLE + 262j
_SHOE, _SPEED = 330 + 536j, 0.36
_TALLY, _TALLY_AT = 700 + 52j, MIDDLE + 632j
_SCALE = 1.35  # of the ruler: units to a millisecond
_ASKED = {
    "picture": "Press strike just as each hoofprint covers the gold shoe. Trust your eyes.",
    "sound": "Press strike on each hoofbeat that you hear. It may help to shut your eyes.",
}


class Tapping(Page):
    """No tap is judged until the end, or the player would correct for what is to be measured."""

    music = ""
    crowd = 0

    def __init__(self, app: App, sense: str) -> None:
        super().__init__(app)
        self._sense = sense
        self._start()

    def _start(self) -> None:
        self.time, self._tapped_at = 0, -BEAT
        self.errors: list[int] = []

    @property
    def over(self) -> bool:
        return len(self.errors) >= TAPS

    @property
    def found(self) -> int | None:
        """None if the taps were too uneven to tell."""
        counted = self.errors[_WARMING_UP:]
        middle = median(counted)
        return round(middle) if median(abs(e - middle) for e in counted) <= _UNEVEN else None

    def controls(self) -> list[tuple[Control, str]]:
        return super().controls() if self.over else [(Control.STRIKE, "tap")]

    def compose(self) -> Iterator[Part]:
        yield vista(Setting.LISTS, Light.DAY if self._sense == "picture" else Light.NIGHT)
        heading = "Tap Along by Eye" if self._sense == "picture" else "Tap Along by Ear"
        yield Laid(MIDDLE + 66j, picture(panels.heading, heading))
        if not self.over:
            yield from self._stage()
            muted = self._sense == "sound" and not self.app.file.settings.volumes.effects
            words = "Turn up the effects first, under Sound." if muted else _ASKED[self._sense]
            yield Laid(MIDDLE + 142j, picture(_said, words))
            yield Choice(_TALLY_AT, _TALLY, picture(cards.leaf, _TALLY), self._tap)
            return
        found = self.found
        yield Laid(_STAGE_AT, picture(_ruler, tuple(self.errors[_WARMING_UP:]), found))
        yield Laid(MIDDLE + 470j, picture(_said, self._verdict(found)))
        keep = None if found is None else lambda: self._keep(found)
        ways = [
            Way("Keep it", picture(badges.spur_on), "Allow for this delay.", keep, "", bool(keep)),
            Way("Again", picture(badges.again), "Tap along once more.", self._again, "", not keep),
        ]
        yield from buttons(MIDDLE + 584j, BUTTON, ways)

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        canvas.sprite(_print)
        for lit in (True, False):
            canvas.sprite(_pip, lit)

    def interrupt(self) -> None:
        if not self.over:
            self._start()

    def advance(self, elapsed: int) -> None:
        if self.app.turning:
            return
        start, self.time = self.time, self.time + elapsed
        beaten = self.time >= FIRST_BEAT and start // BEAT != self.time // BEAT
        if beaten and self._sense == "sound" and not self.over:
            self.app.sound.play("stride")

    def handle(self, given: Input) -> None:
        if given.command is Command.BACK or (self.over and self.time - self._tapped_at >= _DEAF):
            super().handle(given)
        elif given.act is Act.STRIKE:
            self.app.devices.switch.spend()
            self._tap()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.menu and len(self.menu.choices) == 1:
            for index, at in enumerate(row(_TALLY_AT - 4j, TAPS, 46)):
                canvas.draw(at, _pip, index < len(self.errors))

    def enliven(self, canvas: Canvas) -> None:
        if self._sense == "picture" and not self.over:
            first = max(FIRST_BEAT, (self.time - 200) // BEAT * BEAT)
            for beat in range(first, first + 4 * BEAT, BEAT):
                ahead = beat - self.time
                shown = share(ahead, -420, -200) * (1 - share(ahead, 1900, 2200))
                canvas.fade(canvas.sprite(_print), _SHOE + ahead * _SPEED, shown)

    def _stage(self) -> Iterator[Laid]:
        hero = self.app.file.settings.knights[LEFT]
        if self._sense == "picture":
            yield Laid(_SHOE, picture(_track))
            yield extra(140 + 590j, Figure(Role.HERALD, Pose.BOWING, Expression.GLAD), hero, 1.4)
        else:
            yield extra(300 + 584j, Figure(Role.HERALD, Pose.PRAYING), hero, 1.5)
            yield Laid(MIDDLE + 330j, picture(_bell))
        yield extra(1060 + 584j, Figure(Role.HERO, Pose.CHARGING), hero, 1.3, -1)

    def _tap(self) -> None:
        bounced = self.time - self._tapped_at < BEAT / 3
        if self.over or bounced or self.time < FIRST_BEAT + _EARLIEST:
            return
        self._tapped_at = self.time
        self.errors.append((self.time - _EARLIEST) % BEAT + _EARLIEST)
        if self.over:
            self.refocus = True
            self.app.sound.play("scroll")
            self.app.refresh()

    def _verdict(self, found: int | None) -> str:
        longest = LONGEST_DELAYS[self._sense]
        if found is None:
            return "Those taps were too uneven to tell anything by. Try once more."
        if found <= 0:
            return "You tap on the beat or before it, so there is no delay to allow for."
        if found > longest:
            return f"You tap {found} ms late. The most that can be allowed for is {longest} ms."
        return f"The {self._sense} reaches you {found} ms late."

    def _keep(self, found: int) -> None:
        Field("delays", self._sense).change(
            self.app, max(0, min(found, LONGEST_DELAYS[self._sense]))
        )
        self.app.pop()

    def _again(self) -> None:
        self._start()
        self.app.refresh()


def _bell(pen: Pen) -> None:
    panels.glory(pen, 130)
    cards.placed(pen, picture(contrivances.bell, 3), 0, 1.8)


def _track(pen: Pen) -> None:
    """A runner laid along the list, about the gold shoe."""
    runner = box(-110, -46, 1040, 92)
    with pen.inside(runner, shade(VERT, 0.5), 1.2):
        diaper(pen, runner, GOLD, 0.2)
        gild(pen, [box(-110, y, 1040, 4) for y in (-42, 38)], 0.5)
    gild(pen, polygon((-44j, -70j - 16, -70j + 16)))
    with pen.at(scale=2):
        cues.spur_shoe(pen, GULES, None)


def _print(pen: Pen) -> None:
    with pen.at(scale=2):
        cues.hoofprint(pen)


def _pip(pen: Pen, lit: bool) -> None:
    if lit:
        tokens.horseshoe(pen, GOLD)
    else:
        pen.flat(disc(0, 6), PARCHMENT, 0.8)


def _said(pen: Pen, words: str) -> None:
    cards.leaf(pen, 900 + 70j)
    paragraph(pen, 7j, italic(words, 22, INK), 860)


def _ruler(pen: Pen, errors: tuple[int, ...], found: int | None) -> None:
    """Each tap is a hoofprint, as far from the beat as it fell."""
    cards.leaf(pen, _STAGE)
    with pen.at(-175 * _SCALE):
        pen.line(segment(_EARLIEST * _SCALE + 86j, (BEAT + _EARLIEST) * _SCALE + 86j), 2)
        for mark in range(-100, 600, 100):
            pen.line(segment(mark * _SCALE + (78j if mark else -116j), mark * _SCALE + 94j), 1.6)
            words = f"{abs(mark)} {'late' if mark > 0 else 'early'}" if mark else "the beat"
            write(pen, mark * _SCALE + 116j, italic(words, 17, INK), align=0.5)
        if found is not None:
            pen.fill(box(found * _SCALE - 16, -116, 32, 202), GOLD, 0.45)
            pen.part(polygon((84j, 62j - 12, 62j + 12)).moved(found * _SCALE), GULES, 0.9)
        for index, error in enumerate(errors):
            with pen.at(complex(error * _SCALE, 16 * index - 100), scale=0.8):
                cues.hoofprint(pen)

"""The bonus dice of huntsman and hounds, and the choice of which throw to keep."""

from collections.abc import Callable
from functools import partial

from game.art.drawing.canvas import Canvas, picture
from game.art.drawing.palette import GREEN_INK, INK, ROSE, RUBRIC
from game.art.drawing.pen import Pen
from game.art.drawing.shapes import Point, segment
from game.art.text.lettering import letter
from game.art.text.typeset import Run, bold, italic, write
from game.campaign.hunt.counsel import ranked
from game.campaign.hunt.steps import Swapping, Tracking
from game.rules.road import hunt as rules
from game.rules.road import saves
from game.rules.road.hunt import Attempt
from game.rules.road.saves import Cast, Save, Throw
from game.screens.hunt.scrolls import HEIGHT, TOP, Asking
from game.screens.hunt.tidings import finds
from game.shell.app import App
from game.ui import cards
from game.ui.dice import BONUS, LARGEST, TUMBLE, Die, draw_die, throw_dice, throw_picture
from game.ui.menu import Choice
from game.ui.modifiers import modifier_runs
from game.ui.ways import row

_CARD = 204 + 122j
_OWN, _FIRST_BONUS, _EACH_BONUS, _DICE_LINE = -500, -378, 96, 72j
_RULE = -214
_READ = 650  # how long dice that offer no choice are left lying


class Swap(Asking):
    def __init__(self, app: App, step: Swapping, keep: Callable[[Throw], object]) -> None:
        self._cast = cast = step.attempt.cast
        better = _worth_weighing(step)
        throws = [cast.throw, *better[::-1]]
        first = step.ridden == Tracking(None)
        choices = [
            Choice(
                at,
                _CARD,
                picture(_card, cast, throw, _prospect(step.attempt, throw, first)),
                partial(keep, throw),
                "A bonus die may replace either of yours. Doubles add, and roll again.",
                throw == ranked(step)[0],
            )
            for at, throw in zip(
                row(TOP + 190 + 0.5j * HEIGHT, len(throws), 250), throws, strict=True
            )
        ]
        super().__init__(app, picture(_labels, step.attempt, first), choices)
        self.opens_at = 2 * TUMBLE
        self._no_choice = None if better else partial(keep, cast.throw)

    def advance(self, elapsed: int) -> None:
        if any(self.age <= at < self.age + elapsed for at in (0, TUMBLE)):
            self.app.sound.play("dice")
        super().advance(elapsed)
        if self._no_choice and self.age >= self.opens_at + _READ:
            self._no_choice()

    def write(self, canvas: Canvas, at: Point) -> None:
        super().write(canvas, at)
        age, line = self.written if canvas.surface else self.opens_at, at + _DICE_LINE
        for place, face in enumerate(self._cast.throw):
            draw_die(canvas, line + _OWN + 44 * place - 22, Die(face), LARGEST, age, place)
        for place, die in enumerate(self._cast.bonus):
            spot = line + _FIRST_BONUS + _EACH_BONUS * place
            draw_die(canvas, spot, Die(die.face, BONUS), LARGEST, age - TUMBLE, place)


def _worth_weighing(step: Swapping) -> list[Throw]:
    """Of the swaps that are in any way better, the best plain throw and the best doubles."""
    tried, fell = step.attempt, step.attempt.cast.throw
    now = saves.odds(fell, tried.modifiers, tried.level)
    higher_helps = not now or step.ridden == Tracking(None)
    best: dict[bool, Throw] = {}
    for throw in ranked(step):
        surer = saves.odds(throw, tried.modifiers, tried.level) > now
        if surer or (higher_helps and saves.prospect(throw) > saves.prospect(fell)):
            best.setdefault(saves.doubles(throw), throw)
    return list(best.values())


def _prospect(attempt: Attempt, throw: Throw, rolling_first: bool) -> Run:
    so_far = Save(attempt.cast, (throw,), attempt.modifiers, attempt.level)
    odds = saves.odds(throw, attempt.modifiers, attempt.level)
    if so_far.made:
        if not rolling_first:
            return bold(f"{so_far.total}: succeeds", 17, GREEN_INK)
        return bold(
            "Finds game, rolls on" if saves.doubles(throw) else finds(so_far), 17, GREEN_INK
        )
    if odds == 1:
        return bold("Rolls on: cannot fail", 17, GREEN_INK)
    if odds:
        return bold(f"Rolls on: {min(99, max(1, round(100 * odds)))}% chance", 17, INK)
    fate = "lost" if rules.lost(so_far) else "fails"
    return bold(f"{'Fumble' if so_far.fumbled else so_far.total}: {fate}", 17, RUBRIC)


def _card(pen: Pen, cast: Cast, throw: Throw, prospect: Run) -> None:
    cards.leaf(pen, _CARD)
    taken = cast.swapped_in(throw)
    title = "Swap both" if len(taken) == 2 else f"Swap for the {taken[0].face}" if taken else "Keep"
    letter(pen, -38j, title, 12, within=_CARD.real - 20)
    with pen.at(0.5j):
        throw_picture(pen, throw_dice(cast, throw))
    write(pen, 50j, prospect, align=0.5, within=_CARD.real - 16)


def _labels(pen: Pen, attempt: Attempt, rolling_first: bool) -> None:
    middle = (_RULE - 570) / 2
    letter(pen, middle + 34j, "The dice are cast", 15)
    write(pen, _OWN + 112j, italic("yours", 16), align=0.5)
    for place, die in enumerate(attempt.cast.bonus):
        at = _FIRST_BONUS + _EACH_BONUS * place + 112j
        write(pen, at, italic(die.name, 16, GREEN_INK), align=0.5)
    needs = (
        () if rolling_first else (italic("needing  ", 16), bold(str(saves.target(attempt.level))))
    )
    write(pen, middle + 136j, *modifier_runs(attempt.modifiers), *needs, align=0.5, within=350)
    pen.line(segment(_RULE + 18j, _RULE + (HEIGHT - 16) * 1j), 1, ROSE)

"""The parley: between two blows, a player settles how to fight on, or whether to."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.arena.swordplay.swordplay import Resolve, Swordplay, Word
from game.art.arms import heraldry
from game.art.drawing.canvas import picture
from game.art.drawing.palette import ARGENT
from game.art.drawing.pen import Pen
from game.art.outfits.suit import Suit
from game.art.swordplay.sword import crossed_swords, raised_sword, sword
from game.art.text.lettering import letter
from game.art.things import symbols
from game.campaign.arms import Arms
from game.rules.melee.fight import Code, Fight
from game.rules.road.saves import prior_odds, target
from game.rules.road.traits import Score, best
from game.rules.sides import Side
from game.shell.app import App
from game.shell.inputs import Input
from game.shell.screen import Screen
from game.ui.question import Question
from game.ui.ways import Way

QUIET = 400  # with no press, before it listens: nobody yields by hammering the buttons

_DEFENSIVE = {
    Code.D20: "−4 on your cuts and +2 to your armour class, from your next turn.",
    Code.ROAD: "Decline to go all-out: no saving rolls, and only the totals’ difference hurts.",
}


class Parley(Question):
    """It listens only to input that `heeds` allows."""

    leaving = "fight on"

    def __init__(
        self,
        app: App,
        beneath: Screen,
        heading: str,
        swordplay: Swordplay,
        side: Side,
        arms: Arms,
        heeds: Callable[[Input], bool],
    ) -> None:
        def settle(resolve: Resolve) -> None:
            swordplay.resolves[side] = resolve
            app.pop()

        ways = _ways(swordplay.record.fight, side, arms, swordplay.resolves[side], settle)
        super().__init__(app, beneath, heading, list(ways))
        self._heeds, self._quiet = heeds, 0

    def advance(self, elapsed: int) -> None:
        self._quiet += elapsed

    def handle(self, given: Input) -> None:
        if not self._heeds(given):
            return
        if given.command and self._quiet < QUIET:
            self._quiet = 0
        else:
            super().handle(given)


def _ways(
    fight: Fight, side: Side, arms: Arms, now: Resolve, settle: Callable[[Resolve], None]
) -> Iterator[Way]:
    manner = now.manner
    hint = "Go on as you were."
    yield Way("Fight on", picture(crossed_swords), hint, partial(settle, now))
    if fight.may_pull:
        other = partial(settle, now._replace(manner=replace(manner, pulled=not manner.pulled)))
        if manner.pulled:
            hint = "Cut in earnest: no penalty, and lethal wounds."
            yield Way("Use the edge", picture(raised_sword, False), hint, other)
        else:
            hint = "Strike with the flat: −4 on your cuts, and wounds that cannot kill."
            yield Way("Pull blows", picture(raised_sword, True), hint, other)
    if fight.may_be_defensive:
        changed = replace(manner, defensive=not manner.defensive)
        other = partial(settle, now._replace(manner=changed))
        if manner.defensive:
            yield Way(
                "Press hard", picture(raised_sword, False), "Stop fighting defensively.", other
            )
        else:
            yield Way("Defend", picture(_guard, arms), _DEFENSIVE[fight.code], other)
    if not fight.terms.may_yield:
        return
    level, score = (
        fight.call_level(side),
        best(fight.sheets[side], Score.PERSUASION, Score.CHARISMA),
    )
    odds = prior_odds((score, *fight.opinions[side]), level)
    roll = f"a {score.name} roll, needing {target(level)}"
    hint = f"Spend your next turn on {roll}: {odds:.0%} to daunt your foe."
    yield Way("Call to yield", picture(_call), hint, partial(settle, Resolve(manner, Word.CALL)))
    hint = "Give up the fight, and keep your life."
    yield Way(
        "Yield", picture(symbols.white_flag), hint, partial(settle, Resolve(manner, Word.YIELD))
    )


def _guard(pen: Pen, arms: Arms) -> None:
    with pen.at(-30 + 36j, -62, 0.9):
        sword(pen, Suit(), False)
    with pen.at(14 + 6j, scale=0.8):
        heraldry.shield(pen, arms)


def _call(pen: Pen) -> None:
    letter(pen, -12j, "Yield!", 22, edge=ARGENT)
    with pen.at(-44 + 26j):
        sword(pen, Suit(), False)

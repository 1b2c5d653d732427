"""What a computer rider or a squire will do in any contest, taken a step at a time."""

from collections.abc import Iterator

from game.arena.intents import Intent
from game.rules.sides import Side

Step = Intent | int  # to be carried out at its time, or a time to be woken at
Script = Iterator[Step]


def due_at(step: Step) -> int:
    return step.at if isinstance(step, Intent) else step


class Scripts:
    """At most one for each side, each waiting at its next step."""

    def __init__(self) -> None:
        self._scripts: dict[Side, Script] = {}
        self._pending: dict[Side, Step] = {}

    def follow(self, side: Side, script: Script) -> None:
        self._scripts[side] = script
        self._cue(side)

    def due_by(self, time: float) -> Iterator[tuple[Side, Step]]:
        """The soonest first. A script goes on only once its step is taken, to see the upshot."""
        while self._pending:
            side, step = min(self._pending.items(), key=lambda each: due_at(each[1]))
            if due_at(step) > time:
                return
            yield side, step
            self._cue(side)

    def _cue(self, side: Side) -> None:
        if (step := next(self._scripts[side], None)) is None:
            self._pending.pop(side, None)
        else:
            self._pending[side] = step

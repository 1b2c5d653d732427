"""Riding again: a career as it once stood, with its book up to there."""

from msgspec.structs import replace

from game.campaign.career.contests import mannerly
from game.campaign.career.steps import Fighting, Jousting
from game.campaign.chronicle.chronicler import begun
from game.campaign.chronicle.notes import Checkpoint, Chronicle, Encounter, Slot, Snapshot
from game.campaign.combats import constable
from game.campaign.combats import steps as combat
from game.campaign.combats.state import Combat
from game.campaign.tournament import marshal
from game.campaign.tournament import steps as lists
from game.campaign.tournament.state import Tournament
from game.rules.match import Match


def resumed(whole: Snapshot, checkpoint: Checkpoint) -> Snapshot:
    chronicle = whole.chronicle
    return Snapshot(
        replace(checkpoint.career, pages=whole.career.pages[: checkpoint.pages]),
        Chronicle(
            chronicle.eves[: checkpoint.eves],
            chronicle.encounters[: checkpoint.encounters],
            chronicle.draws[: checkpoint.draws],
            checkpoint.ongoing,
            checkpoint.career.month,
        ),
    )


def taken_over(start: Snapshot, encounter: Encounter, match: Match | None) -> Snapshot:
    """From the encounter's checkpoint, with `match` standing as it did before some pass.

    Raises ValueError if the contest no longer comes to that match, as after a change of rules.
    """
    career, step = start.career, start.career.step
    if isinstance(step, Jousting) and match:
        t = _at_the_tilt(step.contest, encounter.slot)
        if not (t.match and t.match.sheets == match.sheets):
            raise ValueError("other knights would meet there now")
        step = replace(step, contest=replace(t, match=match))
    elif isinstance(step, Fighting):
        step = replace(step, contest=_in_the_field(step.contest, match))
    else:
        raise ValueError("its checkpoint is of another contest")
    ongoing = start.chronicle.ongoing
    # The matches on the way to this one can be ridden again from the same place.
    slots = begun(step)
    assert encounter.checkpoint
    known = dict(ongoing.checkpoints)
    fresh = tuple((slot, encounter.checkpoint) for slot in slots if slot not in known)
    return Snapshot(
        replace(career, steps=(step, *career.steps[1:])),
        replace(start.chronicle, ongoing=replace(ongoing, checkpoints=ongoing.checkpoints + fresh)),
    )


def _at_the_tilt(t: Tournament, slot: Slot) -> Tournament:
    """A match that was left to the dice has no checkpoint of its own, so the dice go up to it."""
    while not (t.step == lists.Joust() and (t.turn, t.number) == slot):
        if not slot or t.turn > slot[0] or t.step == lists.Over():
            raise ValueError("that match would not be ridden now")
        command = mannerly(t)
        if t.step == lists.Interval() and t.turn == slot[0]:
            command = lists.Begin(slot[1])
        t, _ = marshal.obey(t, lists.Throw() if command == lists.Skip() else command)
    return t


def _in_the_field(c: Combat, match: Match | None) -> Combat:
    """With a match that is over, it goes on to the swords."""
    while c.step not in (combat.Passes(), combat.Swords()):
        c = constable.obey(c, combat.Throw())
    return constable.obey(c, combat.Record(match)) if match else c

"""The d20 rolls of a pass, as rows for the verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.drawing.palette import GREEN_INK, RUBRIC
from game.art.text.typeset import Run, bold, italic
from game.rules.blows import Blow
from game.rules.d20 import RIDE_DC
from game.rules.formats import Dodging, Format
from game.rules.heaven import seen
from game.rules.match import Match
from game.rules.reputation import FOUL
from game.rules.rolls import Check, Modifier, Modifiers
from game.rules.seats import Landing, Seat
from game.rules.sides import Side, foe
from game.rules.sky import DAMAGE_A_POINT, FALL_FEET, SKY_RIDE_DC
from game.ui import herald
from game.ui.modifiers import modifier_runs


class Shown(NamedTuple):
    """A roll of which not everything may be told, or that has no total."""

    natural: int | None  # None under a veil
    modifiers: Modifiers
    total: int | None
    target: int | None


class Row(NamedTuple):
    """With no `deed` it is only a note on the row above."""

    side: Side  # who rolled
    deed: str = ""
    roll: Check | Shown | None = None
    against: str = ""
    result: Run = italic("")
    note: tuple[Run, ...] = ()


def rows_of(match: Match, side: Side) -> Iterator[Row]:
    """Of this side's blow in the last pass, and all that came of it."""
    ridden, struck = match.passes[-1], foe(side)
    blow, words = ridden.blows[side], herald.result_of(ridden.blows[side])
    result = bold(words, 16, RUBRIC) if blow.injured or blow.broke else italic(words, 16)
    attack = _shown(blow.attack, match.veiled(side)) if blow.attack else None
    yield Row(side, " strikes", attack, _mark(blow, match.format), result)
    if note := tuple(_counted(blow, match.format.dodging, match.veiled(side))):
        yield Row(side, note=note)
    if blow.second_roll is not None:
        harm = bold(f"Splinters: {blow.splinters} lethal", 16, RUBRIC)
        again = Shown(blow.second_roll, (), None, None)
        why = (italic("A second 1 would drive splinters into the foe", 16),) * (not blow.splinters)
        yield Row(
            side, " rolls again", again, "", harm if blow.splinters else italic("No harm", 16), why
        )
    if seat := ridden.seats[struck]:
        yield from _seat(struck, seat, blow, match.veiled(struck), match.format.sky)


def _seat(side: Side, seat: Seat, blow: Blow, veiled: bool, sky: bool) -> Iterator[Row]:
    assert seat.ride
    kept = (
        bold("Unseated" if sky else "Unhorsed", 16, RUBRIC)
        if seat.unhorsed
        else bold("Stays up", 16, GREEN_INK)
    )
    yield Row(
        side,
        "’s Ride",
        _shown(seat.ride, veiled),
        "sky DC" if sky else "DC",
        kept,
        _difficulty(blow, sky),
    )
    if seat.landing is Landing.FLOATING:
        why = f"A feather-fall charm takes all the harm from {FALL_FEET} feet"
        yield Row(side, " floats", None, why, bold("Lands unhurt", 16, GREEN_INK))
        return
    words = herald.landing_of(seat)
    landing = bold(words, 16, RUBRIC) if seat.stun else italic(words, 16)
    if seat.tumble:
        # Its DC is set by the margin of the Ride check, and so would tell what that came to.
        tumble = seat.tumble
        shown = Shown(tumble.natural, tumble.modifiers, tumble.total, None) if veiled else tumble
        yield Row(side, "’s Tumble", shown, "DC", landing)
    if seat.fall_dice:
        thrown = " + ".join(map(str, seat.fall_dice))
        harm = bold(f"{seat.fall_damage} lethal, for the healers", 16, RUBRIC)
        yield Row(
            side, " falls", None, f"{FALL_FEET} feet, {len(seat.fall_dice)}d6:  {thrown}", harm
        )
    if seat.vault:
        result = italic("Cannot land standing", 16) if seat.soft_fall else landing
        yield Row(side, " vaults", seat.vault, "DC", result)
    if seat.soft_fall:
        yield Row(side, " falls", seat.soft_fall, "DC", landing)
    elif seat.unhorsed and not (seat.tumble or seat.vault):
        yield Row(side, " falls", None, "Too badly hurt to break the fall", landing)


def _shown(check: Check, veiled: bool) -> Check | Shown:
    return Shown(None, seen(check.modifiers), None, check.target) if veiled else check


def _difficulty(blow: Blow, sky: bool) -> tuple[Run, ...]:
    """Only where the DC is not 5 and the damage, and never for a replay whose rules were others."""
    if sky:
        adds_up = blow.ride_dc == SKY_RIDE_DC + (blow.damage or 0) // DAMAGE_A_POINT
        return (italic(f"{SKY_RIDE_DC} + {blow.damage} ÷ {DAMAGE_A_POINT}", 16),) if adds_up else ()
    over = (blow.ride_dc or 0) - RIDE_DC - (blow.damage or 0)
    if over > 0 and blow.attack and over == blow.attack.margin:
        return (italic(f"DC {RIDE_DC} + {blow.damage} damage + {over} over AC", 16),)
    return ()


def _counted(blow: Blow, dodging: Dodging, veiled: bool) -> Iterator[Run]:
    """What a glance, favors, borrowed kit, a dodge or an open field did to the row above."""
    if blow.attack and blow.contact and not blow.injured and blow.touch_ac is not None:
        # Or a total that fell short would seem to have scored.
        needed = f"It takes only {blow.touch_ac} to touch, but {blow.attack.target} to wound."
        yield italic(f"{needed}  ", 16)
    elif blow.attack and not veiled and blow.attack.natural == 20 and blow.attack.margin < 0:
        yield italic("A natural 20 always hits.  ", 16)
    touch = [each for each in blow.touch_modifiers if each not in blow.ac_modifiers]
    for label, modifiers in (
        (f"Touch AC {blow.touch_ac} counts", touch),
        ("AC and touch AC count", [m for m in blow.ac_modifiers if m in blow.touch_modifiers]),
        ("The AC counts", [m for m in blow.ac_modifiers if m not in blow.touch_modifiers]),
        ("The damage counts", [each for each in blow.damage_modifiers if each.value]),
    ):
        if modifiers:
            yield italic(f"{label} ", 16)
            yield from modifier_runs(modifiers)
    if blow.strike.dodged and dodging is Dodging.FOUL:
        yield italic("The foe’s dodge is a foul: ", 16)
        yield from modifier_runs([Modifier("honor", FOUL)])


def _mark(blow: Blow, format: Format) -> str:
    if blow.attack is None:
        return f"The point is on the {format.mount}" if blow.foul else "The point is in the air"
    return "shield" if blow.strike.covered else str(blow.target)

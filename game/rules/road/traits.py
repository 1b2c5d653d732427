"""Traits, and the two that are rolled for their own sake: Pure and Persuasion."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Dice
from game.rules.road.saves import Save, save
from game.rules.rolls import Modifier, Modifiers
from game.rules.sheet import Sheet


class Score(StrEnum):
    """What a saving roll may be made on. In lower case, each names a figure of the sheet."""

    STRENGTH = "Strength"
    DEXTERITY = "Dexterity"
    CHARISMA = "Charisma"
    LUCK = "Luck"
    JOUSTING = "Jousting"
    PURE = "Pure"
    PERSUASION = "Persuasion"
    TACTICS = "Tactics"

    def of(self, sheet: Sheet) -> int:
        return int(getattr(sheet, self.lower()))


TRAITS = {
    Score.JOUSTING: Score.STRENGTH,
    Score.PURE: Score.CHARISMA,
    Score.PERSUASION: Score.CHARISMA,
    Score.TACTICS: Score.CHARISMA,
}


def best(sheet: Sheet, *scores: Score) -> Modifier:
    """The highest of the scores that a roll allows."""
    chosen = max(scores, key=lambda score: score.of(sheet))
    return Modifier(chosen.value, chosen.of(sheet))


def with_trait(sheet: Sheet, trait: Score, dice: Dice) -> Sheet:
    """A trait is rolled once: a knight who has it already keeps it as it is."""
    score = trait.of(sheet) or TRAITS[trait].of(sheet) + dice.roll(6, trait)
    return replace(sheet, **{trait.lower(): score})


class Prayer(Struct, frozen=True):
    """Made, it is one more combat die for the whole fight: see `Fighter.blessed`."""

    save: Save
    sheet: Sheet  # afterwards


def may_pray(sheet: Sheet, otherworldly: bool) -> bool:
    return otherworldly and bool(sheet.pure) and not sheet.unshriven


def pray(sheet: Sheet, otherworldly: bool, dice: Dice, hands: Modifiers = ()) -> Prayer | None:
    """None if this knight may not try against this foe."""
    if not may_pray(sheet, otherworldly):
        return None
    roll = save((best(sheet, Score.PURE), *hands), dice)
    return Prayer(roll, replace(sheet, unshriven=not roll.made))


def shriven(sheet: Sheet) -> Sheet:
    return replace(sheet, unshriven=False)


def married(sheet: Sheet) -> Sheet:
    return replace(sheet, pure=0, unshriven=False)


def may_wear_white(sheet: Sheet) -> bool:
    return bool(sheet.pure)


def persuade(sheet: Sheet, dice: Dice, level: int = 1, hands: Modifiers = ()) -> Save:
    """For any talk but a bribe: haggling over a ransom, asking a favor, calling for a yield."""
    return save((best(sheet, Score.PERSUASION, Score.CHARISMA), *hands), dice, level)

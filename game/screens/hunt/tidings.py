"""A hunt's records, put into rows and words."""

from typing import NamedTuple

from game.art.beasts.dogs import HOUNDS
from game.art.beasts.kinds import BUILDS
from game.art.drawing.canvas import picture
from game.art.drawing.palette import GLOW, LEATHER, RUBRIC
from game.art.hunt import emblems
from game.art.text.typeset import bold
from game.campaign.hunt import day
from game.campaign.hunt.state import Hunt
from game.campaign.hunt.steps import (
    Chasing,
    Fought,
    Harboured,
    Lost,
    Met,
    Record,
    Rolled,
    Tracking,
    Worried,
)
from game.campaign.knight import Knight
from game.rules.road import hunt as rules
from game.rules.road import saves
from game.rules.road.hunt import QUARRY, Beast
from game.rules.road.saves import Save
from game.rules.sides import LEFT, RIGHT
from game.ui.hud import small_shield
from game.ui.saving_rolls import Roller, Row, round_rows, save_row, total_row

_PACK = Roller("The pack", picture(emblems.head, HOUNDS[0], 14, GLOW))
_ABILITY = "Your ability (the rulebook’s “adds”) is a bonus for Strength, Dexterity and Luck."
_DIFFICULTY = (
    f"A roll of difficulty 1 (the rulebook’s “level 1”) needs {saves.FIRST_LEVEL}, "
    f"and each step up needs {saves.EACH_LEVEL} more."
)
_FINDS = ("common", "scarce", "rare", "any")  # by rarity


class Tidings(NamedTuple):
    rows: list[Row]
    headline: str
    good: bool
    tip: str = ""


def tidings(record: Record, knight: Knight, after: Hunt) -> Tidings:
    hunter = Roller(knight.called, picture(small_shield, knight.look.arms, 0.24))
    match record:
        case Rolled():
            return _rolled(record, hunter, after)
        case Worried():
            return _worried(record, after)
        case Fought():
            return _fought(record, hunter, after)
    assert record.save
    return Tidings([save_row(hunter, " tries", record.save)], "", record.save.made)


def finds(search: Save) -> str:
    """The rarest game that a search has turned up, when no beast was named."""
    return f"Finds {_FINDS[min(search.level_made, len(_FINDS)) - 1]} game"


def gains(met: Met) -> str:
    """What an encounter came to, in figures."""
    came = day.upshot(met)
    assert came
    figures = (
        (came.gold, f"{came.gold} gp"),
        (came.minutes > 0, f"{came.minutes} minutes won back"),
        (came.minutes < 0, f"{-came.minutes} minutes spent"),
        (came.hurt, f"{came.hurt} Constitution lost"),
        (came.word, f"+{came.word} on your next search"),
        (came.mends, "all hurts mended"),
        (came.shrives, "shriven"),
    )
    return " · ".join(words for holds, words in figures if holds)


def _quarry(beast: Beast) -> Roller:
    return Roller(f"The {beast}", picture(emblems.head, BUILDS[beast], 14, GLOW), LEATHER)


def _rolled(record: Rolled, hunter: Roller, after: Hunt) -> Tidings:
    roll, good = record.save, record.save.made
    match record.ridden:
        case Tracking(None):
            good = isinstance(after.step, Harboured)
            row = save_row(hunter, " searches", roll, finds(roll), "Finds nothing")
            headline = "There is game in this covert" if good else "The covert is empty"
        case Tracking(beast):
            row = save_row(hunter, " searches", roll, "Found", "Not found")
            headline = f"The {beast} breaks cover" if good else f"No {beast} lies here"
        case Chasing(beast):
            row = save_row(hunter, " gives chase", roll, "Caught up", "Outrun")
            headline = f"The {beast} is brought to bay" if good else f"The {beast} outruns you"
    if isinstance(after.step, Lost):
        why = "A fumble" if roll.fumbled else f"Falling {rules.ASTRAY} short"
        return Tidings([row], "You are lost in the forest", False, f"{why} loses you, and an hour.")
    short = f"You were {roll.target - roll.total} short. Perfect hands are worth +6."
    return Tidings([row], headline, good, _DIFFICULTY if roll.made else short)


def _taken(beast: Beast) -> str:
    return f"The {beast} {'kneels to you' if QUARRY[beast].otherworldly else 'is taken'}"


def _worried(record: Worried, after: Hunt) -> Tidings:
    worry, beast = record.worry, record.beast
    lost = [
        h.name
        for h, was in zip(after.party.hounds, record.before, strict=True)
        if was and not h.rating
    ]
    toll = f"{len(lost)} hound{'s' * (len(lost) > 1)} lost" if lost else "The pack is hurt"
    rows = [
        total_row(_PACK, "", worry.hounds, bold(f"Its rating falls to {worry.rating}", 16, RUBRIC)),
        total_row(_quarry(beast), "", worry.quarry, bold(toll, 16, RUBRIC)),
    ]
    mourned = f"You have lost {', '.join(lost)}." if lost else ""
    headline = f"The {beast} fights on" if worry.rating else _taken(beast)
    return Tidings(rows, headline, not worry.rating, mourned)


def _fought(record: Fought, hunter: Roller, after: Hunt) -> Tidings:
    fought, beast = record.round, record.beast
    rows = list(round_rows(fought, (hunter, _quarry(beast))))
    if record.prayer:
        rows.insert(0, save_row(hunter, " prays", record.prayer, "One more die", "Must be shriven"))
    headline = f"The {beast} fights on"
    if fought.fighters[RIGHT].down:
        headline = _taken(beast)
    elif not after.party.life:
        headline = f"The {beast} lays {hunter.name} low"
    tip = "A failed roll takes the beast’s whole total." if fought.failed(LEFT) else _ABILITY
    return Tidings(rows, headline, fought.fighters[RIGHT].down, tip)

"""A skirmish's rounds, fought out as a fight."""

from msgspec.structs import replace

from game.rules.melee.fight import Code, Fight, Terms
from game.rules.melee.health import Wounds
from game.rules.road.fighters import NO_EFFORT, wounds_of
from game.rules.road.skirmish import Skirmish, advantage
from game.rules.sheet import SHEETS
from game.rules.sides import Side, both

_STAND_IN = SHEETS["squire"]  # for the initiative of a foe who has only a monster rating


def fight_of(skirmish: Skirmish, all_out: bool = False) -> Fight:
    """For a skirmish whose first round is yet to come."""
    fighters = skirmish.fighters

    def wounds(side: Side) -> Wounds:
        sheet = fighters[side].sheet
        return Wounds(wounds_of(sheet, fighters[side].life) if sheet else 0)

    return Fight(
        sheets=both(lambda side: fighters[side].sheet or _STAND_IN),
        dice=skirmish.dice,
        code=Code.ROAD,
        terms=Terms(rounds=skirmish.length, all_out=all_out),
        wounds=both(wounds),
        fighters=fighters,
        opening=(advantage(skirmish.plan), NO_EFFORT),
    )


def after_fight(skirmish: Skirmish, fight: Fight) -> Skirmish:
    """Ready to roll for the day. A yield cuts it short."""
    return replace(skirmish, fighters=both(fight.fighter), rounds=fight.rounds, length=fight.round)

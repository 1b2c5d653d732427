"""Whom a knight meets in the lists: rivals with names and habits, and the rest of the field."""

from typing import Annotated

from msgspec import Meta, Struct

from game.arena.computer import Computer
from game.arena.skill import HANDS
from game.arena.tactics import Habit, Share
from game.campaign.arms import Crest, random_arms
from game.campaign.face import random_face
from game.campaign.knight import Coat, Knight, Look
from game.campaign.names import random_name
from game.rules.dice import Dice
from game.rules.sheet import SHEETS

Sentence = Annotated[str, Meta(min_length=1, max_length=90)]
Line = Annotated[str, Meta(min_length=1, max_length=120)]


class Speech(Struct, frozen=True, forbid_unknown_fields=True):
    """The rival's own victory and defeat. Courtesy is what the rival is shown after a fall."""

    greeting: Line
    victory: Line
    defeat: Line
    courtesy: Line
    withheld: Line


class Rival(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    knight: Knight
    skill: str
    sheet: str
    reputation: int
    habit: Habit | None = None
    bribes: Share  # how readily the rival tries a judge
    mercy: Share  # how readily the rival lets the fallen off
    ways: Sentence
    tell: Sentence
    weakness: Sentence
    speech: Speech

    def __post_init__(self) -> None:
        for what, name, known in (("skill", self.skill, HANDS), ("sheet", self.sheet, SHEETS)):
            if name not in known:
                raise ValueError(f'{what} is "{name}": make it one of {", ".join(known)}')

    def rider(self) -> Computer:
        return rider_of(self.skill, self.habit)


def rider_of(skill: str, habit: Habit | None) -> Computer:
    return Computer(HANDS[skill], habit.usual, habit.tell) if habit else Computer.standard(skill)


# By skill: the sheets that such a knight may own, the most renown, and the ways and weakness.
_STANDING = {
    "novice": (
        ("squire", "squire", "knight"),
        2,
        "Keeps a low shield as a rule, and seldom dares the helm.",
        "Is slow to see a feint, and often strikes too soon or too late.",
    ),
    "average": (
        ("squire", "knight", "knight", "champion"),
        6,
        "Watches your shield, and often goes for an open helm.",
        "Rides most passes with the helm unguarded.",
    ),
    "expert": (
        ("knight", "knight", "champion"),
        12,
        "Keeps a high shield as a rule, and goes for any open helm.",
        "Rides most passes with the body unguarded.",
    ),
}
_SKILLS = ("novice", "novice", "average", "average", "average", "expert")
_GREETINGS = ("A fair course to us both.", "Well met. Shall we ride?", "I am ready when you are.")
_VICTORIES = ("The day is mine. Well ridden.", "A good match, and I thank you for it.")
_DEFEATS = ("Fairly won.", "You were the better lance today.", "Well struck. Another day.")
_THANKS = ("That is handsome of you.", "My thanks. I shall speak well of you.")
_GRUDGES = ("It is your right, I suppose.", "That was not courteous, and it will be known.")


def generate_rival(dice: Dice) -> Rival:
    """A knight to fill a field, who rides in the standard way."""
    dame = dice.chance("dame") < 0.4
    skill = dice.pick(_SKILLS, "skill")
    sheets, renown, ways, weakness = _STANDING[skill]
    look = Look(
        random_arms(dice.within("arms")),
        dice.pick(list(Crest), "crest"),
        dice.pick(list(Coat), "coat"),
    )
    return Rival(
        knight=Knight(random_name(dice, dame), look, random_face(dice.within("face"), dame)),
        skill=skill,
        sheet=dice.pick(sheets, "sheet"),
        reputation=dice.roll(renown + 1, "reputation") - 1,
        bribes=round(0.3 * dice.chance("bribes") ** 3, 2),
        mercy=round(0.4 + 0.6 * dice.chance("mercy"), 2),
        ways=ways,
        tell="None that anyone has noticed.",
        weakness=weakness,
        speech=Speech(
            dice.pick(_GREETINGS, "greeting"),
            dice.pick(_VICTORIES, "victory"),
            dice.pick(_DEFEATS, "defeat"),
            dice.pick(_THANKS, "courtesy"),
            dice.pick(_GRUDGES, "withheld"),
        ),
    )

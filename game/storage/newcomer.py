"""A knight as a player writes one. Whatever is left out is thrown for, the same way each time."""

from itertools import count
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.arena.tactics import Share
from game.campaign.face import Face
from game.campaign.knight import LONGEST_NAME, Knight, Look, Nature
from game.campaign.rivals import Line, Rival, Sentence, generate_rival
from game.rules.dice import Dice


class _Speech(Struct, frozen=True):
    greeting: Line | None = None
    victory: Line | None = None
    defeat: Line | None = None
    courtesy: Line | None = None
    withheld: Line | None = None


class Newcomer(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    skill: Literal["novice", "average", "expert"] = "average"
    repute: Sentence | None = None
    look: Look | None = None
    face: Face | None = None
    sheet: Literal["squire", "knight", "champion"] | None = None
    mercy: Share | None = None
    bribes: Share | None = None
    speech: _Speech = _Speech()

    def __post_init__(self) -> None:
        if self.look and self.look.nature is not Nature.MORTAL:
            raise ValueError("only mortals are admitted to the lists: leave out the nature")

    @property
    def rival(self) -> Rival:
        dame = self.name.split()[0].casefold() in ("dame", "lady")
        thrown = (generate_rival(Dice(f"{self.name} {n}")) for n in count())
        like = next(r for r in thrown if (r.skill, r.knight.face.dame) == (self.skill, dame))
        face = self.face or like.knight.face
        return replace(
            like,
            knight=Knight(
                self.name, self.look or like.knight.look, replace(face, dame=dame or face.dame)
            ),
            speech=replace(like.speech, **_given(**asdict(self.speech))),
            **_given(ways=self.repute, sheet=self.sheet, mercy=self.mercy, bribes=self.bribes),
        )


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}

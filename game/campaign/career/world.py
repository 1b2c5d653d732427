"""All that a career draws on, and that no save holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.arena.course import Course
from game.campaign.career.growth import Lesson, Master, Origin, Ware
from game.campaign.career.hero import Hero
from game.campaign.combats.parties import Party
from game.campaign.knight import Nature
from game.campaign.miniature import Miniature
from game.campaign.realm import Realm
from game.campaign.rivals import Rival
from game.campaign.story.book import Book
from game.campaign.story.tales import Text, Title, Written
from game.rules.dragons import Dragon
from game.rules.kit import Kind
from game.rules.road.traits import may_wear_white


class Notice(Written, frozen=True):
    title: Title
    text: Text


class Scene(Notice, frozen=True):
    picture: Miniature
    again: tuple[Text, ...] = ()  # other texts, for when it comes round again

    def retold(self, times: int) -> "Scene":
        texts = (self.text, *self.again)
        return replace(self, text=texts[times % len(texts)])


class Call(Written, frozen=True):
    """The words for one kind of offer: how it is cried, and how it may turn out."""

    notices: Annotated[tuple[Notice, ...], Meta(min_length=1)]
    won: Scene
    lost: Scene | None = None


class Lore(Struct, frozen=True, forbid_unknown_fields=True):
    origins: tuple[Origin, ...]
    wares: tuple[Ware, ...]  # each kind from the plainest
    lessons: tuple[Lesson, ...]
    masters: tuple[Master, ...]  # in the order in which they may be hired
    chapters: tuple[Scene, Scene, Scene]
    scenes: dict[str, Scene]
    calls: dict[str, Call]


@dataclass(frozen=True, eq=False)
class World:
    realm: Realm
    courses: Mapping[str, Course]  # by the level's file
    rivals: Mapping[str, Rival]  # by name
    marvels: Mapping[Nature, Party]
    dragons: tuple[Dragon, ...]
    book: Book
    lore: Lore
    guests: tuple[Rival, ...] = ()  # the player's own knights, who ride but are not ranked

    def wares(self, kind: Kind) -> list[Ware]:
        return [ware for ware in self.lore.wares if ware.kind is kind]

    def better(self, hero: Hero, kind: Kind) -> list[Ware]:
        """Than the knight has, leaving out white armour for one who may not wear it."""
        wares, worn = self.wares(kind), hero.worn(kind)
        allowed = [ware for ware in wares if may_wear_white(hero.bare) or not ware.white]
        return [ware for ware in allowed if ware.price > worn.price and ware.boons != worn.boons]

    def plainer(self, ware: Ware) -> Ware:
        """What the knight goes back to on losing it."""
        wares = self.wares(ware.kind)
        older = [each for each in wares if each.price < ware.price and not each.white]
        return older[-1] if older else wares[0]

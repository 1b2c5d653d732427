"""What a story is told about a knight: the facts, the names, and who is in the picture."""

import re
from itertools import count

from game.campaign.career.field import ENEMY, FRIEND, rivals_of
from game.campaign.career.hero import Hero
from game.campaign.career.pages import Page, Topic
from game.campaign.career.state import Career
from game.campaign.career.steps import Company
from game.campaign.career.world import Scene, World
from game.campaign.face import ladys_face
from game.campaign.miniature import Cast
from game.campaign.rivals import Rival
from game.campaign.story.facts import SINCE, Measure
from game.campaign.story.tales import NEMESIS, Damsel, Folk
from game.campaign.story.words import filled, gendered
from game.campaign.tournament.ladies import admirers
from game.rules.dice import Dice
from game.rules.favors import Rank
from game.rules.sides import LEFT

_ARTICLE = re.compile(r"(?<=[a-z,]) The ")
_LADYS_VIRTUE = 6  # a stranger is of the rank that this much would draw, and more in each chapter


def facts_of(career: Career, who: int) -> dict[str, int]:
    """All but the regard of a tale's own rival."""
    hero = career.heroes[who]
    measures: dict[str, int] = {
        Measure.CHAPTER: hero.chapter,
        Measure.MONTHS: career.month,
        Measure.LEVEL: hero.bare.level,
        Measure.REPUTATION: hero.reputation,
        Measure.RANK: career.rank(who),
        Measure.VIRTUE: hero.virtue,
        Measure.GOLD: hero.gold,
        Measure.LAND: hero.land,
        Measure.RETINUE: hero.retinue,
        Measure.HOUNDS: len(hero.hounds),
        Measure.AFFECTION: hero.affection,
        Measure.REGARD: hero.regard.get(NEMESIS, 0),
        Measure.NEMESIS_REGARD: hero.regard.get(NEMESIS, 0),
        Measure.FRIENDS: sum(regard >= FRIEND for regard in hero.regard.values()),
        Measure.ENEMIES: sum(regard <= ENEMY for regard in hero.regard.values()),
        Measure.LOCALS: hero.standing(Folk.LOCALS),
        Measure.COUNTRYMEN: hero.standing(Folk.COUNTRYMEN),
        Measure.FINAL_PLACE: hero.final_place,
        Measure.DAME: hero.knight.face.dame,
        Measure.MARRIED: hero.married,
        Measure.PURE: bool(hero.bare.pure),
        Measure.UNSHRIVEN: hero.bare.unshriven,
        Measure.WOUNDED: bool(hero.wounds),
        Measure.DRAGON: bool(hero.dragon),
        Measure.FAVOURITE: career.rank(who) == 1,
        Measure.WON: hero.won is True,
        Measure.LOST: hero.won is False,
        Measure.DEAD: hero.dead,
    }
    true = [hero.background, career.date.season, f"at.{hero.place}", *hero.flags]
    true += [f"after.{occasion}" for occasion in hero.ridden[-1:]]
    since = {SINCE + flag: career.month - month for flag, month in hero.flags.items()}
    rode = {f"rode.{occasion}": hero.ridden.count(occasion) for occasion in hero.ridden}
    return dict.fromkeys(true, 1) | since | rode | hero.deeds | measures


def stranger_lady(hero: Hero, dice: Dice) -> Damsel:
    """Nobody accuses the queen."""
    ladies = (next(admirers(_LADYS_VIRTUE + hero.chapter, LEFT, dice.within(n))) for n in count())
    lady = next(each for each in ladies if each.rank is not Rank.ROYALTY)
    return Damsel(lady.name, lady.rank)


class Stage:
    """Fills a text and casts a picture. The usual company is the nemesis and the beloved."""

    def __init__(
        self, career: Career, who: int, world: World, company: Company | None = None
    ) -> None:
        hero = career.heroes[who]
        company = company or company_of(career, who, world)
        knight, rival, lady = hero.knight, company.rival.knight, company.lady
        face = lady.face or ladys_face(lady.name)
        self.cast = Cast(knight, rival, rival, face, lady.rank)
        self._words = {
            "hero": knight.name,
            "hero_called": knight.called,
            "rival": rival.name,
            "rival_called": rival.called,
            "nemesis": NEMESIS,
            "lady": lady.name,
            "beloved": (hero.beloved or lady).name,
            "dragon": hero.dragon.name if hero.dragon else "the dragon",
            "place": world.realm.place(hero.place).name,
            "champion": career.champion or career.ranking[0].name,
            **gendered(knight.face.dame),
            **gendered(rival.face.dame, "rival_"),
        }

    def said(self, text: str, **words: str) -> str:
        """A place such as The Eyrie keeps its capital only where a sentence begins."""
        return _ARTICLE.sub(" the ", filled(text, self._words | words))

    def page(self, topic: Topic, scene: Scene) -> Page:
        return Page(topic, self.said(scene.title), self.said(scene.text), scene.picture, self.cast)


def company_of(
    career: Career, who: int, world: World, rival: Rival | None = None, lady: Damsel | None = None
) -> Company:
    hero = career.heroes[who]
    if rival is None:
        usurped = any(each.knight.name == NEMESIS for each in career.heroes)
        rival = rivals_of(career, hero, world)[0] if usurped else world.rivals[NEMESIS]
    # A beloved who is a knight cannot play the lady.
    beloved = hero.beloved if hero.beloved and hero.beloved.name not in world.rivals else None
    return Company(rival, lady or beloved or stranger_lady(hero, career.dice_for(f"lady {who}")))

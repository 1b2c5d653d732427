"""A new level, and a first dragon."""

from msgspec.structs import replace

from game.campaign.career.growth import boosted, differences, with_level
from game.campaign.career.market import dragon_option, mount
from game.campaign.career.pages import Page, Topic
from game.campaign.career.scribe import Scribe
from game.campaign.career.state import Career
from game.campaign.career.steps import Advancing, Option, Taming
from game.campaign.career.world import World


def advancing(career: Career, who: int, world: World) -> Career:
    """Asks for a lesson, if a level has been earned."""
    hero = career.heroes[who]
    if hero.next_level_at is None or hero.experience < hero.next_level_at:
        return career
    level = hero.bare.level + 1
    grown = boosted(hero.sheet, [with_level(level)])
    options = tuple(
        Option(
            lesson.title,
            lesson.title,
            lesson.text,
            barred=f"Taught from level {lesson.level}" if level < lesson.level else None,
        ).changing(grown, boosted(grown, [lesson.boons]))
        for lesson in world.lore.lessons
        if hero.lessons.count(lesson.title) < lesson.times
    )
    text = f"{', '.join(differences(hero.sheet, grown))}. Choose one thing more."
    return career.asking(Advancing(who, f"Level {level}", text, options))


def advanced(career: Career, step: Advancing, number: int, world: World) -> Career:
    scribe = Scribe(career, step.who)
    hero = scribe.hero
    lesson = next(each for each in world.lore.lessons if each.title == step.options[number].key)
    scribe.amend(
        bare=boosted(hero.bare, [with_level(hero.bare.level + 1), lesson.boons]),
        lessons=(*hero.lessons, lesson.title),
    )
    for words in differences(hero.sheet, scribe.hero.sheet):
        scribe.note(words)
    career = scribe.written(Page(Topic.GROWTH, step.title, lesson.text, choice=lesson.title))
    return advancing(career, step.who, world)


def taming(career: Career, who: int, won: bool, world: World) -> Career:
    """The victor has the pick of the eyrie, and the loser of its two slowest."""
    barred = None if won else "Bears only a victor, or a buyer"
    options = tuple(
        replace(dragon_option(dragon), barred=barred if number > 1 else None)
        for number, dragon in enumerate(world.dragons)
    )
    text = "One by one, they put down their heads to look at you."
    return career.asking(Taming(who, "A Dragon of Your Own", text, options))


def tamed(career: Career, step: Taming, number: int, world: World) -> Career:
    scribe = Scribe(career, step.who)
    dragon = next(each for each in world.dragons if each.name == step.options[number].key)
    mount(dragon, scribe)
    return scribe.written(Page(Topic.GROWTH, step.title, dragon.character, choice=dragon.name))

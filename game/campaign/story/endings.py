"""How a career ends, and the epilogue that is drawn from what the knight did."""

from collections.abc import Sequence

from game.campaign.miniature import Miniature
from game.campaign.story.facts import Facts, hold
from game.campaign.story.tales import Key, Text, Title, Written

LONGEST_EPILOGUE = 7  # paragraphs


class Ending(Written, frozen=True):
    id: Key
    title: Title
    text: Text
    picture: Miniature
    when: tuple[str, ...] = ()


class Paragraph(Written, frozen=True):
    topic: Key
    text: Text
    when: tuple[str, ...] = ()


def ending_for(endings: Sequence[Ending], facts: Facts) -> Ending:
    return next(ending for ending in endings if hold(ending.when, facts))


def epilogue_for(paragraphs: Sequence[Paragraph], facts: Facts) -> list[Paragraph]:
    """The first on each topic that is true of this knight."""
    told: dict[str, Paragraph] = {}
    for paragraph in paragraphs:
        if hold(paragraph.when, facts):
            told.setdefault(paragraph.topic, paragraph)
    return list(told.values())[:LONGEST_EPILOGUE]

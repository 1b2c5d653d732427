"""The chronicler's own words for each entry, chosen by what happened in it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import cache, partial
from string import Formatter

from msgspec import Struct

from game.campaign.career.pages import Matter, Topic
from game.campaign.career.state import Career
from game.campaign.chronicle.coaching import D20_MEAN
from game.campaign.chronicle.entries import Entry, gained
from game.campaign.chronicle.notes import Encounter
from game.campaign.realm import Occasion, Season
from game.campaign.story.tales import NEMESIS, Text
from game.campaign.story.words import filled, gendered
from game.campaign.words import ordinal
from game.rules.dice import Dice

_RUN, _OLD_FOE = 3, 4  # events won or lost in a row; meetings
_RICHES, _GRAVE_WOUNDS, _LEAP = 0.5, 20, 3  # of the purse; hit points; places in the ranking
_FEWEST_DICE, _LUCK = 5, 3  # pips from the mean of a d20
_FORGOTTEN = 40  # entries, after which a line may be used again
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = {
    *("hero", "place", "month", "year", "gold", "rank", "wins", "foe", "meetings"),
    *gendered(False),
    *gendered(False, "foe_"),
}


class Fact(StrEnum):
    """Besides these, a line may ask for an occasion, a topic or a season."""

    WON = auto()
    LOST = auto()
    DRAWN = auto()
    CONTEST = auto()  # any match or fight
    FIELD = auto()  # more than one
    FIRST = auto()  # of its occasion
    FIRST_WIN = auto()
    STREAK = auto()
    SLUMP = auto()
    WINLESS = auto()
    GALLANT = auto()  # lost, after two wins or more
    UNHORSED = auto()  # the last foe
    FELL = auto()
    NARROW = auto()
    SWORDS = auto()
    REVENGE = auto()
    OLD_FOE = auto()
    NEMESIS = auto()
    RICHER = auto()
    POORER = auto()
    PENNILESS = auto()
    WOUNDED = auto()
    BETTER = auto()  # in virtue
    WORSE = auto()
    ROSE = auto()
    FAVOURITE = auto()
    LUCKY = auto()
    UNLUCKY = auto()
    ROLL_MADE = auto()
    ROLL_MISSED = auto()
    DIED = auto()


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    """It is used only where all of `when` is so, and each of its placeholders has a word."""

    text: Text
    when: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        for fact in self.when - {*Fact, *Occasion, *Topic, *Season}:
            raise ValueError(f"{fact!r} is not a fact that the chronicler knows")
        for word in _needs(self.text) - _WORDS:
            raise ValueError(f"{{{word}}} is not a placeholder")


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry has one line from each, where any fits."""

    openings: tuple[Line, ...]
    deeds: tuple[Line, ...]
    remarks: tuple[Line, ...]


def annals(
    career: Career, entries: Sequence[Entry], voice: Voice, places: Mapping[str, str]
) -> Iterator[str]:
    """One for each entry. Each depends only on those before it, so a book's pages never change."""
    memories = [_Memory() for _ in career.heroes]
    used: dict[str, int] = {}  # the entry in which each line last stood
    for number, entry in enumerate(entries):
        memory = memories[entry.page.who]
        facts = {fact for fact, true in memory.facts(entry) if true}
        memory.note(entry)
        words, said = _words(entry, memory, places), []
        dice = career.dice.within(f"chronicle {number}")
        for lines in (voice.openings, voice.deeds, voice.remarks):
            fitting = [each for each in lines if each.when <= facts]
            fitting = [each for each in fitting if _needs(each.text) <= words.keys()]
            if fitting:
                line = min(fitting, key=partial(_wear, used, number, dice))
                used[line.text] = number
                said.append(filled(line.text, words))
        yield " ".join(said)


def _wear(used: Mapping[str, int], entry: int, dice: Dice, line: Line) -> tuple[float, ...]:
    """Least for the line that says most about an entry, of those that have been forgotten."""
    last = used.get(line.text, -_FORGOTTEN)
    return max(last, entry - _FORGOTTEN), -len(line.when), last, dice.chance(line.text)


class _Memory:
    """What the chronicler has written of one knight so far."""

    def __init__(self) -> None:
        self.meetings: Counter[str] = Counter()
        self._beaten_by: set[str] = set()
        self._occasions: set[Occasion | None] = set()
        self._results: list[bool | None] = []  # of contests

    def note(self, entry: Entry) -> None:
        self._occasions.add(entry.page.occasion)
        self._results += [entry.page.won] * bool(entry.encounters)
        for met in entry.encounters:
            self.meetings[met.foe.name] += 1
            (self._beaten_by.add if met.won is False else self._beaten_by.discard)(met.foe.name)

    def facts(self, entry: Entry) -> Iterator[tuple[str, object]]:
        page, before, after = entry.page, entry.before, entry.after
        gold, virtue = gained(page, Matter.GOLD), gained(page, Matter.VIRTUE)
        yield from ((str(fact), True) for fact in (page.topic, page.occasion, entry.date.season))
        yield Fact.WON, page.won
        drawn = page.won is False and [met.won for met in entry.encounters] == [None]
        yield Fact.LOST, page.won is False and not drawn
        yield Fact.DRAWN, drawn
        yield Fact.FIRST, page.occasion not in self._occasions
        yield Fact.RICHER, page.topic is not Topic.CHAPTER and gold > _RICHES * before.gold
        yield Fact.POORER, -gold > _RICHES * before.gold
        yield Fact.PENNILESS, gold and not after.gold
        yield Fact.WOUNDED, gained(page, Matter.WOUNDS) >= _GRAVE_WOUNDS
        yield Fact.BETTER, virtue > 0 and page.topic is not Topic.CHAPTER
        yield Fact.WORSE, virtue < 0
        yield Fact.ROSE, before.rank - after.rank >= _LEAP
        yield Fact.FAVOURITE, after.rank == 1 < before.rank
        yield Fact.ROLL_MADE, page.roll and page.roll.made
        yield Fact.ROLL_MISSED, page.roll and not page.roll.made
        yield Fact.DIED, page.topic is Topic.EVENT and entry.encounters and page.won is None
        if entry.encounters:
            yield from self._of_arms(page.won, entry.encounters)

    def _of_arms(self, won: bool | None, met: Sequence[Encounter]) -> Iterator[tuple[str, object]]:
        last, wins = met[-1], sum(each.won is True for each in met)
        run = {*self._results[1 - _RUN :], won} if len(self._results) >= _RUN - 1 else None
        dice = [natural for each in met for natural in each.d20s[0]]
        luck = sum(dice) / len(dice) - D20_MEAN if len(dice) >= _FEWEST_DICE else 0
        yield Fact.CONTEST, True
        yield Fact.FIELD, len(met) > 1
        yield Fact.FIRST_WIN, won and True not in self._results
        yield Fact.STREAK, run == {True}
        yield Fact.SLUMP, run == {False}
        yield Fact.WINLESS, not wins
        yield Fact.GALLANT, not won and wins > 1 and last.won is False
        yield Fact.UNHORSED, last.won and last.unhorsings[0]
        yield Fact.FELL, last.won is False and last.unhorsings[1]
        yield Fact.NARROW, last.score and abs(last.score[0] - last.score[1]) == 1
        yield Fact.SWORDS, last.swords
        yield Fact.REVENGE, last.won and last.foe.name in self._beaten_by
        yield Fact.OLD_FOE, self.meetings[last.foe.name] >= _OLD_FOE - 1
        yield Fact.NEMESIS, last.foe.name == NEMESIS
        yield Fact.LUCKY, luck >= _LUCK
        yield Fact.UNLUCKY, luck <= -_LUCK


def _words(entry: Entry, memory: _Memory, places: Mapping[str, str]) -> dict[str, str]:
    page, date = entry.page, entry.date
    assert page.cast
    hero = page.cast.hero
    words = {
        "hero": hero.called,
        "month": date.month_name,
        "gold": f"{abs(gained(page, Matter.GOLD)):,}",
        "rank": ordinal(entry.after.rank),
        "year": ordinal(date.year),
        **gendered(hero.face.dame),
    }
    if place := places.get(page.place):
        words["place"] = place.replace("The ", "the ")
    if entry.encounters:
        foe, wins = entry.encounters[-1].foe, sum(met.won is True for met in entry.encounters)
        words |= {"foe": foe.name, "meetings": _number(memory.meetings[foe.name])}
        words |= {"wins": _number(wins), **gendered(foe.dame, "foe_")}
    return words


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


@cache
def _needs(text: str) -> frozenset[str]:
    return frozenset(word.lower() for _, word, _, _ in Formatter().parse(text) if word is not None)

"""The one way in which a knight is changed: by name, on a page."""

from typing import Any

from msgspec.structs import replace

from game.campaign.career.growth import Ware
from game.campaign.career.hero import Mark
from game.campaign.career.pages import Change, Matter, Page
from game.campaign.career.state import Career
from game.campaign.career.steps import Report
from game.campaign.hunt.state import MOST_HOUNDS, Hound
from game.campaign.story.facts import Deed
from game.campaign.words import counted, signed
from game.rules.favors import Favor
from game.rules.rolls import Modifiers

MOST_VIRTUE, MOST_REGARD, MOST_LAND, MOST_RETINUE = 12, 5, 5, 6
_MOST = {Matter.VIRTUE: MOST_VIRTUE, Matter.LAND: MOST_LAND, Matter.RETINUE: MOST_RETINUE}
_HOUNDS = ("Belle", "Talbot", "Sturdy", "Nosewise", "Amiable", "Holdfast")


class Scribe:
    def __init__(self, career: Career, who: int) -> None:
        self.career, self.who = career, who
        self.hero = career.heroes[who]
        self.changes: list[Change] = []

    def add(self, matter: Matter, value: int, name: str) -> None:
        """Only as much is written down as there was room for. No page kills by its wounds."""
        short = self._raise(-value) if matter is Matter.GOLD else 0
        was = getattr(self.hero, matter)
        most = self.hero.bare.hit_points - 1 if matter is Matter.WOUNDS else _MOST.get(matter)
        now = was + value if matter is Matter.REPUTATION else max(0, was + value)
        if (now := now if most is None else min(most, now)) != was:
            self.amend(**{matter.value: now})
            self.changes.append(Change(matter, now - was, name))
        if short:
            owed = self.hero.owed + short
            self.note(f"You could not pay it all, and owe {owed:,} gp", False, owed=owed)

    def add_all(self, matter: Matter, changes: Modifiers) -> None:
        """Gains first, so that no loss is cut short that they would have paid for."""
        for change in sorted(changes, key=lambda change: -change.value):
            self.add(matter, change.value, change.name)

    def amend(self, **fields: Any) -> None:
        self.hero = replace(self.hero, **fields)

    def note(self, words: str, good: bool = True, **fields: Any) -> None:
        self.amend(**fields)
        self.changes.append(Change(Matter.NOTE, 1 if good else -1, words))

    def count(self, deed: str, times: int = 1) -> None:
        if times:
            self.amend(deeds=self.hero.deeds | {str(deed): self.hero.done(deed) + times})

    def flag(self, *flags: str) -> None:
        self.amend(flags=self.hero.flags | dict.fromkeys(flags, self.career.month))

    def regard(self, rival: str, value: int) -> None:
        """Only a named rival remembers."""
        was = self.hero.regard.get(rival, 0)
        now = max(-MOST_REGARD, min(MOST_REGARD, was + value))
        if now != was and any(peer.name == rival for peer in self.career.field):
            self.amend(regard=self.hero.regard | {rival: now})
            self.changes.append(Change(Matter.REGARD, now - was, rival))

    def mark(self, mark: Mark) -> None:
        """One of the same name is renewed, and not doubled."""
        others = tuple(each for each in self.hero.marks if each.title != mark.title)
        words = f"{mark.title}: {effect_of(mark)}, for {counted(mark.months, 'month')}"
        self.note(words, mark.charisma > 0, marks=(*others, mark))

    def jail(self, months: int) -> None:
        if months:
            self.count(Deed.JAILINGS)
            self.note(f"Jailed for {counted(months, 'month')}", False, jail=self.hero.jail + months)

    def wear(self, ware: Ware, words: str, good: bool = True) -> None:
        self.hero = self.hero.wearing(ware)
        self.note(words, good)

    def favor(self, favor: Favor) -> None:
        self.note(f"A lasting favor: her {favor.name}", lasting=favor)

    def hounds(self, more: int) -> None:
        pack = self.hero.hounds
        for hound in pack[max(0, len(pack) + more) :]:
            self.note(f"{hound.name} leaves the pack", False, hounds=self.hero.hounds[:-1])
        unused = [name for name in _HOUNDS if name not in {hound.name for hound in pack}]
        for name in unused[: max(0, min(more, MOST_HOUNDS - len(pack)))]:
            self.note(f"{name} joins the pack", hounds=(*self.hero.hounds, Hound(name)))

    def written(self, page: Page) -> Career:
        career = self.career.with_hero(self.who, self.hero)
        page = replace(
            page,
            who=self.who,
            month=career.month,
            place=self.hero.place,
            changes=tuple(self.changes),
            rank=career.rank(self.who),
        )
        return replace(career, pages=(*career.pages, page))

    def reported(self, page: Page) -> Career:
        """Written, and shown to the player."""
        career = self.written(page)
        return career.asking(Report(self.who, career.pages[-1]))

    def _raise(self, gold: int) -> int:
        """Sells spare pieces until the purse holds so much, and says what it still lacks."""
        while self.hero.gold < gold and self.hero.trophies:
            spare, *others = self.hero.trophies
            self.amend(trophies=tuple(others))
            self.add(Matter.GOLD, spare.worth, f"a spare {spare.kind} sold")
        return max(0, gold - self.hero.gold)


def effect_of(mark: Mark) -> str:
    leadership = f" and {signed(mark.leadership)} Leadership" if mark.leadership else ""
    return f"{signed(mark.charisma)} Charisma with {mark.among}{leadership}"

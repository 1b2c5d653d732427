"""A career's pages gathered for reading: one entry for each thing that has a picture."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from game.campaign.career.pages import Matter, Page, Topic
from game.campaign.career.state import Career, Date
from game.campaign.chronicle.notes import Chronicle, Encounter, Eve, Seal


class Standing(NamedTuple):
    gold: int = 0
    reputation: int = 0
    rank: int = 0


class Entry(NamedTuple):
    page: Page
    before: Standing
    after: Standing
    eve: Eve | None
    encounters: tuple[Encounter, ...]
    draw: Seal | None
    asides: tuple[Page, ...]  # what was bought and learnt before an event

    @property
    def date(self) -> Date:
        return Date.after(self.page.month)

    @property
    def kind(self) -> str:
        return self.page.occasion or self.page.topic

    @property
    def foes(self) -> set[str]:
        return {*self.page.rivals, *(encounter.foe.name for encounter in self.encounters)}


def entries_of(career: Career, chronicle: Chronicle) -> Iterator[Entry]:
    begun, ridden = defaultdict(list), defaultdict(list)
    for each in chronicle.eves:
        begun[each.page].append(each)
    for encounter in chronicle.encounters:
        ridden[encounter.page].append(encounter)
    draws = {(drawn.page, who): drawn.seal for drawn in chronicle.draws for who in drawn.riders}
    readers = [_Reader() for _ in career.heroes]
    for number, page in enumerate(career.pages):
        for each in begun[number]:
            readers[each.who].eve = each
        for encounter in ridden[number]:
            readers[encounter.who].encounters.append(encounter)
        for who, reader in enumerate(readers):
            reader.draw = draws.get((number, who), reader.draw)
        if entry := readers[page.who].read(page):
            yield entry


class _Reader:
    """Holds one knight's notes until the page comes that they belong to."""

    def __init__(self) -> None:
        self.eve: Eve | None = None
        self.encounters: list[Encounter] = []
        self.draw: Seal | None = None
        self._asides: list[Page] = []
        self._standing = Standing()

    def read(self, page: Page) -> Entry | None:
        before = self._standing
        self._standing = Standing(
            before.gold + gained(page, Matter.GOLD),
            before.reputation + gained(page, Matter.REPUTATION),
            page.rank,
        )
        if not (page.picture and page.cast):
            self._asides += [page] * (page.topic is not Topic.MONTH)
            return None
        event = page.topic is Topic.EVENT
        own = self.eve and page.topic is (Topic.TALE if self.eve.asked else Topic.EVENT)
        entry = Entry(
            page,
            before,
            self._standing,
            self.eve if own else None,
            tuple(self.encounters),
            self.draw,
            tuple(self._asides) * event,
        )
        self.encounters, self.draw = [], None
        if event:
            self.eve, self._asides = None, []
        return entry


def gained(page: Page, matter: Matter) -> int:
    return sum(change.value for change in page.changes if change.matter is matter)


def richest(career: Career, who: int) -> tuple[Date, int]:
    """By every page, since gold may come and be spent between one entry and the next."""
    pages = [page for page in career.pages if page.who == who]
    purses = [*accumulate(gained(page, Matter.GOLD) for page in pages)]
    return Date.after(pages[purses.index(max(purses))].month), max(purses)

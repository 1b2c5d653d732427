"""A campaign's book, lying open."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.arena.yard.exercises import exercise_for
from game.arena.yard.marks import Skill
from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.pages import candle, codex
from game.art.realm.labours import labour
from game.art.text.typeset import italic
from game.art.things import badges, symbols, treasures
from game.art.yard.emblems import quintain_badge
from game.campaign.chronicle.coaching import assessed, rivalries
from game.campaign.chronicle.entries import Entry, entries_of
from game.campaign.chronicle.voice import annals
from game.screens.chronicle import annal, calendar, coach, ends, indexes, matches, ruling
from game.screens.chronicle.actions import BookActions
from game.screens.chronicle.fortunes import fortunes
from game.screens.chronicle.rivals import rivals
from game.shell.app import App
from game.shell.inputs import DIRECTIONS, Input
from game.storage.files import BadFileError
from game.storage.realm import load_realm
from game.storage.story import load_voice
from game.storage.volumes import Volume
from game.ui.book import Book
from game.ui.leaves import Row
from game.ui.menu import Choice, Laid
from game.ui.page import Page, Part
from game.ui.ways import Way

_Leaves = tuple[list[Row], list[Row]]
_CANDLE = 1176 + 650j
_BESIDE = 1  # an entry with more matches than this gives them a spread of their own


class Section(Enum):
    OPENING = auto()
    DEEDS = auto()
    ENDING = auto()
    YEARS = auto()
    RIVALS = auto()
    KINDS = auto()
    FORTUNES = auto()
    COACH = auto()


_GRIDS = Section.YEARS, Section.RIVALS


class Spread(NamedTuple):
    section: Section
    leaves: Callable[[], _Leaves]
    entry: int | None = None


class _Ribbon(NamedTuple):
    """While it is in the book, only the spreads that it marks are turned to."""

    title: str
    art: Picture
    marked: list[int]
    table: int  # the spread on which it was chosen


class Reading(Book):
    """Make it in the oven."""

    music = "chronicle"

    def __init__(self, app: App, volume: Volume, latest: bool = False) -> None:
        super().__init__(app)
        self.volume, self.career = volume, volume.snapshot.career
        self.entries = list(entries_of(self.career, volume.snapshot.chronicle))
        self._places = {place.key: place.name for place in load_realm().places}
        self._voice = annals(self.career, self.entries, load_voice(), self._places)
        self._annals: list[str] = []
        self._actions = BookActions(app, self, volume)
        self._ribbon: _Ribbon | None = None
        self._seen = False
        self._wax = candle.TALL  # as it was last laid out
        self._sought = False  # whether a tab led here, so that the focus goes on the leaf
        self.order = list(self._spreads())
        self.opened = self.spread_of(len(self.entries) - 1) if latest and self.entries else 0

    def first_of(self, section: Section) -> int:
        return next(n for n, spread in enumerate(self.order) if spread.section is section)

    def spread_of(self, entry: int) -> int:
        return next(n for n, spread in enumerate(self.order) if spread.entry == entry)

    def spreads(self) -> int:
        return len(self.order)

    def spread(self, index: int) -> Iterator[Part]:
        spread = self.order[index]
        heads = "The chronicle of", self.career.names
        if spread.entry is not None:
            entry = self.entries[spread.entry]
            place = self._places.get(entry.page.place, "")
            whose = f"{self.career.heroes[entry.page.who].knight.called} at " * self._two
            heads = entry.date.words, whose + (place.replace("The ", "the ") if whose else place)
        parts = ruling.spread(*spread.leaves(), heads)
        seeking = self._sought or spread.section in (Section.OPENING, Section.DEEDS)
        for part in parts:
            yield part._replace(preferred=seeking) if isinstance(part, Choice) else part
        yield Laid(_CANDLE, picture(candle.candlestick, self._wax_left))
        if self._ribbon:
            yield Laid(codex.SPINE + 14j, picture(ruling.ribbon, self._ribbon.art))

    def tabs(self) -> Sequence[Way]:
        arms = self.career.heroes[0].knight.look.arms
        lances = picture(badges.crossed_lances, arms, arms)
        sections = (
            (Section.OPENING, "Beginning", picture(codex.closed_book), "The first page."),
            (Section.ENDING, "End", picture(badges.quill), "The last page that is written."),
            (Section.YEARS, "Years", picture(labour, 5), "Turn to any month."),
            (Section.RIVALS, "Rivals", lances, "Follow a rival."),
            (Section.KINDS, "Kinds", picture(treasures.cup, 1), "Follow one kind of event."),
            (Section.FORTUNES, "Fortunes", picture(symbols.laurel), "Reputation, gold and rank."),
            (Section.COACH, "Coach", picture(quintain_badge), "How you ride, and how to mend it."),
        )
        here = self.order[self.opened].section
        tabs = [
            Way(title, art, hint, partial(self._seek, section), preferred=section is here)
            for section, title, art, hint in sections
        ]
        if ribbon := self._ribbon:
            place = ribbon.marked.index(self.opened) + 1
            hint = f"{ribbon.title}: {place} of {len(ribbon.marked)}. Take out the ribbon here."
            tabs.append(Way("All pages", ribbon.art, hint, self._let_go, preferred=True))
        return tabs

    def beyond(self, way: int) -> int:
        if not (ribbon := self._ribbon):
            return self.opened + way
        place = ribbon.marked.index(self.opened) + way
        return ribbon.marked[place] if 0 <= place < len(ribbon.marked) else ribbon.table

    def turn_to(self, index: int, sought: bool = False) -> None:
        if self._ribbon and index not in self._ribbon.marked:
            self._ribbon, sought = None, True
        self._sought = sought
        super().turn_to(index)

    @property
    def _wax_left(self) -> int:
        """The candle burns down as the career goes by."""
        last = self.first_of(Section.ENDING)
        return round(candle.TALL * (1 - 0.8 * min(1, self.opened / last)))

    def rehearse(self, canvas: Canvas) -> None:
        candle.warm(canvas)
        super().rehearse(canvas)
        self._wax = self._wax_left

    def enliven(self, canvas: Canvas) -> None:
        candle.draw_flame(canvas, _CANDLE, self.app.time, self._wax)
        super().enliven(canvas)

    def closed(self) -> None:
        super().closed()
        del self._actions, self._ribbon, self.order  # each holds this page, and so the career

    def shown(self) -> None:
        if not self._seen:
            self._seen = True
            self.app.sound.play("book")

    def back(self) -> None:
        if self._ribbon:
            self.turn_to(self._ribbon.table)
        else:
            super().back()

    def handle(self, given: Input) -> None:
        """Within a grid the focus moves every way, and off its side to any more of it."""
        assert self.menu
        focus, section = self.menu.focus, self.order[self.opened].section
        if not (given.command in DIRECTIONS and section in _GRIDS and _on_a_leaf(focus)):
            super().handle(given)
            return
        way = round(DIRECTIONS[given.command].real) * (not given.scanning)
        beside = self.menu.neighbour(focus, DIRECTIONS[given.command])
        at_the_side = not _on_a_leaf(beside) or way * (beside.at - focus.at).real <= 0
        if way and at_the_side and self.order[self.opened + way].section is section:
            self.turn_to(self.opened + way, sought=True)
        else:
            Page.handle(self, given)

    @property
    def _two(self) -> bool:
        return len(self.career.heroes) > 1

    def _spreads(self) -> Iterator[Spread]:
        career, entries = self.career, self.entries
        yield Spread(Section.OPENING, self._opening)
        for number, entry in enumerate(entries):
            yield Spread(Section.DEEDS, partial(self._entry, number), number)
            if entry.draw or len(entry.encounters) > _BESIDE:
                yield Spread(Section.DEEDS, partial(self._lists, number), number)
        laid_out = {
            Section.ENDING: ends.endings(career, self.app.file.settings.larger_text),
            Section.YEARS: ruling.spreads_of(calendar.years(career, entries, self._show)),
            Section.RIVALS: ruling.spreads_of(rivals(career, entries, self._follow)),
            Section.KINDS: ruling.spreads_of(indexes.kinds(entries, self._follow)),
        }
        for section, spreads in laid_out.items():
            yield from (Spread(section, partial(self._adorned, *each)) for each in spreads)
        yield Spread(Section.FORTUNES, partial(fortunes, career, entries))
        for who in range(len(career.heroes)):
            yield Spread(Section.COACH, partial(self._coach, who, False))
            yield Spread(Section.COACH, partial(self._coach, who, True))

    def _adorned(self, verso: list[Row], recto: list[Row]) -> _Leaves:
        look = self.career.heroes[0].knight.look
        return ruling.filled(verso, self.opened, look), ruling.filled(recto, self.opened + 1, look)

    def _opening(self) -> _Leaves:
        ways = (
            Way(
                "Play my career",
                picture(symbols.eye),
                "The book reads itself, and shows the best passes.",
                self._play,
                "the highlights, from first page to last",
            ),
            Way(
                "Read from the beginning",
                picture(codex.closed_book),
                "Left and right turn the leaves.",
                partial(self.turn_to, 1),
            ),
            Way(
                "Copy it for a friend",
                picture(badges.quill),
                "Writes one file, which holds the whole book and every match.",
                self._actions.share,
            ),
        )
        return ends.opening(self.volume.snapshot, self.entries, ways)

    def _entry(self, number: int) -> _Leaves:
        entry = self.entries[number]
        while len(self._annals) <= number:
            self._annals.append(next(self._voice))
        if entry.draw or len(entry.encounters) > _BESIDE:
            turn = partial(self.turn_to, self.spread_of(number) + 1)
            rows = [matches.overleaf(entry.encounters, turn)]
        else:
            rows = [*matches.listed(entry.encounters, self._actions.watch)]
        foot = []
        if eve := entry.eve:
            words = "Choose again from here" if eve.asked else "Ride again from here"
            hint = "Begins a new campaign on the eve of this page. This one is not changed."
            ride = partial(self._actions.ride_again, eve)
            foot = [ruling.button(Way(words, picture(badges.again), hint, ride))]
        verso = annal.verso(entry, self._annals[number], self.app.file.settings.larger_text)
        return verso, annal.recto(entry, number, rows, foot)

    def _lists(self, number: int) -> _Leaves:
        entry = self.entries[number]
        hero = self.career.heroes[entry.page.who].knight
        listed = [
            ruling.rubric("The matches"),
            *matches.listed(entry.encounters, self._actions.watch),
        ]
        if not entry.draw:
            return self._adorned(listed, [])
        try:
            drawn = matches.bracket(self.volume.parts.draw(entry.draw), hero.name)
        except BadFileError as error:
            drawn = [ruling.prose(italic(f"The draw is lost. {error.path.name}: {error.cause}."))]
        return self._adorned(drawn, listed)

    def _coach(self, who: int, advising: bool) -> _Leaves:
        own = [entry for entry in self.entries if entry.page.who == who]
        met = [encounter for entry in own for encounter in entry.encounters]
        if advising:
            return self._adorned(*coach.counsel(assessed(met), rivalries(met), self._practise))
        casts = (entry.page.cast for entry in own if entry.page.cast)
        foe = next((cast.rival for cast in casts if cast.rival), self.career.heroes[who].knight)
        return coach.hands(assessed(met), foe.look)

    def _seek(self, section: Section) -> None:
        first = self.first_of(section)
        if first == self.opened:
            self._sought = self.refocus = True
            self.app.refresh()
        else:
            self.turn_to(first, sought=True)

    def _show(self, entry: int) -> None:
        self.turn_to(self.spread_of(entry))

    def _follow(self, title: str, art: Picture, wanted: Callable[[Entry], bool]) -> None:
        entries = {number for number, entry in enumerate(self.entries) if wanted(entry)}
        marked = [n for n, spread in enumerate(self.order) if spread.entry in entries]
        self._ribbon = _Ribbon(title, art, marked, self.opened)
        self.turn_to(marked[0])

    def _let_go(self) -> None:
        self._ribbon = None
        self.app.refresh()

    def _practise(self, skill: Skill) -> None:
        from game.screens.yard.drill import Drill  # here, so that the book opens sooner

        self.app.push(lambda: Drill(self.app, exercise_for(skill)))

    def _play(self) -> None:
        from game.screens.chronicle.pageant import Pageant  # which is itself a Reading

        self.app.push(lambda: Pageant(self.app, self.volume))


def _on_a_leaf(choice: Choice) -> bool:
    return codex.SPREAD.collidepoint(choice.at.real, choice.at.imag)

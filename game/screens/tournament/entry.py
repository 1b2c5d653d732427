"""Choosing a tournament, and on what terms."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import MIDDLE, Picture, picture
from game.art.drawing.palette import RUBRIC
from game.art.drawing.pen import Pen
from game.art.rooms import camp
from game.art.text.lettering import letter
from game.art.text.typeset import bold, italic, paragraph, write
from game.art.things import badges, symbols, treasures
from game.campaign.arms import Arms, Tincture
from game.campaign.tournament.entrants import Person, levelled
from game.campaign.tournament.marshal import open_tournament
from game.campaign.tournament.state import Tournament
from game.rules.dice import Dice
from game.rules.events import EVENTS, SKY_EVENTS, SKY_STAKES, Event
from game.rules.sky import CHARM_PRICE
from game.screens import options
from game.screens.sky import eyrie
from game.screens.tournament import words
from game.screens.tournament.order import screen_for
from game.screens.tournament.proceedings import Proceedings
from game.screens.tournament.roster import Roster, next_of
from game.shell.app import App
from game.shell.luck import fresh_seed
from game.shell.screen import Screen
from game.storage.dragons import dragon_of, dragons
from game.storage.grounds import list_named, sky_named
from game.storage.guests import invited
from game.storage.kept import KeptFile
from game.storage.levels import Level
from game.storage.unfinished import Unfinished, unfinished_file
from game.ui import cards, panels
from game.ui.hand import Perch
from game.ui.menu import Choice, Halo, Laid
from game.ui.page import Page, Part
from game.ui.question import Question
from game.ui.vistas import room
from game.ui.ways import Way, buttons, row

PURSE, REPUTATION = 30_000, 6  # outside a career, every knight comes with these
_STAKES = ("low", "middling", "high")
_CARD, _PLACARD = 280 + 446j, 272 + 158j
_PLACARD_AT, _PERCH = 140j, Perch(-66 - 146j, 45)
_HORIZON, _FLOWERS, _PITCH = 210, 562, 302
_GAPS = tuple(at.real for at in row(MIDDLE, 5, _PITCH))
_BILLS = {
    "friendly": (
        "A wager",
        Tincture.VERT,
        picture(treasures.purse),
        "One rival, three passes, and the winner takes both stakes.",
    ),
    "elimination-16": (
        "Sixteen lances",
        Tincture.AZURE,
        picture(treasures.cup, 2),
        "Four rounds over three days. Lose once and you are out.",
    ),
    "elimination-32": (
        "Thirty-two lances",
        Tincture.PURPURE,
        picture(treasures.cup, 1),
        "Five rounds, with less rest between them.",
    ),
    "grand": (
        "Grand tournament",
        Tincture.GULES,
        picture(treasures.grand_cup),
        "Ten qualifiers for 64 knights, and the best half go on.",
    ),
}


class Entry(Page):
    """Reads a file as it is made, so make it in the oven."""

    def __init__(self, app: App, sky: bool = False) -> None:
        super().__init__(app)
        self._sky, self._purse = sky, PURSE * (SKY_STAKES if sky else 1)
        self.music = "sky" if sky else "lists"
        kept = app.kept.get("tournament")
        self._file: KeptFile[Unfinished] = kept if isinstance(kept, KeptFile) else unfinished_file()
        app.kept["tournament"] = self._file

    def compose(self) -> Iterator[Part]:
        app, settings, unfinished = self.app, self.app.file.settings, self._file.value.tournament
        air = camp.EVENING if self._sky else camp.MORNING
        yield room(picture(camp.show_ground, air, _HORIZON, _GAPS, _FLOWERS))
        if unfinished:
            told = f"{unfinished.event.title}: {unfinished.round.title}"
            resume = Way(
                "Take up your tournament",
                picture(symbols.hourglass),
                "It is just as you left it.",
                lambda: app.push(partial(self._host, unfinished, self._file.value.level)),
                told,
                preferred=True,
            )
            yield from buttons(MIDDLE + 54j, 480 + 60j, [resume])
        else:
            yield Laid(
                MIDDLE + 50j,
                picture(panels.heading, "What will you enter" + " in the sky" * self._sky + "?"),
            )
        for at, (name, bill) in zip(
            row(MIDDLE + 317j, len(_BILLS), _PITCH), _BILLS.items(), strict=True
        ):
            event = (SKY_EVENTS if self._sky else EVENTS)[name]
            fits = settings.entered <= event.field
            hint = (
                f"You come with {words.gold(self._purse)} and {_standing(event)} reputation."
                if fits
                else "A wager is for two riders at most."
            )
            face = picture(_bill, event, self._fee(event), *bill)
            yield Choice(
                at,
                _CARD,
                face,
                partial(self._enter, event) if fits else None,
                hint,
                name == "elimination-16",
                halo=Halo(picture(_halo, not fits), _PERCH),
            )
        first = settings.players[0].knight
        entered = first.name if settings.entered == 1 else f"{settings.entered} players"
        ways = [
            Way(
                "Riders",
                picture(badges.rival_helms, first.look, settings.players[1].knight.look),
                "Up to 16 players may enter, each with a handicap.",
                lambda: app.push(Roster(app)),
                entered,
            ),
            Way(
                "Stakes",
                picture(treasures.coins, 4 + 4 * _STAKES.index(settings.stakes)),
                "Prizes are multiples of the fee.",
                self._raise_stakes,
                settings.stakes,
            ),
        ]
        if self._sky:
            price = f"It costs {words.gold(CHARM_PRICE)} for the event."
            aloft = [eyrie.mounts(app, settings.entered), eyrie.sky(app), eyrie.charm(app, price)]
            yield from buttons(MIDDLE + 574j, 380 + 48j, aloft)
            yield from buttons(MIDDLE + 632j, 380 + 48j, [*ways, options.dice(app)])
        else:
            ways += [options.level(app), options.dice(app)]
            yield from buttons(MIDDLE + 606j, 280 + 64j, ways)

    def _fee(self, event: Event) -> int:
        least, most = event.fees
        return least + (most - least) * _STAKES.index(self.app.file.settings.stakes) // 2

    def _raise_stakes(self) -> None:
        self.app.file.change(stakes=next_of(_STAKES, self.app.file.settings.stakes))
        self.app.refresh()

    def _enter(self, event: Event) -> None:
        app, opening = self.app, partial(self._open, event)
        if not self._file.value.tournament:
            app.push(opening)
            return
        ways = [
            Way(
                "Keep it",
                picture(symbols.hourglass),
                "Go back, and take it up from the top of the page.",
                app.pop,
            ),
            Way(
                "Abandon it",
                picture(symbols.white_flag),
                "It cannot be taken up again.",
                lambda: app.pop(then=opening),
            ),
        ]
        app.push(Question(app, self, "You have a tournament unfinished", ways))

    def _open(self, event: Event) -> Screen:
        settings = self.app.file.settings
        people = [
            Person(
                player.knight,
                self._purse,
                skill=player.skill,
                handicap=player.handicap,
                reputation=_standing(event),
                dragon=dragon_of(player.dragon) if event.sky else None,
                charm=event.sky and settings.charm,
            )
            for player in settings.players[: settings.entered]
        ]
        level = settings.sky if event.sky else settings.level
        course, dice = (
            _venue(event, level).course,
            Dice(fresh_seed(), settings.steady_dice),
        )
        t = open_tournament(
            event,
            self._fee(event),
            people,
            levelled(invited(event, len(people), dice), _standing(event)),
            course,
            dice,
            settings.drawn_apart,
            dragons(),
        )
        return self._host(t, level)

    def _host(self, t: Tournament, level: str) -> Screen:
        def keep(t: Tournament | None) -> None:
            self._file.value = Unfinished(tournament=t, level=level)

        def done() -> None:
            keep(None)
            self.app.pop()

        keep(t)
        self.refocus = True
        return Proceedings(self.app, t, _venue(t.event, level), keep, done, screen_for).screen()


def _standing(event: Event) -> int:
    return max(REPUTATION, event.reputation)


def _venue(event: Event, name: str) -> Level:
    return (sky_named if event.sky else list_named)(name)


def _pitched(pen: Pen, tent: Picture) -> None:
    with pen.at(72j, scale=0.71, stretch=1.24):
        tent(pen)


def _halo(pen: Pen, refusing: bool) -> None:
    _pitched(pen, picture(camp.aureole))
    with pen.at(_PLACARD_AT):
        cards.focus_ring(pen, _PLACARD, refusing)


def _bill(
    pen: Pen, event: Event, fee: int, title: str, tincture: Tincture, prize: Picture, told: str
) -> None:
    """A pavilion with the prize set out in its doorway, and the terms before it."""
    _pitched(pen, picture(camp.pavilion, Arms(tincture)))
    cards.placed(pen, prize, -10j, 1.24)
    with pen.at(_PLACARD_AT):
        cards.leaf(pen, _PLACARD)
        letter(pen, -48j, title, 17, within=248)
        paragraph(pen, -23j, italic(told, 18), 252)
        panels.rule(pen, -116 + 15j, 232)
        stake = italic("Stake " if event.friendly else "Fee ", 18), bold(words.gold(fee), 18)
        write(pen, 39j, *stake, align=0.5)
        won = italic("First prize ", 18), bold(words.gold(event.prize(1, fee)), 20, RUBRIC)
        write(pen, 65j, *won, align=0.5, within=248)

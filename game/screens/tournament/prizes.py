"""The end of a tournament: a prize to choose, then the places and each player's reckoning."""

from collections.abc import Iterator
from functools import partial

from game.art.drawing.canvas import Canvas, Picture, picture
from game.art.drawing.palette import (
    ARGENT,
    AZURE,
    GREEN_INK,
    GULES,
    INK,
    PAPER,
    RUBRIC,
    VERT,
)
from game.art.drawing.pen import Pen
from game.art.pages import petals
from game.art.people.expressions import Expression
from game.art.text.lettering import letter
from game.art.text.typeset import Run, bold, italic, roman, write
from game.art.things import badges, items, symbols, treasures
from game.campaign.arms import Arms
from game.campaign.knight import Knight
from game.campaign.tournament.reports import Fortune, fortune
from game.campaign.tournament.standings import bouts_of, places
from game.campaign.tournament.state import Tournament
from game.campaign.tournament.steps import Prize, Take
from game.campaign.words import counted, signed
from game.rules.kit import Kind, Kit
from game.rules.rolls import summed
from game.rules.sides import LEFT, foe
from game.screens.tournament import words
from game.screens.tournament.proceedings import Proceedings, TournamentPage
from game.ui import panels
from game.ui.cards import leaf, placed, tick, tile, window
from game.ui.hud import small_shield
from game.ui.likeness import likeness, stall
from game.ui.menu import Choice, Laid
from game.ui.page import Part
from game.ui.ways import Way, buttons, cards, grid, row

_REST, _REST_AT = 936 + 654j, 798 + 341j  # beside one stall
_X = _REST_AT.real
_SILL = 170 + 448j  # of the victor's stall
_MOST_FACES = 5
_VERDICTS = {  # each with the foe's face
    True: ("Won", GREEN_INK, Expression.DOWNCAST),
    False: ("Lost", RUBRIC, Expression.PROUD),
    None: ("Drew", INK, Expression.CALM),
}


class _Celebration(TournamentPage):
    def rehearse(self, canvas: Canvas) -> None:
        petals.warm(canvas)
        super().rehearse(canvas)

    def enliven(self, canvas: Canvas) -> None:
        petals.strew(canvas, _SILL, self.app.time)

    def cup(self, place: int) -> Picture:
        grand = place == 1 and self.t.event.cut < self.t.event.field
        return picture(treasures.grand_cup) if grand else picture(treasures.cup, place)


class PrizeGiving(_Celebration):
    def __init__(self, proceedings: Proceedings, prize: Prize) -> None:
        super().__init__(proceedings)
        self._prize = prize

    def shown(self) -> None:
        self.app.sound.play("trumpet-victory")
        self.app.sound.play("cheer")

    def compose(self) -> Iterator[Part]:
        prize, knight = self._prize, self.proceedings.knight(self._prize.who)
        yield Laid(_REST_AT, picture(panels.panel, _REST))
        yield from stall(LEFT, knight, Expression.GLAD, glorious=True)
        yield Laid(
            _X + 66j,
            picture(
                panels.heading, f"{knight.called} takes {words.PLACES[prize.place - 1]} prize", 21
            ),
        )
        for way in (-1, 1):
            yield Laid(_X + way * 390 + 80j, self.cup(prize.place))
        worth = words.gold(prize.worth)
        ways = [
            Way(
                "Gold",
                picture(treasures.coins, 12),
                "Take the prize in coin.",
                partial(self.proceedings.go, Take()),
                worth,
            )
        ]
        ways += [
            Way(
                kind.capitalize(),
                picture(items.item, kind),
                f"Take a fine {kind} of that worth.",
                partial(self.proceedings.go, Take(kind)),
                f"worth {worth}",
            )
            for kind in Kind
        ]
        yield from cards(_X + 274j, 196 + 226j, ways[:4])
        yield from cards(_X + 526j, 196 + 226j, ways[4:], grounds=(GULES, VERT, AZURE))


def taunt(t: Tournament, champion: int) -> str:
    """A rival's words of victory are for a player whom they have beaten."""
    beaten = (bout.loser for _, bout in bouts_of(t, champion) if bout.result)
    met = any(t.entrants[who].person for who in beaten if who is not None and who != champion)
    rival = t.entrants[champion].rival
    return rival.speech.victory if rival and met else ""


class Reckoning(_Celebration):
    leaving = "leave"

    def __init__(self, proceedings: Proceedings) -> None:
        super().__init__(proceedings)
        self._who = 0

    def shown(self) -> None:
        self.app.sound.play("trumpet-title")

    def back(self) -> None:
        self.proceedings.done()

    def compose(self) -> Iterator[Part]:
        t, placed_so = self.t, places(self.t)
        people = [who for who, entrant in enumerate(t.entrants) if entrant.person]
        champion = placed_so[0] if placed_so else None
        yield Laid(_REST_AT, picture(panels.panel, _REST))
        if champion is None:
            yield from stall(LEFT, t.entrants[self._who].knight, Expression.CALM)
            cry = "There is no victor"
        else:
            knight, said = t.entrants[champion].knight, taunt(t, champion)
            yield from stall(LEFT, knight, Expression.PROUD, t.event.title, said, True)
            cry = f"{knight.called} {'wins the wager' if t.event.friendly else 'is champion'}!"
        yield Laid(_X + 58j, picture(panels.heading, cry, 20))
        winners = [(place, who) for place, who in enumerate(placed_so, 1) if who is not None]
        for at, (place, who) in zip(
            grid(_X + 178j, len(winners), max(1, len(winners)), 226), winners, strict=True
        ):
            worth = t.event.prize(place, t.fee)
            yield Laid(at, picture(_placing, t.entrants[who].knight, self.cup(place), worth))
        yield Laid(
            _X + 420j, picture(_fortune, t.entrants[self._who].knight, fortune(t, self._who))
        )
        yield from self._road()
        yield from buttons(
            1150 + 622j,
            190 + 56j,
            [Way("Leave", picture(badges.gate), "Farewell to the lists.", self.back)],
        )
        for index, who in enumerate(people if len(people) > 1 else ()):
            knight = t.entrants[who].knight
            face = picture(
                tile, 38 + 48j, picture(small_shield, knight.look.arms, 0.32), who == self._who
            )
            yield Choice(
                372 + 43 * index + 622j,
                38 + 48j,
                face,
                partial(self._turn_to, who),
                f"How {knight.name} fared.",
            )

    def _road(self) -> Iterator[Laid]:
        """Every foe that was met, in order: by face while there is room, or else by shield."""
        t, who = self.t, self._who
        met = [(turn, bout) for turn, bout in bouts_of(t, who) if bout.done]
        roomy = len(met) <= _MOST_FACES
        pitch = min(300, 864 / max(1, len(met)))
        for at, (turn, bout) in zip(row(_X + 496j, len(met), pitch), met, strict=True):
            own = bout.side(who)
            other = t.entrants[bout.riders[foe(own)]].knight
            won = None if bout.winner is None else bout.winner == who
            how = words.settled_by(bout, own)
            if roomy:
                when = t.event.rounds[turn].title
                yield Laid(at, picture(_meeting, pitch - 8, other, when, won, how))
            else:
                yield Laid(at, picture(_met, pitch - 4, other.look.arms, won, how))

    def _turn_to(self, who: int) -> None:
        self._who = who
        self.app.refresh()


def _placing(pen: Pen, knight: Knight, cup: Picture, worth: int) -> None:
    leaf(pen, 212 + 140j)
    placed(pen, cup, 52 - 24j, 0.72)
    with pen.at(-40 + 18j):
        likeness(pen, knight, Expression.GLAD, 0.35, 1)
    letter(pen, 41j, knight.name, 12, within=196)
    write(pen, 62j, italic(words.gold(worth) if worth else "the honor alone", 18), align=0.5)


def _meeting(pen: Pen, width: float, other: Knight, when: str, won: bool | None, how: str) -> None:
    verdict, ink, mood = _VERDICTS[won]
    leaf(pen, complex(width, 92), ARGENT)
    side = min(80, 0.34 * width)
    face = picture(placed, picture(likeness, other, mood, 0.4, 1), 56j)
    window(pen, 6 + (side - width) / 2, complex(side, 80), AZURE, face)
    left, room = side + 13 - width / 2, width - side - 18
    write(pen, left - 19j, italic(when, 18), within=room)
    letter(pen, left + 7j, other.called, 13, align=0, within=room)
    write(pen, left + 31j, bold(f"{verdict}: {how}", 18, ink), within=room)


def _met(pen: Pen, width: float, arms: Arms, won: bool | None, how: str) -> None:
    with pen.at(-10j):
        small_shield(pen, arms, 0.42)
    if won:
        tick(pen, 14 - 30j)
    write(pen, 36j, bold(how, 18, _VERDICTS[won][1]), align=0.5, within=width)


def _kit(goods: Kit) -> str:
    return ", ".join(f"{item.kind} ({words.gold(item.worth)})" for item in goods)


def _net(change: int) -> Run:
    if not change:
        return italic("unchanged", 18)
    return bold(signed(change), 22, GREEN_INK if change > 0 else RUBRIC)


def _fortune(pen: Pen, knight: Knight, told: Fortune) -> None:
    leaf(pen, 892 + 310j, PAPER)
    letter(pen, -120j, f"How {knight.name} fared", 16, within=800)
    record = told.record
    counts = {"lance": record.lances, "unhorsing": record.unhorsings, "fall": record.falls}
    deeds = ", ".join(counted(count, deed) for deed, count in counts.items())
    summary = f"Won {record.wins}, lost {record.losses}: {deeds}"
    write(pen, -94j, italic(summary, 19), align=0.5)
    columns = (
        ("Gold", treasures.purse, told.gold),
        ("Reputation", symbols.laurel, told.reputation),
        ("Virtue", symbols.dove, told.virtue),
    )
    for x, (title, emblem, changes) in zip((-430, -160, 170), columns, strict=True):
        with pen.at(x + 26 - 56j, scale=0.4):
            emblem(pen)
        write(
            pen,
            x + 56 - 50j,
            roman(f"{title}  ", 19),
            _net(summed(changes)),
        )
        for index, change in enumerate(changes):
            figure = bold(f"{signed(change.value)} ", 16)
            write(pen, x + 56 + (19 * index - 26) * 1j, figure, italic(change.name, 16))
    notes = [
        f"Gained: {_kit(told.won)}." * bool(told.won),
        f"Lost: {_kit(told.lost)}." * bool(told.lost),
        f"Dishonored for {told.dishonor_months} months." * bool(told.dishonor_months),
        f"Jailed for {told.jail_months} month." * bool(told.jail_months),
    ]
    write(pen, 140j, italic(" ".join(filter(None, notes)), 18), align=0.5, within=860)

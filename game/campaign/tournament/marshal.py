"""The marshal opens a tournament, and keeps the order of its steps."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.arena.course import Course
from game.arena.skill import HANDS
from game.campaign.rivals import Rival
from game.campaign.tournament import bouts, courtesy, rounds
from game.campaign.tournament.annals import Annal, Cause, Courtesy, Office, Payment
from game.campaign.tournament.entrants import MOST_PEOPLE, Person, mounted, muster
from game.campaign.tournament.slate import Slate
from game.campaign.tournament.state import Tournament
from game.campaign.tournament.steps import (
    Accept,
    Begin,
    Bribe,
    Buy,
    Command,
    Forfeit,
    Interval,
    Joust,
    Offer,
    Over,
    Prize,
    Proceed,
    Record,
    Skip,
    Spoils,
    Step,
    Take,
    Temptation,
    Throw,
    Treat,
)
from game.rules.bribes import POINTS
from game.rules.dice import Dice
from game.rules.dragons import Dragon
from game.rules.events import Event
from game.rules.favors import Token
from game.rules.kit import Kind
from game.rules.match import Match
from game.rules.sky import CHARM_PRICE


def open_tournament(
    event: Event,
    fee: int,
    people: Sequence[Person],
    rivals: Sequence[Rival],
    course: Course,
    dice: Dice,
    apart: bool = False,
    eyrie: Sequence[Dragon] = (),
) -> Tournament:
    """With the fees paid and the draw made.

    In an elimination people meet in the first round, or if `apart` as late as they can.
    In the sky, rivals fly the dragons of the `eyrie`.
    """
    _check_entries(event, fee, people)
    entrants = muster(event, fee, people, rivals, dice)
    if event.sky:
        entrants = mounted(entrants, eyrie, dice)
    t = Tournament(event, fee, course, dice, entrants)
    t = t.told(*(Payment(who, Office.HOST, fee, t.stake) for who in range(event.field)))
    charmed = (who for who, entrant in enumerate(entrants) if entrant.charm)
    t = t.told(*(Payment(who, Office.HOST, CHARM_PRICE, Cause.CHARM) for who in charmed))
    return rounds.drawn(t, apart)


def choices(t: Tournament) -> list[Command]:
    """Every command that would be obeyed now, but for `Record`. None, when all is over."""
    match t.step:
        case Interval():
            waiting = {number: bout for number, bout in enumerate(t.bouts) if not bout.done}
            throwable = any(not bout.featured for bout in waiting.values())
            begun: list[Command] = [*map(Begin, waiting)]
            return [Throw(), Skip(), *begun] if throwable else begun
        case Offer(bound=False):
            return [*map(Accept, Token), Proceed()]
        case Temptation(who, terms):
            purse = t.entrants[who].purse
            return [Proceed(), *(Bribe(n) for n in POINTS if terms.price(n) <= purse)]
        case Joust():
            return [Throw()]
        case Spoils():
            return [*map(Treat, Courtesy)]
        case Forfeit() as owed if courtesy.may_buy(t, owed):
            return [Buy(), Proceed()]
        case Prize():
            return [Take(), *map(Take, Kind)]
        case Over():
            return []
    return [Proceed()]


def obey(t: Tournament, command: Command) -> tuple[Tournament, tuple[Annal, ...]]:
    """The tournament after this command, and what it added to the annals."""
    step = t.step
    if not (_follows(t, command.match) if isinstance(command, Record) else command in choices(t)):
        raise ValueError(f"that {type(command).__name__} is no answer to {type(step).__name__}")
    after = replace(t, steps=t.steps[1:])
    match step, command:
        case Interval(), Throw():
            after = _round_thrown(after)
        case Interval(), Skip():
            after = _round_thrown(after)
            while not (after.steps or any(b.featured and not b.done for b in after.bouts)):
                after = _round_thrown(after)
        case Prize() as prize, Take(kind):
            after = rounds.awarded(after, prize, kind)
        case _:
            _in_a_bout(slate := Slate(after), step, command)
            after = rounds.moved_on(slate.fair())
    return after, after.annals[len(t.annals) :]


def _in_a_bout(slate: Slate, step: Step, command: Command) -> None:
    match step, command:
        case Interval(), Begin(number):
            bouts.begin(slate, number)
        case Offer(who, lady), Accept(token):
            bouts.accept(slate, who, lady, token)
        case Temptation(who), Bribe(points):
            bouts.bribe(slate, who, points, seen=True)
        case Joust(), Record(match):
            bouts.record(slate, match)
        case Joust(), Throw():
            bouts.record(slate, bouts.thrown(slate))
        case Spoils(who, fallen, item), Treat(treatment):
            courtesy.treat(slate, Forfeit(fallen, who, item, treatment), seen=True)
        case Forfeit() as owed, _:
            courtesy.answer(slate, owed, buys=command == Buy())


def _round_thrown(t: Tournament) -> Tournament:
    slate = Slate(t)
    for number, bout in enumerate(t.bouts):
        if not (bout.done or bout.featured):
            bouts.throw(slate, number)
    return rounds.moved_on(slate.fair())


def _follows(t: Tournament, match: Match) -> bool:
    """Whether this is the match under way, with nothing undone."""
    if not (t.match and t.step == Joust()):
        return False
    kept = ("format", "sheets", "dice", "favors", "edges", "additions", "dragons", "charms")
    same = all(getattr(match, part) == getattr(t.match, part) for part in kept)
    return same and match.passes[: len(t.match.passes)] == t.match.passes


def _check_entries(event: Event, fee: int, people: Sequence[Person]) -> None:
    (least, most), room = event.fees, min(MOST_PEOPLE, event.field)
    if not least <= fee <= most:
        raise ValueError(f"{event.title}: the stake is {least:,} to {most:,} gp")
    if not 1 <= len(people) <= room:
        raise ValueError(f"{event.title}: 1 to {room} people may enter")
    for person in people:
        if person.purse < (due := fee + CHARM_PRICE * person.charm):
            raise ValueError(f"{person.knight.name} cannot pay {due:,} gp")
        if event.sky and person.reputation < event.reputation:
            raise ValueError(f"{event.title}: a knight needs {event.reputation} reputation")
        if event.sky != (person.dragon is not None):
            raise ValueError(f"{event.title}: {person.knight.name} is on the wrong mount")
        if person.skill not in HANDS:
            raise ValueError(f"{person.knight.name}: no such skill as {person.skill!r}")

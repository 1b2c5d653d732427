"""The chronicler watches each command that a career obeys, and notes what the book will need."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from game.campaign.career.state import Career
from game.campaign.career.steps import (
    Choose,
    Command,
    Fallen,
    Fighting,
    Jousting,
    Planning,
    Play,
    Proceed,
    Return,
    Telling,
    Throw,
)
from game.campaign.chronicle.notes import (
    Checkpoint,
    Chronicle,
    Draw,
    Drawn,
    Encounter,
    Eve,
    Ongoing,
    Rider,
    Seal,
    Slot,
    Snapshot,
)
from game.campaign.replays.contests import of_bout, of_combat
from game.campaign.replays.replay import Replay, Venue
from game.campaign.replays.summary import Summary, summary_of
from game.campaign.tournament.standings import bracket
from game.campaign.tournament.state import Tournament
from game.rules.sides import LEFT, SIDES, Pair, both, foe

JoustOrFight = Jousting | Fighting


class Binder(Protocol):
    """Keeps what is too large for a snapshot."""

    def keep(self, part: Checkpoint | Draw | Replay) -> Seal: ...

    def venue(self, step: JoustOrFight) -> Venue: ...


class _Meeting(NamedTuple):
    title: str
    heroes: Pair[int | None]
    rolls: Replay  # with no motion


def noted(was: Snapshot, command: Command, career: Career, binder: Binder) -> Snapshot:
    """`career` is what the command has made of the one that `was`."""
    chronicle = was.chronicle
    match was.career.step, command:
        case Planning(who, offers), Choose(number):
            titles = tuple(offer.title for offer in offers)
            chronicle = _chosen(was, who, titles, number, "", binder)
        case Telling(who, text=text, options=options), Choose(number):
            titles = tuple(option.title for option in options)
            chronicle = _chosen(was, who, titles, number, text, binder)
        case (Jousting() | Fighting()) as step, Play() | Throw():
            assert isinstance(career.step, JoustOrFight)
            if slots := begun(career.step) - begun(step):
                chronicle = _checkpointed(was, slots, binder)
        case (Jousting() | Fighting()) as step, Proceed():
            chronicle = _closed(chronicle, step, len(was.career.pages), binder)
        case Fallen(feud=feud), Return():
            chronicle = _turned_back(chronicle, feud.pages if feud else len(was.career.pages))
    return Snapshot(career, chronicle)


def filed(was: Snapshot, replay: Replay, binder: Binder) -> Snapshot:
    """With the replay of a match that has just ended. One between two rivals is left out."""
    if not any(replay.players):
        return was
    ongoing = was.chronicle.ongoing
    ongoing = replace(ongoing, filed=(*ongoing.filed, _bound(replay, binder)))
    return replace(was, chronicle=replace(was.chronicle, ongoing=ongoing))


def _bound(replay: Replay, binder: Binder) -> Summary:
    return replace(summary_of(replay), id=binder.keep(replay))


def _checkpointed(was: Snapshot, slots: set[Slot], binder: Binder) -> Chronicle:
    """With a way back to before these matches. One that ended at once is already filed."""
    ongoing = was.chronicle.ongoing
    earlier = tuple(summary for summary in ongoing.filed if summary.bout not in slots)
    seal = binder.keep(replace(_checkpoint(was), ongoing=replace(ongoing, filed=earlier)))
    checkpoints = (*ongoing.checkpoints, *((slot, seal) for slot in slots))
    return replace(was.chronicle, ongoing=replace(ongoing, checkpoints=checkpoints))


def _checkpoint(was: Snapshot) -> Checkpoint:
    career, chronicle = was.career, was.chronicle
    lengths = map(len, (career.pages, chronicle.eves, chronicle.encounters, chronicle.draws))
    pages, eves, encounters, draws = lengths
    return Checkpoint(replace(career, pages=()), pages, eves, encounters, draws, chronicle.ongoing)


def _chosen(
    was: Snapshot, who: int, ways: tuple[str, ...], taken: int, asked: str, binder: Binder
) -> Chronicle:
    eve = Eve(who, len(was.career.pages), binder.keep(_checkpoint(was)), ways, taken, asked)
    return replace(was.chronicle, eves=(*was.chronicle.eves, eve))


def _turned_back(chronicle: Chronicle, pages: int) -> Chronicle:
    return replace(
        chronicle,
        eves=tuple(eve for eve in chronicle.eves if eve.page <= pages),
        encounters=tuple(each for each in chronicle.encounters if each.page < pages),
    )


def begun(step: JoustOrFight) -> set[Slot]:
    """The heroes' matches in which any die has been thrown."""
    if isinstance(step, Fighting):
        match, fight = step.contest.match, step.contest.fight
        rolled = (match and (match.passes or match.outcome)) or (fight and fight.turns)
        return {None} if rolled else set()
    t = step.contest
    slots: set[Slot] = {*_ended(t)}
    if t.match and t.match.passes and t.number is not None:
        slots |= {(t.turn, t.number)} if t.entrants[t.bout.riders[LEFT]].person else set()
    return slots


def under_way(step: JoustOrFight, venue: Venue) -> Replay | None:
    """The rolls of a hero's match that was left half ridden."""
    if isinstance(step, Fighting):
        rolls = of_combat(step.contest, venue)
    elif step.contest.match and step.contest.number is not None:
        rolls = of_bout(step.contest, venue)
    else:
        return None
    return rolls if rolls.bout in begun(step) and not rolls.over else None


def rolls_of(step: JoustOrFight, venue: Venue, slot: Slot) -> Replay:
    """Of a hero's match that is over."""
    return next(each.rolls for each in _meetings(step, venue) if each.rolls.bout == slot)


def _ended(t: Tournament) -> Iterator[tuple[int, int]]:
    """Only a hero's bout keeps its match."""
    for turn, bouts in enumerate(t.rounds):
        yield from ((turn, number) for number, bout in enumerate(bouts) if bout.match)


def _meetings(step: JoustOrFight, venue: Venue) -> Iterator[_Meeting]:
    heroes = dict(enumerate(step.riders))
    if isinstance(step, Fighting):
        c = step.contest
        yield _Meeting(c.terms.custom.title, both(heroes.get), of_combat(c, venue))
        return
    for turn, number in _ended(step.contest):
        bout = step.contest.rounds[turn][number]
        t = replace(step.contest, turn=turn, number=number, match=bout.match)
        rolls, (left, right) = of_bout(t, venue), bout.riders
        yield _Meeting(t.round.title, (heroes.get(left), heroes.get(right)), rolls)


def _closed(chronicle: Chronicle, step: JoustOrFight, page: int, binder: Binder) -> Chronicle:
    summaries = {summary.bout: summary for summary in chronicle.ongoing.filed}
    checkpoints, encounters = dict(chronicle.ongoing.checkpoints), list(chronicle.encounters)
    for meeting in _meetings(step, binder.venue(step)):
        rolls = meeting.rolls
        summary = summaries.get(rolls.bout) or _bound(rolls, binder)
        encounters += _encounters(meeting, summary, page, checkpoints.get(rolls.bout))
    draws = chronicle.draws
    if isinstance(step, Jousting) and not step.contest.event.friendly:
        draws += (Drawn(page, step.riders, binder.keep(_draw(step.contest))),)
    return replace(chronicle, encounters=tuple(encounters), draws=draws, ongoing=Ongoing())


def _encounters(
    meeting: _Meeting, summary: Summary, page: int, checkpoint: Seal | None
) -> Iterator[Encounter]:
    rolls, match = meeting.rolls, meeting.rolls.match
    for own in SIDES:
        if (who := meeting.heroes[own]) is None:
            continue
        other, performance = foe(own), summary.performances[own]
        scored = match and match.format.scored and match.outcome and match.outcome.on_points
        handled = summary.ridden or performance.cuts or performance.parries
        yield Encounter(
            who=who,
            page=page,
            title=meeting.title,
            foe=Rider.of(rolls.knights[other]),
            won=None if rolls.winner is None else rolls.winner == own,
            score=(match.score(own), match.score(other)) if match and scored else None,
            unhorsings=(match.unhorsings(own), match.unhorsings(other)) if match else (0, 0),
            swords=rolls.swords is not None and rolls.swords.victor is None,
            d20s=(performance.d20s, summary.performances[other].d20s),
            performance=replace(performance, d20s=()) if handled else None,
            replay=summary.id,
            highlights=summary.highlights,
            drama=summary.drama,
            slot=rolls.bout,
            checkpoint=checkpoint,
        )


def _draw(t: Tournament) -> Draw:
    places = {who: place for place, who in enumerate(t.seeds)}
    columns = (
        tuple(None if who is None else places[who] for who in column) for column in bracket(t)
    )
    return Draw(tuple(Rider.of(t.entrants[who].knight) for who in t.seeds), tuple(columns))

"""From a contest to a replay with its rolls so far and none of its motion, and back again."""

from msgspec.structs import replace

from game.campaign.combats.constable import obey, open_combat
from game.campaign.combats.findings import finding
from game.campaign.combats.state import Combat
from game.campaign.combats.steps import Passes, Record
from game.campaign.replays.replay import Challenge, Replay, Swords, Venue
from game.campaign.tournament.state import Tournament
from game.rules.sides import Pair, both


def of_bout(t: Tournament, venue: Venue) -> Replay:
    """Of the one under way."""
    assert t.number is not None
    entrants = both(lambda side: t.entrants[t.bout.riders[side]])
    return Replay(
        title=t.event.title if t.event.friendly else f"{t.event.title}, {t.round.title.lower()}",
        venue=venue,
        knights=both(lambda side: entrants[side].knight),
        players=both(lambda side: entrants[side].person),
        riders=t.riders(t.bout),
        bout=(t.turn, t.number),
        match=t.match,
    )


def of_combat(c: Combat, venue: Venue) -> Replay:
    return Replay(
        title=c.terms.custom.title,
        venue=venue,
        knights=both(lambda side: c.parties[side].knight),
        players=both(lambda side: c.parties[side].person),
        challenge=Challenge(c.terms, c.parties, c.dice),
        match=c.match,
        swords=swords_of(c),
    )


def swords_of(c: Combat) -> Swords | None:
    if not c.fight:
        return None
    return Swords(
        both(lambda side: c.fighters[side].knight),
        c.fight.outcome,
        c.fight,
        title=f"Skirmish of {c.fight.terms.rounds} rounds" if c.skirmish else "",
        retinues=both(lambda side: c.parties[side].retinue) if c.skirmish else None,
        victor=finding(c).winner if c.day else None,
    )


def taken_over(replay: Replay, chapter: int, players: Pair[bool]) -> Combat:
    """As it stood at the start of a chapter, with these players."""
    challenge = replay.challenge
    assert challenge
    parties = both(lambda side: replace(challenge.parties[side], person=players[side]))
    c = open_combat(challenge.terms, parties, replay.venue.course, challenge.dice)
    if not replay.match:
        return c
    c = replace(c, match=replay.before(min(chapter, replay.pass_count - 1)), steps=(Passes(),))
    return obey(c, Record(replay.match)) if chapter >= replay.pass_count else c

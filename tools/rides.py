"""Replays of computer riders, made with no window, for the tests, the tours and the benchmark."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.arena.charge import Charge
from game.arena.computer import Computer
from game.arena.ridden import Ridden
from game.arena.swordplay.fought import Stint
from game.arena.swordplay.swordplay import Swordplay
from game.campaign.combats import steps
from game.campaign.combats.constable import obey
from game.campaign.replays.contests import of_combat
from game.campaign.replays.replay import Replay
from game.cli.arguments import COMBATS, parse
from game.cli.terms import bill_of, level_of, terms_of
from game.rules.match import numbered
from game.rules.sides import both
from game.storage.content import challengers
from game.storage.venues import venue_of

_SKILLS = ("expert", "average")
_WHEN = 1_800_000_000


def ride(format: str, seed: int = 1, level: Path | None = None) -> Replay:
    """What `tiltyard quick` would keep of its first match or combat in this format."""
    arguments = ["quick", "--format", format, "--seed", str(seed)]
    arguments += ["--left", _SKILLS[0], "--right", _SKILLS[1]]
    options = parse([*arguments, *(("--level", str(level)) if level else ())])
    knights, venue = both(lambda s: challengers()[_SKILLS[s]].knight), venue_of(level_of(options))
    riders = both(lambda side: Computer.standard(_SKILLS[side]))
    passes: list[Ridden] = []

    def ridden(charge: Charge) -> steps.Record:
        after = charge.finish()
        passes.append(Ridden.of(charge.record))
        return steps.Record(after)

    if format not in COMBATS:
        match = numbered(terms_of(options), 0)
        while not match.outcome:
            match = ridden(Charge(match, venue.course, riders)).match
        replay = Replay(
            title=match.format.title,
            venue=venue,
            knights=knights,
            players=(False, False),
            riders=riders,
            match=match,
        )
    else:
        c, stints = bill_of(options, knights).opened(0, venue.course), []
        while c.steps:
            command: steps.Command = steps.Throw()
            if c.match and c.step == steps.Passes():
                command = ridden(Charge(c.match, venue.course, riders))
            elif c.fight and c.step == steps.Swords():
                left, right = c.fighters
                dismounts = c.dismounted == 0, c.dismounted == 1
                swordplay = Swordplay(c.fight, (left.swordsman(), right.swordsman()), dismounts)
                swordplay.advance(float("inf"))
                stints.append(Stint.of(swordplay.record))
                command = steps.Fought(swordplay.record.fight)
            c = obey(c, command)
        replay = of_combat(c, venue)
        replay = replace(replay, swords=replay.swords and replace(replay.swords, stints=(*stints,)))
    return replace(replay, id=f"{seed:016x}", when=_WHEN + 3600 * seed, passes=tuple(passes))


def first(format: str, wanted: Callable[[Replay], object], level: Path | None = None) -> Replay:
    return next(replay for seed in count(1) if wanted(replay := ride(format, seed, level)))


def diced(replay: Replay) -> Replay:
    """With its rolls alone."""
    return replace(replay, passes=(), swords=replay.swords and replace(replay.swords, stints=()))

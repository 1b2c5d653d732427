"""How much room a finished career takes, and how soon its book opens."""

import gc
import os
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from game.arena.charge import Charge
from game.arena.computer import Computer
from game.arena.swordplay.swordplay import throw_fight
from game.campaign.career.contests import is_over, mannerly
from game.campaign.career.counsel import counsel
from game.campaign.career.hero import Difficulty
from game.campaign.career.making import errant
from game.campaign.career.steps import Ended, Fighting, Jousting, Play
from game.campaign.career.steward import open_career
from game.campaign.chronicle.notes import Chronicle, Snapshot
from game.campaign.combats import constable
from game.campaign.combats import steps as combat
from game.campaign.combats.state import Combat
from game.campaign.replays.contests import of_bout, of_combat
from game.campaign.replays.replay import Replay, Venue
from game.campaign.tournament import marshal
from game.campaign.tournament import steps as lists
from game.campaign.tournament.state import Tournament
from game.rules.dice import Dice
from game.rules.match import Match
from game.rules.sides import Pair, both
from game.screens.chronicle.reading import Reading
from game.screens.replays.recorder import Archive, Recorder
from game.shell.app import App
from game.storage import parts
from game.storage.exemplars import exemplar_of
from game.storage.saves import Campaign
from game.storage.shelf import LATEST
from game.storage.volumes import open_volume
from game.storage.world import load_world
from tools.bench.report import report
from tools.driver import Driver

_LONGER, _OPENINGS = 10, 15


def saves() -> None:
    app = Driver().app
    gc.freeze()  # as at any launch
    campaign = ridden(app)
    pair = _size(ridden(app, hands=("average", "expert")).folder)
    folders = campaign.folder, _repeated(campaign)
    size, longer = map(_size, folders)
    # By turns, so that both are timed under the same load.
    turns = [[_opening(app, folder) for folder in folders] for _ in range(_OPENINGS)]
    opening, slower = map(median, zip(*turns, strict=True))
    count = sum(bool(each.performance) for each in campaign.snapshot.chronicle.encounters)
    report(f"a finished career, with {count} matches ridden", size, "MB", 5)
    print(f"    of which the snapshot is {(campaign.folder / LATEST).stat().st_size / 1e6:.2f} MB")
    report("one of two players", pair, "MB", 5)
    report(f"its book opens, median of {_OPENINGS}", opening, "ms", 50)
    report(f"{_LONGER} times as long: its size", longer / size, "times", _LONGER)
    report(f"{_LONGER} times as long: its opening", slower / opening, "times", _LONGER)


def ridden(
    app: App,
    enough: Callable[[Chronicle], object] = lambda _: False,
    hands: Sequence[str] = ("average",),
) -> Campaign:
    """A computer rides, tick by tick, every match and fight that a player would be asked to."""
    dice, world = Dice("bench"), load_world()
    lots = dice, dice.within("second")
    knights = [errant(skill, Difficulty.FAIR, lot) for skill, lot in zip(hands, lots, strict=False)]
    campaign = Campaign.begin(open_career(knights, dice, world))
    recorder = Recorder(app, Archive(campaign.folder / parts.REPLAYS, campaign.file))
    while not isinstance(step := (career := campaign.snapshot.career).step, Ended):
        if enough(campaign.snapshot.chronicle):
            break
        if isinstance(step, Jousting) and not is_over(step):
            campaign.obey(Play(_jousted(step.contest, campaign.venue(step), recorder)), world)
        elif isinstance(step, Fighting) and not is_over(step):
            campaign.obey(Play(_fought(step.contest, campaign.venue(step), recorder)), world)
        else:
            campaign.obey(counsel(career, world), world)
    app.save()
    campaign.save()
    campaign.close()
    return campaign


def _jousted(t: Tournament, venue: Venue, recorder: Recorder) -> Tournament:
    if t.step != lists.Joust():
        return marshal.obey(t, mannerly(t))[0]
    t, _ = marshal.obey(t, lists.Record(_pass(of_bout(t, venue), t.riders(t.bout), recorder)))
    recorder.keep(of_bout(t, venue))
    return t


def _fought(c: Combat, venue: Venue, recorder: Recorder) -> Combat:
    if c.step == combat.Passes():
        riders = both(lambda side: c.parties[side].rider())
        after = constable.obey(c, combat.Record(_pass(of_combat(c, venue), riders, recorder)))
    elif c.step == combat.Swords() and c.fight:
        record = throw_fight(c.fight, both(lambda side: c.fighters[side].swordsman()))
        recorder.fought(record)
        after = constable.obey(c, combat.Fought(record.fight))
    else:
        return constable.obey(c, combat.Throw())
    recorder.keep(of_combat(after, venue))
    return after


def _pass(so_far: Replay, riders: Pair[Computer], recorder: Recorder) -> Match:
    assert so_far.match
    charge = Charge(so_far.match, so_far.venue.course, riders)
    match = charge.finish()
    recorder.passed(charge.record)
    return match


def _repeated(campaign: Campaign) -> Path:
    """The same life over and over, with a copy of every part for each time round."""
    career, chronicle = campaign.snapshot.career, campaign.snapshot.chronicle
    longer = Campaign.begin(career)
    count, months = len(career.pages), career.month + 1
    pages, eves, encounters, draws = [], [], [], []
    for lap in range(_LONGER):
        fresh: defaultdict[str, str] = defaultdict(lambda: os.urandom(8).hex())
        for name, data in campaign.parts.named_by(chronicle):
            if exemplar := exemplar_of(data):
                data = fresh[exemplar].encode() + data[len(exemplar) :]
            seal = Path(name).name[:16]
            longer.copies[name.replace(seal, fresh[seal])] = data
        pages += [replace(page, month=page.month + lap * months) for page in career.pages]
        eves += [
            replace(eve, page=eve.page + lap * count, checkpoint=fresh[eve.checkpoint])
            for eve in chronicle.eves
        ]
        encounters += [
            replace(
                each,
                page=each.page + lap * count,
                replay=fresh[each.replay],
                checkpoint=each.checkpoint and fresh[each.checkpoint],
            )
            for each in chronicle.encounters
        ]
        draws += [
            replace(each, page=each.page + lap * count, seal=fresh[each.seal])
            for each in chronicle.draws
        ]
    longer.snapshot = Snapshot(
        replace(career, pages=tuple(pages), month=_LONGER * months - 1),
        Chronicle(tuple(eves), tuple(encounters), tuple(draws)),
    )
    longer.save()
    return longer.folder


def _size(folder: Path) -> float:
    """With the snapshot counted twice, for its previous copy."""
    files = [*folder.glob("*/*"), folder / LATEST, folder / LATEST]
    return sum(path.stat().st_size for path in files) / 1e6


def _opening(app: App, folder: Path) -> float:
    """From the disk to a book that is ready to be drawn."""
    started = time.thread_time()
    book = Reading(app, open_volume(folder))
    taken = time.thread_time() - started
    book.closed()
    return 1000 * taken

"""A fight as it is seen and heard, on one clock from first to last."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.arena.aided import Aided
from game.arena.assists import Aids
from game.arena.intents import Act, Intent
from game.arena.swordplay.record import Deed, FightRecord
from game.arena.swordplay.squire import FencingSquire
from game.arena.swordplay.swordplay import Fencer, Swordplay
from game.art.swordplay.dismount import DISMOUNT
from game.art.swordplay.grooms import Grooms
from game.art.swordplay.picture import Company, FightPicture
from game.art.swordplay.retinues import Retinues
from game.campaign.knight import Knight
from game.campaign.replays.replay import Swords
from game.rules.melee.fight import Fight
from game.rules.sides import SIDES, Pair, Side, both, foe
from game.screens.easel import Easel
from game.screens.pace import Pace, in_time
from game.screens.swordplay.soundtrack import FightSoundtrack
from game.shell import rumble
from game.shell.app import App
from game.shell.inputs import Device
from game.storage.levels import DEFAULT_LEVEL, Level, load_level

_LONGEST_LEAD = 200  # a cut is known of little sooner than this before it is heard


class Quarrel(NamedTuple):
    """A fencer of None is a player."""

    level: Level
    knights: Pair[Knight]
    fencers: Pair[Fencer | None]
    fight: Fight
    dismounts: Pair[bool] = (False, False)  # who is seen to get down first; `fight` has them afoot
    title: str = ""  # by default, how they are mounted
    company: Company | None = None  # by default, the grooms with the horses

    @property
    def players(self) -> Pair[bool]:
        return both(lambda side: self.fencers[side] is None)


def quarrel_of(
    swords: Swords, level: Level, fencers: Pair[Fencer | None], dismounts: Pair[bool]
) -> Quarrel:
    """After a joust in the sky, it is fought in the lists below."""
    looks = both(lambda side: swords.knights[side].look)
    return Quarrel(
        load_level(DEFAULT_LEVEL) if level.air else level,
        swords.knights,
        fencers,
        swords.fight,
        dismounts,
        swords.title,
        Retinues(looks, swords.retinues) if swords.retinues else None,
    )


class SwordBout(Easel[FightPicture]):
    def __init__(self, app: App, quarrel: Quarrel) -> None:
        self._app, self._quarrel = app, quarrel
        self.swordplay = Swordplay(quarrel.fight, quarrel.fencers, quarrel.dismounts)
        self.time = self._begins = -DISMOUNT if any(quarrel.dismounts) else 0
        self.asking: list[Side] = []  # for a parley, which the clock stops for between blows
        self.devices: Mapping[Side, Device] = {}  # to rumble
        self._pace, self._aided = Pace(app, quarrel.players), Aided(self.swordplay)
        self._soundtrack = FightSoundtrack(quarrel.players)
        self._engage()

    @property
    def record(self) -> FightRecord:
        return self.swordplay.record

    def aids_of(self, side: Side) -> Aids:
        return self._pace.aids[side]

    @property
    def one_button(self) -> Pair[bool]:
        return both(lambda side: self._pace.aids[side].one_button)

    @property
    def under_way(self) -> bool:
        """Neither at the start nor in the lull where a parley is held."""
        return self.time not in (self._begins, self.swordplay.lull_at)

    @property
    def parleying(self) -> bool:
        return bool(self.asking) and self.time == self.swordplay.lull_at

    @property
    def summoned(self) -> Side | None:
        """Whoever has just been called on to yield, and been daunted by it."""
        exchange = self.swordplay.exchange
        if exchange.deed is not Deed.CALL or exchange.turn is None:
            return None
        call = self.record.fight.turns[exchange.turn].call
        return foe(exchange.side) if call and call.made else None

    def paint(self, scale: float) -> FightPicture:
        quarrel = self._quarrel
        looks = both(lambda side: quarrel.knights[side].look)
        company = quarrel.company or Grooms(looks)
        return FightPicture(quarrel.level, looks, self.record, scale, company)

    def ask(self, side: Side) -> None:
        if side not in self.asking:
            self.asking.append(side)

    def act(self, side: Side, act: Act, value: float = 0) -> None:
        self._aided.act(side, Intent(max(0, self.time), act, value), self._pace.stood)

    def advance(self, elapsed: int) -> None:
        start, swordplay, pace = self.time, self.swordplay, self._pace
        if pace.follow():
            self._engage()
        if start >= 0 and not self.record.outcome:
            elapsed = pace.slowed(elapsed)
        end, exchange = self._aided.reach(start, start + elapsed), swordplay.exchange
        if start < exchange.lands_at <= end:
            self._aided.advance(exchange.lands_at)
            if (side := self.summoned) is not None and self._quarrel.players[side]:
                self.ask(side)
        if self.asking and swordplay.lull_at is not None:
            end = min(end, swordplay.lull_at)
        self._aided.advance(end)
        self.time = end
        heard = partial(self._soundtrack.heard, self.record)
        for cue in in_time(heard, start, end, min(pace.lead, _LONGEST_LEAD)):
            self._app.sound.play(*cue)
        pace.rumble(self.devices, partial(rumble.of_a_fight, self.record, start, end))

    def _engage(self) -> None:
        for side in SIDES:
            if self._quarrel.players[side]:
                squire = FencingSquire(self._pace.aids[side], self.record, side)
                self._aided.engage(side, squire, self.time)

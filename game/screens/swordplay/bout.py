"""A fight as it is seen and heard, on one clock from first to last."""

from typing import NamedTuple

from game.arena.intents import Act, Intent
from game.arena.swordplay.record import Deed, FightRecord
from game.arena.swordplay.swordplay import Fencer, Swordplay
from game.art.canvas import Canvas
from game.art.swordplay.dismount import DISMOUNT
from game.art.swordplay.grooms import Grooms
from game.art.swordplay.picture import Company, FightPicture, Scene
from game.campaign.knight import Knight
from game.rules.melee.fight import Fight
from game.rules.sides import Pair, Side, both, foe
from game.screens.swordplay import soundtrack
from game.shell.app import App
from game.storage.levels import Level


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


class SwordBout:
    def __init__(self, app: App, quarrel: Quarrel) -> None:
        self._app, self._quarrel = app, quarrel
        self.swordplay = Swordplay(quarrel.fight, quarrel.fencers, quarrel.dismounts)
        self.time = -DISMOUNT if any(quarrel.dismounts) else 0
        self.asking: list[Side] = []  # for a parley, which the clock stops for between blows
        self._picture: FightPicture | None = None
        self._scale = 0.0

    @property
    def record(self) -> FightRecord:
        return self.swordplay.record

    @property
    def picture(self) -> FightPicture:
        assert self._picture
        return self._picture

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

    def bake(self, canvas: Canvas) -> None:
        """In the oven."""
        if self._scale != canvas.scale:
            quarrel = self._quarrel
            looks = both(lambda side: quarrel.knights[side].look)
            company = quarrel.company or Grooms(looks)
            self._picture = FightPicture(quarrel.level, looks, self.record, canvas.scale, company)
            self._scale = canvas.scale

    def ask(self, side: Side) -> None:
        if side not in self.asking:
            self.asking.append(side)

    def act(self, side: Side, act: Act, value: float = 0) -> None:
        self.swordplay.act(side, Intent(max(0, self.time), act, value))

    def advance(self, elapsed: int) -> None:
        start, swordplay = self.time, self.swordplay
        end, exchange = start + elapsed, swordplay.exchange
        if start < exchange.lands_at <= end:
            swordplay.advance(exchange.lands_at)
            if (side := self.summoned) is not None and self._quarrel.players[side]:
                self.ask(side)
        if self.asking and swordplay.lull_at is not None:
            end = min(end, swordplay.lull_at)
        swordplay.advance(end)
        self.time = end
        for cue in soundtrack.heard(self.record, start, end, self._quarrel.players):
            self._app.sound.play(*cue)

    def stage(self, tilt: float) -> Scene:
        return self.picture.stage(self.record, self.time, tilt)

"""A replay's scenes, one after another on one clock. A place is milliseconds from its start."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from game.arena.computer import Computer
from game.arena.swordplay.record import FightRecord
from game.art.drawing.canvas import Canvas
from game.art.swordplay.grooms import Grooms
from game.art.swordplay.picture import FightPicture
from game.campaign.replays.acting import acted_fight, acted_pass
from game.campaign.replays.replay import Replay, Swords
from game.rules.match import Match
from game.rules.sides import both
from game.screens import passing
from game.screens.bout import Fixture
from game.screens.passing import PassPicture
from game.screens.replays.scenes import FightScene, Item, PassScene
from game.screens.spectacle import Spectacle
from game.screens.swordplay.bout import quarrel_of
from game.screens.swordplay.spectacle import SwordSpectacle
from game.storage.venues import level_of

_NEAR, _MOST_EXCHANGES = 16, 100
_CONTROLS, _A_VERDICT, _AN_EXCHANGE = 3_000_000, 1_000_000, 200_000


@dataclass
class _Baked:
    """Apart from the programme, so that its scenes can draw these without holding it in turn."""

    riders: PassPicture | None = None
    fighters: FightPicture | None = None

    def of_a_pass(self) -> PassPicture:
        assert self.riders
        return self.riders

    def of_a_fight(self) -> FightPicture:
        assert self.fighters
        return self.fighters


class Programme:
    """Make it in the oven, and `bake` it there. Given `chapters`, it has only those."""

    def __init__(self, replay: Replay, chapters: Sequence[int] | None = None) -> None:
        self.replay, self.level = replay, level_of(replay.venue)
        every = range(max(1, replay.chapters))
        self._wanted = [chapter for chapter in chapters or () if chapter in every] or every
        self._spectacle: Spectacle | None = None
        self._baked = _Baked()
        self._scale = 0.0
        swords = replay.swords if replay.pass_count in self._wanted else None
        self._fights = [*_fights(swords)] if swords else []
        self.items: list[Item] = [
            *(self._passes(replay.match) if replay.match else ()),
            *(self._swordplay(swords) if swords else ()),
        ]
        lengths = (item.scene.ends - item.scene.begins for item in self.items)
        *starts, length = accumulate(lengths, initial=0)
        self.starts: list[int] = starts
        self.length: int = length

    def index(self, place: float) -> int:
        return max(0, bisect_right(self.starts, place) - 1)

    def at(self, place: float) -> tuple[Item, int]:
        """With the time on its scene's own clock."""
        item = self.items[index := self.index(place)]
        return item, item.scene.begins + int(place) - self.starts[index]

    def place(self, index: int, time: int) -> int:
        return self.starts[index] + time - self.items[index].scene.begins

    def start_of(self, chapter: int) -> int:
        pairs = zip(self.items, self.starts, strict=True)
        return next((start for item, start in pairs if item.chapter == chapter), 0)

    def bake(self, canvas: Canvas) -> None:
        """Enough for any scene to be drawn, if slowly until it has been warmed."""
        if self._scale == canvas.scale:
            return
        replay = self.replay
        if replay.swords and self._fights:
            record, _ = self._fights[0]
            quarrel = quarrel_of(replay.swords, self.level, (None, None), record.dismounts)
            looks = both(lambda side: quarrel.knights[side].look)
            company = quarrel.company or Grooms(looks)
            self._baked.fighters = FightPicture(quarrel.level, looks, record, canvas.scale, company)
        if replay.match and self._spectacle:
            self._baked.riders = passing.picture_of(
                self.level, replay.knights, replay.match, canvas.scale
            )
        self._scale = canvas.scale

    def warm_backcloth(self) -> None:
        """For a screen that is traced."""
        if self._baked.fighters:
            self._baked.fighters.backcloth.warm(self._scale)

    def release(self) -> None:
        """Lets go of the riders and the scenery, until it is baked again."""
        self._baked.riders, self._baked.fighters, self._scale = None, None, 0

    def about(self, index: int) -> list[Item]:
        """As many items round about this one as can be kept warm: the later ones first."""
        return self.items[index : index + _NEAR + 1] + self.items[max(0, index - _NEAR) : index]

    @property
    def weight(self) -> int:
        """Roughly, of the sprites that it needs beyond those of live play: bytes at 720p."""
        exchanges = sum(len(record.exchanges) for record, _ in self._fights)
        verdicts = min(2 * _NEAR + 1, len(self.items))
        return _CONTROLS + _A_VERDICT * verdicts + _AN_EXCHANGE * min(_MOST_EXCHANGES, exchanges)

    def _passes(self, match: Match) -> Iterator[Item]:
        replay = self.replay
        numbers = [n for n in self._wanted if n < replay.pass_count or not replay.chapters]
        if not numbers:
            return
        anyone = Computer.standard("average")  # the drawing asks only who is not a player
        riders = both(lambda side: None if replay.players[side] else anyone)
        self._spectacle = Spectacle(Fixture(self.level, replay.knights, riders, match))

        for number in numbers:
            ridden = replay.ridden(number)
            record = ridden.record(match) if ridden else acted_pass(replay, number)
            scene = PassScene(
                self._spectacle, self._baked.of_a_pass, record, replay.players, not ridden
            )
            yield Item(number, scene, not ridden)

    def _swordplay(self, swords: Swords) -> Iterator[Item]:
        for record, acted in self._fights:
            spectacle = SwordSpectacle(swords.knights, swords.title, record)
            scene = FightScene(spectacle, self._baked.of_a_fight, record, self.replay.players)
            yield Item(self.replay.pass_count, scene, acted, swords=True)


def _fights(swords: Swords) -> Iterator[tuple[FightRecord, bool]]:
    """Each with whether it is only acted."""
    yield from ((stint.record(), False) for stint in swords.stints)
    last = swords.stints[-1].kept if swords.stints else None
    if swords.outcome and not (last and last.outcome):
        yield (
            acted_fight(swords, min(len(swords.fight.turns), len(last.fight.turns) if last else 0)),
            True,
        )

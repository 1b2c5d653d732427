"""Where baked sprites are kept, up to a weight."""

import threading
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import count
from math import inf

from game.art.drawing.sprite import Sprite


@dataclass(slots=True)
class _Leaf:
    sprite: Sprite
    used: int


class Portfolio:
    """The most recently used sprites, shared between the main thread and the oven."""

    def __init__(self, capacity: float) -> None:
        self._room = capacity
        self._slack = capacity / 10  # cleared at once, since finding the stalest takes a sort
        self._overdraft = self._usual_overdraft = 1.75 * capacity
        self._spared_from: float = inf
        self._grace = 0.0  # the weight that may still come in without ousting anything
        self._leaves: dict[Hashable, _Leaf] = {}
        self._uses = count()
        self._keeping = threading.Lock()  # finding needs none, so a frame never waits for it

    def find(self, key: Hashable) -> Sprite | None:
        if leaf := self._leaves.get(key):
            leaf.used = next(self._uses)
            return leaf.sprite
        return None

    def begin_scene(self, extra: float = 0) -> None:
        """What is used from now on may overfill it somewhat, and is not lost until the next call.

        Or a scene that needs a little more than there is room for would push out its own sprites.
        Its first few oust nothing, so that it has time to ask for what it shares with the last.
        One that knows that it needs much more asks for so many `extra` bytes.
        """
        self._overdraft = self._usual_overdraft + extra
        self._spared_from, self._grace = next(self._uses), self._slack

    def keep(self, key: Hashable, sprite: Sprite) -> Sprite:
        leaf = _Leaf(sprite, next(self._uses))
        with self._keeping:
            # What the last scene overdrew is repaid by degrees: this one may want the same sprites.
            wanted = min(0, self._room) + self._slack
            if self._leaves.setdefault(key, leaf) is leaf:
                self._room -= sprite.weight
                self._grace -= sprite.weight
            if self._room < 0 and self._grace < 0:
                self._clear_out(wanted)
        return sprite

    def _clear_out(self, wanted: float) -> None:
        for key, leaf in sorted(self._leaves.items(), key=lambda item: item[1].used):
            if self._room >= (wanted if leaf.used < self._spared_from else -self._overdraft):
                return
            self._room += self._leaves.pop(key).sprite.weight

"""A pair of worker threads for anything slow, so that the loop never waits."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context
from typing import Any, Generic, TypeVar

from game.art.drawing.recall import Recall, RecalledError
from game.shell import heap

T = TypeVar("T")


class Errand(Generic[T]):
    """Baking for what a screen has yet to show. One that is recalled is never `done`."""

    def __init__(self, oven: "Oven", recall: Recall, job: Callable[[], T]) -> None:
        self._made: list[T] = []

        def run() -> None:
            with suppress(RecalledError):
                self._made.append(recall.subject(job))

        self._baking = oven.bake(run)

    @property
    def done(self) -> bool:
        return bool(self._made)

    def wait(self) -> T | None:
        self._baking.result()
        return self._made[0] if self._made else None


class Oven:
    def __init__(self) -> None:
        # A worker gives the interpreter back this soon. The default, 5 ms, shows as judder.
        sys.setswitchinterval(0.0005)
        heap.tune()
        self._workers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="oven")
        self._baking: list[Future[Any]] = []
        self._recall = Recall()

    @property
    def busy(self) -> bool:
        """Until what is done has been cleared."""
        return bool(self._baking)

    def bake(self, job: Callable[[], T]) -> Future[T]:
        def baked() -> T:
            result = job()
            heap.give_back()
            return result

        future = self._workers.submit(baked)
        self._baking.append(future)
        return future

    def send(self, job: Callable[[], T]) -> Errand[T]:
        return Errand(self, self._recall, job)

    def recall(self) -> None:
        """Every errand so far, so that the next screen has the oven to itself."""
        self._recall.sounded, self._recall = True, Recall()

    def share(self, job: Callable[[T], object], items: Iterable[T]) -> None:
        """In the oven: does the job for every item, with the other worker's help if it is free."""
        left = iter(list(items))

        def work() -> None:
            for item in left:
                job(item)

        try:
            helping = self._workers.submit(copy_context().run, work)
        except RuntimeError:  # the game is closing
            return
        work()
        if not helping.cancel():
            helping.result()

    def clear(self) -> None:
        """Of all that is done. A failure is raised here, so that it cannot pass unseen."""
        for future in [future for future in self._baking if future.done()]:
            self._baking.remove(future)
            future.result()

    def wait(self) -> None:
        wait(self._baking)

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)

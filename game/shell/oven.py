"""A pair of worker threads for anything slow, so that the loop never waits."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from game.shell import heap

T = TypeVar("T")


class Oven:
    def __init__(self) -> None:
        # A worker gives the interpreter back this soon. The default, 5 ms, shows as judder.
        sys.setswitchinterval(0.0005)
        heap.tune()
        self._workers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="oven")
        self._baking: list[Future[Any]] = []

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

    def share(self, job: Callable[[T], object], items: Iterable[T]) -> None:
        """In the oven: does the job for every item, with the other worker's help if it is free."""
        left = iter(list(items))

        def work() -> None:
            for item in left:
                job(item)

        try:
            helping = self._workers.submit(work)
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

"""Calls off painters whose work is no longer wanted. Whatever they have finished is kept."""

from collections.abc import Callable
from contextvars import ContextVar, copy_context
from typing import TypeVar

T = TypeVar("T")


class RecalledError(Exception):
    pass


class Recall:
    def __init__(self) -> None:
        self.sounded = False

    def subject(self, job: Callable[[], T]) -> T:
        """Does the job. Once this has sounded, it raises instead of taking up another pen."""
        context = copy_context()
        context.run(_RECALL.set, self)
        return context.run(job)


_RECALL: ContextVar[Recall | None] = ContextVar("recall", default=None)


def heed() -> None:
    if (recall := _RECALL.get()) and recall.sounded:
        raise RecalledError

"""Reading the player's own files behind a page's back, and telling of any that are bad."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial

from game.shell.app import App
from game.storage.grounds import own_grounds, survey
from game.storage.workshop import key_of, look_in_workshop

Chore = Callable[[], object]


class Chores:
    """Done one at a time while the oven is idle, so that a slow one holds up no change of page."""

    def __init__(self, app: App) -> None:
        self.waiting: list[Chore] = []
        self._app = app
        self._doing: Future[object] | None = None

    def advance(self) -> bool:
        """Whether one has just been finished."""
        if self._doing and self._doing.done() and not self._app.turning:
            self._doing = None
            return True
        if self.waiting and not self._doing and not self._app.busy:
            self._doing = self._app.bake(self.waiting.pop(0))
        return False


class Lookout:
    """Tells of each fault once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._chores = Chores(app)
        self._told: set[tuple[str, str]] = set()
        self._news = ""

    def begin(self) -> None:
        self._chores.waiting = [self._look]

    def advance(self) -> None:
        if self._chores.advance() and self._news:
            self._app.warn(self._news)
            self._news = ""
            self._app.refresh()

    def _look(self) -> None:
        self._chores.waiting = [*(partial(survey, each) for each in own_grounds()), self._sum_up]

    def _sum_up(self) -> None:
        faults = [(name, fault) for name, fault in _verdicts() if fault]
        if fresh := [fault for fault in faults if fault not in self._told]:
            name, cause = fresh[0]
            more = f" and {len(faults) - 1} more" if faults[1:] else ""
            self._news = f"The game goes on without {name}{more} (see the Workshop): {cause}"
        self._told = set(faults)


def _verdicts() -> Iterator[tuple[str, str]]:
    yield from ((ground.key, survey(ground).fault) for ground in own_grounds())
    if look_in_workshop().writings:
        from game.storage.writings import own_writings  # here, so that the title opens sooner

        yield from ((key_of(path), writing.fault) for path, writing in own_writings().items())

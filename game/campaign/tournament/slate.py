"""A tournament while one command is obeyed: changed in place, and then copied fair."""

from msgspec.structs import replace

from game.campaign.tournament.annals import Annal
from game.campaign.tournament.state import Bout, Tournament, enact
from game.campaign.tournament.steps import Step


class Slate:
    """It holds all that a bout can change, so that a whole round costs only one copy."""

    def __init__(self, t: Tournament) -> None:
        self._t = t
        self.event, self.course, self.format = t.event, t.course, t.round.format
        self.dice = t.dice.within(f"round {t.turn}")
        self.entrants, self.bouts, self.steps = list(t.entrants), list(t.bouts), list(t.steps)
        self.number, self.match = t.number, t.match
        self._news: list[Annal] = []

    @property
    def bout(self) -> Bout:
        """The one under way."""
        assert self.number is not None
        return self.bouts[self.number]

    @bout.setter
    def bout(self, bout: Bout) -> None:
        assert self.number is not None
        self.bouts[self.number] = bout

    def ask(self, step: Step) -> None:
        """To be answered before any other."""
        self.steps.insert(0, step)

    def tell(self, annal: Annal) -> None:
        enact(annal, self.entrants)
        self._news.append(annal)

    def fair(self) -> Tournament:
        """A bout is closed once it has nothing more to ask."""
        t = self._t
        return replace(
            t,
            entrants=tuple(self.entrants),
            rounds=(*t.rounds[: t.turn], tuple(self.bouts), *t.rounds[t.turn + 1 :]),
            number=self.number if self.steps else None,
            match=self.match if self.steps else None,
            steps=tuple(self.steps),
            annals=t.annals + tuple(self._news),
        )

"""A measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    title: str
    value: float
    sample: str
    least: float | None = None
    most: float | None = None
    working: str = ""

    @property
    def met(self) -> bool:
        too_low = self.least is not None and self.value < self.least
        return not too_low and (self.most is None or self.value <= self.most)

    @property
    def target(self) -> str:
        if self.least is None:
            return "" if self.most is None else f"at most {self.most}"
        return f"at least {self.least}" if self.most is None else f"{self.least} to {self.most}"

    @property
    def line(self) -> str:
        verdict = ("met" if self.met else "MISSED") if self.target else ""
        figure = f"{self.working:>14}{self.value:6.1f}"
        return f"  {self.title:58}{figure}{self.sample:>17}  {self.target:13}{verdict}".rstrip()

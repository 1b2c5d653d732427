"""A figure beside its target."""

import math
from collections.abc import Iterable


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(share * len(ordered)) - 1]


def report(what: str, figure: float, unit: str, target: float, at_least: bool = False) -> None:
    met = figure >= target if at_least else figure <= target
    print(f"  {what:50}{figure:9.2f} {unit:9} target {target:g}{'' if met else '  MISSED'}")

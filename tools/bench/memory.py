"""How much memory the game holds."""

import sys
from pathlib import Path

from game.screens.joust import Joust
from tools.bench.report import report
from tools.driver import Driver

_MATCHES = 200
_MOST = 120


def report_peak(what: str) -> None:
    """Since the last such report."""
    if sys.platform == "linux":
        report(f"peak memory {what}", _megabytes("VmHWM"), "MB", _MOST)
        Path("/proc/self/clear_refs").write_text("5")


def endurance() -> None:
    if sys.platform != "linux":
        print("  needs Linux")
        return
    driver, held = Driver("quick", "--left", "average", "--seed", "1", step=150), []
    driver.app.open_devices()
    for _ in range(_MATCHES):
        driver.until(lambda: not isinstance(driver.screen, Joust))
        driver.until(lambda: isinstance(driver.screen, Joust))
        held.append(_megabytes("VmRSS"))
    driver.close()
    report_peak(f"over {_MATCHES} matches")
    quarter = _MATCHES // 4
    growth = max(held[-quarter:]) - max(held[quarter : 2 * quarter])
    report("growth from their second quarter to their last", growth, "MB", 2)


def _megabytes(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024

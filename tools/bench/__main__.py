"""Prints the game's speed figures beside their targets. Fails if one cannot be measured."""

import argparse
import os
import subprocess
import sys

from tools.bench.measures import MEASURES
from tools.driver import sandbox


def _alone(name: str) -> bool:
    """In a process and a home of its own, so that nothing is baked or saved beforehand."""
    load = f", under a load of {os.getloadavg()[0]:.1f}" if sys.platform != "win32" else ""
    print(f"\n{name}{load}", flush=True)
    with sandbox():
        return subprocess.call([sys.executable, "-m", "tools.bench.measures", name]) == 0


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    names = parser.parse_args().names or MEASURES
    if unknown := [name for name in names if name not in MEASURES]:
        parser.error(f"{unknown[0]!r} is not one of {', '.join(MEASURES)}")
    if failed := [name for name in names if not _alone(name)]:
        sys.exit(f"Not measured: {', '.join(failed)}")


if __name__ == "__main__":
    main()

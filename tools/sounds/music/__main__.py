"""Writes each piece as OGG, and prints its length, loudness and peak."""

import argparse
from pathlib import Path

from tools.sounds import master
from tools.sounds.music.performance import perform
from tools.sounds.music.scores import PIECES

SHIPPED = Path(__file__).parents[3] / "assets" / "music"
COMPRESSION = 0.85


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds.music", description=__doc__)
    parser.add_argument("names", metavar="PIECE", nargs="*", help=", ".join(PIECES))
    names = parser.parse_args().names or list(PIECES)
    if unknown := set(names) - set(PIECES):
        parser.error(f"no such piece: {', '.join(sorted(unknown))}")
    for name in names:
        print(master.ship(SHIPPED / f"{name}.ogg", perform(PIECES[name]), COMPRESSION), flush=True)


if __name__ == "__main__":
    main()

"""Writes every sound as OGG, and prints its length, loudness and peak."""

import argparse
from pathlib import Path

from tools.sounds import master
from tools.sounds.catalogue import SOUNDS

SHIPPED = Path(__file__).parents[2] / "assets" / "sounds"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("folder", metavar="DIR", nargs="?", type=Path, default=SHIPPED)
    folder = parser.parse_args(arguments).folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for sound in SOUNDS:
            for stem in sound.stems:
                print(master.ship(folder / f"{stem}.ogg", sound.build(stem), sound.compression))
    except OSError as error:
        parser.exit(1, f"{error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    main()

"""Writes every sound as OGG, and prints its length, loudness and peak."""

import argparse
from pathlib import Path

import numpy as np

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
                samples = sound.build(stem)
                master.write(folder / f"{stem}.ogg", samples, sound.compression)
                loudness, peak = master.loudness(samples), np.abs(samples).max()
                print(f"{stem:16} {sound.seconds:4.2f} s  {loudness:5.1f} dB  peak {peak:.2f}")
    except OSError as error:
        parser.exit(1, f"{error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    main()

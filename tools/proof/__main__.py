"""Proofreads every stop of the tours with the longest names, in usual and in larger text.

python -m tools.proof [TOUR ...] [--only usual|larger] [--save DIR]
"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path

import pygame

from tools.driver import Driver, sandbox
from tools.proof.reading import prepare, proofs
from tools.tour import TOURS, Tour

_TEXTS = ("usual", "larger")
_SMALL_PRINT = 18  # letters under this size are counted


def proofread(tour: Tour, text: str, folder: Path | None) -> Counter[str]:
    count: Counter[str] = Counter()
    with sandbox(), closing(Driver(step=100)) as driver:
        prepare(driver, text == "larger")
        for stop, proof in proofs(driver, tour):
            for fault in proof.faults:
                print(f"{stop}, {text} text: {fault}", flush=True)
            count.update(screens=1, faults=len(proof.faults))
            for line in proof.lines:
                letters = len(line.words)
                count.update(letters=letters, small=letters * (line.size < _SMALL_PRINT))
            if folder:
                pygame.image.save(proof.marked(), folder / f"{stop}-{text}.png")
    return count


def main() -> None:
    tours = {tour.__name__: tour for tour in TOURS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(tours))
    parser.add_argument("--only", choices=_TEXTS)
    parser.add_argument("--save", type=Path, metavar="DIR", help="each page, with faults ringed")
    options = parser.parse_args()
    if unknown := set(options.tours) - tours.keys():
        parser.error(f"no such tour: {', '.join(sorted(unknown))}")
    if options.save:
        options.save.mkdir(parents=True, exist_ok=True)
    faults = 0
    for text in [options.only] if options.only else _TEXTS:
        counts = (proofread(tours[name], text, options.save) for name in options.tours or tours)
        count = sum(counts, Counter[str]())
        faults += count["faults"]
        print(
            f"{text} text: {count['faults']} faults on {count['screens']} screens; "
            f"{count['small'] / count['letters']:.0%} of letters are under {_SMALL_PRINT} px"
        )
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()

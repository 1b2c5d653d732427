"""What may be typed after `tiltyard`."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from game.arena.skill import HANDS
from game.rules.dragons import Breed
from game.rules.formats import FORMATS, SKY_COMBATS, SKY_FORMATS
from game.rules.sheet import SHEETS
from game.storage.files import printable

HUMAN = "human"
# Which no score decides.
COMBATS = ("duel", "defence", "war", "trial", "road", "skirmish", *SKY_COMBATS)
_SMALLEST, _LARGEST = (640, 360), (7680, 4320)


class Entrant(NamedTuple):
    skill: str
    sheet: str

    def __str__(self) -> str:
        return f"{self.skill}:{self.sheet}"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tiltyard: {printable(message)}\n")


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = _Parser(
        prog="tiltyard", description="An arcade jousting game. Alone, opens the title screen."
    )
    parser.set_defaults(size=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    quick = commands.add_parser("quick", help="go straight to a match")
    _match_options(quick, [HUMAN, *HANDS], HUMAN)
    quick.add_argument("--size", type=_size, metavar="WxH", help="of the window")

    simulate = commands.add_parser("simulate", help="ride matches with no window")
    _match_options(simulate, [*HANDS], "average")
    simulate.add_argument("--matches", type=_count, default=100, metavar="N", help="default: 100")
    simulate.add_argument("--json", action="store_true", help="print one JSON line a match")

    career = commands.add_parser("career", help="let a computer rider play a whole campaign")
    career.add_argument(
        "--rider",
        type=partial(_entrant, [*HANDS]),
        default="average",
        metavar="R",
        help=f"{'|'.join(HANDS)} (default: average). A career grows its own sheet",
    )
    career.add_argument(
        "--difficulty", type=str.lower, choices=("gentle", "fair", "hard"), default="fair"
    )
    career.add_argument("--seed", type=int, metavar="N", help="the same seed throws the same dice")
    career.add_argument("--save", type=Path, metavar="PATH", help="a file for its chronicle")
    career.add_argument("--json", action="store_true", help="print one JSON line")

    replay = commands.add_parser("replay", help="open a campaign's chronicle, or a match")
    replay.add_argument(
        "path", type=Path, metavar="PATH", help="a saved campaign, or an exported campaign or match"
    )
    replay.add_argument("--size", type=_size, metavar="WxH", help="of the window")

    check = commands.add_parser(
        "check", help="check maps, knights, tales, settings, saves and replays"
    )
    told = "files or folders (default: your own folder)"
    check.add_argument("paths", type=Path, nargs="*", metavar="PATH", help=told)
    return parser.parse_args(arguments)


def _match_options(command: ArgumentParser, skills: list[str], left: str) -> None:
    command.add_argument(
        "--format",
        type=str.lower,
        choices=(*FORMATS, *SKY_FORMATS, *COMBATS),
        default="friendly",
        metavar="F",
        help=", ".join((*FORMATS, *SKY_FORMATS, *COMBATS)),
    )
    for side, default in (("--left", left), ("--right", "average")):
        told = f"{'|'.join(skills)}, with an optional :{'|'.join(SHEETS)} (default: {default})"
        command.add_argument(
            side, type=partial(_entrant, skills), default=default, metavar="R", help=told
        )
    command.add_argument("--level", type=Path, metavar="FILE", help="a Tiled map to ride")
    command.add_argument(
        "--dragons",
        type=str.lower,
        choices=[*map(str, Breed)],
        nargs=2,
        default=[Breed.FIREDRAKE] * 2,
        metavar=("LEFT", "RIGHT"),
        help=f"in the sky: {', '.join(Breed)} (default: {Breed.FIREDRAKE})",
    )
    command.add_argument("--seed", type=int, metavar="N", help="the same seed throws the same dice")


def _entrant(skills: list[str], text: str) -> Entrant:
    skill, colon, sheet = text.lower().partition(":")
    if skill not in skills:
        raise ArgumentTypeError(f"the rider {skill!r} is not one of {', '.join(skills)}")
    if colon and sheet not in SHEETS:
        raise ArgumentTypeError(f"the sheet {sheet!r} is not one of {', '.join(SHEETS)}")
    return Entrant(skill, sheet or "knight")


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text):
        size = int(found[1]), int(found[2])
        if all(
            low <= side <= high for low, side, high in zip(_SMALLEST, size, _LARGEST, strict=True)
        ):
            return size
    raise ArgumentTypeError(f"{text!r} is not a size from 640x360 to 7680x4320")


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)

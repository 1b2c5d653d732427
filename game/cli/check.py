"""`tiltyard check`: says whether each file can be used, and if not, where and why."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.storage import replays, volumes
from game.storage.content import roll_of_arms
from game.storage.display import SETTINGS
from game.storage.files import ASSETS, BadFileError, home, printable, read_toml
from game.storage.forests import load_forest
from game.storage.grounds import is_sky
from game.storage.levels import list_on
from game.storage.realm import load_chart
from game.storage.settings import read_settings
from game.storage.shelf import LATEST
from game.storage.skies import sky_on
from game.storage.story import load_voice
from game.storage.tmx import Map
from game.storage.unfinished import is_tournament, read_tournament
from game.storage.workshop import files_in, is_art, is_map, is_writing, look_in_workshop
from game.storage.world import load_world
from game.storage.writings import Writing, own_writings, read_writings


def check(options: Namespace) -> int:
    """Gives the number that cannot."""
    if not options.paths and not any(_found_in(home())):
        print(f"{printable(str(home()))}: nothing of yours is here yet")
        return 0
    paths = [
        found for given in options.paths or [home()] for found in [*_found_in(given)] or [given]
    ]
    writings, faults = _writings(paths), 0
    for path in dict.fromkeys(paths):
        try:
            print(printable(f"{path}: {_described(path, writings)}"))
        except BadFileError as error:
            within = "" if error.path.is_relative_to(path) else f"{printable(str(path))}: "
            print(f"tiltyard: {within}{error}", file=sys.stderr)
            faults += 1
    return faults


def _found_in(folder: Path) -> Iterator[Path]:
    """A campaign's folder is checked as one."""
    files = [*files_in(folder)]
    campaigns = {path.parent for path in files if path.name == LATEST}
    for path in files:
        if path.name == LATEST:
            yield path.parent
        elif campaigns.isdisjoint(path.parents) and (
            is_map(path)
            or is_writing(path)
            or is_tournament(path)
            or path.name == SETTINGS
            or path.suffix.lower() in (replays.SUFFIX, volumes.SUFFIX)
        ):
            yield path


def _writings(paths: Sequence[Path]) -> dict[Path, Writing]:
    """By real path. Those in the player's folder are read in company, as the game reads them."""
    wanted = dict.fromkeys(_real(path) for path in paths if is_writing(path))
    own = {_real(path): each for path, each in own_writings().items()} if wanted else {}
    return own | read_writings([p for p in wanted if p not in own and not p.is_relative_to(ASSETS)])


def _described(path: Path, writings: Mapping[Path, Writing]) -> str:
    if not os.path.exists(path):  # noqa: PTH110 - this never raises
        raise BadFileError(path, "there is no such file or folder")
    if path.is_dir():
        if not volumes.is_volume(path):
            raise BadFileError(path, "holds no maps, knights, tales, settings, saves or replays")
    elif is_map(path):
        return _map(path)
    elif is_writing(path):
        return _writing(path, writings.get(_real(path)))
    elif is_art(path):
        raise BadFileError(path, "is checked along with a map: give the .tmx that uses it")
    elif path.suffix.lower() == ".json" and "settings" in path.stem.lower():
        read_settings(path)
        return "good settings"
    elif path.suffix.lower() == ".json" and "tournament" in path.stem.lower():
        read_tournament(path)
        return "a good saved tournament"
    try:
        return volumes.checked(path)
    except BadFileError as error:
        if path.is_dir() or path.suffix.lower() in (".json", replays.SUFFIX, volumes.SUFFIX):
            raise
        kinds = "is not a map (.tmx) or a writing (.toml), and taken for a save it"
        raise BadFileError(error.path, f"{kinds} {error.cause}") from error


def _map(path: Path) -> str:
    tiled = Map(path)
    if is_sky(tiled):
        return f"a good sky, {sky_on(tiled).name}"
    if not tiled.labelled("left lane") and _real(path) not in map(_real, look_in_workshop().maps):
        if tiled.labelled("sun"):
            return f"a good forest, {load_forest(path).name}"
        if any(layer.name.lower() == "places" for layer in tiled.layers):
            return f"a good realm, {load_chart(path).realm.name}"
    return f"a good list, {list_on(tiled).name}"


def _writing(path: Path, writing: Writing | None) -> str:
    if writing is None:
        read_toml(path, dict[str, object])
        load_world(), roll_of_arms(), load_voice()
        return "a good part of the game"
    if writing.fault:
        raise BadFileError(path, writing.fault)
    return f"good, with {writing.contents}: {', '.join(writing.titles)}"


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))

"""The licence of everything that the built game carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_LICENCE = re.compile("licen[cs]e|copying|lgpl.txt", re.IGNORECASE)
_LEFT_OUT = {"fontpkg"}  # the font's package asks for it, but nothing imports it


def libraries() -> list[str]:
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = {re.split(r"[^\w-]", need)[0] for need in needs}
    return sorted(names - _LEFT_OUT | {"pyinstaller"})


def write_notices(folder: Path) -> None:
    for name in libraries():
        files = distribution(name).files or ()
        texts = [Path(file.locate()) for file in files if _LICENCE.match(file.name)]
        _keep(texts, folder / name)
    # Those that the wheels leave out.
    shutil.copytree(Path(__file__).with_name("licences"), folder, dirs_exist_ok=True)
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _keep([text for place in places for text in place.glob("LICENSE*.txt")], folder / "python")


def write_system_notices(folder: Path, binaries: Iterable[str]) -> None:
    """Of the system's libraries that PyInstaller took, where Debian's packages can say."""
    if shutil.which("dpkg"):
        asked = ["dpkg", "--search", *(f"*/{name}" for name in binaries)]
        found = subprocess.run(asked, capture_output=True, text=True).stdout
        for package in {line.partition(":")[0] for line in found.splitlines()}:
            if (text := Path("/usr/share/doc", package, "copyright")).exists():
                _keep([text], folder / "system" / package)


def _keep(texts: list[Path], folder: Path) -> None:
    if not texts:
        sys.exit(f"No licence was found for {folder.name}, so it may not be shipped.")
    folder.mkdir(parents=True)
    for text in texts:
        shutil.copy(text, folder)

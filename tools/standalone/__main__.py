"""`python -m tools.standalone [FOLDER]`: makes FOLDER/Tiltyard, for systems like this one."""

import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

import fontpkg_literata
import pygame
import PyInstaller.__main__ as pyinstaller
from PIL import Image

from game.art.things.icon import icon
from tools.standalone.notices import ROOT, write_notices, write_system_notices

SIDES = (256, 128, 64, 48, 32, 24, 16)

# What the libraries would bring along if they found it installed.
_UNUSED = (
    "numpy",
    "tkinter",
    "ssl",
    "setuptools",
    "pkg_resources",
    "yaml",
    "tomlkit",
    "readline",
    "PIL._avif",
    "PIL._webp",
    "PIL._imagingft",
    "PIL._imagingcms",
    "PIL._imagingtk",
    "zstandard.backend_cffi",
    "zstandard._cffi",
)


def write_icons(path: Path) -> None:
    """An .ico file, with each size drawn afresh."""
    largest, *others = (
        Image.frombytes("RGBA", (side, side), pygame.image.tobytes(icon(side), "RGBA"))
        for side in SIDES
    )
    largest.save(path, sizes=[(side, side) for side in SIDES], append_images=others)


def build(into: Path) -> Path:
    data = {
        ROOT / "assets": "game/_data/assets",
        ROOT / "levels": "game/_data/levels",
        fontpkg_literata.ROOT / "files": "fontpkg_literata/files",
    }
    with tempfile.TemporaryDirectory() as work:
        write_icons(icons := Path(work, "tiltyard.ico"))
        pyinstaller.run(
            [
                str(ROOT / "tools" / "standalone" / "launch.py"),
                "--name=Tiltyard",
                "--noconfirm",
                "--log-level=WARN",
                f"--paths={ROOT}",
                f"--distpath={into}",
                f"--workpath={work}",
                f"--specpath={work}",
                # Windows keeps the console only if the game was started from one, as for `check`.
                *([f"--icon={icons}", "--hide-console=hide-early"] * (sys.platform == "win32")),
                *(f"--add-data={source}:{place}" for source, place in data.items()),
                *(f"--exclude-module={name}" for name in _UNUSED),
            ]
        )
    folder = into / "Tiltyard"
    pygame.image.save(icon(SIDES[0]), folder / "icon.png")
    shutil.copytree(ROOT / "docs", folder / "docs")
    write_notices(folder / "licences")
    taken = (path for path in folder.glob("_internal/*.so*") if not path.is_symlink())
    write_system_notices(folder / "licences", [path.name for path in taken])
    return folder


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.standalone")
    parser.add_argument("folder", type=Path, nargs="?", default=ROOT / "dist")
    print(f"Built {build(parser.parse_args().folder.resolve())}")

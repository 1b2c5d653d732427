"""Plays, tests or builds the game, after installing what that needs into .venv.

python3 run.py [quick | simulate ...]
python3 run.py test [pytest arguments]
python3 run.py build [FOLDER]
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(developing: bool) -> None:
    stamp = VENV / ("tests.stamp" if developing else "game.stamp")
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up in .venv. This happens once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", ".[dev]" if developing else "."], cwd=ROOT):
        sys.exit("The set-up failed: pip's reason is above.")
    stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far
        sys.exit("Tiltyard needs Python 3.11 or later.")
    install(developing=arguments[:1] in (["test"], ["build"]))
    if arguments[:1] == ["build"]:
        folder = [str(Path(each).resolve()) for each in arguments[1:]]
        return subprocess.call([str(PYTHON), "-m", "tools.standalone", *folder], cwd=ROOT)
    if arguments[:1] == ["test"]:
        # Once, or every worker and every game that a test starts might do it again.
        subprocess.call([str(PYTHON), "-m", "compileall", "-q", "-j0", "game", "tools"], cwd=ROOT)
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
        return subprocess.call([*pytest, "--dist=worksteal", *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "game", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

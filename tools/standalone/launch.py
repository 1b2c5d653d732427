"""Where the built game begins."""

import os
import sys

from game.cli import main

# PyInstaller's own libraries are found by now, and would break a file manager that the game opens.
os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
sys.exit(main())

"""Launches the game, and prints the times of its first frame and of its title."""

import time

from game.cli.arguments import parse
from game.cli.play import launch, show_masthead

if __name__ == "__main__":
    options = parse([])
    shown = show_masthead(options)
    print(time.time())
    app = launch(options, *shown)
    app.open_devices()
    while not app.screens:
        app.frame()
        app.listen()
    print(time.time())
    app.close()

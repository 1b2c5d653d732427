"""Runs the real game, and prints what a player would see whenever that changes."""

import json
import sys

from game.arena.course import AIM_FROM
from game.cli import main
from game.screens.halts import DEAF
from game.screens.joust import Joust
from game.shell.app import App

HURRY = 100  # milliseconds more in each frame, while no key is due

frame, last = App.frame, None


def scene(screen):
    if not isinstance(screen, Joust):
        return {"on": type(screen).__name__}
    bout = screen.bout
    if screen.briefing:
        return {"on": "briefing"}
    if bout.since_verdict >= DEAF:
        blows = screen.match.passes[-1].blows
        guards = [len(run.guard_moves) for run in bout.record.runs]
        struck = [run.struck_at is not None for run in bout.record.runs]
        return {
            "on": "verdict",
            "zones": [b.strike.zone for b in blows],
            "guards": guards,
            "struck": struck,
        }
    couched = bout.time > bout.record.course.couch_at
    return {"on": "couch" if couched else "aim" if bout.time > AIM_FROM else "spur"}


def is_idle(screen):
    if not isinstance(screen, Joust) or screen.briefing:
        return False
    bout = screen.bout
    return bout.since_verdict < DEAF if bout.record.blows else bout.time < AIM_FROM - 2 * HURRY


def narrate(app):
    global last
    frame(app)
    if app.screens and is_idle(app.screens[-1]):
        app.screens[-1].advance(HURRY)
    if app.screens and not app.turning and (now := scene(app.screens[-1])) != last:
        print(json.dumps(last := now), flush=True)


App.frame = narrate
sys.exit(main(sys.argv[1:]))

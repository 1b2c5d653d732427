"""Builds every sound in the game from models: `python -m tools.sounds [DIR]`."""

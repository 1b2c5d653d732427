"""Composes and performs the game's music: `python -m tools.sounds.music [PIECE ...]`."""

"""Builds a folder that plays the game with no Python installed."""

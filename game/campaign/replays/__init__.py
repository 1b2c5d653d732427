"""Replays: what happened in a match or a combat, kept so that it can be seen again."""

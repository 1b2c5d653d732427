"""Tiltyard: an arcade jousting game."""

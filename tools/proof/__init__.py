"""Proofreads the screens: finds words that are too small, cut off, or run into anything."""

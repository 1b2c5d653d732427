"""The game’s sounds, each a function from a seeded generator to samples."""

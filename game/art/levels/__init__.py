"""A Tiled map, baked and drawn."""

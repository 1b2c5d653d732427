"""A small theatre that paints the pictures of the story. `theatre.miniature` is the way in."""

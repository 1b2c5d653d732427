"""Flight: the climb that takes the place of the spur, and the dive that follows it."""

"""The map of the realm, what is pinned to it, and the calendar."""

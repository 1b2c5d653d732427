"""The practice yard, and the first lesson."""

"""Keeping matches as they are ridden, and showing them again."""

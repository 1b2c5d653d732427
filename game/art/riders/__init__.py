"""A horse and a knight, part by part, and how they move."""

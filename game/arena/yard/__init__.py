"""The practice yard: passes against a quintain or a ring, and what they are worth."""

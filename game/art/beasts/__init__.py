"""Beasts of the chase, and the hounds: one rig, with a build for each kind."""

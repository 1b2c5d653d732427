"""The hunt as it is seen: the forest, the hunters, and each part of the day."""

"""The picture of a fight with swords."""

"""What frames a fight with swords, and tells its rolls."""

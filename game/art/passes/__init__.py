"""A pass on horseback, drawn from its record."""

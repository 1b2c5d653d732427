"""Measures whether the joust is fair and skilful: `python -m tools.balance`."""

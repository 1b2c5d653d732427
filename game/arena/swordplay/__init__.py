"""Swordplay in real time: exchanges, the hands in them, and computer fighters."""

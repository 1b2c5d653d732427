"""Widgets and focus."""

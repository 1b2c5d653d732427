"""Walks through contests that have many screens of their own."""
